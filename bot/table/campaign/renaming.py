"""Giving a character or any other fighter another name, between fights or in the middle of one."""

from dataclasses import replace
from typing import Any

from sqlalchemy import select

from bot.store.models import Character, Draft, Player, RadioMessage, Seat
from bot.table.base import audit
from bot.table.base.posts import Post
from bot.table.base.transaction import Call
from bot.table.base.user_text import fighter_name
from bot.table.campaign import characters, notices
from bot.table.fight.context import FightContext
from bot.table.messages import boards, prompts, squad_prompts
from rules.battle import Battle
from rules.editing.renaming import changes_of_name, renamed, renamed_battle
from rules.names import fold
from rules.notes import Refusal, note
from rules.posts import plans
from rules.system import Json


def rename_character(call: Call, character: Character, name: str, why: str | None = None) -> Post:
    """For a character who is in no fight."""
    before = character.name
    notices.watch(call, character)
    characters.rename(call, character, name)
    change = note("renamed", before=before, after=character.name)
    audit.record(call, character.campaign, note("audit-rename"), [change], why)
    _follow_with_nicknames(call, [character.owner_id], before, character.name)
    return Post(call.voice.say(change))


def rename_fighter(call: Call, context: FightContext, seat: Seat, typed: str, why: str | None = None) -> Post:
    # Dice are labelled with names, so another name would be another roll.
    if context.round.phase == "locked":
        raise Refusal("round-locked")
    before, name = seat.name, fighter_name(typed)
    if name == before:
        return Post(call.voice("nothing-changed"))
    if any(fold(each) == fold(name) for each in _names_taken(context.battle) if each != before):
        raise Refusal("name-taken", name=name)
    if seat.character:
        characters.rename(call, seat.character, name)
    if (last := context.round.number - 1) > 0 and all(each != last for each, _ in seat.former_names or ()):
        seat.former_names = [*(seat.former_names or ()), [last, before]]
    seat.name = name
    _carry_over(context, {before: name})
    context.store(renamed_battle(context.game, context.battle, {before: name}))
    call.cast = context.battle.fighters
    change, is_seen = note("renamed", before=before, after=name), not context.battle[name].hidden
    audit.record(call, context.fight, note("audit-rename"), [change, *audit.heard([change] if is_seen else [])], why)
    told = [each.user_id for each in context.seats if each.user_id and (is_seen or each is seat)]
    _follow_with_nicknames(call, told, before, name)
    if is_seen:
        call.announce(context.fight, Post(context.voice.say(change)))
        boards.redraw(call, context.fight)
    if context.is_open and seat in context.players:
        prompts.send(context, seat)
    elif context.is_open and seat in context.squad and context.awaits_gm:
        squad_prompts.send(context)
    return Post(call.voice.say(change))


def reopened(context: FightContext, number: int, start: Battle[Any]) -> Battle[Any]:
    """The start of a round that is being undone, with everybody called as they are today."""
    battle = renamed_battle(context.game, start, changes_of_name(start, context.battle))
    for seat in context.fight.seats:
        lasts = sorted({min(last, number - 1) for last, _ in seat.former_names or ()} - {0})
        seat.former_names = [[last, seat.name_in(last)] for last in lasts] or None
    return battle.changed(
        *(
            replace(fighter, rank=now.rank, short_name=now.short_name)
            for fighter, now in zip(battle.fighters, context.battle.fighters, strict=False)
        )
    )


def _names_taken(battle: Battle[Any]) -> list[str]:
    """With those of the waves to come, whom the objectives may name already."""
    waves = battle.mission.waves if battle.mission else ()
    return [*(each.name for each in battle.fighters), *(each["name"] for wave in waves for each in wave.fighters)]


def _carry_over(context: FightContext, names: dict[str, str]) -> None:
    """All that waits to be played. An order stays the one that its author sealed, and so keeps its revision."""
    game, played, session = context.game, context.round, context.tx.session

    def order(body: Json | None) -> Json | None:
        return body and game.dump_order(renamed(game, game.orders.validate_python(body), names))

    def plan(stored: Json) -> Json:
        return stored | plans.dump_plan(game, renamed(game, plans.load_plan(game, stored), names))

    for row in played.orders.values():
        row.body = order(row.body)
    for seat in context.fight.seats:
        seat.last_order, seat.standing_order = order(seat.last_order), order(seat.standing_order)
        seat.standing_terms = seat.standing_terms and plan(seat.standing_terms)
    for queued in context.queued:
        queued.plan, queued.foreseen = plan(queued.plan), _respelt(queued.foreseen, names)
    for draft in session.scalars(select(Draft).filter_by(round_id=played.id)):
        draft.body = _respelt(draft.body, names)
    for message in session.scalars(select(RadioMessage).filter_by(fight_id=context.fight.id)):
        message.speaker, message.heard_by = _respelt([message.speaker, message.heard_by], names)
    played.pins = {_relabelled(label, names, context.battle): faces for label, faces in played.pins.items()}


def _relabelled(label: str, names: dict[str, str], battle: Battle[Any]) -> str:
    # A name may itself hold a slash.
    owner = max((each.name for each in battle.fighters if label.startswith(f"{each.name}/")), key=len, default="")
    return names.get(owner, owner) + label.removeprefix(owner)


def _respelt(value: Any, names: dict[str, str]) -> Any:
    """For stored data of no fixed shape, which is read back or checked again before anything is sealed from it."""
    if isinstance(value, list):
        return [_respelt(each, names) for each in value]
    if isinstance(value, dict):
        return {names.get(key, key): _respelt(each, names) for key, each in value.items()}
    return names.get(value, value) if isinstance(value, str) else value


def _follow_with_nicknames(call: Call, user_ids: list[int], before: str, after: str) -> None:
    for player in call.session.scalars(select(Player).where(Player.user_id.in_(user_ids))):
        if player.nicknames and before in player.nicknames.values():
            player.nicknames = {each: after if name == before else name for each, name in player.nicknames.items()}

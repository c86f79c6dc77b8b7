"""/party heal, hand, loot and recover: what characters do between fights, by their game's own rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import select

from bot.narrative import report
from bot.narrative.voice import Voice
from bot.store.models import Character, Seat
from bot.store.sheets import write_sheet
from bot.table.aftermath import field
from bot.table.base import access, audit
from bot.table.base.caller import language_of
from bot.table.base.posts import Post, lines
from bot.table.base.transaction import Call
from bot.table.base.user_text import matching, offering, one_named
from bot.table.campaign import characters, notices
from bot.table.fight import won_field
from bot.table.fight.context import FightContext
from bot.table.gm import rerun
from rules.battle import TABLE, Battle, Fighter, Viewer
from rules.editing import overrides
from rules.events import Outcome, heard_by
from rules.games import GAMES
from rules.labelled_dice import Dice
from rules.missions import aftermath
from rules.notes import Fact, Lines, Note, Refusal, Who, note
from rules.system import Errand, Game, Thing, require_part

Choices = list[tuple[str, str]]


@dataclass(frozen=True)
class _Scene:
    """Who takes part in an errand."""

    actor: Character
    # The actor's name in the battle. On an old field it may be one that they no longer have.
    name: str
    battle: Battle[Any]
    # By their names in the battle.
    characters: dict[str, Character]
    won: FightContext | None = None

    @property
    def game(self) -> Game:
        return GAMES[self.actor.campaign.system]


def _free(call: Call, character: Character) -> Character:
    if seat := characters.seat_of(call, character):
        raise Refusal("errand-in-fight", name=character.name, channel=seat.fight.channel_id)
    if not character.approved:
        raise Refusal("errand-unapproved", name=character.name)
    return character


def _actor(call: Call, name: str | None) -> Character:
    return _free(call, characters.owned(call, access.here(call), name, None))


def _in_camp(call: Call, character: str | None, comrade: str | None) -> tuple[_Scene, str]:
    """The caller's character beside a comrade, and that comrade's name. With none, it is the character's own."""
    campaign = access.here(call)
    game = GAMES[campaign.system]
    require_part(game, "errands")
    actor = _actor(call, character)
    other = _free(call, characters.named(call, campaign, comrade)) if comrade else actor
    pair = {each.name: each for each in (actor, other)}
    battle = access.empty_battle(campaign)
    for each in pair.values():
        battle = battle.joined_by(characters.as_fighter(each))
    call.cast = battle.fighters
    return _Scene(actor, actor.name, battle, pair), other.name


def _on_field(call: Call, character: str | None) -> _Scene:
    """The field of the character's last fight, if their side holds it."""
    actor = _actor(call, character)
    seat = call.session.scalar(select(Seat).filter_by(character_id=actor.id).order_by(Seat.id.desc()).limit(1))
    context = FightContext(call, seat.fight) if seat else None
    if not (seat and context and seat in context.seats and context.battle[seat.name].side == won_field.holder(context)):
        raise Refusal("errand-no-field", name=actor.name)
    battle = rerun.with_present_sheets(context)
    if not battle[seat.name].in_fight:
        raise Refusal("errand-not-there", who=Who(seat.name))
    return _Scene(actor, seat.name, battle, {s.name: s.character for s in context.seats if s.character}, context)


def _fallen(scene: _Scene) -> list[Fighter]:
    """Those who fell there and have not got up since."""
    assert scene.won
    lying = (each for each in scene.won.battle.seen_by(TABLE) if each.fate in ("fallen", "unconscious"))
    return [scene.battle[each.name] for each in lying if not scene.battle[each.name].in_fight]


def _body(scene: _Scene, typed: str) -> str:
    names = [each.name for each in _fallen(scene)]
    if found := one_named(typed, names):
        return found
    raise Refusal("errand-no-body", name=typed[:60], names=tuple(map(Who, names)), count=len(names))


def heal(call: Call, comrade: str | None, remedy: str | None, character: str | None) -> Post:
    scene, target = _in_camp(call, character, comrade)
    return _run(call, scene, Errand("heal", scene.name, target, remedy or ""))


def hand(call: Call, comrade: str, item: str, amount: int | None, character: str | None) -> Post:
    scene, target = _in_camp(call, character, comrade)
    return _run(call, scene, Errand("hand", scene.name, target, item, _amount(amount)))


def loot(call: Call, body: str | None, item: str | None, amount: int | None, character: str | None) -> Post:
    """With no body, it shows what there is to take."""
    scene = _lootable(call, character)
    if body:
        return _run(call, scene, Errand("loot", scene.name, _body(scene, body), item or "", _amount(amount)))
    found = [
        call.voice("errand-on-body", who=each.who, things=tuple(map(_counted, things)))
        for each in _fallen(scene)
        if (things := scene.game.things_for(scene.battle, Errand("loot", scene.name, each.name)))
    ]
    return Post(lines(*found, call.voice("errand-loot-hint" if found else "errand-nothing-left")))


def _lootable(call: Call, character: str | None) -> _Scene:
    require_part(GAMES[access.here(call).system], "errands")
    scene = _on_field(call, character)
    assert scene.won
    ruled = scene.battle.spoils.looting if scene.battle.spoils else None
    if not (scene.won.options.looting if ruled is None else ruled) and not access.is_gm(call, scene.won.campaign):
        raise Refusal("errand-forbidden")
    return scene


def _amount(amount: int | None) -> int:
    if amount is not None and amount < 1:
        raise Refusal("errand-amount")
    return amount or 0


def _counted(thing: Thing) -> Fact:
    return note("errand-stack", item=thing.name, count=thing.count) if thing.count > 1 else thing.name


def recover(call: Call, body: str, character: str | None) -> Post:
    """No rule gives a body a weight or a price, so this is a matter of record in any game."""
    scene = _on_field(call, character)
    context, name = scene.won, _body(scene, body)
    assert context
    carried = context.battle.spoils.recovered if context.battle.spoils else ()
    if name in carried:
        raise Refusal("errand-recovered-already", who=Who(name))
    field.store(context, aftermath.claimed(context.battle, scene.battle[scene.name].side, recovered=(*carried, name)))
    told = note("errand-recover", who=Who(scene.name), target=Who(name))
    return _tell(call, scene, name, told, [], lambda voice: voice.say(told))


def _run(call: Call, scene: _Scene, errand: Errand) -> Post:
    game, campaign = scene.game, scene.actor.campaign
    if other := scene.characters.get(errand.target):
        _free(call, other)
    outcome: Outcome[Any] = game.run_errand(scene.battle, errand, Dice(call.new_seed()))
    for name in (errand.name, errand.target):
        if name in scene.characters:
            if access.is_gm(call, campaign):
                notices.watch(call, scene.characters[name])
            write_sheet(scene.characters[name], game.sheet(outcome.battle[name]), game.sheet_tables)
        elif scene.won:
            field.store(scene.won, scene.won.battle.changed(outcome.battle[name]))
    changes = overrides.sheet_differences(game, scene.battle, outcome.battle, access.catalog_of(campaign))
    # The story tells what changed hands, but not what a remedy cost and did.
    shown = changes if errand.deed == "heal" else []

    def telling(voice: Voice) -> str:
        return lines(
            report.narration(game, outcome, Viewer(frozenset({errand.name})), voice, str(campaign.id), 1),
            voice.lines(heard_by(TABLE, outcome.events, "roll")),
            *(voice("errand-change", change=each) for each in shown),
        )

    own = int(errand.name == errand.target)
    what = note(f"audit-errand-{errand.deed}", who=Who(errand.name), target=Who(errand.target), own=own)
    return _tell(call, scene, errand.target, what, changes, telling)


def _tell(call: Call, scene: _Scene, target: str, what: Note, changes: Lines, telling: Callable[[Voice], str]) -> Post:
    """In the channel, with a mention for the other player: between fights nobody has agreed to a DM."""
    campaign = scene.actor.campaign
    audit.record(call, campaign, what, changes)
    owners = (each.owner_id for each in (scene.actor, scene.characters.get(target)) if each)
    others = tuple(dict.fromkeys(owner for owner in owners if owner != call.user_id))
    voice = Voice(language_of(campaign.language), scene.battle.fighters, scene.game)
    text = lines(telling(voice), *(voice("errand-for", user=each) for each in others))
    call.send(call.caller.channel_id, Post(text, pings=others))
    return Post(call.voice("errand-done"))


def _choices(call: Call, typed: str, things: Sequence[Thing]) -> Choices:
    return matching(typed, ((call.voice.label("as-is", text=each.name), each.key) for each in things))


def remedies(call: Call, typed: str, character: str | None) -> Choices:
    scene, name = _in_camp(call, character, None)
    return _choices(call, typed, scene.game.things_for(scene.battle, Errand("heal", name, name)))


def belongings(call: Call, typed: str, character: str | None) -> Choices:
    scene, name = _in_camp(call, character, None)
    return _choices(call, typed, scene.game.things_for(scene.battle, Errand("hand", name, name)))


def bodies(call: Call, typed: str, character: str | None) -> Choices:
    return offering(typed, (each.name for each in _fallen(_on_field(call, character))))


def spoils(call: Call, typed: str, body: str | None, character: str | None) -> Choices:
    scene = _lootable(call, character)
    errand = Errand("loot", scene.name, _body(scene, body or ""))
    return _choices(call, typed, scene.game.things_for(scene.battle, errand))

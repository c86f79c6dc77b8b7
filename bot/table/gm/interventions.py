"""The GM steps into a round: resolving it, pinning a die, narrating, removing a fighter."""

import re
from collections.abc import Iterable, Mapping
from datetime import timedelta
from typing import Any

from bot.narrative.voice import Voice
from bot.table.base import audit
from bot.table.base.posts import MESSAGE_LIMIT, Post
from bot.table.base.transaction import Call
from bot.table.base.user_text import matching, prose
from bot.table.fight import lookup
from bot.table.fight.context import FightContext
from bot.table.gm.target_fighter import seat_named
from bot.table.play import fights
from bot.table.rounds import lifecycle
from rules.battle import Battle
from rules.fields import keyword
from rules.games import GAMES
from rules.names import fold
from rules.notes import Label, Note, Refusal, Who, note
from rules.system import Game, require_part

MAX_FACES = 30
IN_FLIGHT = timedelta(seconds=10)


def resolve(call: Call, round_id: int | None = None) -> Post:
    """At once: with no grace, no review and every open question at its default."""
    context = lookup.running(call, round_id)
    call.let_pass(lifecycle.people(context))
    number = context.round.number
    # Meant for the round that the last order resolved an instant ago, and not for one that nobody has seen.
    unseen = context.round.board_id is None and call.now - context.round.opened_at < IN_FLIGHT
    if number > 1 and (unseen or call.asked_at < context.round.opened_at):
        raise Refusal("just-resolved", round=number - 1)
    audit.record(call, context.fight, note("audit-resolve"))
    if context.is_open:
        lifecycle.lock(context, at_once=True)
    else:
        lifecycle.publish(context)
    return Post(call.voice("round-forced", round=number))


def pin(call: Call, fighter: str, die: str, faces: str, why: str | None) -> Post:
    context = lookup.running(call)
    name, played = seat_named(context, fighter).name, context.round
    played.pins, change = pinned(context, context.battle, played.pins, name, die, faces)
    audit.record(call, context.fight, note("audit-pin", who=Who(name)), [change], why)
    if not context.is_open:
        lifecycle.settle(context)
    return Post(call.voice("by-gm", change=change))


def pinned(
    context: FightContext, battle: Battle[Any], pins: Mapping[str, Any], name: str, die: str, faces: str
) -> tuple[dict[str, Any], Note]:
    """The pins with one die fixed, or with "none" set free, and the change in words."""
    game = context.game
    require_part(game, "pins")
    dice = game.dice_of(battle, name)
    purpose = die_named(dice, die, game)
    if purpose is None:
        raise Refusal("unknown-choice", value=die[:60], known=tuple(_die_name(each, game) for each in dice)[:12])
    words = [] if keyword(faces) in ("none", "нет") else re.split(r"[\s,;]+", faces.strip())
    if len(words) > MAX_FACES or not all(
        re.fullmatch("[0-9]{1,3}", word) and 1 <= int(word) <= dice[purpose] for word in words
    ):
        raise Refusal("bad-faces", value=faces[:60], sides=dice[purpose])
    label, fixed = f"{name}/{purpose}", list(map(int, words))
    was, now = (tuple(each) or note("value-none") for each in (pins.get(label, ()), fixed))
    change = note("change", who=Who(name), field=_die_name(purpose, game), before=was, after=now)
    return {key: value for key, value in (dict(pins) | {label: fixed}).items() if value}, change


def dice(call: Call, typed: str, fighter: str | None) -> list[tuple[str, str]]:
    context = lookup.running(call)
    return die_choices(call, typed, context.game.dice_of(context.battle, seat_named(context, fighter or "").name))


def die_choices(call: Call, typed: str, dice: Iterable[str]) -> list[tuple[str, str]]:
    game = GAMES[call.campaign.system] if call.campaign else None
    return matching(typed, ((call.voice.label("as-is", text=_die_name(die, game)), die) for die in dice))


def _die_name(die: str, game: Game | None) -> Label:
    """A die's label with its words translated: `hit/1` is «попадание/1»."""
    voice = Voice("ru", game=game)
    return Label(
        die, "/".join(voice.label(f"die-{part}") if voice.knows(f"die-{part}") else part for part in die.split("/"))
    )


def die_named(dice: Iterable[str], typed: str, game: Game | None = None) -> str | None:
    asked = fold("/".join(typed.replace("/", " ").split()))
    return next((die for die in dice if asked in (fold(die), fold(_die_name(die, game).ru))), None)


def narrate(call: Call, text: str) -> Post:
    context = lookup.latest(call)
    if not (told := prose(text, MESSAGE_LIMIT)):
        raise Refusal("text-empty")
    audit.record(call, context.fight, note("audit-narrate", text=told))
    call.announce(context.fight, Post(context.voice("narration", text=told)))
    return Post(call.voice("published"))


def remove(call: Call, fighter: str, why: str | None) -> Post:
    context = lookup.as_gm(call)
    seat = seat_named(context, fighter)
    who = Who(seat.name)
    if seat not in context.acting:
        raise Refusal("squad-out", names=(who,))
    audit.record(call, context.fight, note("audit-remove", who=who), why=why)
    fights.unseat(context, seat, for_good=True)
    return Post(call.voice("fighter-leaves", who=who))

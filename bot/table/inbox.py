"""Text that arrives in DMs: finding the fight, the round and the fighter that it is meant for."""

import hashlib
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from sqlalchemy import select

from bot.store.models import Draft, Fight, Seat, SeenDm
from bot.store.queries import insert_row, seen_dm
from bot.table.base.actions import menu_action
from bot.table.base.posts import MENU_LIMIT, Option, Post, Select, lines
from bot.table.base.transaction import Call
from bot.table.base.user_text import matching
from bot.table.fight.context import FightContext
from bot.table.fight.lookup import Place, places, squad_tapped, tapped
from bot.table.gm import squad_orders
from bot.table.messages import prompts, squad_prompts
from bot.table.orders import dispatch, form, out_of_turn, waiting_text
from bot.table.orders.addressee import called_by
from bot.table.rounds import due_rounds
from rules.names import fold
from rules.notes import Note, Refusal
from rules.text.preamble import round_named

_RUSSIAN = re.compile("[а-я]", re.IGNORECASE)
PRACTICE_IN_MIND = timedelta(minutes=15)


@dataclass(frozen=True)
class Dm:
    message_id: int
    text: str
    # When it was written, or last edited.
    written_at: datetime
    edited: bool = False
    # Why its attachment could not be read.
    unreadable: Note | None = None


def _id(seat: Seat | None) -> int:
    return seat.id if seat else 0


def receive(call: Call, dm: Dm) -> None:
    """Read a DM once. The answer goes through the outbox, so it survives a crash and precedes the next prompt."""
    digest = hashlib.sha256(dm.text.encode()).hexdigest()
    seen = seen_dm(call.session, dm.message_id)
    if seen and seen.digest == digest:
        return
    call.asked_at = dm.written_at
    found = places(call)
    if [
        context
        for context in dict.fromkeys(context for context, _ in found)
        if due_rounds.run_out_before(call, context)
    ]:
        found = places(call)
    if call.player.locale is None and _RUSSIAN.search(dm.text):
        call.player.locale = "ru"
    _guess_language(call, found, dm.text)
    if seen:
        # An edit speaks to the round that the message was written for, or to none.
        found = [place for place in found if seen.seat_id in (None, _id(place[1]))]
        late = not found or any(context.round.id > (seen.round_id or 0) for context, _ in found)
        seen.digest = digest
    else:
        late = False
        newest = max((context.round.id for context, _ in found), default=None)
        seen = SeenDm(message_id=dm.message_id, user_id=call.user_id, digest=digest, round_id=newest)
    found, text = _addressed(call, found, dm.text)
    in_time = [] if late else [place for place in found if not _overtaken(*place, dm.written_at)]
    in_time = [place for place in in_time if not due_rounds.is_too_late(call, place[0])]
    if late or (found and not in_time):
        seen.round_id = None
        too_late = call.voice("edit-too-late" if dm.edited else "dm-too-late")
        answers = [out_of_turn.too_late(call, found, text, too_late, seen)]
    elif dm.unreadable:
        answers = [Post(call.voice("dm-unreadable", cause=dm.unreadable))]
    else:
        seen.seat_id = _id(found[0][1]) if len(found) == 1 else None
        answers = _read(call, found, in_time, text, seen)
    if seen not in call.session:
        insert_row(call.session, seen)
    for answer in answers:
        call.whisper(call.user_id, answer)


def _guess_language(call: Call, found: list[Place], text: str) -> None:
    """With no fight to go by, a text is answered in Russian if it is Russian, and else as its writer last played."""
    if _RUSSIAN.search(text):
        call.likely_language = "ru"
    elif not found:
        latest = select(Fight).join(Seat).where(Seat.user_id == call.user_id).order_by(Seat.id.desc()).limit(1)
        call.likely_language = fight.setting.language if (fight := call.session.scalar(latest)) else None


def _overtaken(context: FightContext, seat: Seat | None, written_at: datetime) -> bool:
    """Whether a text that reached us late was written for an earlier round, or before the order now sealed."""
    rows = (context.round.orders.get(each.id) for each in ([seat] if seat else context.squad))
    return written_at < max(
        [context.round.opened_at, *(row.written_at for row in rows if row and row.source == "player")]
    )


def _addressed(call: Call, found: list[Place], text: str) -> tuple[list[Place], str]:
    """A text that opens with a name, as "Anna: evade 2", is for that fighter. Any other is for a real fight first."""
    name, colon, rest = text.partition(":")
    squads: list[Place] = [
        (context, seat) for context, seat in found if seat is None and squad_orders.address(context).opens(text)
    ]
    names = called_by(name, [(context, seat) for context, seat in found if seat]) if colon else []
    called: list[Place] = [(context, seat) for context, seat in found if seat and seat.name in names]
    # A short name gives way to an enemy's whole one.
    if called and (not squads or fold(name) in map(fold, names)):
        return _real_first(call, called), rest
    return _real_first(call, squads or found), text


def _real_first(call: Call, found: list[Place]) -> list[Place]:
    """Beside a real fight, a practice duel is a candidate only while it is the last thing that asked for an order."""
    real = [place for place in found if not place[0].fight.practice]
    if not real:
        return found
    since = max(call.asked_at - PRACTICE_IN_MIND, *(context.round.opened_at for context, _ in real))
    return real + [place for place in found if place not in real and place[0].round.opened_at >= since]


def _read(call: Call, found: list[Place], in_time: list[Place], text: str, seen: SeenDm | None = None) -> list[Post]:
    if len(found) > 1:
        # Even if only one of the rounds is left, the text may have been meant for another.
        return [_which(call, in_time, text, seen, some_closed=len(in_time) < len(found))]
    if found:
        return _take(call, *found[0], text, seen)
    return [out_of_turn.no_order_due(call, text, seen)]


def _take(call: Call, context: FightContext, seat: Seat | None, text: str | None, seen: SeenDm | None) -> list[Post]:
    """Read a message, or with no text show how to give an order."""
    call.campaign, call.cast = context.campaign, context.battle.fighters
    if seat and text:
        return dispatch.read(call, context, seat, text, seen)
    if not context.is_open:
        return [Post(call.voice("round-locked"))]
    if seat:
        return [form.open_form(call, context.round.id, seat.id)]
    if not text:
        return [squad_prompts.squad_prompt(context, call.voice)]
    if (named := _other_round(context, text)) is not None:
        return [waiting_text.for_another_round(call, context, None, text, named)]
    return [squad_orders.read(call, context, text)]


def _first_of(call: Call, answers: list[Post]) -> Post:
    """A command or a tap has one answer. The others follow as DMs."""
    for answer in answers[1:]:
        call.whisper(call.user_id, answer)
    return answers[0]


def _other_round(context: FightContext, text: str) -> int | None:
    """The round that the heading of a GM's text names, if that is not the open one."""
    parts = [(context.squad[0].name, text)]
    with suppress(Refusal):
        parts += squad_orders.address(context).orders(text, [each.name for each in context.squad]).items()
    named = (round_named(part, context.battle.fighters, name) for name, part in parts)
    return next((number for number in named if number not in (None, context.round.number)), None)


def _which(call: Call, found: list[Place], text: str | None, seen: SeenDm | None, *, some_closed: bool) -> Post:
    # A draft goes with its round, and a practice duel is the likeliest to be deleted.
    draft = waiting_text.keep(call, found[0][0].round.id, {"text": text, "message": seen and seen.message_id})
    voice = call.voice
    options = tuple(
        Option(
            voice.plain(context.heading(seat)),
            f"{context.round.id}.{_id(seat)}",
            voice.label("which-detail", declared=int(context.has_declared(seat) if seat else not context.awaits_gm)),
        )
        for context, seat in found[:MENU_LIMIT]
    )
    return Post(
        lines(
            voice("which-after-late") if some_closed else "",
            voice("which-fighter"),
            voice("which-hint", name=found[0][1].name if found[0][1] else "1") if text else "",
        ),
        selects=(Select(voice.label("which-title"), menu_action("which", draft.id), options),),
    )


def tap_which(call: Call, draft_id: int, place: str) -> Post:
    draft = call.session.get(Draft, draft_id)
    if draft is None or draft.user_id != call.user_id:
        raise Refusal("expired")
    round_id, seat_id = map(int, place.split("."))
    context, seat = tapped(call, round_id, seat_id) if seat_id else (squad_tapped(call, round_id), None)
    body = draft.body
    call.session.delete(draft)
    if not body.get("any_round"):
        seen = seen_dm(call.session, body.get("message") or 0)
        answer = _first_of(call, _take(call, context, seat, body["text"], seen))
    elif seat:
        answer = dispatch.read_for_now(call, context, seat, body["text"], body.get("queued_for"))
    else:
        answer = squad_orders.read(call, context, body["text"])
    return replace(answer, in_place=True)


def order_command(call: Call, text: str | None) -> Post:
    if call.caller.guild_id is not None:
        raise Refusal("orders-in-dms")
    found, text = _addressed(call, places(call), text or "")
    _guess_language(call, found, text)
    in_time = [(context, seat) for context, seat in found if context.round.opened_at <= call.asked_at]
    if found and not in_time:
        return out_of_turn.too_late(call, found, text, call.voice("dm-too-late"), None)
    return _first_of(call, _read(call, found, in_time, text.strip()))


def order_ideas(call: Call, typed: str) -> list[tuple[str, str]]:
    """Autocomplete for /order: the last order and the fallback. Nothing once they type: a tap would lose it."""
    ideas = []
    for context, seat in [] if typed or call.caller.guild_id else places(call):
        if seat is None:
            continue
        call.campaign, call.cast = context.campaign, context.battle.fighters
        known = filter(None, (prompts.last_order(context, seat), context.game.fallback(context.battle, seat.name)))
        ideas += [f"{seat.name}: {call.voice.plain(context.game.words(order))}" for order in known]
    return matching("", ((idea, idea) for idea in dict.fromkeys(ideas)))

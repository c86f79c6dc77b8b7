"""Text that arrives in DMs: finding the fight, the round and the fighter that it is meant for."""

import hashlib
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import func, select
from sqlalchemy.orm import contains_eager

from bot.store.models import Draft, Fight, Letter, Player, Seat
from bot.table import forms, last_words, orders, prompts, rounds
from bot.table.names import matching
from bot.table.posts import MENU_LIMIT, Option, Post, Select, action, lines
from bot.table.scene import Scene, tapped
from bot.table.table import Call, Tx
from rules.notes import Note, Refusal
from rules.text.conversation import only_speech
from rules.text.names import fold

Place = tuple[Scene, Seat]


@dataclass(frozen=True)
class Dm:
    message_id: int
    text: str
    # When it was written, or last edited.
    written_at: datetime
    edited: bool = False
    # Why its attachment could not be read.
    unreadable: Note | None = None


def places(call: Call) -> list[Place]:
    """Every fighter of the caller's in a running fight."""
    seated = (
        select(Seat)
        .join(Seat.fight)
        .where(Seat.user_id == call.user_id, ~Fight.over)
        .options(
            contains_eager(Seat.fight).joinedload(Fight.campaign), contains_eager(Seat.fight).joinedload(Fight.round)
        )
        .order_by(Seat.id)
    )
    seats = call.session.scalars(seated).all()
    scenes = {fight: Scene(call, fight) for fight in dict.fromkeys(seat.fight for seat in seats)}
    return [(scene, seat) for seat in seats if (scene := scenes[seat.fight]).round.number and seat in scene.acting]


def receive(call: Call, dm: Dm) -> None:
    """Read a DM once. The answer goes through the outbox, so it survives a crash and precedes the next prompt."""
    digest = hashlib.sha256(dm.text.encode()).hexdigest()
    letter = call.session.get(Letter, dm.message_id)
    if letter and letter.digest == digest:
        return
    if call.player.locale is None and any("а" <= character <= "я" for character in dm.text.lower()):
        call.player.locale = "ru"
    call.asked_at = dm.written_at
    found = places(call)
    if letter:
        # An edit speaks to the round that the message was written for, or to none.
        found = [place for place in found if letter.seat_id in (None, place[1].id)]
        late = not found or any(scene.round.id > (letter.round_id or 0) for scene, _ in found)
        letter.digest = digest
    else:
        late = False
        newest = max((scene.round.id for scene, _ in found), default=None)
        letter = Letter(message_id=dm.message_id, user_id=call.user_id, digest=digest, round_id=newest)
    found, text = _addressed(found, dm.text)
    if late or any(_overtaken(scene, seat, dm) for scene, seat in found):
        letter.round_id = None
        answer = Post(call.voice("edit-too-late" if dm.edited else "dm-too-late"))
    elif dm.unreadable:
        answer = Post(call.voice("dm-unreadable", cause=dm.unreadable))
    else:
        letter.seat_id = found[0][1].id if len(found) == 1 else None
        answer = _read(call, found, text)
    call.session.add(letter)
    call.whisper(call.user_id, answer)
    for scene, _ in found:
        rounds.advance(scene)


def _overtaken(scene: Scene, seat: Seat, dm: Dm) -> bool:
    """Whether a DM that reached us late was written for an earlier round, or before the order now sealed."""
    order = scene.round.orders.get(seat.id)
    return dm.written_at < (order.written_at if order and order.source == "player" else scene.round.opened_at)


def _addressed(found: list[Place], text: str) -> tuple[list[Place], str]:
    """ "Anna: evade 2" is for Anna."""
    name, colon, rest = text.partition(":")
    called = [place for place in found if colon and fold(place[1].name) == fold(name)]
    return (called, rest) if called else (found, text)


def _read(call: Call, found: list[Place], text: str) -> Post:
    if len(found) > 1:
        return _which(call, found, text)
    if found:
        return orders.read(call, *found[0], text)
    owed, speech = last_words.owed(call), only_speech(text)
    if len(owed) == 1 and speech and len(words := " ".join(speech)) <= last_words.MAX_WORDS:
        return last_words.speak(call, owed[0].id, words)
    return Post(call.voice("no-open-round"))


def _which(call: Call, found: list[Place], text: str | None) -> Post:
    draft = Draft(round_id=found[-1][0].round.id, user_id=call.user_id, kind="which", body={"text": text})
    call.session.add(draft)
    call.session.flush()
    voice = call.voice
    options = tuple(
        Option(
            voice.plain(scene.heading(seat)),
            f"{scene.round.id}.{seat.id}",
            voice.label("which-detail", declared=int(scene.has_declared(seat))),
        )
        for scene, seat in found[:MENU_LIMIT]
    )
    return Post(
        lines(voice("which-fighter"), voice("which-hint", name=found[0][1].name) if text else ""),
        selects=(Select(voice.label("which-title"), action("which", draft.id), options),),
    )


def tap_which(call: Call, draft_id: int, place: str) -> Post:
    draft = call.session.get(Draft, draft_id)
    if draft is None or draft.user_id != call.user_id:
        raise Refusal("expired")
    scene, seat = tapped(call, *map(int, place.split(".")))
    text = draft.body["text"]
    call.session.delete(draft)
    answer = orders.read(call, scene, seat, text) if text else forms.open_form(call, scene.round.id, seat.id)
    rounds.advance(scene)
    return replace(answer, in_place=True)


def order_command(call: Call, text: str | None) -> Post:
    if call.caller.guild_id is not None:
        raise Refusal("orders-in-dms")
    found, text = _addressed(places(call), text or "")
    if not text.strip() and len(found) == 1:
        return forms.open_form(call, found[0][0].round.id, found[0][1].id)
    answer = _read(call, found, text.strip())
    for scene, _ in found:
        rounds.advance(scene)
    return answer


def order_ideas(call: Call, typed: str) -> list[tuple[str, str]]:
    """Autocomplete for /order: the last order and the fallback. Nothing once they type: a tap would lose it."""
    ideas = []
    for scene, seat in [] if typed or call.caller.guild_id else places(call):
        known = filter(None, (prompts.last_order(scene, seat), scene.game.fallback(scene.battle, seat.name)))
        ideas += [f"{seat.name}: {call.voice.plain(scene.game.words(order))}" for order in known]
    return matching("", ((idea, idea) for idea in dict.fromkeys(ideas)))


def correspondents(tx: Tx) -> list[tuple[int, datetime]]:
    """The DM channels to read after a spell offline, and since when a DM could matter."""
    playing = (
        select(Player.dm_channel_id, func.min(Fight.opened_at))
        .join(Seat, Seat.user_id == Player.user_id)
        .join(Fight)
        .where(~Fight.over)
        .group_by(Player.user_id)
    )
    return [(channel, since) for channel, since in tx.session.execute(playing) if channel]

"""Text that arrives in DMs: finding the fight, the round and the fighter that it is meant for."""

import hashlib
import re
from dataclasses import dataclass, replace
from datetime import datetime

from pydantic import ValidationError
from sqlalchemy import delete, func, select, union

from bot.store.models import Draft, Fight, GameMaster, Letter, Player, Seat
from bot.store.queries import add_draft, insert_row, letter_of, running_fights
from bot.table import campaigns, forms, last_words, memos, orders, prompts, rounds, squad_prompts
from bot.table.gm import dictation
from bot.table.names import matching
from bot.table.posts import MENU_LIMIT, Option, Post, Select, action, lines
from bot.table.scene import Scene
from bot.table.scenes import squad_tapped, tapped
from bot.table.table import Call, Tx, log_fault
from rules.notes import Note, Refusal
from rules.text.conversation import only_speech
from rules.text.names import fold

_RUSSIAN = re.compile("[а-я]", re.IGNORECASE)
# With no seat, the GM's squad.
Place = tuple[Scene, Seat | None]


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
    """Every fighter of the caller's in a running fight, and every squad that they play as a GM."""
    found: list[Place] = []
    for scene in _scenes(call):
        if scene.round.number:
            found += [(scene, seat) for seat in scene.players if seat.user_id == call.user_id]
            found += [(scene, None)] if scene.squad and campaigns.is_gm(call, scene.campaign) else []
    return found


def _scenes(call: Call) -> list[Scene]:
    """A fight whose stored state is damaged does not keep its players from their other fights."""
    fights, scenes = running_fights(call.session, call.user_id), []
    for fight in fights:
        try:
            scenes.append(Scene(call, fight))
        except (ValidationError, KeyError) as fault:
            if not scenes and fight is fights[-1]:
                raise
            log_fault(f"loading fight {fight.id}", fault)
    return scenes


def _id(seat: Seat | None) -> int:
    return seat.id if seat else 0


def receive(call: Call, dm: Dm) -> None:
    """Read a DM once. The answer goes through the outbox, so it survives a crash and precedes the next prompt."""
    digest = hashlib.sha256(dm.text.encode()).hexdigest()
    letter = letter_of(call.session, dm.message_id)
    if letter and letter.digest == digest:
        return
    call.asked_at = dm.written_at
    found = places(call)
    if call.player.locale is None and _RUSSIAN.search(dm.text):
        call.player.locale = "ru"
    if letter:
        # An edit speaks to the round that the message was written for, or to none.
        found = [place for place in found if letter.seat_id in (None, _id(place[1]))]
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
        letter.seat_id = _id(found[0][1]) if len(found) == 1 else None
        answer = _read(call, found, text)
    if letter not in call.session:
        insert_row(call.session, letter)
    call.whisper(call.user_id, answer)
    for scene, _ in found:
        rounds.advance(scene)


def _overtaken(scene: Scene, seat: Seat | None, dm: Dm) -> bool:
    """Whether a DM that reached us late was written for an earlier round, or before the order now sealed."""
    rows = (scene.round.orders.get(each.id) for each in ([seat] if seat else scene.squad))
    return dm.written_at < max(
        [scene.round.opened_at, *(row.written_at for row in rows if row and row.source == "player")]
    )


def _addressed(found: list[Place], text: str) -> tuple[list[Place], str]:
    """A text that opens with a name, as "Anna: evade 2", is for that fighter."""
    name, colon, rest = text.partition(":")
    called: list[Place] = [(scene, seat) for scene, seat in found if colon and seat and fold(seat.name) == fold(name)]
    squads: list[Place] = [
        (scene, seat) for scene, seat in found if seat is None and dictation.address(scene).opens(text)
    ]
    return (called, rest) if called else (squads or found, text)


def _read(call: Call, found: list[Place], text: str) -> Post:
    if len(found) > 1:
        return _which(call, found, text)
    if found:
        return _take(call, *found[0], text)
    owed, speech = last_words.owed(call), only_speech(text)
    if len(owed) == 1 and speech and len(words := " ".join(speech)) <= last_words.MAX_WORDS:
        return last_words.speak(call, owed[0].id, words)
    return Post(call.voice("no-open-round"))


def _take(call: Call, scene: Scene, seat: Seat | None, text: str | None) -> Post:
    """Read an order, or with no text show how to give one."""
    call.campaign, call.cast = scene.campaign, scene.battle.fighters
    if not scene.is_open:
        return Post(call.voice("round-locked"))
    if seat is None:
        return dictation.read(call, scene, text) if text else squad_prompts.squad_prompt(scene, call.voice)
    return orders.read(call, scene, seat, text) if text else forms.open_form(call, scene.round.id, seat.id)


def _which(call: Call, found: list[Place], text: str | None) -> Post:
    call.session.execute(delete(Draft).filter_by(user_id=call.user_id, kind="which"))
    draft = Draft(round_id=found[-1][0].round.id, user_id=call.user_id, kind="which", body={"text": text})
    add_draft(call.session, draft)
    voice = call.voice
    options = tuple(
        Option(
            voice.plain(scene.heading(seat)),
            f"{scene.round.id}.{_id(seat)}",
            voice.label("which-detail", declared=int(scene.has_declared(seat) if seat else not scene.awaits_gm)),
        )
        for scene, seat in found[:MENU_LIMIT]
    )
    return Post(
        lines(
            voice("which-fighter"), voice("which-hint", name=found[0][1].name if found[0][1] else "1") if text else ""
        ),
        selects=(Select(voice.label("which-title"), action("which", draft.id), options),),
    )


def tap_which(call: Call, draft_id: int, place: str) -> Post:
    draft = call.session.get(Draft, draft_id)
    if draft is None or draft.user_id != call.user_id:
        raise Refusal("expired")
    round_id, seat_id = map(int, place.split("."))
    scene, seat = tapped(call, round_id, seat_id) if seat_id else (squad_tapped(call, round_id), None)
    text = draft.body["text"]
    call.session.delete(draft)
    answer = _take(call, scene, seat, text)
    rounds.advance(scene)
    return replace(answer, in_place=True)


def order_command(call: Call, text: str | None) -> Post:
    if call.caller.guild_id is not None:
        raise Refusal("orders-in-dms")
    found, text = _addressed(places(call), text or "")
    if any(call.asked_at < scene.round.opened_at for scene, _ in found):
        raise Refusal("dm-too-late")
    answer = _read(call, found, text.strip())
    for scene, _ in found:
        rounds.advance(scene)
    return answer


def order_ideas(call: Call, typed: str) -> list[tuple[str, str]]:
    """Autocomplete for /order: the last order and the fallback. Nothing once they type: a tap would lose it."""
    ideas = []
    for scene, seat in [] if typed or call.caller.guild_id else places(call):
        if seat is None:
            continue
        known = filter(None, (prompts.last_order(scene, seat), scene.game.fallback(scene.battle, seat.name)))
        ideas += [f"{seat.name}: {call.voice.plain(scene.game.words(order))}" for order in known]
    return matching("", ((idea, idea) for idea in dict.fromkeys(ideas)))


def correspondents(tx: Tx) -> list[tuple[int, datetime]]:
    """The DM channels to read after a spell offline, and since when a DM could matter."""
    people = union(
        select(Seat.user_id, Fight.opened_at).join(Fight).where(~Fight.over),
        select(GameMaster.user_id, Fight.opened_at)
        .join(Fight, Fight.campaign_id == GameMaster.campaign_id)
        .where(~Fight.over),
    ).subquery()
    channels = select(Player.dm_channel_id, func.min(people.c.opened_at)).join(
        people, people.c.user_id == Player.user_id
    )
    # What was written in the time that a restored backup has lost cannot be answered now.
    restored = memos.recall(tx, "restored")
    return [
        (channel, max(since, datetime.fromisoformat(restored)) if restored else since)
        for channel, since in tx.session.execute(channels.group_by(Player.user_id))
        if channel
    ]


def unread(tx: Tx, message_ids: list[int]) -> set[int]:
    return set(message_ids).difference(
        tx.session.scalars(select(Letter.message_id).where(Letter.message_id.in_(message_ids)))
    )

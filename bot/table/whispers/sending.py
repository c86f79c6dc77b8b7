"""Storing a whisper, a row for each reader, and delivering it."""

from collections.abc import Iterable
from datetime import timedelta

from sqlalchemy import func, select

from bot.narrative.voice import Voice
from bot.store.models import Campaign, Fight, Whisper
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines
from bot.table.base.transaction import Call
from bot.table.base.user_text import prose
from bot.table.delivery import private_mail
from rules.notes import Note, Refusal, note

MAX_WHISPER = 1500
# From one user in one campaign, counting each reader.
MAX_WHISPERS_AN_HOUR = 200


def checked(call: Call, campaign: Campaign, text: str) -> str:
    words = prose(text, MAX_WHISPER)
    if not words:
        raise Refusal("text-empty")
    own = select(func.count(Whisper.id)).filter_by(campaign_id=campaign.id, author_id=call.user_id)
    if (call.session.scalar(own.where(Whisper.at > call.now - timedelta(hours=1))) or 0) >= MAX_WHISPERS_AN_HOUR:
        raise Refusal("whisper-too-many", limit=MAX_WHISPERS_AN_HOUR)
    return words


def draft(call: Call, campaign: Campaign, fight: Fight | None, kind: str, name: str, text: str) -> Whisper:
    """A whisper that has no reader yet, and is not stored."""
    return Whisper(
        campaign_id=campaign.id,
        fight_id=fight.id if fight else None,
        round_number=fight.round.number if fight else None,
        author_id=call.user_id,
        kind=kind,
        name=name,
        text=checked(call, campaign, text),
        at=call.now,
    )


def deliver(call: Call, campaign: Campaign, whisper: Whisper, readers: Iterable[int], about: Note | None = None) -> str:
    """Gives the author's receipt. `about` is what it answers, which is shown and not stored."""
    receipt = []
    copied = {column: getattr(whisper, column) for column in Whisper.__table__.columns.keys() if column != "id"}  # noqa: SIM118
    for reader in dict.fromkeys(readers):
        row = Whisper(**copied | {"reader_id": reader})
        call.session.add(row)
        call.session.flush()
        voice = Voice(call.language_for(reader, campaign))
        text = lines(voice("whisper-campaign", campaign=campaign.name), voice.say(about) if about else "")
        result = private_mail.send(call, campaign, reader, Post(lines(text, shown(row, voice)), replying(row, voice)))
        receipt.append(note(f"whisper-{result}", user=reader))
    return call.voice.lines(receipt)


def shown(whisper: Whisper, voice: Voice) -> str:
    """Every line is marked as a quotation, so that none can pass for the bot's own."""
    quoted = (voice("radio-words", text=line) for line in whisper.text.splitlines() if line)
    return lines(voice("whisper-heading", kind=whisper.kind, name=whisper.name), *quoted)


def replying(whisper: Whisper, voice: Voice) -> tuple[Button, ...]:
    return (Button(voice.label("button-reply"), action("reply", whisper.id)),)

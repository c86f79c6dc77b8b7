"""Whispers and answers in words, as each reader may have them in a log or a file."""

from sqlalchemy import or_, select
from sqlalchemy.orm import Session

from bot.store.models import Campaign, Fight, Seat, Whisper
from rules.notes import Lines, note


def said_aloud(session: Session, fight: Fight) -> dict[int, list[Lines]]:
    """By the round that came next."""
    told: dict[int, list[Lines]] = {}
    for row in session.scalars(select(Whisper).filter_by(fight_id=fight.id, kind="aloud").order_by(Whisper.id)):
        quoted = (note("radio-words", text=line) for line in row.text.splitlines() if line)
        heading = note("whisper-heading", kind=row.kind, name=row.name)
        told.setdefault((row.round_number or 0) + 1, []).append([heading, *quoted])
    return told


def private(session: Session, fight: Fight, user_id: int, *, gm: bool) -> list[Whisper]:
    """What the user wrote or was sent in a fight, or for a GM all of it. One that went to several is given once."""
    rows = select(Whisper).filter_by(fight_id=fight.id).where(Whisper.kind != "aloud").order_by(Whisper.id)
    if not gm:
        rows = rows.where(or_(Whisper.author_id == user_id, Whisper.reader_id == user_id))
    return list({(row.at, row.author_id, row.name, row.text): row for row in session.scalars(rows)}.values())


def for_export(session: Session, campaign: Campaign, user_id: int) -> list[Whisper]:
    """Of a fight that a GM played in, they get only what they said or heard."""
    played = set(session.scalars(select(Seat.fight_id).filter_by(user_id=user_id)))
    rows = session.scalars(select(Whisper).filter_by(campaign_id=campaign.id).order_by(Whisper.id))
    return [
        row
        for row in rows
        if row.fight_id not in played or row.kind == "aloud" or user_id in (row.author_id, row.reader_id)
    ]

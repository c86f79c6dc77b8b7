"""The record of what GMs did: who, what, before, after and why."""

from collections.abc import Sequence

from pydantic import TypeAdapter
from sqlalchemy import select

from bot.store.models import Campaign, Fight, Override
from bot.table import campaigns
from bot.table.names import one_line
from bot.table.posts import Button, Post, action, lines, paragraphs
from bot.table.table import Call, Tx
from rules.notes import Note

NOTE = TypeAdapter(Note)
NOTES = TypeAdapter(list[Note])
MAX_WHY = 200
PAGE = 8


def record(
    call: Call, where: Campaign | Fight, what: Note, changes: Sequence[Note] = (), why: str | None = None
) -> None:
    """`what` may be shown to players once the fight ends. `changes` and `why` stay with the GMs."""
    record_for(call, call.user_id, where, what, changes, why)


def record_for(
    tx: Tx, user_id: int, where: Campaign | Fight, what: Note, changes: Sequence[Note] = (), why: str | None = None
) -> None:
    fight = where if isinstance(where, Fight) else None
    tx.session.add(
        Override(
            campaign_id=fight.campaign_id if fight else where.id,
            fight_id=fight.id if fight else None,
            round_number=fight.round.number if fight else None,
            user_id=user_id,
            at=tx.now,
            what=NOTE.dump_python(what, mode="json"),
            changes=NOTES.dump_python(list(changes), mode="json"),
            why=one_line(why, MAX_WHY) if why else "",
        )
    )


def show(call: Call, before_id: int | None = None) -> Post:
    campaign = campaigns.mastered(call)
    newest = select(Override).where(Override.campaign_id == campaign.id).order_by(Override.id.desc()).limit(PAGE + 1)
    rows = call.session.scalars(newest.where(Override.id < before_id) if before_id else newest).all()
    voice = call.voice
    entries = [
        lines(
            voice("audit-when", at=int(row.at.timestamp()), user=row.user_id or 0, round=row.round_number or 0),
            voice.say(NOTE.validate_python(row.what)),
            *(voice("bullet", text=change) for change in NOTES.validate_python(row.changes)),
            voice("audit-why", why=row.why) if row.why else "",
        )
        for row in rows[:PAGE]
    ]
    older = (Button(voice.label("button-older"), action("audit", rows[PAGE - 1].id)),) if len(rows) > PAGE else ()
    return Post(paragraphs(voice("audit", count=len(rows)), *entries), older)

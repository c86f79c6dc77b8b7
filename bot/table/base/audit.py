"""The record of what GMs did: who, what, before, after and why."""

from collections.abc import Sequence

from pydantic import TypeAdapter
from sqlalchemy import select

from bot.narrative.stored import sayable
from bot.store.models import Campaign, Fight, Override
from bot.table.base import access
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines, paragraphs
from bot.table.base.transaction import Call, Tx
from bot.table.base.user_text import one_line
from rules.notes import Lines, Note, Who, note

NOTE = TypeAdapter(Note)
NOTES = TypeAdapter(list[Note])
MAX_WHY = 200
PAGE = 8
# These two go among a line's changes, and give it its place and its words in the fight's log.
AFTERWARDS = note("audit-afterwards")
_HEARD = "audit-heard"
LAST_WORDS = "audit-last-words"


def heard(news: Sequence[Note]) -> Lines:
    """To add to a line's changes: what the table was told of them."""
    return [note(_HEARD, news=tuple(news))] if news else []


def heard_in(changes: Lines) -> Lines:
    news = next((each.facts.get("news") for each in changes if each.key == _HEARD), ())
    return [each for each in news if isinstance(each, Note)] if isinstance(news, tuple) else []


def record(
    call: Call, where: Campaign | Fight, what: Note, changes: Sequence[Note] = (), why: str | None = None
) -> None:
    """`what` may be shown to players once the fight ends. `changes` and `why` stay with the GMs."""
    record_for(call, call.user_id, where, what, changes, why)


def record_for(
    tx: Tx, user_id: int, where: Campaign | Fight, what: Note, changes: Sequence[Note] = (), why: str | None = None
) -> None:
    _write(tx, user_id, where, what, changes, one_line(why, MAX_WHY) if why else "")


def record_last_words(call: Call, fight: Fight, who: Who, text: str) -> None:
    """They stand in for the reason, which is exported and erased as its author's own data."""
    _write(call, call.user_id, fight, note(LAST_WORDS, who=who), (), text)


def _write(tx: Tx, user_id: int, where: Campaign | Fight, what: Note, changes: Sequence[Note], why: str) -> None:
    fight = where if isinstance(where, Fight) else None
    if fight and fight.over:
        changes = [*changes, AFTERWARDS]
    tx.session.add(
        Override(
            campaign_id=fight.campaign_id if fight else where.id,
            fight_id=fight.id if fight else None,
            round_number=fight.round.number if fight else None,
            user_id=user_id,
            at=tx.now,
            what=NOTE.dump_python(what, mode="json"),
            changes=NOTES.dump_python(list(changes), mode="json"),
            why=why,
        )
    )


def show(call: Call, before_id: int | None = None) -> Post:
    campaign = access.campaign_as_gm(call)
    newest = select(Override).where(Override.campaign_id == campaign.id).order_by(Override.id.desc()).limit(PAGE + 1)
    rows = call.session.scalars(newest.where(Override.id < before_id) if before_id else newest).all()
    voice = call.voice
    entries = [
        lines(
            voice("audit-when", at=int(row.at.timestamp()), user=row.user_id or 0, round=row.round_number or 0),
            voice.say(sayable(voice, NOTE.validate_python(row.what))),
            *(
                voice("bullet", text=sayable(voice, change))
                for change in NOTES.validate_python(row.changes)
                if change.key != _HEARD
            ),
            voice("audit-words" if row.what["key"] == LAST_WORDS else "audit-why", why=row.why) if row.why else "",
        )
        for row in rows[:PAGE]
    ]
    older = (Button(voice.label("button-older"), action("audit", rows[PAGE - 1].id)),) if len(rows) > PAGE else ()
    return Post(paragraphs(voice("audit", count=len(rows)), *entries), older)

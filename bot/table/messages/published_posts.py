"""The characters' posts in the channel."""

from dataclasses import replace
from typing import Any

from sqlalchemy import select

from bot.narrative import emphasis
from bot.narrative.card import Card
from bot.narrative.voice import Voice
from bot.store.models import Order, PostMessage, Round, Seat
from bot.table.base.posts import MESSAGE_LIMIT, Post, lines, paragraphs
from bot.table.fight.context import FightContext
from rules.battle import Battle
from rules.notes import Who

_EXCERPT = 500
# For the line that names the character.
_HEADING_ROOM = 250


def _public(context: FightContext, played: Round) -> list[tuple[Seat, Order]]:
    rows = ((seat, played.orders.get(seat.id)) for seat in context.fight.seats)
    return [(seat, row) for seat, row in rows if row and row.body is not None and row.post and not row.post_private]


def in_order(context: FightContext, played: Round, told: Card) -> list[tuple[int, Seat, str]]:
    """The round's posts with their authors, each after the number of the passage that it goes ahead of."""
    posts = [(told.scene_of(seat.name), seat, row.post or "") for seat, row in _public(context, played)]
    return sorted(posts, key=lambda each: each[0])


def publish_one(
    context: FightContext, played: Round, seat: Seat, story: str, after: Battle[Any], *, silent: bool = False
) -> None:
    """The post of a fighter who is still hidden goes to those GMs who do not play in the fight."""
    fight, who = context.fight, Who(seat.name)
    if not after[seat.name].hidden:
        heading = Post(context.voice("post-heading", who=who), silent=silent)
        for address in fight.addresses:
            _send(context, played, seat, address, heading, story, private=fight.practice is not None)
        return
    playing = {each.user_id for each in fight.seats}
    for user_id, voice in context.gms:
        if user_id not in playing:
            heading = Post(voice("post-heading-hidden", who=who, round=played.number))
            _send(context, played, seat, user_id, heading, story, private=True)


def _send(
    context: FightContext, played: Round, seat: Seat, address: int, heading: Post, story: str, *, private: bool
) -> None:
    # Each part is named, so that it can be told from the next character's, and from the bot's own words.
    for part in emphasis.quoted(story, MESSAGE_LIMIT - _HEADING_ROOM):
        message = PostMessage(round_id=played.id, seat_id=seat.id, address=address, private=private)
        context.tx.session.add(message)
        context.tx.session.flush()
        context.tx.send_post_message(message, replace(heading, text=lines(heading.text, part)), context.fight)


def take_down(context: FightContext, round_ids: list[int], seat: Seat) -> None:
    """Delete what was posted, and hold back what is still in the outbox."""
    standing = select(PostMessage).filter_by(seat_id=seat.id, taken_down=False)
    for message in context.tx.session.scalars(standing.where(PostMessage.round_id.in_(round_ids))).all():
        message.taken_down = True
        context.tx.send_post_message(message, Post(), context.fight)


def in_preview(context: FightContext, voice: Voice) -> str:
    """The posts that will go out with the locked round, for a GM's review."""
    return paragraphs(*(whole(seat.name, row.post or "", voice) for seat, row in _public(context, context.round)))


def whole(name: str, story: str, voice: Voice) -> str:
    return lines(voice("post-heading", who=Who(name)), *emphasis.quoted(story))


def excerpt(story: str, voice: Voice) -> str:
    """The start of a post as it will look, for its author."""
    first, *more = emphasis.quoted(story, _EXCERPT) or [""]
    return lines(first, voice("post-goes-on", length=len(story)) if more else "")

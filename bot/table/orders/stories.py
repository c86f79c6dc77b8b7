"""The character's post that goes with an order: which one that is, and what its author is told of it."""

import re
import unicodedata

from bot.narrative.voice import Voice
from bot.store.models import Seat
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines
from bot.table.fight.context import FightContext
from bot.table.messages import offers, published_posts
from rules.posts import MAX_POST
from rules.visible import visible_line


def tidy(story: str) -> str:
    """The story without invisible characters. One past the limit is no post."""
    if not story or len(story) > MAX_POST:
        return ""
    kept = map(visible_line, unicodedata.normalize("NFC", story).splitlines())
    return re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).strip()


def in_mind(context: FightContext, seat: Seat, story: str = "") -> tuple[str, bool]:
    """The post of an order that is sealed now with this story, and whether it is private.

    A post that was kept private stays so when it is rewritten: mending a typo must not publish it.
    """
    row, draft = context.round.orders.get(seat.id), offers.draft_of(context, seat, "story")
    sealed, private = (row.post, row.post_private) if row and row.post else ("", False)
    if draft:
        return story or draft.body["story"], private or draft.body["private"]
    return story or sealed, private


def in_receipt(context: FightContext, seat: Seat, voice: Voice, *, carried: bool = False) -> Post:
    """What becomes of the sealed order's post, and the button that changes it."""
    row = context.round.orders[seat.id]
    if not row.post:
        return Post()
    if row.post_private:
        fate = "post-private"
    elif context.battle[seat.name].hidden:
        fate = "post-hidden"
    else:
        fate = "post-going-out" if _completes_round(context) else "post-with-round"
    label = "button-post-down" if fate == "post-going-out" else "button-post-private"
    button = Button(
        voice.label("button-post-public" if row.post_private else label),
        action("post", row.round_id, seat.id, row.revision, int(not row.post_private)),
    )
    told = lines(voice("post-carried") if carried else "", voice(fate), published_posts.excerpt(row.post, voice))
    return Post(told, (button,))


def _completes_round(context: FightContext) -> bool:
    """Whether the report may be in the channel before its author can tap."""
    held_back = context.fight.paused or context.options.grace or context.options.review
    return context.is_open and not (context.awaited or context.awaits_gm or held_back)

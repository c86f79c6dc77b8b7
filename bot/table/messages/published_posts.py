"""The characters' posts in the channel."""

from typing import Any

from bot.narrative import emphasis
from bot.narrative.voice import Voice
from bot.store.models import Round
from bot.table.base.posts import lines
from bot.table.fight.context import FightContext
from rules.battle import Battle

_EXCERPT = 500


def publish(context: FightContext, played: Round, after: Battle[Any]) -> None:
    """Post each character's post, just ahead of the round's report."""


def excerpt(story: str, voice: Voice) -> str:
    """The start of a post as it will look, for its author."""
    first, *more = emphasis.quoted(story, _EXCERPT) or [""]
    return lines(first, voice("post-goes-on", length=len(story)) if more else "")

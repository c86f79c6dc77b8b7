"""The characters' posts in the channel."""

from typing import Any

from bot.store.models import Round
from bot.table.fight.context import FightContext
from rules.battle import Battle


def publish(context: FightContext, played: Round, after: Battle[Any]) -> None:
    """Post each character's post, just ahead of the round's report."""

"""A game's own part in teaching a newcomer. `rules.practice` does the rest, for any game."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from rules.battle import Battle, Declaration
from rules.events import Event
from rules.labelled_dice import Dice
from rules.notes import Fact, Note

B = TypeVar("B", bound=Battle[Any])
D = TypeVar("D", bound=Declaration)


@dataclass(frozen=True)
class Tip(Generic[D]):
    """Another order, and the rule that speaks for it. It is given only if the exact odds bear it out."""

    reason: Note
    order: D


class Coach(Generic[B, D]):
    """Every method has a default, so a game overrides only what it has something to say about."""

    # The statuses that a fighter comes to with no harm done.
    safe_statuses: Sequence[str] = ("active", "left")
    # A quantity of the forecast that keeps a fighter safe in later rounds, so that a tip does not squander it.
    # Its wording is `GAME-protection`.
    protection: str = ""

    def sparring_sheet(self, sheet: dict[str, Any], /) -> dict[str, Any]:
        """The sheet of the gentlest opponent, given the usual one's."""
        return sheet

    def sparring_order(self, battle: B, name: str, ai_dice: Dice, /) -> D | None:
        """The gentlest opponent's legal order. With None, it fights as a rookie."""
        return None

    def tips(self, order: D, before: B, after: B, name: str, /) -> Iterable[Tip[D]]:
        """What the fighter might have ordered in a round just played. The caller drops what is illegal or risky."""
        return ()

    def damage_taken(self, events: Sequence[Event], name: str, /) -> int | None:
        """What the forecast's `damage` came to, if damage is rolled. With None, luck is judged by hits."""
        return None

    def lesson_facts(self, battle: B, name: str, /) -> Mapping[str, Fact]:
        """The numbers that the wording's `GAME-lesson-ROUND` messages quote."""
        return {}

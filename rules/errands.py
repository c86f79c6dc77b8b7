"""What one character does for or to another between fights."""

from dataclasses import dataclass
from typing import Literal

from rules.notes import Label


@dataclass(frozen=True)
class Errand:
    deed: Literal["heal", "hand", "loot"]
    # Who does it, and whom they heal, hand something to or loot.
    name: str
    target: str
    # An item or a spell as it was typed. Empty is the only remedy that would help, or all the loot.
    thing: str = ""
    # How many of a stack. 0 is the game's default.
    amount: int = 0


@dataclass(frozen=True)
class Thing:
    """Something that an errand could name."""

    key: str
    name: Label
    count: int = 1

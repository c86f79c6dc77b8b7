"""The plain values that a game's optional methods take and give."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, TypeVar

from rules.battle import Declaration
from rules.notes import Label, Note

D = TypeVar("D", bound=Declaration)


@dataclass(frozen=True)
class Choice(Generic[D]):
    """One option of the order form, with the order that picking it leaves in the draft."""

    key: str
    label: Note
    order: D
    detail: Note | None = None
    chosen: bool = False


@dataclass(frozen=True, kw_only=True)
class WordedChoice(Choice[D]):
    """An option that asks for a line of the player's own words. Its `order` only shows whether it is legal."""

    prompt: Note
    limit: int
    # The order that picking it leaves, given the words.
    worded: Callable[[str], D] = field(compare=False)


@dataclass(frozen=True)
class Menu(Generic[D]):
    key: str
    title: Note
    choices: Sequence[Choice[D]]


@dataclass(frozen=True)
class Guess(Generic[D]):
    """A lenient reading of a text that `parse` would not take. It is proposed, and never sealed without a tap."""

    order: D
    # The words that it leaves out.
    skipped: tuple[str, ...] = ()
    # Where a target or an amount was missing, the one that this guess supplies.
    choice: Note | None = None


@dataclass(frozen=True)
class Measure:
    """A number about a fighter that an order's condition can test."""

    key: str
    label: Note
    # What players call it, in dictionary forms.
    words: tuple[str, ...]
    # None if the viewer may not know it.
    value: int | None


@dataclass(frozen=True)
class CheckDice:
    """What a fighter rolls for a check: the average of the dice, rounded down, plus the modifier."""

    count: int
    sides: int
    modifier: int
    # The game's own rules have no checks, and readers are told so.
    assumed: bool = False


@dataclass(frozen=True)
class Arrangement:
    """What a GM says about one place, which is made if it is new."""

    place: str
    # Another place, and the metres between the two.
    to: str | None = None
    metres: int | None = None
    # Fighters to put there, by their exact names.
    fighters: tuple[str, ...] = ()
    # An item to leave there: a mine is hidden, anything else lies on the ground. "none" clears the place.
    item: str | None = None
    # Whose mine it is; "none" for nobody's. With no item, the side that the mines there go over to.
    side: str | None = None
    # For a mine with no side given: the sides that only the GM plays, and the one that a new enemy would join.
    gm_sides: tuple[str, ...] = ()
    enemy_side: str = ""


@dataclass(frozen=True)
class Errand:
    """What one character does for or to another between fights."""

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

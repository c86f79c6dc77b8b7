"""What a game says about chances."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Generic, TypeAlias, TypeVar

from rules.battle import Battle, Declaration
from rules.catalog import Catalog
from rules.forecast import Forecast
from rules.notes import Lines, Note, Refusal

B = TypeVar("B", bound=Battle[Any])
D = TypeVar("D", bound=Declaration)

# A catalogue entry's kind and key, and what is wrong with it.
Doubt: TypeAlias = tuple[str, str, Note]


@dataclass(frozen=True)
class Exchange:
    """A standard situation, by which a GM sees what a change of the rules does."""

    title: Note
    # By the key of each figure's wording.
    figures: Mapping[str, Note]
    # What these figures show to be wrong with the rules.
    warning: Note | None = None


class Oddsmaker(Generic[B, D]):
    """Every figure is exact. A question that would take too long is a `Refusal`, as is any in a game without odds."""

    # The quantities of a forecast that are shown even when they are certain to be nothing.
    always_forecast: Sequence[str] = ()

    def forecast(self, battle: B, orders: Mapping[str, D], answers: Mapping[str, str], /) -> Forecast:
        """The chances of all that `resolve` may do with these orders. It knows every secret."""
        raise Refusal("no-odds")

    def perils(
        self, battle: B, orders: Mapping[str, D], answers: Mapping[str, str], names: Sequence[str], /
    ) -> Mapping[str, Fraction]:
        """Each one's chance of being felled by these orders. The story asks every round, so refuse what is slow."""
        raise Refusal("no-odds")

    def as_known(self, battle: B, name: str, catalog: Catalog, /) -> B:
        """The battle as a fighter's player knows it, with stand-ins for veiled numbers."""
        raise Refusal("no-odds")

    def prospects(self, order: D, known: B, name: str, /) -> Lines:
        """What an order deals and risks against a careless and a careful enemy. `known` is from `as_known`."""
        raise Refusal("no-odds")

    def joint_prospects(self, orders: Mapping[str, D], known: B, /) -> Lines:
        """What the orders of some allies, by name, deal together. `known` is from `as_known` for their reader."""
        raise Refusal("no-odds")

    def doubts(self, catalog: Catalog, entries: Iterable[tuple[str, str]], /) -> Iterator[Doubt]:
        """What is degenerate about these entries of a valid catalogue, each given by kind and key."""
        return iter(())

    def exchanges(self, catalog: Catalog, /) -> Sequence[Exchange]:
        """The same few situations, with the same figures, under any valid catalogue."""
        return ()

    def bare_odds(self, text: str, /) -> Lines:
        """The answer to a question that needs no fighters, if the text is one."""
        return []


def has_joint_odds(game: Oddsmaker[Any, Any]) -> bool:
    return type(game).joint_prospects is not Oddsmaker.joint_prospects

"""What a game says about chances."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Generic, TypeAlias, TypeVar

from rules.battle import Battle, Declaration
from rules.catalog import Catalog
from rules.forecast import Forecast
from rules.notes import Lines, Note

B = TypeVar("B", bound=Battle[Any])
D = TypeVar("D", bound=Declaration)

# A catalogue entry's kind and key, and what is wrong with it.
Doubt: TypeAlias = tuple[str, str, Note]


class Oddsmaker(ABC, Generic[B, D]):
    """Every figure is exact. A question that would take too long is a `Refusal`."""

    @abstractmethod
    def forecast(self, battle: B, orders: Mapping[str, D], answers: Mapping[str, str], /) -> Forecast:
        """The chances of all that `resolve` may do with these orders. It knows every secret."""

    @abstractmethod
    def as_known(self, battle: B, name: str, catalog: Catalog, /) -> B:
        """The battle as a fighter's player knows it, with stand-ins for veiled numbers."""

    @abstractmethod
    def prospects(self, order: D, known: B, name: str, /) -> Lines:
        """What an order deals and risks against a careless and a careful enemy. `known` is from `as_known`."""

    @abstractmethod
    def doubts(self, catalog: Catalog, entries: Iterable[tuple[str, str]], /) -> Iterator[Doubt]:
        """What is degenerate about these entries of a valid catalogue, each given by kind and key."""

    def bare_odds(self, text: str, /) -> Lines:
        """The answer to a question that needs no fighters, if the text is one."""
        return []

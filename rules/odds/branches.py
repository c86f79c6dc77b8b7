"""Every way in which a piece of the rules can go, found by playing it again for each."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import TypeVar

from rules.odds.spread import Chances, K

T = TypeVar("T")


class Fork:
    """Stands in for the dice in one playing."""

    def __init__(self, path: tuple[int, ...]) -> None:
        self.chance = Fraction(1)
        self.untried: list[tuple[int, ...]] = []
        self._path = path
        self._passed = 0

    def pick(self, chances: Chances[K]) -> K:
        possible = [each for each in chances.items() if each[1]]
        if self._passed == len(self._path):
            self.untried += [(*self._path, other) for other in range(1, len(possible))]
            self._path += (0,)
        outcome, chance = possible[self._path[self._passed]]
        self._passed += 1
        self.chance *= chance
        return outcome

    def happens(self, chance: Fraction) -> bool:
        return self.pick({False: 1 - chance, True: chance})


def branches(play: Callable[[Fork], T]) -> Iterator[tuple[T, Fraction]]:
    """`play` must depend on nothing but what it picks."""
    paths: list[tuple[int, ...]] = [()]
    while paths:
        fork = Fork(paths.pop())
        result = play(fork)
        paths += fork.untried
        yield result, fork.chance

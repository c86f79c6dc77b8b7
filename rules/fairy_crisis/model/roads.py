"""Ways between places along the roads that the GM has given, and where two runners meet on them."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

# The places, and each one's roads, in a form that a cache can be keyed by.
Layout = tuple[tuple[str, ...], tuple[tuple[str, tuple[tuple[str, int], ...]], ...]]


class Route(NamedTuple):
    metres: int
    # Every place that is reached, in order: the goal, but not the start.
    places: tuple[str, ...]


class Stretch(NamedTuple):
    """A run along one road. `first` and `last` are metres from `start`."""

    start: str
    end: str
    length: int
    first: int
    last: int

    @property
    def metres(self) -> int:
        return self.last - self.first


def layout_of(places: tuple[str, ...], roads: Mapping[str, Mapping[str, int]]) -> Layout:
    return places, tuple([(start, tuple(ends.items())) for start, ends in roads.items()])


@lru_cache(maxsize=64)
def _neighbours(layout: Layout) -> Mapping[str, Mapping[str, int]]:
    places, roads = layout
    found: dict[str, dict[str, int]] = {place: {} for place in places}
    for start, ends in roads:
        for end, metres in ends:
            if start in found and end in found:
                found[start][end] = max(1, metres)
                found[end].setdefault(start, max(1, metres))
    return found


@lru_cache(maxsize=1024)
def routes_from(layout: Layout, start: str, barred: frozenset[str] = frozenset()) -> Mapping[str, Route]:
    """The shortest route to each place that roads lead to. Of equal ones, that with fewer places, then by name."""
    neighbours = _neighbours(layout)
    found: dict[str, Route] = {}
    waiting: list[tuple[int, int, tuple[str, ...]]] = [(0, 0, (start,))]
    while waiting:
        metres, count, way = heappop(waiting)
        if way[-1] in found:
            continue
        found[way[-1]] = Route(metres, way[1:])
        for place, length in neighbours.get(way[-1], {}).items():
            if place not in found and place not in barred:
                heappush(waiting, (metres + length, count + 1, (*way, place)))
    return found


def route_through(layout: Layout, start: str, goals: Sequence[str], default: int, behind: str = "") -> Route:
    """The route to each goal in turn. It comes to no place twice, nor back to `behind`, if the roads allow that.

    Otherwise "by the ford" could touch the ford and double back over the bridge that it was meant to avoid.
    """
    metres, way = 0, [start]
    for number, goal in enumerate(goals):
        here = way[-1]
        barred = frozenset((behind, *way, *goals[number + 1 :])) - {"", here, goal}
        leg = routes_from(layout, here, barred).get(goal) or routes_from(layout, here).get(goal)
        leg = leg or Route(default, (goal,))
        metres += leg.metres
        way += leg.places
    return Route(metres, tuple(way[1:]))


def _timed(run: Sequence[Stretch]) -> Iterator[tuple[Stretch, Fraction, Fraction]]:
    """Each stretch with the parts of the round at which it begins and ends. A runner keeps an even pace."""
    whole, gone = sum(each.metres for each in run), 0
    for stretch in run:
        yield stretch, Fraction(gone, whole), Fraction(gone + stretch.metres, whole)
        gone += stretch.metres


def _along(timed: tuple[Stretch, Fraction, Fraction], time: Fraction, origin: str) -> Fraction:
    stretch, begins, ends = timed
    metres = stretch.first + stretch.metres * (time - begins) / (ends - begins)
    return metres if stretch.start == origin else stretch.length - metres


def meet(one: Sequence[Stretch], other: Sequence[Stretch]) -> bool:
    """Whether two runners are at one spot at one moment, after the round's very start."""
    for mine in _timed(one):
        for theirs in _timed(other):
            begins, ends = max(mine[1], theirs[1]), min(mine[2], theirs[2])
            shared = {mine[0].start, mine[0].end} & {theirs[0].start, theirs[0].end}
            if begins >= ends or not shared:
                continue
            origin = min(shared)
            if len(shared) == 1:
                # Two roads have only their junction in common.
                if _along(mine, ends, origin) == _along(theirs, ends, origin) == 0:
                    return True
                continue
            before, after = (_along(mine, time, origin) - _along(theirs, time, origin) for time in (begins, ends))
            if before * after < 0 or after == 0:
                return True
    return False


def runs_past(run: Sequence[Stretch], ends: Mapping[str, int]) -> bool:
    """Whether a runner comes to somebody who stands still, these many metres from these places."""
    for stretch in run:
        if stretch.last == stretch.length and ends.get(stretch.end) == 0:
            return True
        if ends.keys() == {stretch.start, stretch.end} and stretch.first < ends[stretch.start] <= stretch.last:
            return True
    return False

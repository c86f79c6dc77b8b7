"""Where each place of a map goes: a cell of a narrow grid, beside the places that its roads lead to.

Only the places and the roads decide it, so a map stays put while fighters come and go.
"""

import math
import random
from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache

# A row and a column.
Cell = tuple[int, int]
# Two places, by their numbers.
Link = tuple[int, int]

# How many times in all the search may weigh a road or a place, which bounds its time on any map.
_EFFORT = 120_000
_STEPS_A_PLACE = 200
_UNDRAWN = 12
_CROSSING = 3


def can_join(one: Cell, other: Cell, taken: Collection[Cell]) -> bool:
    """Whether a straight road between two cells passes no other place."""
    (top, left), (bottom, right) = sorted((one, other))
    if top == bottom:
        return not any((top, column) in taken for column in range(left + 1, right))
    if left == right:
        return not any((row, left) in taken for row in range(top + 1, bottom))
    return bottom - top == 1


def columns_for(count: int, links: Sequence[Link]) -> int:
    busiest = max(Counter(place for link in links for place in link).values(), default=0)
    if count == 3 and len(links) < 3:
        # They make one row, which is the shortest that a map can be.
        return 3
    return 2 if count <= 4 or (count <= 6 and busiest <= 2) else 3


@lru_cache(maxsize=256)
def cells_for(count: int, links: tuple[Link, ...]) -> tuple[Cell, ...]:
    """A cell for each place, found by simulated annealing from a fixed seed. No row is left empty."""
    across = columns_for(count, links)
    rows = math.ceil(count / across)
    if across == 3:
        # A crossroads needs a row above it and a row below.
        rows = max(rows, 3)
    # The places take the first of these. A snake keeps a chain's places together from the start.
    cells = [(row, across - 1 - step if row % 2 else step) for row in range(rows) for step in range(across)]
    starts = ([cells[number] for number in _ranks(count, links, deep=deep)] for deep in (True, False))
    cells = min(starts, key=lambda start: _cost(start, links)) + cells[count:]
    chance = random.Random(0)
    steps = min(_STEPS_A_PLACE * count, _EFFORT // (count + len(links)))
    best = cells[:count]
    cost = least = _cost(best, links)
    for step in range(steps):
        tried = cells.copy()
        one, other = int(chance.random() * count), int(chance.random() * len(cells))
        tried[one], tried[other] = tried[other], tried[one]
        new = _cost(tried[:count], links)
        heat = 1.5 * (1 - step / steps)
        if new <= cost or chance.random() < math.exp((cost - new) / heat):
            cells, cost = tried, new
        if cost < least:
            best, least = cells[:count], cost
    used = sorted({row for row, _ in best})
    return tuple((used.index(row), column) for row, column in best)


def _ranks(count: int, links: Sequence[Link], *, deep: bool) -> list[int]:
    """Each place's turn in a walk along the roads, depth first or breadth first, from a dead end if there is one."""
    near = [[sum(link) - place for link in links if place in link] for place in range(count)]
    walk: list[int] = []
    for first in sorted(range(count), key=lambda place: len(near[place]) != 1):
        waiting = [first]
        while waiting:
            if (place := waiting.pop(0)) not in walk:
                walk.append(place)
                waiting = near[place] + waiting if deep else waiting + near[place]
    return [walk.index(place) for place in range(count)]


def _cost(cells: Sequence[Cell], links: Sequence[Link]) -> float:
    taken, middles = set(cells), set()
    # Other things being equal, the map is short and reads from its first place.
    cost = 0.05 * sum(row for row, _ in cells) + 0.02 * sum(cells[0])
    for one, other in links:
        start, end = cells[one], cells[other]
        cost += math.dist(start, end)
        middle = (start[0] + end[0], start[1] + end[1])
        if not can_join(start, end, taken):
            cost += _UNDRAWN
        elif middle in middles:
            cost += _CROSSING
        middles.add(middle)
    return cost

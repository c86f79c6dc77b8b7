"""The cheapest ways to share a text's cues among actions. Only a few are kept at each cue, so the work is linear."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rules.aerial.orders.guess.cues import JOINED, Cue
from rules.aerial.orders.guess.drafts import Draft, filled
from rules.aerial.orders.guess.revision import Drafts, joined, without

_KEPT = 14
# A path this far behind the best does not catch up.
_MARGIN = 5.0
# The cost of leaving out a cue that is surely part of the order.
_SKIPPING = {"verb": 2.6, "number": 3.0, "count": 2.5, "target": 2.0, "denial": 2.5}
# The cost of using a cue that is surely no part of it.
_DOUBTING = 1.1
_RESTART = {"restart": 0.0, "correction": 1.6, "choice": 1.0}


class Path(NamedTuple):
    cost: float
    drafts: Drafts = ()
    # The draft that the next cue may still join.
    current: Draft = Draft()
    # Whether the writer has thought again, so that what follows replaces what came before.
    correcting: bool = False


def cheapest_paths(cues: list[Cue], previous: Drafts) -> list[Path]:
    paths = [Path(0)]
    for index in range(len(cues)):
        paths = _best(step for path in paths for step in _steps(path, index, cues, previous))
    return _best(end for path in paths for end in _closed(path, cues))


def _best(paths: Iterable[Path]) -> list[Path]:
    distinct: dict[object, Path] = {}
    ranked = sorted(paths, key=lambda path: path.cost)
    for path in ranked:
        if len(distinct) == _KEPT or path.cost > ranked[0].cost + _MARGIN:
            break
        meaning = tuple(draft[:-1] for draft in path.drafts)
        distinct.setdefault((meaning, path.current[:-1], path.correcting), path)
    return list(distinct.values())


def _closed(path: Path, cues: list[Cue]) -> Iterator[Path]:
    for cost, drafts in joined(path.drafts, path.current, cues, correcting=path.correcting):
        yield Path(path.cost + cost, drafts, Draft(), path.correcting)


def _steps(path: Path, index: int, cues: list[Cue], previous: Drafts) -> Iterator[Path]:
    cue = cues[index]
    if cue.denied or cue.kind == "nothing":
        yield path
    elif cue.kind in ("correction", "restart", "same", "denial"):
        yield from _after_second_thought(path, cue, cues, previous)
    else:
        yield path._replace(cost=path.cost + _skipping(cue))
        doubt = _DOUBTING * (1 - cue.weight)
        if path.current.cues:
            for cost, draft in filled(path.current, index, cues):
                yield Path(path.cost + cost + doubt, path.drafts, draft, path.correcting)
        if path.current.cues and cue.gap == JOINED:
            # «На 2» and «по Гансу» lean on the words before them.
            doubt += 0.6 if cue.lead and cue.kind != "verb" else 0.2
        openings = list(filled(Draft(), index, cues))
        for closed in _closed(path, cues):
            for cost, draft in openings:
                yield Path(closed.cost + cost + doubt, closed.drafts, draft, closed.correcting)


def _skipping(cue: Cue) -> float:
    is_aside = cue.friend or cue.value == "pronoun" or cue.value.startswith("go")
    return _SKIPPING[cue.kind] * cue.weight * (0.6 if is_aside else 1)


def _after_second_thought(path: Path, cue: Cue, cues: list[Cue], previous: Drafts) -> Iterator[Path]:
    # The word may mean nothing: "sorry", «хотя», «тоже самое».
    yield path._replace(cost=path.cost + (_skipping(cue) if cue.kind == "denial" else 0.5))
    for closed in _closed(path, cues):
        if cue.kind == "denial":
            yield closed._replace(drafts=without(closed.drafts, cue.value), cost=closed.cost + 1 - cue.weight)
        elif cue.kind == "same":
            yield closed if closed.drafts else Path(closed.cost, previous, correcting=bool(previous))
        elif not closed.drafts:
            yield closed
        else:
            yield closed._replace(correcting=True, cost=closed.cost + (0.2 if cue.kind == "restart" else 0))
            yield Path(closed.cost + _RESTART[cue.value] + (0 if cue.kind == "restart" else 0.5 * len(closed.drafts)))

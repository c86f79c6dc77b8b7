"""The changes that a search may make to the numbers, one step at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields, replace
from typing import Any, Self

from lab.changes import TABLES
from rules.aerial.model.numbers import NUMBERS, Numbers
from rules.catalog import Catalog, look_up
from rules.fields import validated
from rules.notes import Refusal

# Without moves a duel never leaves normal range, so the long range modifier would change nothing.
ENTRIES = tuple(field.name for field in fields(Numbers) if field.name != "long_range")
OVERHEATING = ("overheat_die", "max_overheat", "overheat")
# A step takes a die to the next one that a table of players owns, and moves all of a table's rows by this much.
DICE = (2, 3, 4, 6, 8, 10, 12, 20)
TABLE_STEP = 2


@dataclass(frozen=True)
class Variant:
    numbers: Numbers
    # Each entry that differs from the start, with its steps up or down, in the order of `ENTRIES`.
    steps: tuple[tuple[str, int], ...] = ()

    @property
    def size(self) -> int:
        return sum(abs(count) for _, count in self.steps)

    def stepped(self, entry: str, direction: int) -> Self | None:
        """None if the rules allow no such value."""
        value = _next_value(entry, getattr(self.numbers, entry), direction)
        try:
            numbers = validated(NUMBERS, NUMBERS.dump_python(self.numbers) | {entry: value})
        except Refusal:
            return None
        counts = dict(self.steps)
        counts[entry] = counts.get(entry, 0) + direction
        return replace(self, numbers=numbers, steps=tuple((key, counts[key]) for key in ENTRIES if counts.get(key)))

    def further(self, entries: Iterable[str]) -> Iterator[Self]:
        """The variants that are one more step from the start."""
        for entry in entries:
            for direction in (-1, 1):
                if (variant := self.stepped(entry, direction)) and variant.size > self.size:
                    yield variant


def _next_value(entry: str, value: Any, direction: int) -> Any:
    if entry in TABLES:
        return [{"upto": row.upto + direction * TABLE_STEP, "result": row.result} for row in value]
    if entry.endswith("_die"):
        return next((sides for sides in DICE[::direction] if (sides - value) * direction > 0), None)
    return value + direction


def unlocked(locks: Iterable[str], catalog: Catalog) -> tuple[str, ...]:
    """The entries left to change. A lock lists entries with commas, each by its key or its name in either language."""
    both = {"constant": {**catalog["constant"], **catalog["table"]}}
    locked = set()
    for name in (each.strip() for lock in locks for each in lock.split(",")):
        try:
            locked.add(look_up(both, "constant", name)[0])
        except Refusal:
            raise Refusal("lab-tune-bad-lock", name=name[:60], known=ENTRIES) from None
    if locked.issuperset(ENTRIES):
        raise Refusal("lab-tune-all-locked")
    return tuple(entry for entry in ENTRIES if entry not in locked)

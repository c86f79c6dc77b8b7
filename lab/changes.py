"""How one set of numbers differs from another, in words."""

from collections.abc import Iterator
from dataclasses import fields

from rules.aerial.model.numbers import Numbers
from rules.catalog import label, shipped
from rules.notes import Note, note

TABLES = ("wound", "overheat")


def kind_of(entry: str) -> str:
    return "table" if entry in TABLES else "constant"


def changed(before: Numbers, after: Numbers) -> list[str]:
    return [each.name for each in fields(Numbers) if getattr(before, each.name) != getattr(after, each.name)]


def changes(before: Numbers, after: Numbers) -> Iterator[Note]:
    for entry in changed(before, after):
        name = label(entry, shipped("rules.aerial")[kind_of(entry)][entry])
        old, new = getattr(before, entry), getattr(after, entry)
        if entry not in TABLES:
            yield note("lab-change-die" if entry.endswith("_die") else "lab-change", name=name, old=old, new=new)
            continue
        shifts = {row.upto - was.upto for was, row in zip(old, new, strict=False)}
        if len(shifts) == 1 and [row.result for row in old] == [row.result for row in new]:
            shift = shifts.pop()
            yield note("lab-change-shift", name=name, milder=int(shift > 0), by=abs(shift))
        else:
            yield note("lab-change-rows", name=name)

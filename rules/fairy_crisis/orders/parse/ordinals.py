"""Ordinals with no noun. «Во второго» is the second target, but after «в первого пикси» it is Пикси 2."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rules.fairy_crisis.orders.parse.clauses import BARE_ORDINAL, NAME_SEPARATOR, Clause, Word
from rules.fairy_crisis.orders.parse.scope import Scope
from rules.text.targets import numbered_enemy, numbered_like

# No enemy has this target number, so the player is asked whom they mean.
_NOBODY = "0"


def name_ordinals(clauses: Sequence[Clause], scope: Scope) -> None:
    named: list[str] = []
    for index, clause in enumerate(clauses):
        words: list[Word] = []
        for word in clause.words:
            is_bare = word.unit == BARE_ORDINAL
            meant = _meant(word, named or _named_next(clauses[index + 1 :]), scope) if is_bare else [word]
            named += [each.value for each in meant if each.role == "name" and not scope.is_mate(each)]
            words += meant
        clause.words = words


def _named_next(later: Sequence[Clause]) -> list[str]:
    """In «в первого и второго пикси» the noun comes last."""
    for clause in later:
        if clause.joint not in ("", "and") or len(clause.words) != 1:
            break
        if clause.words[0].role == "name":
            return [clause.words[0].value]
    return []


def _meant(ordinal: Word, named: Sequence[str], scope: Scope) -> list[Word]:
    field, name = scope.field, scope.agent.name
    if sibling := numbered_like(named, ordinal.value, field, name):
        return [replace(ordinal, role="name", value=sibling, unit="")]
    by_number = numbered_enemy(field, name, int(ordinal.value))
    namesakes = [foe.name for foe in field.targets(name) if _number_in(foe.name) == ordinal.value]
    has_no_sibling = named and _number_in(named[-1])
    if not has_no_sibling and set(namesakes) <= {by_number}:
        return [replace(ordinal, unit="")]
    either = NAME_SEPARATOR.join(dict.fromkeys(filter(None, (*namesakes, by_number))))
    nobody = replace(ordinal, value=_NOBODY, unit="")
    return [nobody, replace(nobody, role="names", value=either)] if either else [nobody]


def _number_in(name: str) -> str:
    found = re.search(r"\d+$", name)
    return found[0] if found else ""

"""Several enemies in one phrase, spelt out by name: «обоим егерям», "each jaeger"."""

import re
from collections.abc import Sequence

from rules.text.spelling import sound

_GROUP = re.compile(
    r"\b(?:(?P<both>both|обо(?:им|их)|обе(?:им|их))|each|every|all|кажд(?:ому|ого|ой|ую)|все[мх])"
    r"(?: of| из)?(?: the)?(?: (?P<size>two|двух|three|four|тр[ео]и?[мх]|тр[её][мх]))? (?P<kind>[^\W\d_]{4,})\b",
    re.IGNORECASE,
)
_ENDING = re.compile(r"(?:[ая]ми?|[ая]х|[оеё]в|ей|[аяуюеиы]|s)$")
_SIZES = {"two": 2, "двух": 2, "four": 4}
_SAYS_EACH = re.compile(r"\b(?:each|every|кажд\w+)", re.IGNORECASE)


def with_groups_named(text: str, enemies: Sequence[str]) -> str:
    """`enemies` are those still in the fight."""

    def named(found: re.Match[str]) -> str:
        kind = found["kind"].casefold()
        members = [each for each in enemies if _is_of_kind(each, kind)]
        size = _SIZES.get(found["size"].casefold(), 3) if found["size"] else 2 if found["both"] else len(members)
        if len(members) < 2 or len(members) != size:
            return found[0]
        # "2 at both" may be 1 at each, so the grammar asks unless the order says "each".
        return " & ".join(members) + (" each" if _SAYS_EACH.match(found[0]) else "")

    return _GROUP.sub(named, text)


def _is_of_kind(name: str, kind: str) -> bool:
    """Whether the name is this word and a number."""
    word, _, number = name.casefold().rpartition(" ")
    stems = {sound(word), sound(_ENDING.sub("", word))}
    return number.isdigit() and not stems.isdisjoint({sound(kind), sound(_ENDING.sub("", kind))})

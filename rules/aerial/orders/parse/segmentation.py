"""Where an order's clauses begin and end. Every division is tried, and one that has an equal is not taken."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from rules.aerial.orders.parse.clauses import WITHOUT, Candidate, Clause, candidate, shape
from rules.aerial.orders.parse.phrases import Phrase
from rules.aerial.orders.parse.spells import AIMED, spell_in
from rules.notes import Refusal, Unclear
from rules.text.terms import quoted

# An incomplete clause loses to any whole one, and is kept only to ask the right question.
INCOMPLETE = 1000
_LONGEST = 16
_SPELLS = ("hover", "evade", "approach", "retreat", "shield", "attack")
# Several times what the most attacks allowed need.
_MOST_PHRASES = 200


class _After(Enum):
    """What a clause with no verb, such as "Kurt 2", would follow."""

    ATTACK = auto()
    # A spell that takes no target, so that the clause cannot be its continuation.
    SPELL = auto()
    # Nothing but such clauses so far. They are attacks only if a spell follows, as in "Kurt 2, evade 2".
    BARE = auto()
    OTHER = auto()


class Division(NamedTuple):
    cost: int
    # Two, if the cheapest divisions differ in meaning.
    meanings: tuple[tuple[Clause, ...], ...]


def divide(text: str, phrases: Sequence[Phrase], *, one_enemy: bool, amending: bool) -> Division:
    if len(phrases) > _MOST_PHRASES:
        raise Refusal("ask-too-many-words")
    letters = shape(phrases)
    # By the phrases read so far, and by what they end in.
    best: list[dict[_After, Division]] = [{} for _ in range(len(phrases) + 1)]
    best[0][_After.OTHER] = Division(0, ((),))
    for start, letter in enumerate(letters):
        if not best[start]:
            continue
        if letter == ",":
            for after, division in best[start].items():
                _offer(best[start + 1], after, division)
            continue
        for end in _ends(phrases, letters, start):
            found = candidate(phrases[start:end], letters[start:end], phrases[end] if end < len(phrases) else None)
            if found is None:
                continue
            last = found.clauses[-1]
            cost = _lack(last, one_enemy=one_enemy, amending=amending) + found.elliptic
            # A pause more often parts two clauses than falls inside one.
            cost += 2 * ("," in letters[start:end] and len(last.energies) < 2 and len(last.targets) < 2)
            for after, (spent, meanings) in best[start].items():
                parted = letters[start - 1 : start] in ("", ",") and "," not in letters[start:end]
                if state := _next(after if start else _After.BARE if found.elliptic else after, found, parted=parted):
                    longer = Division(spent + cost, tuple(_joined(meaning, found.clauses) for meaning in meanings))
                    _offer(best[end], state, longer)
    if not best[-1].keys() - {_After.BARE}:
        best = [{after: each for after, each in ends.items() if after is not _After.BARE} for ends in best]
        stuck = max(index for index, divisions in enumerate(best) if divisions)
        start, end = letters.rfind(",", 0, stuck) + 1, (letters + ",").index(",", stuck)
        raise Unclear("ask-unknown", words=quoted(text, phrases[start].start, phrases[end - 1].end))
    return cheapest([each for after, each in best[-1].items() if after is not _After.BARE])


def _next(after: _After, found: Candidate, *, parted: bool) -> _After | None:
    """What the order ends in with this clause added, if the clause can stand here."""
    following = _following(found.clauses[-1])
    if after is _After.BARE and found.elliptic:
        return after if parted else None
    if after is _After.BARE:
        return following if parted and following is _After.SPELL else None
    return following if not found.elliptic or after is _After.ATTACK or (after is _After.SPELL and parted) else None


def _following(clause: Clause) -> _After:
    if clause.action == "attack":
        return _After.OTHER if clause.energies == ("0",) else _After.ATTACK
    return _After.SPELL if clause.action in ("hover", "evade", "shield") and not clause.targets else _After.OTHER


def _joined(meaning: tuple[Clause, ...], clauses: tuple[Clause, ...]) -> tuple[Clause, ...]:
    """«Зависаю на месте» is one hover, whether it is read as one clause or as two."""
    return meaning if clauses[0].action == "hover" and clauses[0] in meaning else (*meaning, *clauses)


def cheapest(divisions: Sequence[Division]) -> Division:
    cost = min(division.cost for division in divisions)
    meanings = dict.fromkeys(meaning for each in divisions if each.cost == cost for meaning in each.meanings)
    return Division(cost, tuple(meanings)[:2])


def _offer(divisions: dict[_After, Division], after: _After, division: Division) -> None:
    rival = divisions.get(after)
    divisions[after] = cheapest([rival, division]) if rival else division


def _ends(phrases: Sequence[Phrase], letters: str, start: int) -> list[int]:
    """Where a clause that starts here could end. Few have a pause before a verb: "evade and shield 2 each"."""
    ends, spell = [], ""
    spanning = phrases[start].labelled or letters.startswith(("v,v", "nv,v"), start)
    for index in range(start, min(len(phrases), start + _LONGEST)):
        if letters[index - 1 : index + 1] == ",v" and index > start and not spanning:
            break
        # No clause holds two different spells without a pause, and most runs of phrases do.
        if letters[index] == "v" and not spanning and phrases[index].value in _SPELLS:
            if spell not in ("", phrases[index].value):
                break
            spell = phrases[index].value
        if letters[index] != ",":
            ends.append(index + 1)
    return ends


def _lack(clause: Clause, *, one_enemy: bool, amending: bool) -> int:
    if clause.action.startswith(WITHOUT):
        return 0
    if clause.action == "aim":
        return 0 if amending else 3 * INCOMPLETE
    if spell_in(clause.action):
        return INCOMPLETE * (clause.action.startswith(AIMED) and not clause.targets and not one_enemy)
    no_energy = clause.action not in ("hover", "nothing", "spare") and not clause.energies
    no_target = clause.action in ("attack", "approach") and not clause.targets and not one_enemy
    if amending and clause.action == "attack" and no_energy != no_target:
        # The previous order has the rest.
        return 5
    return INCOMPLETE * (no_energy + no_target)

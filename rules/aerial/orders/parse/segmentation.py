"""Where an order's clauses begin and end. Every division is tried, and one that has an equal is not taken."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from rules.aerial.orders.parse.clauses import WITHOUT, Candidate, Clause
from rules.aerial.orders.parse.grammar import candidate
from rules.aerial.orders.parse.phrases import Phrase
from rules.aerial.orders.parse.shapes import Pattern, Shape, shape
from rules.aerial.orders.parse.spells import AIMED, has_trait, spell_in
from rules.notes import Refusal, Unclear
from rules.text.terms import quoted

# An incomplete clause loses to any whole one, and is kept only to ask the right question.
INCOMPLETE = 1000
# A pause more often parts two clauses than falls inside one.
_INNER_PAUSE = 2
# An attack in "same, but…" whose energy or target the previous order has.
_LEFT_AS_IT_WAS = 5
# A spell on an ally who is not named, and may be the only one.
_UNNAMED_ALLY = 3
# Phrases in one clause.
_LONGEST = 16
_SPELLS = ("hover", "evade", "approach", "retreat", "shield", "attack")
# Several times what the most attacks allowed need.
_MOST_PHRASES = 200
_VOLLEY = Pattern("target energy (pause energy)+")  # Hans: 2, 2, 1


class _After(Enum):
    """What a clause with no verb, such as "Kurt 2", would follow."""

    ATTACK = auto()
    # A spell that takes no target, so that the clause cannot be its continuation.
    SPELL = auto()
    # Nothing but such clauses so far. They are attacks only if a spell follows, as in "Kurt 2, evade 2".
    BARE = auto()
    # An aimed spell of variable energy: in "storm 2 at Hans, 1 at Greta" the 1 may be a storm or artillery.
    VARIABLE = auto()
    OTHER = auto()


class Division(NamedTuple):
    cost: int
    # Two, if the cheapest divisions differ in meaning.
    meanings: tuple[tuple[Clause, ...], ...]


# The cheapest divisions of an order's first phrases, by what they end in.
_Divisions: TypeAlias = dict[_After, Division]


def divide(text: str, phrases: Sequence[Phrase], *, one_enemy: bool, amending: bool) -> Division:
    if len(phrases) > _MOST_PHRASES:
        raise Refusal("ask-too-many-words")
    parts = shape(phrases)
    # By the number of phrases read so far.
    best: list[_Divisions] = [{} for _ in range(len(phrases) + 1)]
    best[0][_After.OTHER] = Division(0, ((),))
    for start, part in enumerate(parts):
        if part == "pause":
            for after, division in best[start].items():
                _offer(best[start + 1], after, division)
        elif best[start]:
            for end, found in _candidates(phrases, parts, start):
                cost = _cost(found, parts[start:end], one_enemy=one_enemy, amending=amending)
                _extend(best, parts, start, end, found, cost)
    if whole := [division for after, division in best[-1].items() if after is not _After.BARE]:
        return cheapest(whole)
    raise Unclear("ask-unknown", words=_where_stuck(text, phrases, parts, best))


def _candidates(phrases: Sequence[Phrase], parts: Shape, start: int) -> Iterator[tuple[int, Candidate]]:
    """Every clause that starts at this phrase, and where it ends."""
    for end in _ends(phrases, parts, start):
        following = phrases[end] if end < len(phrases) else None
        if found := candidate(phrases[start:end], parts[start:end], following):
            yield end, found


def _cost(found: Candidate, parts: Shape, *, one_enemy: bool, amending: bool) -> int:
    clause = found.clauses[-1]
    cost = _lack(clause, one_enemy=one_enemy, amending=amending)
    if found.elliptic:
        cost += 1
    is_list = len(clause.energies) > 1 or len(clause.targets) > 1
    if "pause" in parts and not is_list:
        cost += _INNER_PAUSE
    return cost


def _extend(best: Sequence[_Divisions], parts: Shape, start: int, end: int, found: Candidate, cost: int) -> None:
    """Add the clause to each division that ends where it starts."""
    is_whole = "pause" not in parts[start:end] or _VOLLEY.matches(parts[start:end])
    parted = (start == 0 or parts[start - 1] == "pause") and is_whole
    opens_bare = start == 0 and found.elliptic
    for after, (spent, meanings) in best[start].items():
        if state := _next(_After.BARE if opens_bare else after, found, parted=parted):
            longer = tuple(_joined(meaning, found.clauses) for meaning in meanings)
            _offer(best[end], state, Division(spent + cost, longer))


def _where_stuck(text: str, phrases: Sequence[Phrase], parts: Shape, best: Sequence[_Divisions]) -> str:
    """The words between two pauses that no division gets past."""
    stuck = max(index for index, divisions in enumerate(best) if divisions.keys() - {_After.BARE})
    pauses = [index for index, part in enumerate(parts) if part == "pause"]
    start = max((index + 1 for index in pauses if index < stuck), default=0)
    end = min((index for index in pauses if index >= stuck), default=len(parts))
    return quoted(text, phrases[start].start, phrases[end - 1].end)


def _next(after: _After, found: Candidate, *, parted: bool) -> _After | None:
    """What the order ends in with this clause added, if the clause can stand here."""
    following = _following(found.clauses[-1])
    if after is _After.VARIABLE and found.verbless:
        return None
    if after is _After.BARE and found.elliptic:
        return after if parted else None
    if after is _After.BARE:
        return following if parted and following is _After.SPELL else None
    return following if not found.elliptic or after is _After.ATTACK or (after is _After.SPELL and parted) else None


def _following(clause: Clause) -> _After:
    if clause.action == "attack":
        return _After.OTHER if clause.energies == ("0",) else _After.ATTACK
    if clause.action.startswith(AIMED) and has_trait(clause.action, "variable"):
        return _After.VARIABLE
    return _After.SPELL if clause.action in ("hover", "evade", "shield") and not clause.targets else _After.OTHER


def _joined(meaning: tuple[Clause, ...], clauses: tuple[Clause, ...]) -> tuple[Clause, ...]:
    """«Зависаю на месте» is one hover, whether it is read as one clause or as two."""
    return meaning if clauses[0].action == "hover" and clauses[0] in meaning else (*meaning, *clauses)


def cheapest(divisions: Sequence[Division]) -> Division:
    cost = min(division.cost for division in divisions)
    meanings = dict.fromkeys(meaning for each in divisions if each.cost == cost for meaning in each.meanings)
    return Division(cost, tuple(meanings)[:2])


def _offer(divisions: _Divisions, after: _After, division: Division) -> None:
    rival = divisions.get(after)
    divisions[after] = cheapest([rival, division]) if rival else division


def _ends(phrases: Sequence[Phrase], parts: Shape, start: int) -> list[int]:
    """Where a clause that starts here could end."""
    ends, spell = [], ""
    one_action = not _may_span_actions(phrases[start], parts[start : start + 4])
    for index in range(start, min(len(phrases), start + _LONGEST)):
        if one_action and parts[index] == "verb":
            if index > start and parts[index - 1] == "pause":
                break
            # No clause holds two different spells without a pause, and most runs of phrases do.
            if phrases[index].value in _SPELLS:
                if spell not in ("", phrases[index].value):
                    break
                spell = phrases[index].value
        if parts[index] != "pause":
            ends.append(index + 1)
    return ends


def _may_span_actions(first: Phrase, opening: Shape) -> bool:
    """Few clauses have a pause before a verb: "target Hans, attack 2", "evade and shield 2 each"."""
    two_verbs = ("verb", "pause", "verb")
    return first.labelled or opening[:3] == two_verbs or opening == ("energy", *two_verbs)


def _lack(clause: Clause, *, one_enemy: bool, amending: bool) -> int:
    """The cost of what the clause leaves unsaid."""
    if clause.action.startswith(WITHOUT):
        return 0
    if clause.action == "aim":
        return 0 if amending else 3 * INCOMPLETE
    if spell_in(clause.action):
        return _lack_of_cast(clause, one_enemy=one_enemy, amending=amending)
    no_energy = clause.action not in ("hover", "nothing", "spare") and not clause.energies
    no_target = clause.action in ("attack", "approach") and not clause.targets and not one_enemy
    if amending and clause.action == "attack" and no_energy != no_target:
        return _LEFT_AS_IT_WAS
    return INCOMPLETE * (no_energy + no_target)


def _lack_of_cast(clause: Clause, *, one_enemy: bool, amending: bool) -> int:
    missing = _LEFT_AS_IT_WAS if amending else INCOMPLETE
    cost = missing if has_trait(clause.action, "variable") and clause.energies in ((), ("?",)) else 0
    if len(clause.targets) > 1 and not has_trait(clause.action, "several"):
        return cost + INCOMPLETE
    if clause.targets or not clause.action.startswith(AIMED):
        return cost
    return cost + (_UNNAMED_ALLY if has_trait(clause.action, "ally") else 0 if one_enemy else missing)

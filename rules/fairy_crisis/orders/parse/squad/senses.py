"""Clauses whose verb means something else for who or what they name: a grab at an enemy is a grapple."""

from collections.abc import Sequence
from itertools import pairwise

from rules.fairy_crisis.mechanics.squad.grappling import held_by
from rules.fairy_crisis.orders.parse.clauses import ATTACKS, TARGETS, THINGS, Clause, Word
from rules.fairy_crisis.orders.parse.scope import Scope


def with_squad_senses(clauses: Sequence[Clause], scope: Scope) -> list[Clause]:
    if not scope.field.revised:
        return list(clauses)
    has_attacked = False
    for clause in clauses:
        clause.verb = _verb(clause, scope, has_attacked=has_attacked)
        has_attacked |= clause.verb in ATTACKS
    found = list(clauses[:1])
    for last, clause in pairwise(clauses):
        if _aims_spell(last, clause, scope):
            last.absorb(clause)
        else:
            found.append(clause)
    return found


def _is_foe(word: Word, scope: Scope) -> bool:
    return word.role in ("enemy", "numbered") or (word.role == "name" and not scope.is_mate(word))


def _verb(clause: Clause, scope: Scope, *, has_attacked: bool) -> str:
    named = [word for word in clause.words if word.role in TARGETS]
    at_foes = bool(named) and all(_is_foe(word, scope) for word in named) and not clause.has("condition")
    if clause.verb == "grab" and clause.has("item") and any(word.lead == "from" for word in named):
        return "take"
    if clause.verb == "grab" and at_foes and not clause.has(*THINGS):
        return "grapple"
    if clause.verb == "retarget" and has_attacked and "перенос огня" in clause.quote.casefold():
        return "shift" if at_foes or not named else clause.verb
    if clause.verb in ("release", "drop") and not clause.has(*THINGS) and held_by(scope.field, scope.agent.name):
        has_no_spell = not (scope.agent.sustained or scope.agent.weaves)
        return "let_go" if named or (clause.verb == "release" and has_no_spell) else clause.verb
    if clause.verb == "cease" and [word.value for word in clause.words if word.role in THINGS] == ["mine"]:
        # «Снимаю мину».
        return "disarm"
    return clause.verb


def _aims_spell(last: Clause, clause: Clause, scope: Scope) -> bool:
    """In «плету из света и области, в мост» the place is the spell's, and nobody moves."""
    is_bare = clause.verb == "move" and len(clause.words) == 1 and clause.start == clause.words[0].start
    if not is_bare or clause.joint or clause.words[0].lead != "at" or clause.end != clause.words[0].end:
        return False
    if last.verb not in ("weave", "launch", "cast") or last.has("place", *TARGETS):
        return False
    spells = (scope.kit.spells.get(word.value) for word in last.words if word.role == "spell")
    return any(spell and ((spell.area and spell.hostile) or spell.reveal) for spell in spells)

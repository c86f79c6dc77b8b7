"""Clauses whose verb means something else for who or what they name: a grab at an enemy is a grapple."""

from collections.abc import Sequence
from itertools import pairwise

from rules.fairy_crisis.mechanics.squad.belongings import has_fallen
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
        elif _hurls_new_spell(last, clause, scope):
            clause.words = [word for word in clause.words if word.lead in ("at", "per", "to") or word.role == "name"]
            last.absorb(clause)
        else:
            found.append(clause)
    return found


def _is_foe(word: Word, scope: Scope) -> bool:
    return word.role in ("enemy", "numbered") or (word.role == "name" and not scope.is_mate(word))


def _is_body(word: Word, scope: Scope) -> bool:
    return word.role == "name" and has_fallen(scope.field[word.value])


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
    if clause.verb == "look" and named and all(_is_body(word, scope) for word in named):
        # «Осматриваю тело гоблина».
        return "search"
    if clause.verb == "cease" and clause.has("item") and any(_is_body(word, scope) for word in named):
        # «Снимаю с лешего ключ».
        return "take"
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


def _hurls_new_spell(last: Clause, clause: Clause, scope: Scope) -> bool:
    """In «плету из света и дальности и кидаю в тролля» it is the spell that flies, and no grenade."""
    is_new = any(word.role == "spell" and word.value.startswith("woven-") for word in last.words)
    if not is_new or last.verb not in ("weave", "cast") or last.has("place", *TARGETS):
        return False
    if not clause.has("name", "numbered", "place") or not clause.only("name", "numbered", "place", "it", "pronoun"):
        return False
    if clause.verb in ("shoot", "strike", "attack"):
        # With a weapon in hand that could do it, the spell has to be pointed at: "fire it at the troll".
        has_weapon = scope.kit.hand and (clause.verb != "strike" or scope.kit.hand.kind == "melee")
        return clause.has("it", "pronoun") or not has_weapon
    return clause.verb in ("throw", "toss", "launch")

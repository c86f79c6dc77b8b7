"""The grammar of one clause: what a run of phrases orders, if anything. `shapes` explains the patterns."""

from collections.abc import Sequence

from rules.aerial.orders.parse.attacks import ATTACK_VERBS, attack
from rules.aerial.orders.parse.clauses import WITHOUT, Candidate, Clause, clause_of, takes_targets
from rules.aerial.orders.parse.phrases import Phrase
from rules.aerial.orders.parse.shapes import Pattern, Run, Shape
from rules.aerial.orders.parse.spells import AIMED, has_trait, spell_in

_FLIGHT_OR_SHIELD = Pattern(
    "verb+ (pause? energy)? verb*",  # evade 2
    "energy verb+",  # 2 into shield
    "verb+ pause? target (pause? energy)?",  # approach Hans, 2
    "verb+ pause? energy target",  # retreat 2 from Hans
    "energy verb+ target",  # 2 to approach Hans
    "verb+ target verb+ energy",  # fly at Hans closing 2
    "target verb+ energy",  # к Гансу сближение 2
)
_TWO_VERBS_ONE_ENERGY = Pattern(
    "verb pause verb energy",  # evade and shield 2 each
    "energy verb pause verb",  # по 2 в уклонение и щит
)
_SPARING = Pattern("target spare", "spare target")  # Грету не трогаю
_UNAIMED_CAST = Pattern("verb energy?", "energy verb")  # illusion 2
_TARGET_LIST = "target (pause? target)*"
_NO_PAUSE = "(verb | energy | count)*"
_AIMED_CAST = Pattern(f"{_NO_PAUSE} ({_TARGET_LIST})? {_NO_PAUSE}")  # storm 2 at Hans and Greta
_ENERGY_AFTER_PAUSE = Pattern(f"verb+ {_TARGET_LIST} pause energy")  # cover Visha, 2


def candidate(phrases: Sequence[Phrase], parts: Shape, following: Phrase | None) -> Candidate | None:
    if len(phrases) == 1 and phrases[0].role == "without":
        return _only(Clause(WITHOUT + phrases[0].value))
    if "other" in parts:
        return None
    run = Run(phrases, parts)
    if _has_misplaced_word(run):
        return None
    if parts == ("target",) or "spare" in parts or "nothing" in parts:
        return _without_energy(run)
    if run.actions <= ATTACK_VERBS:
        return attack(run, following)
    if any(map(spell_in, run.actions)):
        return _cast(run)
    return _shared_energy(run) if len(run.actions) > 1 else _flight_or_shield(run)


def _only(clause: Clause) -> Candidate:
    return Candidate((clause,))


def _has_misplaced_word(run: Run) -> bool:
    # "Another" and «ещё» open a clause, unless they stand before one more energy.
    if any(phrase.more and phrase.role != "number" for phrase in run.phrases[1:]):
        return True
    # «Щит до 8» and "shield to max" name a strength to reach, and no energy.
    if any(energy.lead in ("from", "to") for energy in run.energies):
        return True
    return any(verb.lead == "from" for verb in run.verbs)


def _without_energy(run: Run) -> Candidate | None:
    """Doing nothing, leaving an enemy alone, or a target by itself, as in "same, but at Greta"."""
    if run.shape == ("nothing",):
        return _only(Clause("nothing"))
    if run.shape == ("target",):
        action = "aim"
    elif _SPARING.matches(run.shape):
        action = "spare"
    else:
        return None
    return None if run.targets[0].lead in ("from", "with") else _only(clause_of(action, targets=run.targets))


def _shared_energy(run: Run) -> Candidate | None:
    if run.actions != {"evade", "shield"} or not _TWO_VERBS_ONE_ENERGY.matches(run.shape):
        return None
    (energy,) = run.energies
    if not energy.each and energy.lead != "per" and energy.value != "max":
        return None
    return Candidate(tuple(Clause(verb.value, (energy.value,)) for verb in run.verbs))


def _flight_or_shield(run: Run) -> Candidate | None:
    (action,) = run.actions
    if not _FLIGHT_OR_SHIELD.matches(run.shape) or not takes_targets(action, run.targets):
        return None
    if any(energy.unit not in ("", "energy", action) for energy in run.energies):
        return None
    if action == "hover":
        # A hover has one price, so a number beside it can only repeat that.
        return _only(Clause("hover")) if run.amounts in ((), ("1",)) else None
    return _only(clause_of(action, run.amounts, run.targets))


def _cast(run: Run) -> Candidate | None:
    """A spell of the catalogue. A number beside it is its X, or else assembly holds it against its price."""
    spell, *others = (verb for verb in run.verbs if spell_in(verb.value))
    if others or any(energy.unit not in ("", "energy") for energy in run.energies):
        return None
    if spell.value.startswith(AIMED):
        return _aimed_cast(run, spell)
    return _only(Clause(spell.value, run.amounts)) if _UNAIMED_CAST.matches(run.shape) else None


def _aimed_cast(run: Run, spell: Phrase) -> Candidate | None:
    # "Fire a homing shot at Hans" is one attack, and "with a homing shot" is never the start of another.
    other_verbs = run.actions - {spell.value}
    helps, variable = has_trait(spell.value, "ally"), has_trait(spell.value, "variable")
    after_energy = run.shape[: run.phrases.index(spell)][-1:] == ("energy",)
    # «2 в прикрытие»
    is_spent_on = after_energy and spell.lead == "at" and (helps or variable)
    if other_verbs - (set() if helps else {"attack", "attacks", "shoot"}):
        return None
    if spell.lead and not (other_verbs or is_spent_on):
        return None
    if not _AIMED_CAST.matches(run.shape) and not (variable and _ENERGY_AFTER_PAUSE.matches(run.shape)):
        return None
    # "Twice at Hans and Greta" may be once at each.
    if len(run.energies) > 1 or len(run.counts) + (len(run.targets) > 1) > 1 or 0 in run.counts:
        return None
    if not takes_targets("help" if helps else "attack", run.targets):
        return None
    # Only enemies have target numbers.
    if helps and any(target.role in ("numbered", "ordinal", "enemy") for target in run.targets):
        return None
    amounts = run.amounts
    if after_energy and not spell.lead and not helps:
        # "2 homing shots" may be a count or the price, and so matches no price.
        amounts = ("?",)
    times = run.counts[0] if run.counts else 1
    return Candidate((clause_of(spell.value, amounts, run.targets),) * times)

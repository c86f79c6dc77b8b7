"""The grammar of an attack, which alone may have several energies, several targets, a count, or no verb."""

from rules.aerial.orders.parse.clauses import Candidate, Target, clause_of, takes_targets
from rules.aerial.orders.parse.phrases import Phrase
from rules.aerial.orders.parse.shapes import Pattern, Run, Shape

ATTACK_VERBS = frozenset({"attack", "attacks", "shoot", "plain"})

_ENERGIES = "(energy (pause? energy)*)"
_TARGETS = "(target (pause? target)*)"
# Energies stand together, and so do targets. Verbs and counts may stand around them, and are left out here.
_ENERGIES_AND_TARGETS = Pattern(
    f"pause* ({_ENERGIES} pause?)? {_TARGETS}? pause*",  # 2, 2 at Hans
    f"pause* {_TARGETS} pause? {_ENERGIES} pause*",  # Hans and Greta, 2 each
)
_PARTED_ENERGIES = Pattern("energy pause* (verb | count) (verb | count | pause)* energy")  # 2 attack 2
_VERB_AFTER_PAUSE = Pattern("pause verb")
_ADJACENT_ENERGIES = Pattern("energy energy")

_PLAIN_SHOT = ("0",)


def attack(run: Run, following: Phrase | None) -> Candidate | None:
    if _runs_into_next_clause(run) or not takes_targets("attack", run.targets) or _numbers_an_attack(run):
        return None
    run = _with_counts(run)
    if not _is_well_formed(run):
        return None
    amounts = _written_amounts(run, following)
    shots = None if amounts is None else _shots(run, amounts)
    if shots is None:
        return None
    clause = clause_of("attack", shots, run.targets)
    # "Another 2" and "twice 2" go on with the target before.
    if not run.targets and (run.phrases[0].more or (run.counts and not run.verbs)):
        clause = clause._replace(targets=(Target("again", ""),))
    if run.verbs:
        return Candidate((clause,))
    if not shots or not _can_omit_verb(run, has_target=bool(clause.targets)):
        return None
    return Candidate((clause,), elliptic=not _is_plainly_attack(run), verbless=True)


def _runs_into_next_clause(run: Run) -> bool:
    """A verb after a pause starts a clause of its own, except in "target Hans, attack 2"."""
    return _VERB_AFTER_PAUSE.occurs_in(run.shape[2:] if run.phrases[0].labelled else run.shape)


def _numbers_an_attack(run: Run) -> bool:
    """Before the verb, the ordinals of "second attack 1" and «вторую 1» count attacks, not enemies."""
    for phrase in run.phrases:
        if phrase.role == "verb":
            break
        if phrase.role == "ordinal" and not phrase.lead:
            return True
    return False


def _with_counts(run: Run) -> Run:
    """The run with the numbers that count attacks taken as counts."""
    parts = list(run.shape)
    for index, phrase in enumerate(run.phrases[:-1]):
        if phrase.role == "number" and not phrase.unit and _is_count(phrase, run.phrases[index + 1], run):
            parts[index] = "count"
    return run if tuple(parts) == run.shape else Run(run.phrases, tuple(parts))


def _is_count(number: Phrase, after: Phrase, run: Run) -> bool:
    if after.role == "verb":
        # "2 attacks", "one attack"
        return not after.lead and (after.value == "attacks" or number.value == "1")
    if after.role != "number":
        return False
    # «С двумя двойками»: the preposition belongs to the energy.
    lead_passes_on = number.lead == "with" and after.spelt and after.unit
    if number.lead and not lead_passes_on:
        return False
    # "three twos", «2 по 2 в Ганса»
    return (number.spelt and _is_size(after, number)) or (after.lead == "per" and bool(run.targets))


def _is_size(energy: Phrase, count: Phrase) -> bool:
    """Whether a number says how strong the counted attacks are: "two of 2", "one at 2"."""
    return bool(energy.unit) or energy.lead == "with" or (energy.lead == "at" and count.value == "1")


def _is_well_formed(run: Run) -> bool:
    if len(run.counts) > 1 or 0 in run.counts:
        return False
    core: Shape = tuple(part for part in run.shape if part not in ("verb", "count"))
    if not _ENERGIES_AND_TARGETS.matches(core) or any(energy.unit == "shield" for energy in run.energies):
        return False
    return len(run.energies) < 2 or _is_list(run)


def _is_list(run: Run) -> bool:
    """Whether several numbers are all energies, one for each shot."""
    if _PARTED_ENERGIES.occurs_in(run.shape) or not _parted_alike(run):
        return False
    if _ADJACENT_ENERGIES.occurs_in(run.shape):
        # In "attack 1 2" one may be a target's number, and in "Hans two 1" a count.
        unlike = len(set(run.amounts)) > 1 and any(energy.spelt for energy in run.energies)
        if not run.targets or unlike:
            return False
    first, *others = run.energies
    return all(_is_like(other, first) for other in others)


def _is_like(energy: Phrase, first: Phrase) -> bool:
    """The 3 of "attack 2 at 3" is no second energy, and nor is the 1 of "2d6+1"."""
    same_unit = energy.unit == first.unit or (not energy.unit and first.unit == "energy")
    return same_unit and energy.lead in ("", first.lead)


def _parted_alike(run: Run) -> bool:
    """By commas or by slashes. A number after a full stop is more likely a total than an attack."""
    pauses = {
        phrase.value
        for start, phrase in enumerate(run.phrases[1:])
        if run.shape[start : start + 3] == ("energy", "pause", "energy")
    }
    return pauses in (set(), {""}, {"slash"})


def _written_amounts(run: Run, following: Phrase | None) -> tuple[str, ...] | None:
    """The energies that the words give: none if they are left out, and None if they make no sense."""
    amounts = run.amounts
    if "plain" in run.actions:
        return _PLAIN_SHOT if amounts in ((), _PLAIN_SHOT) else None
    if run.actions == {"shoot"} and not amounts and not run.counts:
        # In "shoot Hans 2 shield" the 2 may be the shot's.
        finished = following is None or following.role == "pause" or (following.role == "verb" and not following.lead)
        return _PLAIN_SHOT if finished else ()
    return None if "0" in amounts and not run.targets else amounts


def _shots(run: Run, amounts: tuple[str, ...]) -> tuple[str, ...] | None:
    """The energy of each shot at a target, unless the count and the energies can be put together in several ways."""
    if len(run.targets) > 1 and (len(amounts) > 1 or not _is_for_each_target(run)):
        return None
    if not run.counts:
        # The number of "2 energy attacks" may be meant as a count.
        return None if "attacks" in run.actions and run.shape[0] == "energy" else amounts
    (count,) = run.counts
    if len(amounts) == 1:
        return amounts * count
    return amounts if len(amounts) in (0, count) else None


def _is_for_each_target(run: Run) -> bool:
    """«По два раза в Ганса и Грету» is twice at each. «Два раза по 2 в Ганса и Грету» may be once at each."""
    if not run.counts:
        return _says_each(run)
    return run.phrases[run.shape.index("count")].lead == "per" and len(run.energies) == 1


def _says_each(run: Run) -> bool:
    """As "2 each" and «по 2» do."""
    return any(phrase.each for phrase in run.phrases) or any(energy.lead == "per" for energy in run.energies)


def _can_omit_verb(run: Run, *, has_target: bool) -> bool:
    # «2 Борису» is no order to fire at a friend, and «1 к Гансу» may be a move.
    if any(target.friend or target.towards for target in run.targets):
        return False
    return has_target or run.energies[0].unit == "attack"


def _is_plainly_attack(run: Run) -> bool:
    """With no verb, "2 at Hans", «2 Гансу» and "2d6 Hans" can only be attacks. "Hans 2" needs a context."""
    aimed = any(target.lead in ("at", "per") or (target.oblique and not target.lead) for target in run.targets)
    return aimed or bool(run.counts) or _says_each(run) or run.energies[0].unit == "attack"

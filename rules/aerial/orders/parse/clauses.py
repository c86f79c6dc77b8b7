"""The grammar of one clause: what a run of phrases orders, if anything."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rules.aerial.orders.parse.phrases import Phrase
from rules.aerial.orders.parse.spells import AIMED, spell_in

# Before an action that the order says it leaves out.
WITHOUT = "no "

_LETTERS = {"verb": "v", "number": "n", "amount": "n", "count": "k", "pause": ",", "spare": "s", "nothing": "o"}
_LETTERS |= dict.fromkeys(("name", "numbered", "ordinal", "pronoun", "enemy"), "t")
_GUNS = frozenset({"attack", "attacks", "shoot", "plain"})
# The prepositions that each action's target can take.
_LEADS = {
    "attack": ("", "at", "per", "to"),
    "approach": ("", "at", "to", "with"),
    "retreat": ("from",),
    "evade": ("from",),
}
# Energies stand together, and so do targets.
_ATTACK = re.compile(r"(?:n(?:,?n)*,?)?(?:t(?:,?t)*)?|t(?:,?t)*,?n(?:,?n)*")
_SPELL = re.compile(r"v+(?:,?n)?v*|nv+|v+,?t(?:,?n)?|v+,?nt|nv+t|v+tv+n|tv+n")


class Target(NamedTuple):
    role: str
    value: str


class Clause(NamedTuple):
    action: str
    # Numbers, "max" or "rest"; of an attack, one for each shot at each target.
    energies: tuple[str, ...] = ()
    targets: tuple[Target, ...] = ()


class Candidate(NamedTuple):
    clauses: tuple[Clause, ...]
    # Has no verb, and so makes sense only after an attack.
    elliptic: bool = False


def shape(phrases: Sequence[Phrase]) -> str:
    """A letter for each phrase."""
    return "".join(_LETTERS.get(phrase.role, "?") for phrase in phrases)


def candidate(phrases: Sequence[Phrase], letters: str, following: Phrase | None) -> Candidate | None:
    if len(phrases) == 1 and phrases[0].role == "without":
        return Candidate((Clause(WITHOUT + phrases[0].value),))
    if "?" in letters or any(phrase.more for phrase in phrases[1:] if phrase.role != "number"):
        return None
    verbs = [phrase for phrase in phrases if phrase.role == "verb"]
    numbers = [phrase for phrase, letter in zip(phrases, letters, strict=True) if letter == "n"]
    targets = [phrase for phrase, letter in zip(phrases, letters, strict=True) if letter == "t"]
    actions = {verb.value for verb in verbs}
    if any(each.lead == "from" for each in verbs + numbers) or any(_is_level(each) for each in numbers):
        return None
    if letters == "o":
        return Candidate((Clause("nothing"),))
    if letters in ("ts", "st", "t"):
        lead = targets[0].lead
        return None if lead in ("from", "with") else _one("aim" if letters == "t" else "spare", [], targets)
    if "s" in letters or "o" in letters:
        return None
    if any(map(spell_in, actions)):
        return _cast(phrases, letters, numbers, targets)
    if actions <= _GUNS:
        return _attack(phrases, letters, actions, numbers, targets, following)
    if letters in ("v,vn", "nv,v") and actions == {"evade", "shield"}:
        shared = numbers[0].each or numbers[0].lead == "per"
        return Candidate(tuple(Clause(verb.value, (numbers[0].value,)) for verb in verbs)) if shared else None
    if len(actions) > 1 or not _SPELL.fullmatch(letters):
        return None
    (action,) = actions
    if any(target.lead not in _LEADS.get(action, ()) for target in targets):
        return None
    if any(number.unit not in ("", "energy", action) for number in numbers):
        return None
    if action == "hover":
        return _one("hover", [], []) if all(number.value == "1" for number in numbers) else None
    return _one(action, [number.value for number in numbers], targets)


def _is_level(number: Phrase) -> bool:
    """«Щит до 8» and "shield to max" name a strength to reach, and no energy."""
    return number.lead == "to"


def _one(action: str, energies: Sequence[str], targets: Sequence[Phrase]) -> Candidate:
    return Candidate((Clause(action, tuple(energies), tuple(Target(each.role, each.value) for each in targets)),))


def _cast(phrases: Sequence[Phrase], letters: str, numbers: list[Phrase], targets: list[Phrase]) -> Candidate | None:
    """A spell of the catalogue. It has one price, so a number beside it can only repeat that."""
    at, *others = (index for index, phrase in enumerate(phrases) if phrase.role == "verb" and spell_in(phrase.value))
    spell, energies = phrases[at], [number.value for number in numbers]
    if others or "," in letters or any(number.unit not in ("", "energy") for number in numbers):
        return None
    if not spell.value.startswith(AIMED):
        return _one(spell.value, energies, []) if letters in ("v", "vn", "nv") else None
    # "Fire a homing shot at Hans" is one attack, and "with a homing shot" is never the start of another.
    helpers = {phrase.value for phrase in phrases if phrase.role == "verb"} - {spell.value}
    if not helpers <= {"attack", "attacks", "shoot"} or (spell.lead and not helpers):
        return None
    counts = [int(phrase.value) for phrase in phrases if phrase.role == "count"]
    if max(len(counts), len(numbers), len(targets)) > 1 or 0 in counts:
        return None
    if any(target.lead not in _LEADS["attack"] for target in targets):
        return None
    if letters[:at].endswith("n") and not spell.lead:
        # "2 homing shots" may be a count or the price, and so matches no price.
        energies = ["?"]
    return Candidate(_one(spell.value, energies, targets).clauses * (counts[0] if counts else 1))


def _attack(
    phrases: Sequence[Phrase],
    letters: str,
    verbs: set[str],
    numbers: list[Phrase],
    targets: list[Phrase],
    following: Phrase | None,
) -> Candidate | None:
    if ",v" in letters[2 * phrases[0].labelled :] or any(target.lead not in _LEADS["attack"] for target in targets):
        return None
    # "Second attack 1" and «вторую 1» count attacks, not enemies.
    verb_at = letters.find("v")
    if any(each.role == "ordinal" and not each.lead and not 0 <= verb_at < at for at, each in enumerate(phrases)):
        return None
    letters = _with_counts(phrases, letters)
    counts = [int(phrase.value) for phrase, letter in zip(phrases, letters, strict=True) if letter == "k"]
    numbers = [phrase for phrase, letter in zip(phrases, letters, strict=True) if letter == "n"]
    core = re.sub("[vk]", "", letters).strip(",")
    if len(counts) > 1 or 0 in counts or not _ATTACK.fullmatch(core) or re.search("n[vk,]*[vk][vk,]*n", letters):
        return None
    if not _one_breath(phrases, letters) or not _is_list(numbers, letters, targeted=bool(targets)):
        return None
    energies = [number.value for number in numbers]
    if "plain" in verbs:
        if energies not in ([], ["0"]):
            return None
        energies = ["0"]
    elif verbs == {"shoot"} and not energies and not counts:
        # In "shoot Hans 2 shield" the 2 may be the shot's.
        if following is None or following.role == "pause" or (following.role == "verb" and not following.lead):
            energies = ["0"]
    elif "0" in energies and not targets:
        return None
    shared = any(phrase.each for phrase in phrases) or any(number.lead == "per" for number in numbers)
    if len(targets) > 1 and (not shared or counts or len(energies) > 1):
        return None
    if counts and len(energies) == 1:
        energies *= counts[0]
    elif (counts and energies and counts[0] != len(energies)) or (
        "attacks" in verbs and not counts and letters.startswith("n")
    ):
        return None
    clause = _one("attack", energies, targets).clauses[0]
    if not targets and (phrases[0].more or (counts and not verbs)):
        clause = clause._replace(targets=(Target("again", ""),))
    if verbs:
        return Candidate((clause,))
    if not energies or not (clause.targets or counts or numbers[0].unit == "attack"):
        return None
    # With no word for attacking, «2 Борису» is no order to fire at a friend, and «1 к Гансу» may be a move.
    if any(target.friend or target.towards for target in targets):
        return None
    aimed = any(target.lead in ("at", "per") or (target.oblique and not target.lead) for target in targets)
    return Candidate((clause,), elliptic=not (aimed or counts or shared or numbers[0].unit == "attack"))


def _with_counts(phrases: Sequence[Phrase], letters: str) -> str:
    """The shape, with the numbers that count attacks marked as counts: "2 attacks", "one attack", «2 по 2»."""
    marked = list(letters)
    for index, phrase in enumerate(phrases[:-1]):
        after = phrases[index + 1]
        if phrase.role != "number" or phrase.unit:
            continue
        if after.role == "verb" and not after.lead:
            counting = after.value == "attacks" or phrase.value == "1"
        elif after.role == "number" and (not phrase.lead or (phrase.lead == "with" and after.spelt and after.unit)):
            sized = bool(after.unit) or after.lead == "with" or (after.lead == "at" and phrase.value == "1")
            counting = (phrase.spelt and sized) or (after.lead == "per" and "t" in letters)
        else:
            counting = False
        if counting:
            marked[index] = "k"
    return "".join(marked)


def _is_list(numbers: Sequence[Phrase], letters: str, *, targeted: bool) -> bool:
    """Whether these are all energies. In "attack 1 2" or "attack 2 at 3", one may be a target's number."""
    if any(number.unit == "shield" for number in numbers) or (not targeted and "nn" in letters):
        return False
    if "nn" in letters and len({number.value for number in numbers}) > 1 and any(each.spelt for each in numbers):
        return False
    # Nor is the 1 of "2d6+1" an attack.
    first = numbers[0] if numbers else None
    return first is None or all(
        each.lead in ("", first.lead) and (each.unit == first.unit or (not each.unit and first.unit == "energy"))
        for each in numbers[1:]
    )


def _one_breath(phrases: Sequence[Phrase], letters: str) -> bool:
    """Whether the energies are parted alike. A number after a full stop is more likely a total than an attack."""
    pauses = {phrases[found.start()].value for found in re.finditer("(?<=n),(?=n)", letters)}
    return pauses in (set(), {""}, {"slash"})

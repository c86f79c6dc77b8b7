"""The pages of /rules, with a catalogue's numbers in them."""

from rules.aerial.homebrew.constants import signed, spans, with_minus
from rules.aerial.homebrew.kinds import stocked
from rules.aerial.homebrew.recovery import time_of
from rules.aerial.homebrew.spell_words import multiple_of_x, spell_line
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.numbers import AUTHORS, Numbers, numbers_from
from rules.aerial.model.recovery import recovery_from
from rules.aerial.sheet import mage_from
from rules.catalog import Catalog, label
from rules.notes import Fact, Lines, Note, note

# Of both mages in the example of an attack.
_EVASION = 2
# More would not fit one message.
_MOST_SPELLS = 6
# One point past the shield, and a one on the die.
_LEAST_WOUND_ROLL = 2


def rules_page(topic: str, catalog: Catalog) -> Lines:
    numbers = numbers_from(catalog)
    page = [note(f"aerial-rules-{topic}", **_facts(numbers), **_of_training_orb(catalog), spells=_spells(catalog))]
    if topic == "wounds":
        days = recovery_from(catalog)
        page.append(note("aerial-rules-recovery", **{key: time_of(key, days) for key in vars(days)}))
    changed = tuple(
        label(key, entry)
        for kind in ("constant", "table")
        for key, entry in catalog[kind].items()
        if getattr(numbers, key) != getattr(AUTHORS, key)
    )
    if changed:
        page.append(note("aerial-rules-changed", names=changed))
    return page


def _facts(numbers: Numbers) -> dict[str, Fact]:
    stated = {key: value for key, value in vars(numbers).items() if isinstance(value, int)}
    wounds = [note(f"aerial-rules-row-{row}", span=span) for span, row in spans(numbers.wound, _LEAST_WOUND_ROLL)]
    overheats = [note(f"aerial-rules-row-{row}", span=span) for span, row in spans(numbers.overheat)]
    return {
        **stated,
        "base_defence": with_minus(numbers.base_defence),
        "long_range": signed(numbers.long_range),
        "evade_defence_x": multiple_of_x(numbers.evade_defence).removeprefix("+"),
        "evade_penalty_x": multiple_of_x(-numbers.evade_penalty),
        "wound_rows": _one_under_another(wounds),
        "overheat_rows": _one_under_another(overheats),
        **_examples(numbers),
    }


def _one_under_another(rows: Lines) -> Note:
    first, *rest = rows
    return note("aerial-rules-rows", first=first, rest=_one_under_another(rest)) if rest else first


def _examples(numbers: Numbers) -> dict[str, Fact]:
    evading = numbers.base_defence + (numbers.evade_defence + numbers.evade_penalty) * _EVASION
    hovering = numbers.base_defence - numbers.hover_bonus
    return {
        "evasion": _EVASION,
        "evading": _face_needed(evading, numbers),
        "hovering": _face_needed(hovering, numbers),
        "hover_is_sure": int(hovering <= 1),
    }


def _of_training_orb(catalog: Catalog) -> dict[str, Fact]:
    numbers, orb = numbers_from(catalog), mage_from({"name": "-", "side": "-"}, catalog).orb
    cap = orb.shield_cap_under(numbers)
    # The example's repair is one that two dice can give, and its damage leaves a little of the shield.
    repair, left = numbers.repair_die + 1, min(2, cap)
    return {
        "throughput": orb.throughput,
        "ceiling": orb.ceiling,
        "reliability": signed(orb.overheat_modifier),
        "is_reliable": int(orb.overheat_modifier < 0),
        "covers_three": int(orb.ceiling >= 3 * orb.throughput),
        "splits_flight": int(min(orb.throughput, orb.ceiling) >= 2),
        "shot_is_slight": int(0 < numbers.plain_shot_damage <= cap),
        "training_shield": cap,
        "repair": repair,
        "damage": cap + repair - left,
        "left": left,
        "excess": repair - left,
    }


def _spells(catalog: Catalog) -> Note:
    spells = list(stocked(AerialBattle(), catalog).spells.values())
    listed = list(map(spell_line, spells[:_MOST_SPELLS]))
    if len(spells) > _MOST_SPELLS:
        listed.append(note("aerial-spell-more", count=len(spells) - _MOST_SPELLS))
    return _one_under_another(listed)


def _face_needed(face: int, numbers: Numbers) -> Note:
    if face > numbers.hit_die:
        return note("aerial-rules-no-face")
    return note("aerial-rules-face", face=max(1, face))

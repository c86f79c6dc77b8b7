"""A mage's state, as lines for one reader."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import combinations

from rules.aerial.mechanics.casting import known_spells
from rules.aerial.mechanics.catching import catches_open_to
from rules.aerial.mechanics.overheat import row_name
from rules.aerial.mechanics.shield import standing_shield
from rules.aerial.mechanics.stays import stays_of
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.mage import BASIC_SPELLS, Mage, Orb
from rules.aerial.model.numbers import numbers_from
from rules.aerial.model.recovery import recovery_from
from rules.aerial.model.spell import Enchantment
from rules.aerial.views.spells import spell_summary
from rules.battle import Viewer
from rules.catalog import Catalog, label
from rules.durations import span
from rules.editing.limits import SHOWN
from rules.figures import Figure, Gauge
from rules.notes import Fact, Label, Lines, Note, note
from rules.system import Json

BAR = 8


def orb_note(orb: Orb) -> Note:
    described = note(
        "aerial-orb",
        name=orb.name or note("aerial-orb-unnamed"),
        throughput=orb.throughput,
        ceiling=orb.ceiling,
        modifier=f"{orb.overheat_modifier:+}" if orb.overheat_modifier else "none",
        broken=int(orb.broken),
    )
    return note("aerial-orb-heavy", orb=described, most=orb.max_evasion) if orb.max_evasion else described


def enchantment_note(each: Enchantment) -> Note:
    effects = tuple(
        note(f"aerial-enchantment-{what}", modifier=f"{modifier:+}".replace("-", "−"))
        for what, modifier in (("hit", each.to_hit), ("defence", each.defence))
        if modifier
    )
    return note("aerial-enchantment", spell=each.name, effects=effects or note("value-none"), rounds=each.rounds)


def wounds_note(mage: Mage) -> Note:
    if len(mage.wounds) > SHOWN:
        counts = Counter(mage.wounds).items()
        return note("as-is", text=tuple(note("aerial-wounds-of", wound=note(f"value-{w}"), count=n) for w, n in counts))
    return note("as-is", text=tuple(note(f"value-{wound}") for wound in mage.wounds or ("none",)))


def spell_names(keys: Iterable[str], names: Mapping[str, Label]) -> tuple[Fact, ...]:
    """A spell that has left the catalogue has only its key, which was made from its name."""
    return tuple(
        note(f"aerial-spell-{key}") if key in BASIC_SPELLS else names.get(key, key.replace("_", " ")) for key in keys
    )


def _serious(mage: Mage) -> Note:
    return note("aerial-condition-damaged" if mage.machine else "aerial-condition-serious", who=mage.who)


def _fate(mage: Mage) -> str:
    """The status as it reads for this fighter: a machine does not die, and nobody falls from the ground."""
    if mage.status == "falling" and not mage.flies:
        return "disabled"
    return {"dying": "crippled", "dead": "destroyed"}.get(mage.status, mage.status) if mage.machine else mage.status


def _bar(shield: int, cap: int) -> str:
    # Any shield at all shows one cell, and only a full one shows them all.
    cells = min(BAR, max(1, shield * BAR // cap)) if shield else 0
    return "▰" * cells + "▱" * (BAR - cells)


def _conditions(mage: Mage, viewer: Viewer) -> list[Fact]:
    conditions: list[Fact] = []
    if "serious" in mage.wounds and mage.status == "active":
        conditions.append(_serious(mage))
    if viewer.numbers_of(mage) != "all":
        return conditions
    if mage.toughness and mage.status == "active":
        conditions.append(note("aerial-condition-toughness", left=mage.toughness))
    if mage.orb.broken:
        conditions.append(note("aerial-condition-broken"))
    if mage.heat:
        conditions.append(note("aerial-condition-heat", heat=mage.heat))
    if mage.effect:
        conditions.append(note(f"aerial-condition-{row_name(mage.effect, mage)}"))
    return [*conditions, *map(enchantment_note, mage.enchantments)]


def _state(sky: AerialBattle, mage: Mage, viewer: Viewer) -> Note:
    if mage.status != "active":
        return note(f"aerial-state-{_fate(mage)}", who=mage.who)
    shield, cap = standing_shield(mage, sky.house_rules), sky.shield_cap(mage)
    if viewer.numbers_of(mage) == "none":
        return note("state-veiled", who=mage.who)
    light = "🟠" if "serious" in mage.wounds else "🟢" if 2 * shield > cap or not cap else "🟡"
    if not cap:
        return note("aerial-state-unshielded", who=mage.who, light=light)
    if viewer.numbers_of(mage) == "rough":
        return note("aerial-state-rough", who=mage.who, light=light, level=_shield(sky, mage).roughly)
    return note("aerial-state-active", who=mage.who, light=light, bar=_bar(shield, cap), shield=shield, cap=cap)


def _shield(sky: AerialBattle, mage: Mage) -> Gauge:
    return Gauge(note("field-shield"), standing_shield(mage, sky.house_rules), sky.shield_cap(mage))


def figure(sky: AerialBattle, name: str) -> Figure:
    mage = sky[name]
    marks = [_serious(mage)] * ("serious" in mage.wounds)
    if mage.status != "active":
        marks = [note(f"value-{mage.status}" if _fate(mage) == mage.status else f"aerial-mark-{_fate(mage)}")]
    return Figure((_shield(sky, mage),) if sky.shield_cap(mage) else (), tuple(marks))


def view(sky: AerialBattle, name: str, viewer: Viewer) -> Lines:
    mage = sky[name]
    if not mage.in_fight:
        return [_state(sky, mage, viewer)]
    details = _conditions(mage, viewer)
    seen = [other for other in sky.seen_by(viewer) if other.in_fight]
    # A pair's distance is given once, under the mage listed first.
    later = seen[seen.index(mage) + 1 :]
    for distance in ("melee", "long", "out"):
        if others := tuple(other.who for other in later if sky.distance(name, other.name) == distance):
            details.append(
                note("aerial-condition-distance", distance=note(f"aerial-distance-{distance}"), others=others)
            )
    return [_state(sky, mage, viewer), *([note("detail", text=tuple(details))] if details else [])]


def _as_seen_from(sky: AerialBattle, mage: Mage, other: Mage, viewer: Viewer) -> tuple[Fact, ...]:
    if not other.in_fight:
        return ()
    distance = sky.distance(mage.name, other.name)
    far = () if distance == "normal" else (note(f"aerial-distance-{distance}"),)
    return (*_conditions(other, viewer), *far)


def _allies(sky: AerialBattle, mage: Mage, viewer: Viewer) -> Lines:
    """Those in the fight, and those who are falling and may yet be caught."""
    lines = [
        note(
            "brief-ally", who=ally.who, state=_state(sky, ally, viewer), details=_as_seen_from(sky, mage, ally, viewer)
        )
        for ally in sky.seen_by(viewer)
        if ally.side == mage.side and ally is not mage and (ally.in_fight or _fate(ally) == "falling")
    ]
    return [note("brief-allies"), *lines] if lines else []


def briefing(sky: AerialBattle, name: str) -> Lines:
    mage, viewer = sky[name], Viewer(frozenset({name}))
    lines = [
        _state(sky, mage, viewer),
        note("aerial-brief-limits", throughput=mage.throughput, ceiling=mage.orb.ceiling),
    ]
    lines += [
        note(
            "aerial-brief-spell",
            spell=spell.name,
            energy=f"X ≥ {spell.cost}" if spell.variable else spell.cost,
            effects=spell_summary(spell),
        )
        for spell in known_spells(mage, sky).values()
    ]
    if mage.orb.max_evasion and mage.flies:
        lines.append(note("aerial-brief-max-evasion", most=mage.orb.max_evasion))
    lines += [note("aerial-brief-enchantment", enchantment=enchantment_note(each)) for each in mage.enchantments]
    lines += [
        note("aerial-brief-catch", spell=sky.spells[key].name, target=ally.who)
        for key, ally in catches_open_to(mage, sky)
    ]
    if mage.status == "dying" and mage.machine:
        lines.append(note("aerial-brief-crippled"))
    elif mage.status == "dying":
        lines.append(note("aerial-brief-dying", broken=int(mage.orb.broken)))
    elif "serious" in mage.wounds and not mage.machine:
        lines.append(note("aerial-brief-serious"))
    if mage.heat:
        lines.append(note("aerial-brief-heat", heat=mage.heat))
    if mage.effect:
        lines.append(note("aerial-brief-effect", effect=note(f"aerial-effect-{row_name(mage.effect, mage)}")))
    lines += _allies(sky, mage, viewer)
    if sky.targets(name):
        lines.append(note("brief-targets"))
    elif not sky.aftermath:
        lines.append(note("brief-no-targets"))
    for number, foe in sky.enemies(name).items():
        if foe.in_fight:
            details = _as_seen_from(sky, mage, foe, viewer)
            lines.append(
                note("brief-target", number=number, state=_state(sky, foe, viewer), details=details, more=len(details))
            )
    return lines


def explain(mage: Mage, catalog: Catalog) -> Lines:
    lines = [
        note("aerial-sheet-orb", orb=orb_note(mage.orb)),
        note("aerial-sheet-shield", cap=mage.orb.shield_cap_under(numbers_from(catalog))),
        note("aerial-sheet-wounds", wounds=wounds_note(mage)),
    ]
    if mage.orb.spells != BASIC_SPELLS:
        names = {key: label(key, entry) for key, entry in catalog.get("spell", {}).items()}
        lines.insert(1, note("aerial-sheet-spells", spells=spell_names(mage.orb.spells, names) or note("value-none")))
    if mage.status in ("dead", "dying"):
        lines.append(note(f"aerial-state-{_fate(mage)}", who=mage.who))
    elif "serious" in mage.wounds and not mage.machine:
        lines.append(note("aerial-brief-serious"))
    return [*lines, *_time_left(mage, catalog)]


def _time_left(mage: Mage, catalog: Catalog) -> Lines:
    """For each kind of wound, that of the slowest."""
    days = recovery_from(catalog)
    if mage.status == "dead" or mage.machine or (mage.status == "dying" and not days.mortal):
        return []
    # The GM may have shortened a stay to less than has been served. Any rest then ends it.
    left = {stay.ailment: max(1, days.needed(stay.ailment) - stay.seconds) for stay in stays_of(mage)}
    return [
        note("aerial-sheet-stay", what=note(f"aerial-ailment-{ailment}"), left=span(seconds))
        for ailment, seconds in left.items()
        if days.needed(ailment)
    ]


def summary(sky: AerialBattle) -> Json:
    return {
        "fighters": {
            mage.name: {
                "status": mage.status,
                "shield": mage.shield,
                "wounds": list(mage.wounds),
                "heat": mage.heat,
                "effect": mage.effect,
                **({"toughness": mage.toughness if mage.status != "dead" else 0} if mage.toughness else {}),
                **({"spells": {each.spell: each.rounds for each in mage.enchantments}} if mage.enchantments else {}),
            }
            for mage in sky.fighters
        },
        "distances": {
            f"{one}|{other}": sky.distance(one, other)
            for one, other in combinations(sorted(mage.name for mage in sky.fighters), 2)
        },
    }

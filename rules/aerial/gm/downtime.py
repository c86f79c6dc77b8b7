"""Between sorties: the hospital, the workshop and the depot."""

from dataclasses import replace

from rules.aerial.mechanics.stays import stays_of, without_ended_stays
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.mage import Mage
from rules.aerial.model.recovery import RecoveryDays, Stay
from rules.catalog import Catalog
from rules.durations import span
from rules.events import Chronicle, Outcome
from rules.notes import Lines, note


def rest(sky: AerialBattle, seconds: int) -> Outcome[AerialBattle]:
    chronicle, everybody = Chronicle(sky), []
    for mage in sky.fighters:
        if mage.status == "dead" or mage.machine or not seconds:
            continue
        if mage.status == "dying" and not sky.recovery.mortal:
            chronicle.tell("aerial-rest-dies", who=mage.who)
            everybody.append(replace(mage, status="dead", enchantments=()))
            continue
        mended, news = _mended(mage, seconds, sky.recovery)
        rested = _refreshed(mended, sky)
        if rested != mended and mage.status == "active":
            news.append(note("aerial-rest-fresh"))
        if news:
            told = note("aerial-rest", who=mage.who, news=tuple(news))
            chronicle.record(told, "story", "public" if mage.numbers == "all" else mage.who)
        everybody.append(rested)
    return chronicle.outcome(sky.changed(*everybody))


def _mended(mage: Mage, seconds: int, days: RecoveryDays) -> tuple[Mage, Lines]:
    """Every wound heals at the same time, and the orb is repaired meanwhile."""
    going_on, news = [], []
    for stay in stays_of(mage):
        needed = days.needed(stay.ailment)
        left = needed - stay.seconds
        if not needed:
            going_on.append(stay)
        elif left <= seconds:
            news.append(note("aerial-rest-mended", ailment=stay.ailment))
        else:
            going_on.append(Stay(stay.ailment, stay.seconds + seconds))
            what = note(f"aerial-ailment-{stay.ailment}")
            news.append(note("aerial-rest-mending", what=what, before=span(left), after=span(left - seconds)))
    wounds = tuple(stay.ailment for stay in going_on if stay.ailment != "orb")
    orb = replace(mage.orb, broken=any(stay.ailment == "orb" for stay in going_on))
    status = mage.status
    if status == "dying" and "mortal" in mage.wounds and "mortal" not in wounds:
        status = "landed" if orb.broken else "active"
    return without_ended_stays(replace(mage, wounds=wounds, orb=orb, status=status, stays=tuple(going_on))), news


def _refreshed(mage: Mage, sky: AerialBattle) -> Mage:
    """Whoever is down stays out of this fight, even with a whole orb."""
    if mage.status != "active":
        return mage
    return replace(mage, shield=sky.shield_cap(mage), heat=0, effect=None, enchantments=())


def resupply(sky: AerialBattle, name: str, catalog: Catalog) -> AerialBattle:
    """A mage carries nothing that runs out, so there is only the orb to repair."""
    mage = sky[name]
    if mage.status == "dead":
        return sky
    return sky.changed(without_ended_stays(replace(mage, orb=replace(mage.orb, broken=False))))

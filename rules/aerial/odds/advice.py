"""An order's odds for its player: against enemies who hover, and against enemies who evade."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction

from rules.aerial.mechanics.overheat import chances, overheat
from rules.aerial.model.battle import STEPS, AerialBattle
from rules.aerial.model.mage import Mage
from rules.aerial.model.numbers import Numbers
from rules.aerial.model.order import Attack, Order
from rules.aerial.odds.exact import Fate, fates
from rules.aerial.odds.likeness import likeness
from rules.aerial.orders.defaults import within_limits
from rules.aerial.sheet import mage_from
from rules.catalog import Catalog
from rules.notes import Fact, Lines, Note, note
from rules.odds.numbers import decimal, percent, percents
from rules.odds.veils import redacted_for
from rules.odds.work import StepBudget

# Steps of work for one answer on Discord: fewer than a file gets, since all servers share the bot's threads.
LIMIT = 500_000
MOST_SHOWN = 3
MOST_SHOWN_JOINTLY = 6


def as_known(sky: AerialBattle, name: str, catalog: Catalog) -> AerialBattle:
    plain = mage_from({"name": "-", "side": "-"}, catalog)
    plain = replace(plain, shield=sky.shield_cap(plain))

    def likeness_of(mage: Mage) -> Mage:
        # A mage who is no longer active is taken to have no shield, since a mortal wound has been through it.
        assumed = plain if mage.status == "active" else replace(plain, shield=0)
        return likeness(mage, assumed, sky.house_rules, sky.numbers)

    return redacted_for(sky, name, plain, likeness_of)


def prospects(order: Order, sky: AerialBattle, name: str) -> Lines:
    mage = sky[name]
    named = dict.fromkeys([*_attacked(order, sky), *([order.approach.target] if order.approach else [])])
    shown = [sky[each] for each in named][:MOST_SHOWN]
    foes = [each for each in shown if each.side != mage.side]
    if not foes:
        foes = sorted(sky.targets(name), key=lambda foe: STEPS.index(sky.distance(name, foe.name)))[:1]
    others = [*foes, *(each for each in shown if each not in foes)]
    budget, lines = StepBudget(LIMIT), []
    for evading in (False, True) if foes else (False,):
        orders = {each.name: _supposed(sky, each, name if each in foes else None, evading) for each in sky.standing}
        found = fates(sky, orders | {name: order})
        budget.spend(sum(found[each.name].steps for each in (mage, *others)))
        if foes:
            lines.append(note("odds-aerial-if", evading=int(evading), names=tuple(foe.who for foe in foes)))
            lines += [_plan(foe, orders[foe.name]) for foe in foes]
        lines += [_dealt(found[each.name]) for each in others if found[each.name].threats]
        lines += _risked(found[name], sky, foes)
    lines += _heat(mage, order, sky.numbers)
    if len(named) > MOST_SHOWN:
        lines.append(note("odds-more-targets", count=len(named) - MOST_SHOWN))
    lines += [_assumed(each) for each in others if each.numbers != "all"]
    return [*lines, note("odds-aerial-basis")]


def joint_prospects(orders: Mapping[str, Order], sky: AerialBattle) -> Lines:
    """Each enemy is supposed to fire back at the first who attacks them, which leaves them as much for repair."""
    attackers: dict[str, str] = {}
    for name, order in orders.items():
        for target in _attacked(order, sky):
            attackers.setdefault(target, name)
    shown = [sky[target] for target in attackers][:MOST_SHOWN_JOINTLY]
    if not shown:
        return [note("joint-odds-no-attacks")]
    side = sky[next(iter(orders))].side
    answered = {target: name for target, name in attackers.items() if sky[target].side != side}
    budget, lines = StepBudget(LIMIT), []
    for evading in (False, True):
        supposed = {each.name: _supposed(sky, each, answered.get(each.name), evading) for each in sky.standing}
        found = fates(sky, {**supposed, **orders})
        budget.spend(sum(found[each.name].steps for each in shown))
        lines.append(note("odds-aerial-if", evading=int(evading), names=tuple(each.who for each in shown)))
        lines += [_dealt(found[each.name]) for each in shown if found[each.name].threats]
    if len(attackers) > len(shown):
        lines.append(note("odds-more-targets", count=len(attackers) - len(shown)))
    return [*lines, *(_assumed(each) for each in shown if each.numbers != "all"), note("joint-odds-basis")]


def _attacked(order: Order, sky: AerialBattle) -> list[str]:
    """The order's targets, less the allies whom it only helps."""
    cast_at = [each for cast in order.casts if not sky.spells[cast.spell].for_allies for each in cast.targets]
    return list(dict.fromkeys([*(attack.target for attack in order.attacks), *cast_at]))


def _supposed(sky: AerialBattle, mage: Mage, target: str | None, evading: bool) -> Order:
    """Hover and fire everything; or evade in full, fire once and repair. Neither overheats."""
    full = mage.throughput
    attacks = (Attack(target, full),) * (1 if evading else mage.orb.ceiling) if target else ()
    # A hidden fighter cannot be aimed at, but is revealed by firing, so the odds treat them as visible.
    open_sky = sky.changed(replace(sky[target], hidden=False)) if target else sky
    return within_limits(
        Order(evade=mage.orb.evasion(full) * evading, attacks=attacks, shield=full * evading), open_sky, mage.name
    )


def _plan(foe: Mage, order: Order) -> Note:
    parts = []
    if order.hover:
        parts.append(note("aerial-words-hover"))
    if order.evade:
        parts.append(note("aerial-words-evade", energy=order.evade))
    if order.shield:
        parts.append(note("aerial-words-shield", energy=order.shield))
    if order.attacks:
        energy = sum(attack.energy for attack in order.attacks)
        parts.append(note("odds-aerial-fire", count=len(order.attacks) if energy else 0, energy=energy))
    return note("odds-aerial-plan", who=foe.who, order=tuple(parts) or note("words-nothing"))


def _harm(fate: Fate) -> dict[str, Fact]:
    grave = sum((chance for wound, chance in fate.wound.items() if wound in ("mortal", "fatal")), Fraction(0))
    hurt = 1 - fate.wound.get(None, Fraction(0))
    return {
        "hit": percents(each.chance for each in fate.threats),
        "damage": decimal(fate.damage.mean),
        "harm": note("odds-aerial-harm", wound=percent(hurt), grave=percent(grave))
        if hurt
        else note("odds-aerial-dying" if fate.mage.status == "dying" else "odds-aerial-unharmed"),
    }


def _dealt(fate: Fate) -> Note:
    return note("odds-aerial-dealt", target=fate.mage.who, **_harm(fate))


def _risked(fate: Fate, before: AerialBattle, foes: list[Mage]) -> Iterator[Note]:
    if fate.threats:
        yield note("odds-aerial-risked", **_harm(fate))
    if (cap := before.shield_cap(fate.mage)) and fate.mage.status != "dying":
        yield note("odds-aerial-shield", shield=decimal(fate.shield.mean), cap=cap)
    for foe in foes if fate.order.move else ():
        distance = fate.sky.distance(fate.mage.name, foe.name)
        moved = int(distance != before.distance(fate.mage.name, foe.name))
        yield note("odds-aerial-distance", who=foe.who, distance=note(f"aerial-distance-{distance}"), moved=moved)
    if escape := fate.status.get("escaped"):
        yield note("odds-aerial-escape", chance=percent(escape))


def _heat(mage: Mage, order: Order, numbers: Numbers) -> Iterator[Note]:
    if (heat := overheat(order, mage)) and mage.status != "dying":
        faces = chances(heat, mage, numbers)
        safe, broken = faces["nothing"] + faces["carried"], faces["broken"]
        shares = {"carried": faces["carried"], "hampered": numbers.overheat_die - safe - broken, "broken": broken}
        facts = {key: percent(Fraction(count, numbers.overheat_die)) for key, count in shares.items()}
        yield note("odds-aerial-heat", heat=heat, **facts)


def _assumed(mage: Mage) -> Note:
    orb = mage.orb
    return note("odds-aerial-assumed", who=mage.who, throughput=orb.throughput, ceiling=orb.ceiling, shield=mage.shield)

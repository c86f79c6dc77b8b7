"""One round: everything happens at once, so every step reads the mages as the round found them."""

from collections.abc import Mapping
from dataclasses import replace

from rules.aerial.mechanics import gm_questions
from rules.aerial.mechanics.attacks import Harm, die_label, exchange_fire, stance
from rules.aerial.mechanics.casting import announce_casts, known_spells
from rules.aerial.mechanics.catching import settle_falls
from rules.aerial.mechanics.distance import has_escaped, manoeuvre
from rules.aerial.mechanics.enchantments import enchant, faded
from rules.aerial.mechanics.overheat import overheat, roll_overheat
from rules.aerial.mechanics.shield import settle_shield
from rules.aerial.mechanics.wounds import roll_wound, within_limit
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.mage import BASIC_SPELLS, Mage
from rules.aerial.model.order import Order
from rules.events import Chronicle, Outcome
from rules.labelled_dice import Dice
from rules.missions.tasks import tell_done
from rules.notes import Who


def resolve(before: AerialBattle, orders: Mapping[str, Order], dice: Dice) -> Outcome[AerialBattle]:
    chronicle = Chronicle(before, dice.answers)
    before = _unmasked(before, orders, chronicle)
    for mage in before.standing:
        _announce(mage, orders[mage.name], chronicle)
        announce_casts(mage, orders[mage.name], before, chronicle)
        for task in orders[mage.name].tasks:
            tell_done(chronicle, before, mage.name, task.name)
    sky = enchant(manoeuvre(before, orders, chronicle), orders, chronicle)
    harm = exchange_fire(before, sky, orders, dice, chronicle)
    mages = [_outcome(mage, orders[mage.name], harm[mage.name], sky, dice, chronicle) for mage in sky.standing]
    sky = settle_falls(before, sky.changed(*map(faded, mages)), orders, chronicle)
    for question in gm_questions.questions(before, sky, orders):
        chronicle.ask(question)
    return chronicle.outcome(sky)


def _unmasked(sky: AerialBattle, orders: Mapping[str, Order], chronicle: Chronicle) -> AerialBattle:
    """Whoever fires, or aims a spell at somebody, is seen."""
    for mage in sky.standing:
        if mage.hidden and orders[mage.name].targets:
            chronicle.reveal(mage.name)
            sky = sky.changed(replace(mage, hidden=False))
    return sky


def _announce(mage: Mage, order: Order, chronicle: Chronicle) -> None:
    chronicle.tell(
        "aerial-flight",
        who=mage.who,
        stance=stance(mage, order),
        evading=int(order.evade > 0),
        target=Who(order.approach.target) if order.approach else "",
        straining=int(overheat(order, mage) > mage.heat),
        dying=int(mage.status == "dying"),
        machine=int(mage.machine),
    )
    chronicle.quote(mage.who, order)


def _outcome(mage: Mage, order: Order, harm: Harm, sky: AerialBattle, dice: Dice, chronicle: Chronicle) -> Mage:
    net = settle_shield(mage, order, harm.damage, sky.house_rules, dice, chronicle, sky.numbers)
    if harm.pierced:
        chronicle.show("aerial-roll-pierced", who=mage.who, damage=harm.pierced)
        if net > 0:
            chronicle.tell("aerial-shield-bypassed", who=mage.who, named=1)
    after = after_fire(mage, net)
    if after.status == "dead":
        chronicle.tell("aerial-last-breath", who=mage.who)
        return after
    if excess := max(0, -net) + harm.pierced:
        after = roll_wound(after, excess, dice, chronicle, sky.numbers)
        if sky.bounded:
            after = replace(after, wounds=within_limit(after.wounds))
    if heat := heat_to_roll(mage, order, after):
        after = roll_overheat(after, order, heat, dice, chronicle, sky.numbers)
    after = departed(after, order, sky)
    if after.status == "escaped":
        chronicle.tell("aerial-escaped", who=mage.who)
    return after


def after_fire(mage: Mage, net: int) -> Mage:
    """A mage after the shooting, before any roll. Last round's heat and effect end, and a dying mage dies."""
    status = "dead" if mage.status == "dying" else mage.status
    return replace(mage, shield=max(0, net), heat=0, effect=None, status=status)


def heat_to_roll(mage: Mage, order: Order, after: Mage) -> int:
    return 0 if after.status == "dead" else overheat(order, mage)


def departed(mage: Mage, order: Order, sky: AerialBattle) -> Mage:
    return replace(mage, status="escaped") if mage.status == "active" and has_escaped(mage, order, sky) else mage


def dice_of(sky: AerialBattle, name: str) -> dict[str, int]:
    spells, numbers = known_spells(sky[name], sky), sky.numbers
    dice = {
        "wound": numbers.wound_die,
        "overheat": numbers.overheat_die,
        "glitch": len(BASIC_SPELLS) + bool(spells),
        "repair": numbers.repair_die,
    }
    attacks = [
        ("", 1, 1, numbers.damage_die),
        *((key, each.cost, each.targets, each.damage_dice[1]) for key, each in spells.items() if each.dice),
    ]
    for key, cost, targets, sides in attacks:
        for number in range(1, (sky[name].orb.ceiling + numbers.max_overheat) // cost * targets + 1):
            dice |= {die_label("hit", number, key): numbers.hit_die, die_label("damage", number, key): sides}
    return dice

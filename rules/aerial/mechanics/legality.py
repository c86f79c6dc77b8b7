"""Which orders are legal. Each check raises the message that names its rule."""

from rules.aerial.mechanics.attacks import shots_of
from rules.aerial.mechanics.casting import can_name, cast_of, known_spells, reaches
from rules.aerial.mechanics.overheat import overheat, row_name
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.mage import Mage
from rules.aerial.model.order import Cast, Order
from rules.copying import replace
from rules.missions.tasks import priced
from rules.notes import Refusal, note


def validate(order: Order, sky: AerialBattle, name: str) -> Order:
    mage = sky[name]
    if not mage.in_fight:
        raise Refusal("aerial-illegal-out", who=mage.who, status=mage.status)
    _one_manoeuvre(order)
    order = _priced(staying_aloft(order, mage), mage, sky)
    if order.tasks:
        order = replace(order, tasks=priced(order.tasks, sky, name))
    _targets_in_fight(order, mage, sky)
    _plain_shot_alone(order, sky)
    _cast_once(order, sky)
    _hands_free(order, sky)
    _spells_work(order, mage)
    _last_spell(order, mage)
    _overheat_limit(order, mage, sky.numbers.max_overheat)
    return order


def staying_aloft(order: Order, mage: Mage) -> Order:
    """An order with no manoeuvre gets hover, if the mage has to pay for it."""
    hover = mage.pays_to_fly and not (order.evade or order.move)
    return order if hover == order.hover else replace(order, hover=hover)


def can_target(mage: Mage, target: str, sky: AerialBattle) -> bool:
    return target != mage.name and any(each.name == target and not each.hidden for each in sky.standing)


def _priced(order: Order, mage: Mage, sky: AerialBattle) -> Order:
    """An order may be older than the round, so its spells are looked up anew."""
    for cast in order.casts:
        if cast.spell not in known_spells(mage, sky):
            raise Refusal("aerial-illegal-no-spell", who=mage.who, spell=cast.name or cast.spell)
        spell = sky.spells[cast.spell]
        if spell.takes_target and not cast.target:
            raise Refusal("aerial-illegal-unaimed", spell=spell.name)
        if spell.variable and 0 < cast.energy < spell.cost:
            raise Refusal("aerial-illegal-too-little", spell=spell.name, least=spell.cost)
    casts = tuple(cast_of(cast.spell, sky, cast.target, cast.energy, cast.others) for cast in order.casts)
    return order if casts == order.casts else replace(order, casts=casts)


def _cast_once(order: Order, sky: AerialBattle) -> None:
    cast = [each.spell for each in order.casts]
    for key in cast:
        if cast.count(key) > 1 and not sky.spells[key].dice:
            raise Refusal("aerial-illegal-twice", spell=sky.spells[key].name)


def _one_manoeuvre(order: Order) -> None:
    if order.hover and (order.evade or order.move):
        raise Refusal("aerial-illegal-hover")
    if order.approach and order.retreat:
        raise Refusal("aerial-illegal-two-moves")


def _targets_in_fight(order: Order, mage: Mage, sky: AerialBattle) -> None:
    for cast in order.casts:
        _spell_targets(cast, mage, sky)
    named = [attack.target for attack in order.attacks]
    named += [target for cast in order.casts if not sky.spells[cast.spell].on_others for target in cast.targets]
    for target in named + ([order.approach.target] if order.approach else []):
        if target == mage.name:
            raise Refusal("aerial-illegal-self")
        if not can_target(mage, target, sky):
            # The same answer for a fallen, a hidden and an unknown fighter, so that guessing names reveals nothing.
            raise Refusal("aerial-illegal-target", name=target)


def _spell_targets(cast: Cast, mage: Mage, sky: AerialBattle) -> None:
    spell = sky.spells[cast.spell]
    if len(cast.targets) > spell.targets or len(set(cast.targets)) < len(cast.targets):
        raise Refusal("aerial-illegal-many-targets", spell=spell.name, most=spell.targets)
    for target in cast.targets if spell.on_others else ():
        if target == mage.name:
            raise Refusal("aerial-illegal-self")
        if target not in sky or sky[target].hidden or not (spell.catches or sky[target].in_fight):
            raise Refusal("aerial-illegal-target", name=target)
        if not can_name(mage, spell, sky[target]):
            wanted = "falling" if spell.catches else spell.target
            raise Refusal("aerial-illegal-wrong-target", spell=spell.name, wanted=wanted, target=sky[target].who)
        # Nobody can close with a falling mage, so the round will not change this distance.
        if spell.catches and not reaches(spell, sky.distance(mage.name, target)):
            raise Refusal("aerial-illegal-too-far", spell=spell.name, target=sky[target].who)


def _hands_free(order: Order, sky: AerialBattle) -> None:
    for cast in order.casts:
        if sky.spells[cast.spell].catches and sky.spells[cast.spell].on_others and shots_of(order, sky):
            raise Refusal("aerial-illegal-hands-full", spell=sky.spells[cast.spell].name)


def _plain_shot_alone(order: Order, sky: AerialBattle) -> None:
    if len(shots_of(order, sky)) > 1 and not all(attack.energy for attack in order.attacks):
        raise Refusal("aerial-illegal-plain-shot")


def _spells_work(order: Order, mage: Mage) -> None:
    if mage.orb.broken and (order.attacks or order.energy):
        raise Refusal("aerial-illegal-broken")
    if mage.unarmed and order.attacks:
        raise Refusal("aerial-illegal-unarmed", who=mage.who)
    if order.labour and mage.effect == "hover_only":
        raise Refusal("aerial-illegal-effect", effect=note(f"aerial-effect-{row_name('hover_only', mage)}"))
    for spell, _ in order.spells:
        if mage.can_cast(spell) or (spell == "flight" and order.hover):
            continue
        if spell not in mage.orb.spells:
            raise Refusal("aerial-illegal-no-spell", who=mage.who, spell=note(f"aerial-spell-{spell}"))
        raise Refusal("aerial-illegal-effect", effect=note(f"aerial-effect-{row_name(str(mage.effect), mage)}"))


def _last_spell(order: Order, mage: Mage) -> None:
    if mage.status == "dying" and len(order.spells) + len(order.tasks) > 1:
        raise Refusal("aerial-illegal-last-spell")


def _overheat_limit(order: Order, mage: Mage, limit: int) -> None:
    if (heat := overheat(order, mage)) > limit:
        raise Refusal(
            "aerial-illegal-overheat",
            heat=heat,
            limit=limit,
            throughput=mage.throughput,
            ceiling=mage.orb.ceiling,
            carried=mage.heat,
        )

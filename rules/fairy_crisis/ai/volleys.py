"""The ways to spend a round's AP on attacks with one weapon at one foe."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rules.fairy_crisis.ai.knowledge.means import Means, uses_paid_for
from rules.fairy_crisis.ai.knowledge.toughness import Blow
from rules.fairy_crisis.ai.situation import Situation
from rules.fairy_crisis.mechanics import action_points
from rules.fairy_crisis.mechanics.inventory import with_thing
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.gear import Item
from rules.fairy_crisis.model.order import BLOWS, Action, Order

_RELOAD = Action("reload")
_MOST_AIMED = 3
_MOST_KEPT = 2
# The chance that a shot kept on overwatch is fired and hits.
_SHOWS_UP = 0.4
# Of two equal volleys, the one with a weapon reads better.
_BARE_HANDED = 0.8
# The share of a later reload's cost that is felt now. The fight may be over by then.
_RELOAD_LATER = 0.7
# The rounds of its use that a weapon is taken to be worth, when a blow would wear it.
_WEAPON_LIFE = 1.5


class Volley(NamedTuple):
    actions: tuple[Action, ...]
    ap: int
    value: float


def volleys(situation: Situation, means: Means, foe: Agent | None, *, still: bool) -> list[Volley]:
    """The best one for each number of AP. With no attack to make, it only readies the weapon."""
    thing, ap = means.thing, situation.ap - means.stowed * action_points.AP["swap"]
    if isinstance(thing, Item) and thing.kind == "ranged":
        found = list(_shots(situation, means, thing, foe, ap, aims=still and situation.character.aims))
        if still and not foe and situation.character.aims and situation.field.revised:
            found += _kept_shots(situation, thing, found[0].value)
    elif isinstance(thing, Item) and thing.kind == "device":
        found = list(_uses(situation, means, thing, foe)) if foe and still else []
    else:
        found = [Volley((), 0, 0), *(_blows(situation, means, foe, ap) if foe else ())]
    found = [each for each in found if each.ap <= ap]
    best: dict[int, Volley] = {}
    for volley in [each for each in found if has_attack(each.actions)] or found:
        if volley.ap not in best or volley.value > best[volley.ap].value:
            best[volley.ap] = volley
    if not (means.stowed and thing):
        return list(best.values())
    swap = with_thing("swap", thing)
    return [Volley((swap, *each.actions), each.ap + action_points.AP["swap"], each.value) for each in best.values()]


def has_attack(actions: tuple[Action, ...]) -> bool:
    return any(action.verb in ("shoot", "throw", *BLOWS) for action in actions)


def _most_attacks(situation: Situation, weapon: Item | None) -> int:
    most = situation.character.most_attacks
    return min(most, uses_paid_for(weapon, situation.me, situation.field)) if weapon else most


def chances_in_turn(dodges: float, chances: tuple[float, float], count: int) -> list[float]:
    """The chance of each attack of a series, when the first ones are met."""
    met, unmet = chances
    return [unmet + (met - unmet) * min(1, max(0, dodges - number)) for number in range(count)]


def _shots(
    situation: Situation, means: Means, gun: Item, foe: Agent | None, ap: int, *, aims: bool
) -> Iterator[Volley]:
    rate = max((situation.rate(means, each) for each in situation.ranking[gun.deals][:1]), default=0.1)
    reload_cost = _RELOAD_LATER * rate * gun.reload_ap / max(1, situation.ap)
    plain: list[float] = []
    aimed: list[float] = []
    if foe:
        most, dodges = min(_most_attacks(situation, gun), ap // gun.shoot_ap), situation.dodges(foe)
        plain = chances_in_turn(dodges, situation.chances(foe, melee=False), most)
        aimed = chances_in_turn(dodges, situation.chances(foe, melee=False, bonus=gun.aim_bonus), most)
    target = foe.name if foe else ""
    aim, shoot = Action("aim", target), Action("shoot", target)
    for aimed_shots in range(min(_MOST_AIMED, len(plain)) + 1 if aims and gun.aim_bonus else 1):
        actions: tuple[Action, ...] = ()
        blows: list[Blow] = []
        spent, value, ammo, spare, jammed = 0, 0.0, gun.ammo, gun.spare, gun.jammed
        for number in range(len(plain) + 1):
            loaded = min(spare, max(0, gun.magazine - ammo))
            lacking = 1 if jammed else loaded / max(1, gun.magazine)
            yield Volley(actions, spent, value - reload_cost * lacking)
            if lacking:
                yield Volley((*actions, _RELOAD), spent + gun.reload_ap, value)
            empty = gun.magazine and not ammo
            if not foe or number == len(plain) or (empty and not spare):
                break
            if jammed or empty:
                actions, spent = (*actions, _RELOAD), spent + gun.reload_ap
                ammo, spare, jammed = ammo + loaded, spare - loaded, False
            held = number == 0 and not means.stowed and situation.me.aim in ("", target)
            if number < aimed_shots and not held:
                actions, spent = (*actions, aim), spent + gun.aim_ap
            actions, spent, ammo = (*actions, shoot), spent + gun.shoot_ap, max(0, ammo - 1)
            if spent > ap:
                break
            blows.append(Blow(gun.damage, (aimed if number < aimed_shots or held else plain)[number]))
            value = situation.worth(foe) * situation.toughness[target].lost_to(blows, gun.deals, gun.harm)


def _kept_shots(situation: Situation, gun: Item, idle: float) -> Iterator[Volley]:
    """Overwatch, for a foe who could come within range or out of hiding. `idle` is the value of doing nothing."""
    me = situation.me
    near = [foe for foe in situation.ranking[gun.deals] if situation.metres(me, foe) <= gun.range + foe.now("speed")]
    if gun.jammed or (situation.foes and not near):
        return
    value = _SHOWS_UP * situation.toughness[(near[0] if near else me).name].share(gun.damage, gun.deals)
    most = min(_MOST_KEPT, _most_attacks(situation, gun), gun.ammo if gun.magazine else _MOST_KEPT)
    for count in range(1, most + 1):
        yield Volley((Action("overwatch"),) * count, count * gun.shoot_ap, idle + count * value)


def _uses(situation: Situation, means: Means, device: Item, foe: Agent) -> Iterator[Volley]:
    if device.area:
        return
    use = with_thing("use", device, target=foe.name)
    most = min(situation.character.most_attacks, int(means.attacks))
    chances = chances_in_turn(situation.dodges(foe), situation.chances(foe, melee=False), most)
    for count in range(1, most + 1):
        blows = [Blow(device.damage, chance) for chance in chances[:count]]
        value = situation.toughness[foe.name].lost_to(blows, device.deals, device.harm)
        yield Volley((use,) * count, count * (device.use_ap or 0), situation.worth(foe) * value)


def _blows(situation: Situation, means: Means, foe: Agent, ap: int) -> Iterator[Volley]:
    weapon = means.thing if isinstance(means.thing, Item) else None
    might = action_points.might(situation.me, Order(), situation.field.tables)
    verbs: dict[int, Any]
    if weapon:
        sizes_allowed = action_points.strike_range(weapon, situation.field)
        verbs = dict.fromkeys(sizes_allowed[: max(1, ap - sizes_allowed[0] + 1)], "strike")
        damage = {size: action_points.strike_damage(weapon, size, might) for size in verbs}
        wear = {
            size: action_points.strike_wear(weapon, size, might, situation.field) / weapon.durability for size in verbs
        }
    else:
        verbs = {size: verb for verb, sizes in reversed(action_points.UNARMED.items()) for size in sizes}
        if situation.me.name in situation.grapples:
            verbs = {size: verb for size, verb in verbs.items() if verb != "slam"}
        damage = {size: action_points.unarmed_damage(size, might) for size in verbs}
        wear = dict.fromkeys(verbs, 0)
    weakest, strongest, most = min(verbs), max(verbs), _most_attacks(situation, weapon)
    actions = {size: Action(verb, foe.name, amount=size) for size, verb in verbs.items() if size <= ap}
    chances = chances_in_turn(situation.dodges(foe), situation.chances(foe, melee=True), most)
    toughness, harm = situation.toughness[foe.name], weapon.harm if weapon else "blunt"
    worth = situation.worth(foe) * situation.character.zeal * (1 if weapon else _BARE_HANDED)
    weapon_worth = _WEAPON_LIFE * situation.rate(means, foe) * (situation.caution > 0)
    top = min(ap, most * strongest)
    for total in range(top, max(weakest, top - 2 * most) - 1, -1):
        # Many small blows lose least to a dodge and roll the most criticals. Few large ones waste the least AP.
        for count in {min(most, total // weakest), -(-total // strongest)}:
            size, larger = divmod(total, count)
            sizes = [size + 1] * larger + [size] * (count - larger)
            if size >= weakest and sizes[0] <= strongest:
                blows = [Blow(damage[each], chance) for each, chance in zip(sizes, chances, strict=False)]
                value = worth * toughness.lost_to(blows, means.deals, harm)
                value -= weapon_worth * min(1, sum(wear[each] for each in sizes))
                yield Volley(tuple(actions[each] for each in sizes), total, value)

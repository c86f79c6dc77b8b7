"""Blows, shots and grenades."""

from rules.copying import replace
from rules.editing.own_wording import story_facts
from rules.fairy_crisis.mechanics import action_points, magic
from rules.fairy_crisis.mechanics.movement import stand_still
from rules.fairy_crisis.mechanics.turn import Attack, Turn
from rules.fairy_crisis.model.battle import Charge
from rules.fairy_crisis.model.gear import Item
from rules.fairy_crisis.model.order import Action


def in_hand(turn: Turn, action: Action, kind: str) -> Item:
    weapon = turn.carried(action.item or turn.agent.hand) if action.item or turn.agent.hand else None
    if weapon is None or weapon.kind != kind:
        turn.refuse(f"needs-{kind}")
    if weapon.key != turn.agent.hand:
        turn.refuse("not-in-hand", item=weapon.name)
    return weapon


def spend_on(turn: Turn, item: Item, ap: int) -> None:
    """The AP of one use of an item and its Performance cost: both, or neither and a refusal."""
    turn.check_ap(ap)
    magic.pay_for(turn, item)
    turn.spend(ap)


def _put_into(turn: Turn, action: Action, allowed: range, weapon: Item | None = None) -> int:
    """Spend a blow's AP, and give the Might behind it."""
    if action.amount not in allowed:
        turn.refuse("blow", verb=action.verb, least=allowed[0], most=allowed[-1])
    turn.foe(action.target, 0)
    if weapon:
        spend_on(turn, weapon, action.amount)
    else:
        turn.spend(action.amount)
    return action_points.might(turn.start, turn.order, turn.field.tables)


def strike(turn: Turn, action: Action) -> None:
    weapon = in_hand(turn, action, "melee")
    blow = (weapon, action.amount, _put_into(turn, action, action_points.strike_range(weapon, turn.field), weapon))
    attack = _attack(turn, action, action_points.strike_damage(*blow), weapon)
    turn.attack(replace(attack, wear=action_points.strike_wear(*blow, turn.field)))


def unarmed(turn: Turn, action: Action) -> None:
    strength = _put_into(turn, action, action_points.UNARMED[action.verb])
    turn.attack(_attack(turn, action, action_points.unarmed_damage(action.amount, strength)))


def _attack(turn: Turn, action: Action, damage: int, weapon: Item | None = None) -> Attack:
    attack = Attack(
        who=turn.start.name, target=action.target, number=turn.attacks_written, verb=action.verb, damage=damage
    )
    if weapon is None:
        return attack
    return replace(attack, weapon=weapon, name=weapon.name, deals=weapon.deals, harm=weapon.harm, story=weapon.story)


def aim(turn: Turn, action: Action) -> None:
    weapon = in_hand(turn, action, "ranged")
    stand_still(turn)
    if action.target:
        turn.foe(action.target, weapon.range)
    turn.spend(weapon.aim_ap)
    turn.agent = replace(turn.agent, aim=action.target)


def ready_to_fire(turn: Turn, action: Action) -> Item:
    """The weapon in hand, with a cartridge besides those that are kept on overwatch."""
    weapon = in_hand(turn, action, "ranged")
    if weapon.jammed:
        turn.refuse("jammed", item=weapon.name)
    if weapon.magazine and weapon.ammo <= len(turn.watches):
        turn.refuse("empty", item=weapon.name)
    return weapon


def shoot(turn: Turn, action: Action) -> None:
    weapon = ready_to_fire(turn, action)
    turn.foe(action.target, weapon.range)
    spend_on(turn, weapon, weapon.shoot_ap)
    fire(turn, weapon, action.target)


def fire(turn: Turn, weapon: Item, target: str, penalty: int = 0, *, sudden: bool = False) -> None:
    bonus = weapon.aim_bonus if turn.agent.aim in ("", target) else 0
    if turn.agent.aim is not None:
        turn.agent = replace(turn.agent, aim=None)
    attack = _attack(turn, Action("shoot", target), weapon.damage, replace(weapon, ammo=max(0, weapon.ammo - 1)))
    turn.attack(replace(attack, aim=bonus - penalty, sudden=sudden))


def reload(turn: Turn, action: Action) -> None:
    """It also clears a jam."""
    weapon = in_hand(turn, action, "ranged")
    loaded = min(weapon.spare, max(0, weapon.magazine - weapon.ammo))
    if not loaded and not weapon.jammed:
        turn.refuse("no-spare" if weapon.ammo < weapon.magazine else "loaded", item=weapon.name)
    turn.spend(weapon.reload_ap)
    turn.agent = turn.agent.with_item(
        replace(weapon, ammo=weapon.ammo + loaded, spare=weapon.spare - loaded, jammed=False)
    )
    turn.tell("reloads", item=weapon.name)


def landing(turn: Turn, action: Action) -> str:
    """The place thrown at: the one named, or where the fighter thrown at is or is heading."""
    if action.target:
        return turn.field.bound_for(turn.fighter(action.target))
    if action.place not in (turn.field.places or ("",)):
        turn.refuse("place", name=action.place, known=turn.field.places)
    return action.place


def throw(turn: Turn, action: Action) -> None:
    grenade, place = turn.carried(action.item), landing(turn, action)
    if grenade.kind != "grenade":
        turn.refuse("not-grenade", item=grenade.name)
    if (metres := turn.field.metres_to(turn.agent, place)) > grenade.range:
        turn.refuse("throw-range", place=place, metres=metres, range=grenade.range)
    spend_on(turn, grenade, action_points.AP["throw"] + action.aimed)
    turn.agent, turn.throws = turn.agent.with_item(used(grenade)), turn.throws + 1
    turn.noticed = True
    wide = not action.aimed and turn.scatters(turn.throws)
    turn.tell(
        "throws",
        private=False,
        item=grenade.name,
        place=place,
        wide=int(wide),
        fuse=grenade.fuse,
        **story_facts(grenade.story),
    )
    if not wide:
        turn.charges.append(Charge(item=grenade, place=place, fuse=grenade.fuse))


def used(item: Item) -> Item:
    return item if item.count is None else replace(item, count=item.count - 1)

"""An attack against its defence: who defends against what, the opposed roll, and Luck."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import floor

from rules.copying import replace
from rules.editing.own_wording import story_facts
from rules.events import Chronicle
from rules.fairy_crisis.mechanics.action_points import DEFENCE_AP, INTERRUPT_AP
from rules.fairy_crisis.mechanics.damage import Hit
from rules.fairy_crisis.mechanics.turn import Attack, Turn
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.gear import Item, exact
from rules.fairy_crisis.model.order import Order
from rules.fairy_crisis.model.tables import TABLE_DIE, Tables, row_for
from rules.labelled_dice import Dice
from rules.notes import Fact, Who

OPPOSED_DICE = 3
OPPOSED_DIE = 100


def opposed_total(faces_sum: int, modifier: int) -> int:
    return faces_sum // OPPOSED_DICE + modifier


def attacker_wins(attack_total: int, defence_total: int) -> bool:
    return attack_total > defence_total


def attack_modifier(attack: Attack, attacker: Agent) -> int:
    return attacker.now("mobility" if attack.melee else "perception") + attack.aim


def defence_of(attack: Attack, target: Agent, order: Order | None, tables: Tables) -> tuple[str, int] | None:
    """The kind of defence against an attack and its modifier, or None if the attack lands with no roll.

    `order` is the target's, or None if they spend no AP on this attack.
    """
    cover = tables.cover_bonus if target.in_cover and not attack.melee else None
    if order is None:
        return None if cover is None else ("cover", cover)
    # A heavy weapon is easier to dodge and harder to parry.
    heft = floor((exact(attack.weapon.weight) - 1) * tables.weight_bonus) if attack.weapon and attack.melee else 0
    held = target.item(target.hand)
    armed = held is not None and held.kind == "melee" and not held.broken and not target.separated
    parries = attack.melee and (order.guard == "parry" or (order.guard == "best" and armed and heft < 0))
    return (
        ("parry", target.now("mobility") - heft) if parries else ("dodge", target.now("mobility") + heft + (cover or 0))
    )


def defence_pool(turn: Turn, stopped_oneself: bool = False) -> int:
    """The AP that a fighter has for dodging and parrying."""
    order = turn.order
    set_apart = max(0, (order.self_interrupts or 0) - INTERRUPT_AP * stopped_oneself)
    left = turn.reserve - set_apart
    return max(0, left if order.defence is None else min(left, order.defence))


def luck_shift(attacker: Agent, target: Agent, tables: Tables) -> int:
    return int((attacker.luck - target.luck) / tables.luck_step)


def luck_result(attack: Attack, total: int, tables: Tables) -> str:
    """Only a gun can jam."""
    result = row_for(tables.luck, total).result
    return "nothing" if result == "jam" and attack.verb != "shoot" else result


def jammed(weapon: Item) -> Item:
    """A jammed shot is not fired, so its cartridge goes back into the magazine."""
    return replace(weapon, jammed=True, ammo=weapon.ammo + bool(weapon.magazine))


def weapon_after(attack: Attack, outcome: str) -> Item | None:
    """A blow wears its weapon if it lands or is parried."""
    if attack.weapon and attack.wear and outcome in ("hit", "parry"):
        return replace(attack.weapon, durability=attack.weapon.durability - attack.wear)
    return attack.weapon


def hit_of(attack: Attack, *, lucky: bool = False) -> Hit:
    return Hit(attack.target, attack.damage, attack.deals, attack.harm, lucky=lucky, by=attack.who, means=attack.name)


def falls_wide(face: int, tables: Tables) -> bool:
    return face <= tables.throw_scatter


def _can_meet(attack: Attack, target: Agent) -> bool:
    """Nobody dodges what cannot hurt them, and whoever is held can fend off only the holder."""
    return target.feels(attack.deals) and not attack.sudden and target.held_by in ("", attack.who)


def threats(attacks: Sequence[Attack], target: Agent) -> list[Attack]:
    """The attacks that a fighter would meet, the most damaging first. Ties stay in roster order, then as written."""
    harmful = (each for each in attacks if each.target == target.name and _can_meet(each, target))
    return sorted(harmful, key=lambda attack: -attack.damage)


class Guards:
    """Who defends against what. It follows from the orders, before any die."""

    def __init__(self, field: FairyBattle, plans: Mapping[str, Turn], pools: Mapping[str, int]) -> None:
        self._field = field
        self.plans = plans
        coming = [attack for plan in plans.values() for attack in plan.attacks]
        self._foreseen = {(attack.who, attack.number): attack.target for attack in coming}
        self._met: set[tuple[str, int]] = set()
        self._defences_left: Counter[str] = Counter()
        for name, pool in pools.items():
            met = threats(coming, plans[name].agent)[: pool // DEFENCE_AP]
            self._met.update((attack.who, attack.number) for attack in met)
            self._defences_left[name] = pool // DEFENCE_AP - len(met)

    def admit(self, attack: Attack) -> None:
        """An attack that has shifted to a new target is met with the AP that the foreseen ones leave."""
        key = (attack.who, attack.number)
        if not self.plans[attack.who].order.shift_fire or self._foreseen.get(key) == attack.target:
            return
        self._met.discard(key)
        if self._defences_left[attack.target] and _can_meet(attack, self.plans[attack.target].agent):
            self._defences_left[attack.target] -= 1
            self._met.add(key)

    def meets(self, attack: Attack) -> bool:
        """Whether the target spends AP on it."""
        return (attack.who, attack.number) in self._met

    def against(self, attack: Attack) -> tuple[str, int] | None:
        field, plan = self._field, self.plans.get(attack.target)
        # Cover taken this round counts for all of it. Nothing else about the target changes before the round ends.
        target = replace(field[attack.target], in_cover=plan.agent.in_cover) if plan else field[attack.target]
        return defence_of(attack, target, plan.order if plan and self.meets(attack) else None, field.tables)


class Contest:
    """Settles attacks as the fighters' turns deliver them."""

    def __init__(self, field: FairyBattle, guards: Guards, dice: Dice, chronicle: Chronicle) -> None:
        self.hits: list[Hit] = []
        self.defences: Counter[str] = Counter()
        self._field = field
        self._guards = guards
        self._dice = dice
        self._chronicle = chronicle

    def deliver(self, attack: Attack) -> Item | None:
        self._guards.admit(attack)
        weapon, luck = attack.weapon, self._luck(attack)
        if luck == "jam" and weapon:
            self._tell(attack, "jam")
            return jammed(weapon)
        outcome = self._outcome(attack)
        self._tell(attack, outcome)
        if outcome == "hit":
            self.hits.append(hit_of(attack, lucky=luck == "gear"))
        weapon = weapon_after(attack, outcome)
        if weapon and weapon is not attack.weapon:
            who = Who(attack.who)
            self._chronicle.show("fc-roll-wear", who=who, item=weapon.name, wear=attack.wear, left=weapon.durability)
            self._chronicle.tell("fc-weapon-worn", who=who, item=weapon.name, broken=int(weapon.broken))
        return weapon

    def _tell(self, attack: Attack, outcome: str) -> None:
        """`outcome` is hit, dodge, parry, cover or jam."""
        if attack.verb == "throw":
            self._chronicle.tell("fc-hurls", **_parties(attack), item=attack.name or "", outcome=outcome)
            return
        self._chronicle.tell(
            "fc-attack",
            **_parties(attack),
            verb=attack.verb,
            item=attack.name or "",
            outcome=outcome,
            aimed=int(attack.aim > 0),
            harm=attack.harm if attack.deals == "physical" else "energy",
            device=int(attack.device),
            at_machine=int(self._field[attack.target].machine),
            **story_facts(attack.story),
        )

    def _luck(self, attack: Attack) -> str:
        field = self._field
        if not field.house_rules.luck:
            return "nothing"
        face = self._dice.die(f"{attack.who}/attack/{attack.number}/luck", TABLE_DIE)
        shift = luck_shift(field[attack.who], field[attack.target], field.tables)
        result = luck_result(attack, face + shift, field.tables)
        self._chronicle.show(
            "fc-roll-luck", **_parties(attack), face=face, shift=shift, total=face + shift, result=result
        )
        if self._is_open(attack.who):
            # The table sees the bare die, since its modifier would give away the target's Luck.
            self._chronicle.show_instead("fc-roll-own-luck", **_parties(attack), face=face, result=result)
        return result

    def _outcome(self, attack: Attack) -> str:
        field, chronicle, label = self._field, self._chronicle, f"{attack.who}/attack/{attack.number}"
        defence = self._guards.against(attack)
        if defence is None:
            chronicle.show("fc-roll-undefended", **_parties(attack), damage=attack.damage)
            if self._is_open(attack.who):
                chronicle.show_instead("fc-roll-own-undefended", **_parties(attack), hit=1, damage=attack.damage)
            else:
                chronicle.show_instead("fc-roll-veiled", **_parties(attack), hit=1)
            return "hit"
        self.defences[attack.target] += self._guards.meets(attack)
        way, bonus = defence
        own, theirs = (self._dice.roll(each, OPPOSED_DICE, OPPOSED_DIE) for each in (label, f"{label}/defence"))
        modifier = attack_modifier(attack, field[attack.who])
        total, against = opposed_total(sum(own), modifier), opposed_total(sum(theirs), bonus)
        hit = int(attacker_wins(total, against))
        chronicle.show(
            "fc-roll-opposed",
            **_parties(attack),
            faces=own,
            modifier=modifier,
            total=total,
            way=way,
            defence_faces=theirs,
            defence_modifier=bonus,
            defence_total=against,
            hit=hit,
            damage=attack.damage,
        )
        seen = _parties(attack) | {"hit": hit}
        if self._is_open(attack.who):
            chronicle.show_instead(
                "fc-roll-own-attack", **seen, faces=own, modifier=modifier, total=total, damage=attack.damage
            )
        elif self._is_open(attack.target):
            chronicle.show_instead("fc-roll-own-defence", **seen, way=way, faces=theirs, modifier=bonus, total=against)
        else:
            chronicle.show_instead("fc-roll-veiled", **seen)
        return "hit" if hit else way

    def _is_open(self, name: str) -> bool:
        """Whether the table sees this fighter's side of a roll."""
        return self._field[name].numbers == "all"


def _parties(attack: Attack) -> dict[str, Fact]:
    return {"who": Who(attack.who), "target": Who(attack.target)}

"""The aerial sparring partner, and what a newcomer might try."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, cast

from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.order import Approach, Attack, Order
from rules.aerial.orders.defaults import fallback, within_limits
from rules.coach.hooks import Coach, Tip
from rules.events import Event
from rules.labelled_dice import Dice
from rules.notes import Fact, Who, note

# A shield follows Throughput, and this many times the pupil's outlasts the pupil's best first round, as a rule.
STURDINESS = 2
MOST_EVASION = 2


class AerialCoach(Coach[AerialBattle, Order]):
    safe_statuses = ("active", "left", "escaped")
    protection = "shield"

    def sparring_sheet(self, sheet: dict[str, Any], /) -> dict[str, Any]:
        orb = sheet["orb"]
        name = {"en": "Instructor's orb", "ru": "Сфера инструктора"}
        sturdy = {"name": name, "throughput": STURDINESS * orb["throughput"], "max_evasion": MOST_EVASION}
        return sheet | {"orb": orb | sturdy}

    def sparring_order(self, sky: AerialBattle, name: str, ai_dice: Dice, /) -> Order:
        """One light shot, which cannot get through a whole shield. It never repairs, so every hit on it counts."""
        if not (targets := sky.targets(name)):
            return fallback(sky, name)
        pupil = targets[0]
        harmless = sky.shield_cap(pupil) // sky.numbers.damage_die
        wish = Order(attacks=(Attack(pupil.name, min(1, harmless)),))
        if sky[name].status == "dying":
            return within_limits(wish, sky, name)
        if sky.distance(name, pupil.name) in ("long", "out"):
            return within_limits(replace(wish, approach=Approach(pupil.name, 1)), sky, name)
        return within_limits(replace(wish, evade=ai_dice.die(f"{name}/evade", MOST_EVASION + 1) - 1), sky, name)

    def tips(self, order: Order, sky: AerialBattle, after: AerialBattle, name: str, /) -> Iterator[Tip[Order]]:
        mage, numbers = sky[name], sky.numbers
        full, spare = mage.throughput, mage.orb.ceiling - order.energy
        shot = Attack(sky.targets(name)[0].name, full)

        def changed(**changes: Any) -> Order:
            return within_limits(replace(order, **changes), sky, name)

        left, cap = after[name].shield, sky.shield_cap(mage)
        if 2 * left <= cap and (order.shield < full or order.evade < full):
            # More fire may have been best in the round just played, but it is no advice for the next.
            low = note("aerial-tip-low", left=left, cap=cap, die=numbers.repair_die)
            yield Tip(low, changed(shield=full, attacks=order.attacks[:1] or (shot,)))
            yield Tip(low, changed(evade=full, shield=full, attacks=order.attacks[:1] or (shot,)))
            return
        if spare > 0:
            unspent = note("aerial-tip-unspent", spare=spare, ceiling=mage.orb.ceiling)
            yield Tip(unspent, changed(attacks=(*order.attacks, shot._replace(energy=min(full, spare)))))
            yield Tip(unspent, changed(shield=full))
        if order.shield < full:
            repair = note("aerial-tip-repair", die=numbers.repair_die)
            yield Tip(repair, changed(shield=full, attacks=order.attacks[:1]))
        if order.evade < full:
            yield Tip(note("aerial-tip-evade", defence=numbers.evade_defence), changed(evade=full))
        if order.evade and order.attacks:
            aim = note("aerial-tip-aim", penalty=numbers.evade_penalty, bonus=numbers.hover_bonus)
            yield Tip(aim, changed(evade=order.evade - 1))
        if order.shield:
            yield Tip(
                note("aerial-tip-fire", die=numbers.damage_die), changed(shield=0, attacks=(*order.attacks, shot))
            )

    def damage_taken(self, events: Sequence[Event], name: str, /) -> int:
        shots = (each.note.facts for each in events if each.note.key in ("aerial-roll-attack", "aerial-roll-shot"))
        return sum(cast(int, shot["damage"]) for shot in shots if shot["target"] == Who(name))

    def lesson_facts(self, sky: AerialBattle, name: str, /) -> Mapping[str, Fact]:
        numbers = sky.numbers
        return {
            "repair_die": numbers.repair_die,
            "damage_die": numbers.damage_die,
            "max_overheat": numbers.max_overheat,
            "too_much": sky[name].throughput + 1,
            "long_range": f"{numbers.long_range:+}".replace("-", "−"),
        }

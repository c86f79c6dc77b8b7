"""The sparring partner of Fairy Crisis, and what a newcomer might try."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from rules.coach.hooks import Coach, Tip
from rules.fairy_crisis.mechanics.action_points import DEFENCE_AP
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import Action, Order
from rules.fairy_crisis.orders.defaults import LegalDraft
from rules.labelled_dice import Dice
from rules.notes import Fact, note

MOST_SHOTS = 2


class FairyCoach(Coach[FairyBattle, Order]):
    def sparring_sheet(self, sheet: dict[str, Any], /) -> dict[str, Any]:
        return sheet | {"items": ["pistol"], "hand": "pistol"}

    def sparring_order(self, field: FairyBattle, name: str, ai_dice: Dice, /) -> Order:
        """A shot or two without aiming, and one dodge."""
        draft = LegalDraft(Order(), field, name)
        draft.change(defence=DEFENCE_AP)
        for pupil in field.targets(name)[:1]:
            shot = Action("shoot", pupil.name)
            for _ in range(ai_dice.die(f"{name}/shots", MOST_SHOTS)):
                if not draft.add(shot):
                    draft.add(Action("reload"))
        return draft.order

    def tips(self, order: Order, field: FairyBattle, after: FairyBattle, name: str, /) -> Iterator[Tip[Order]]:
        agent, actions = field[name], order.actions
        shot = Action("shoot", field.targets(name)[0].name)
        if order.defence is not None:
            yield Tip(note("fc-tip-defend", ap=DEFENCE_AP), replace(order, defence=None))
        if not agent.in_cover and all(action.verb != "cover" for action in actions):
            yield Tip(note("fc-tip-cover"), replace(order, actions=(Action("cover"), *actions), defence=None))
        if not (weapon := agent.item(agent.hand)) or weapon.kind != "ranged":
            return
        yield Tip(note("fc-tip-shoot", ap=weapon.shoot_ap), replace(order, actions=(*actions, shot), defence=None))
        shots = [number for number, action in enumerate(actions) if action.verb == "shoot"]
        if shots and all(action.verb != "aim" for action in actions):
            aimed = (*actions[: shots[0]], Action("aim", shot.target), *actions[shots[0] :])
            aim = note("fc-tip-aim", ap=weapon.aim_ap, bonus=weapon.aim_bonus)
            yield Tip(aim, replace(order, actions=aimed, defence=None))
        if len(shots) > 1:
            fewer = (*actions[: shots[-1]], *actions[shots[-1] + 1 :])
            yield Tip(note("fc-tip-defend", ap=DEFENCE_AP), replace(order, actions=fewer, defence=None))

    def lesson_facts(self, field: FairyBattle, name: str, /) -> Mapping[str, Fact]:
        return {"dodge_ap": DEFENCE_AP}

"""An enemy's order for the round."""

from rules.fairy_crisis.ai import stances
from rules.fairy_crisis.ai.casting import magic
from rules.fairy_crisis.ai.plans import Plan, Planner
from rules.fairy_crisis.ai.sight import as_seen
from rules.fairy_crisis.ai.situation import Situation
from rules.fairy_crisis.ai.stances import Stance
from rules.fairy_crisis.ai.temperaments import CHARACTERS
from rules.fairy_crisis.mechanics.action_points import DEFENCE_AP
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import BLOWS, Action, Order
from rules.fairy_crisis.orders.defaults import LegalDraft, absorbable
from rules.labelled_dice import Dice
from rules.system import Temperament

# An ambusher strikes once it can do this share of the harm that it could do at any range.
_GOOD_MOMENT = 0.7
# With less than this share, a fighter is as good as out of the fight.
_IDLE = 0.25


def choose(field: FairyBattle, name: str, temperament: Temperament, ai_dice: Dice) -> Order:
    if not field[name].in_fight:
        return Order()
    situation = Situation(as_seen(field, name), name, CHARACTERS[temperament], ai_dice)
    if situation.me.separated and not situation.me.body_dead and (order := _back_to_body(situation)):
        return order
    quiet = _lies_in_wait(situation)
    planner = Planner(situation)
    plans = [plan for stance in _stances(situation, quiet=quiet) for plan in planner.plans(stance, quiet=quiet)]
    return _order(situation, _picked(situation, plans), quiet=quiet)


def _back_to_body(situation: Situation) -> Order | None:
    draft = LegalDraft(Order(), situation.field, situation.me.name)
    moved = draft.add(Action("move", place=situation.field.named(situation.me.body_at)))
    return draft.order if draft.add(Action("return")) or moved else None


def _is_patient(situation: Situation) -> bool:
    """One die serves the whole side, so that it moves together. Sooner or later it loses patience."""
    return situation.ai_dice.die(f"{situation.me.side}/patience", 4) <= situation.character.patience


def _reach(situation: Situation) -> float:
    """The harm that the fighter can do from where they stand, as a share of what they could do at any range."""
    now = ever = 0.0
    for means in situation.own_means:
        for foe in situation.ranking[means.deals]:
            rate = situation.worth(foe) * situation.rate(means, foe)
            ever = max(ever, rate)
            if situation.gap(situation.me, foe) <= means.range:
                now = max(now, rate)
    return now / ever if ever else 0


def _lies_in_wait(situation: Situation) -> bool:
    if not situation.me.hidden or not situation.character.patience:
        return False
    me = situation.me
    coming = any(situation.metres(me, situation.onward[foe.name]) < situation.metres(me, foe) for foe in situation.foes)
    return _reach(situation) < _GOOD_MOMENT and (coming or _is_patient(situation))


def _stances(situation: Situation, *, quiet: bool) -> list[Stance]:
    me, found = situation.me, list(stances.standing(situation))
    if len(situation.field.places) < 2 or me.pinned:
        return found
    endangered = found[0].blasts > 0
    if quiet and not endangered:
        return found
    advances = list(stances.advances(situation))
    if advances and _reach(situation) < _IDLE and not endangered and not _is_patient(situation):
        # Two sides that both waited for the other would wait for ever.
        return advances
    pressed = situation.caution and any(
        situation.metres(me, foe) <= 2 * foe.now("speed") for foe in situation.foes if not foe.separated
    )
    shoots = any(not means.melee for means in situation.own_means)
    if endangered or any(each.blasts for each in advances) or (pressed and shoots):
        found += stances.retreats(situation)
    return list({each.actions: each for each in (*found, *advances)}.values())


def _picked(situation: Situation, plans: list[Plan]) -> Plan:
    best = max(plans, key=lambda plan: plan.value)
    if not situation.character.slack:
        return best
    enough = best.value - situation.character.slack * (best.value - min(plan.value for plan in plans))
    good = [plan for plan in plans if plan.value >= enough and plan.stance.blasts <= best.stance.blasts]
    return good[situation.ai_dice.die(f"{situation.me.name}/order", len(good)) - 1]


def _order(situation: Situation, plan: Plan, *, quiet: bool) -> Order:
    field, me = situation.field, situation.me
    castings = magic(situation, plan.stance.after, quiet=quiet)
    # A round that needs few AP and no Might costs no life force.
    light = plan.ap + DEFENCE_AP * max(1, plan.dodges) <= field.tables.saving_ap
    saving = light and situation.caution > 0 and not any(action.verb in BLOWS for action in plan.actions)
    draft = LegalDraft(Order(saving=saving or 0 < me.life_force < field.tables.saving_ap), field, me.name)
    steps = [*((action,) for action in plan.actions), *castings]
    if not draft.add(*(action for step in steps for action in step)):
        for step in steps:
            draft.add(*step)
    if me.spells and (mana := min(me.max_mana - draft.turn.agent.mana, absorbable(draft.turn))) > 0:
        draft.add(Action("absorb", amount=mana))
    return draft.order

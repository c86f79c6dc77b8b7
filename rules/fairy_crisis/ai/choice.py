"""An enemy's order for the round."""

from contextlib import suppress

from rules.copying import replace
from rules.fairy_crisis.ai import duties, stances
from rules.fairy_crisis.ai.casting import Steps, magic
from rules.fairy_crisis.ai.knowledge.survey import survey_for
from rules.fairy_crisis.ai.patience import lies_in_wait, must_advance
from rules.fairy_crisis.ai.plans import Plan, Planner
from rules.fairy_crisis.ai.situation import Situation
from rules.fairy_crisis.ai.stances import Stance
from rules.fairy_crisis.ai.temperaments import CHARACTERS
from rules.fairy_crisis.ai.volleys import has_attack
from rules.fairy_crisis.mechanics.action_points import DEFENCE_AP
from rules.fairy_crisis.mechanics.squad.shift_fire import ANYBODY
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import BLOWS, MAX_ACTIONS, Action, Order
from rules.fairy_crisis.orders.defaults import LegalDraft, absorbable
from rules.labelled_dice import Dice
from rules.notes import Refusal
from rules.system import Temperament

_FORCEFUL = (*BLOWS, "grapple", "break_free")


def choose(field: FairyBattle, name: str, temperament: Temperament, ai_dice: Dice) -> Order:
    if not field[name].in_fight:
        return Order()
    situation = Situation(survey_for(field, field[name].side), name, CHARACTERS[temperament], ai_dice)
    if situation.me.held_by and situation.me.held_by not in situation.field:
        # The GM has hidden whoever holds them, so there is nobody to fight.
        return Order()
    if situation.me.separated and not situation.me.body_dead and (order := _back_to_body(situation)):
        return order
    if order := duties.way_out(situation) or duties.worn_out(situation):
        return order
    quiet = lies_in_wait(situation)
    planner = Planner(situation, quiet=quiet)
    plans = [plan for stance in _stances(situation, quiet=quiet) for plan in planner.plans(stance)]
    return _order(situation, _picked(situation, plans), quiet=quiet)


def _back_to_body(situation: Situation) -> Order | None:
    draft = LegalDraft(Order(), situation.field, situation.me.name)
    moved = draft.add(Action("move", place=situation.field.named(situation.me.body_at)))
    return draft.order if draft.add(Action("return")) or moved else None


def _stances(situation: Situation, *, quiet: bool) -> list[Stance]:
    if errand := duties.on_errand(situation):
        return errand
    me, found = situation.me, list(stances.standing(situation))
    if len(situation.field.places) < 2 or me.pinned:
        return found
    endangered = found[0].blasts > 0
    if (quiet or me.name in situation.grapples) and not endangered:
        return found
    # Whoever must not be lost leaves the attack to the others.
    kept_back = me.name in situation.goals.wards
    advances = [] if kept_back else list(stances.advances(situation))
    safe = [each for each in advances if not each.blasts]
    if safe and must_advance(situation):
        return safe
    pressed = (situation.caution or kept_back) and any(
        situation.metres(me, foe) <= foe.now("speed")
        and any(each.melee and each.thing and not each.stowed for each in situation.means[foe.name])
        for foe in situation.foes
    )
    shoots = any(not means.melee for means in situation.own_means)
    if endangered or (pressed and (shoots or kept_back)):
        found += stances.retreats(situation)
    found = list({each.actions: each for each in (*found, *advances)}.values())
    if stances.is_about_to_blow(situation):
        return [each for each in found if not each.blasts] or found
    return found


def _picked(situation: Situation, plans: list[Plan]) -> Plan:
    best = max(plans, key=lambda plan: plan.value)
    # Two who only ever dodged would never finish, so whoever can attack without walking into a blast does.
    attacking = [plan for plan in plans if has_attack(plan.actions) and plan.stance.blasts <= best.stance.blasts]
    if best.idle and not best.stance.after.moving and attacking:
        plans = attacking
        best = max(plans, key=lambda plan: plan.value)
    if not situation.character.slack:
        return best
    enough = best.value - situation.character.slack * (best.value - min(plan.value for plan in plans))
    good = [plan for plan in plans if plan.value >= enough and plan.stance.blasts <= best.stance.blasts]
    return good[situation.ai_dice.die(f"{situation.me.name}/order", len(good)) - 1]


def _order(situation: Situation, plan: Plan, *, quiet: bool) -> Order:
    field, me = situation.field, situation.me
    first, last = magic(situation, plan.stance, quiet=quiet)
    # A round that needs few AP and no Might costs no life force.
    light = plan.ap + DEFENCE_AP * max(1, plan.dodges) <= field.tables.saving_ap
    saving = light and situation.caution > 0 and not any(action.verb in _FORCEFUL for action in plan.actions)
    bare = Order(saving=saving or 0 < me.life_force < field.tables.saving_ap, tasks=plan.stance.tasks)
    draft = _legal_part(situation, bare, [*first, *((action,) for action in plan.actions), *last])
    if me.spells and (mana := min(me.max_mana - draft.turn.agent.mana, absorbable(draft.turn))) > 0:
        draft.add(Action("absorb", amount=mana))
    if field.revised and situation.character.disciplined and len(situation.foes) > 1 and draft.turn.attacks:
        return replace(draft.order, shift_fire=(ANYBODY,))
    return draft.order


def _legal_part(situation: Situation, bare: Order, steps: list[Steps]) -> LegalDraft:
    """The whole is nearly always legal, so it is tried first."""
    actions = tuple(action for step in steps for action in step)
    if len(actions) <= MAX_ACTIONS:
        with suppress(Refusal):
            return LegalDraft(replace(bare, actions=actions), situation.field, situation.me.name)
    draft = LegalDraft(replace(bare, tasks=()), situation.field, situation.me.name)
    for step in [(), *steps]:
        draft.add(*step)
        # A task is paid for as soon as it is legal, which may be only after a move.
        if bare.tasks and not draft.order.tasks:
            draft.change(tasks=bare.tasks)
    return draft

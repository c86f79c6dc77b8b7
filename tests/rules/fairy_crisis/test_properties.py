"""What holds of any fight. Hypothesis picks a seed, and the seed a few rounds of legal but aimless orders."""

from dataclasses import replace
from random import Random
from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from rules.battle import TABLE, Viewer
from rules.events import heard_by, named_in
from rules.fairy_crisis.mechanics.action_points import action_points, is_saving
from rules.fairy_crisis.mechanics.actions import planned
from rules.fairy_crisis.mechanics.recovery import HOUR, meals, rested
from rules.fairy_crisis.mechanics.round import resolve
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import Action, Interrupt, Magical, Order, Physical
from rules.fairy_crisis.sheet import sheet_of
from rules.labelled_dice import Dice
from tests.support.fairy_crisis.skirmish import (
    CATALOG,
    OPEN,
    PLACES,
    agent,
    cast,
    do,
    fae,
    field_of,
    mine,
    refusal,
    told,
)

FIELDS = TypeAdapter(FairyBattle)
VERBS = (*get_args(Physical), *get_args(Magical))
seeds = st.integers(0, 2**32)
few = settings(max_examples=25)


def fighter(rng, name, side):
    return agent(
        name,
        side,
        template=rng.choice(list(CATALOG["template"])),
        items=rng.sample(list(CATALOG["item"]), 6),
        spells=rng.sample(list(CATALOG["spell"]), 3),
        place=rng.choice(PLACES[:2]),
        perception=rng.choice([50, 75, 100]),
        life_force=rng.choice([0, 1, 7, 20, 150, 150]),
        body_damage=rng.choice([0, 0, 160]),
        aura_critical=rng.choice([0, 0, 0, 25]),
        status=rng.choice(["active"] * 7 + ["disembodied"]),
        hidden=rng.random() < 0.15,
    )


def whim(rng, order, field, me):
    """The order with one more thing in it, legal or not."""
    target, other = (rng.choice(field.fighters).name for _ in range(2))
    thing = rng.choice([each.key for each in (*me.items, *me.spells, *(each.item for each in field.ground))])
    match rng.randrange(12):
        case 0:
            return replace(order, actions=(*order.actions, *cast(thing, target)))
        case 1:
            kind, when = rng.choice(["stop", "grab", "retarget"]), rng.choice(["always", "mine", "mine", "asked"])
            return replace(order, interrupts=(*order.interrupts, Interrupt(target, kind, other, when)))
        case 2:
            pools = {pool: rng.choice([None, None, 0, 3]) for pool in ("defence", "self_interrupts")}
            return replace(order, **pools, priority=rng.choice(["defence", "interrupts"]), saving=rng.random() < 0.1)
    action = Action(rng.choice(VERBS), target, rng.choice([thing, ""]), rng.choice(PLACES), rng.randrange(7))
    return replace(order, actions=(*order.actions, action))


def legal_order(rng, field, me):
    order = Order()
    for _ in range(30):
        if not refusal(field, longer := whim(rng, order, field, me), me.name):
            order = longer
    return order


def rounds(seed):
    rng = Random(seed)
    fighters = (fighter(rng, name, side) for name, side in zip("ABCDE", ["agents"] * 3 + ["fae"] * 2, strict=True))
    field = field_of(*fighters, luck=True, charges=(mine(rng.choice(PLACES)),))
    for number in range(4):
        orders = {each.name: legal_order(rng, field, each) for each in field.standing}
        outcome = resolve(field, orders, Dice(f"{seed}/{number}"))
        yield field, orders, f"{seed}/{number}", outcome
        field = outcome.battle


@few
@given(seeds)
def test_a_seed_replays_from_the_stored_state_whoever_declared_first(seed):
    for field, orders, dice, outcome in rounds(seed):
        stored = FIELDS.validate_json(FIELDS.dump_json(field))
        assert resolve(stored, dict(reversed(orders.items())), Dice(dice)) == outcome


@few
@given(seeds)
def test_every_state_can_be_stored_and_every_sheet_read_again(seed):
    for *_, outcome in rounds(seed):
        assert FIELDS.validate_python(FIELDS.dump_python(outcome.battle, mode="json")) == outcome.battle
        for each in outcome.battle.fighters:
            again = agent(**sheet_of(each))
            assert (sheet_of(again), again.items, again.status) == (sheet_of(each), each.items, each.status)


@few
@given(seeds)
def test_no_budget_is_overspent(seed):
    for field, orders, _, outcome in rounds(seed):
        for name, order in orders.items():
            start, end, plan = field[name], outcome.battle[name], planned(order, field, name)
            most = 0 if is_saving(start, order) else min(start.now("ap"), start.life_force)
            assert 0 <= end.fatigue - start.fatigue <= most
            dodges = [
                each for each in told(outcome, "roll-opposed") if each["target"] == start.who and each["way"] != "cover"
            ]
            assert 2 * len(dodges) <= action_points(start, order, field.tables)
            assert order.defence is None or 2 * len(dodges) <= order.defence
            assert plan.reserve >= 0
            assert plan.performance <= start.now("performance")
            assert plan.conductivity <= start.now("conductivity")
            assert len(plan.slots) <= start.magic_slots
            assert 0 <= end.mana <= min(start.max_mana, start.mana + start.absorption // 10)
            assert all(0 <= each.ammo <= each.magazine and each.spare >= 0 for each in end.items)


@few
@given(seeds)
def test_nothing_public_names_a_fighter_who_stays_hidden(seed):
    for *_, outcome in rounds(seed):
        hidden = {each.name for each in outcome.battle.fighters if each.hidden}
        asked = [question.text for question in outcome.questions if question.to]
        assert hidden.isdisjoint(named_in((*heard_by(TABLE, outcome.events), *asked)))


@few
@given(seeds)
def test_players_learn_nothing_of_a_lurker_or_of_a_mine_that_nobody_finds(seed):
    rng = Random(seed)
    for field, orders, dice, outcome in rounds(seed):
        lurker = fae("Lurker", hidden=True, place="yard", spells=["ward"])
        unfound = mine(rng.choice(PLACES), item=replace(mine().item, concealment=1000))
        secret = replace(field.joined_by(lurker), charges=(*field.charges, unfound))
        for name in orders:
            probe = rng.choice([whim(rng, Order(), secret, field[name]), do(Action("punch", "Lurker", amount=2))])
            assert refusal(secret, probe, name) == refusal(field, probe, name)
        lurks = rng.choice([OPEN, do(*cast("ward")), do(Action("cover"))])
        other = resolve(secret, orders | {"Lurker": lurks}, Dice(dice))
        if unfound in other.battle.charges:
            players = Viewer(frozenset(orders))
            assert heard_by(players, other.events) == heard_by(players, outcome.events)
            assert [each for each in other.questions if each.to] == [each for each in outcome.questions if each.to]


@few
@given(seeds, st.lists(st.integers(0, 60 * HOUR), min_size=2, max_size=4))
def test_splitting_a_rest_changes_nothing(seed, rests):
    *_, (_, _, _, outcome) = rounds(seed)
    for start in outcome.battle.fighters:
        end, eaten = start, 0
        for seconds in rests:
            end, eaten = rested(end, seconds), eaten + meals(end, seconds)
        assert (end, eaten) == (rested(start, sum(rests)), meals(start, sum(rests)))

"""An enemy's order for the round."""

from bisect import bisect_left
from dataclasses import replace
from itertools import accumulate

from rules.aerial.ai import solved
from rules.aerial.ai.evaluation import strength
from rules.aerial.ai.lookahead import Lookahead
from rules.aerial.ai.mission import goals_in
from rules.aerial.ai.options import options
from rules.aerial.ai.sight import as_seen
from rules.aerial.ai.targets import any_mark, marks
from rules.aerial.ai.temperaments import CHARACTERS, Character
from rules.aerial.mechanics.casting import cast_of
from rules.aerial.mechanics.catching import catches_open_to
from rules.aerial.mechanics.legality import staying_aloft, validate
from rules.aerial.mechanics.overheat import overheat
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.mage import Mage
from rules.aerial.model.order import Order
from rules.aerial.orders.defaults import fallback, within_limits
from rules.labelled_dice import Dice
from rules.missions.goals import Goals
from rules.system import Temperament


def choose(sky: AerialBattle, name: str, temperament: Temperament, ai_dice: Dice) -> Order:
    if not sky[name].in_fight:
        return Order()
    sky = as_seen(sky, name)
    goals = goals_in(sky, sky[name].side)[name]
    if sky[name].orb.broken or (sky[name].unarmed and sky[name].status == "dying"):
        return fallback(sky, name)
    if not sky.targets(name):
        return _unopposed(sky, sky[name], goals)
    if CHARACTERS[temperament].catches and (catch := _catch(sky, sky[name])):
        return validate(catch, sky, name)
    # The solved duel is one to the death.
    only_duelling = not (goals.has_errand or goals.holding_out)
    if temperament == "ace" and only_duelling and (mixed := solved.strategy(sky, name)):
        bounds = list(accumulate(weight for _, weight in mixed))
        order, _ = mixed[bisect_left(bounds, ai_dice.die(f"{name}/strategy", bounds[-1]))]
        return validate(order, sky, name)
    return validate(_weighed(sky, sky[name], CHARACTERS[temperament], goals, ai_dice), sky, name)


def _unopposed(sky: AerialBattle, mage: Mage, goals: Goals) -> Order:
    """With no foe in sight."""
    if goals.escape and mage.can_cast("flight"):
        return validate(Order(retreat=min(mage.throughput, mage.orb.ceiling)), sky, mage.name)
    if goals.task:
        return within_limits(Order(tasks=(goals.task.task,), shield=mage.throughput), sky, mage.name)
    return fallback(sky, mage.name)


def _catch(sky: AerialBattle, mage: Mage) -> Order | None:
    """The side's catchers share out those who are falling. Energy that is left goes on evasion and the shield."""
    taken: set[str] = set()
    for each in sky.standing:
        chances = catches_open_to(each, sky) if each.side == mage.side else ()
        key, ally = next(((key, ally) for key, ally in chances if ally.name not in taken), ("", None))
        if ally and each.name == mage.name:
            casts = (cast_of(key, sky, ally.name),)
            left = 0 if mage.status == "dying" else max(0, mage.orb.ceiling - casts[0].energy)
            evade = mage.orb.evasion(min(left, mage.throughput)) if mage.can_cast("flight") else 0
            order = staying_aloft(Order(evade=evade, casts=casts), mage)
            shield = min(max(0, left - order.flight), mage.throughput) if mage.can_cast("shield") else 0
            return replace(order, shield=shield)
        if ally:
            taken.add(ally.name)
    return None


def _weighed(sky: AerialBattle, mage: Mage, character: Character, goals: Goals, ai_dice: Dice) -> Order:
    aimed = marks(sky, mage.name, goals) if character.disciplined else any_mark(sky, mage.name, ai_dice, goals)
    if goals.escape:
        fleeing = mage.can_cast("flight")
    else:
        fleeing = not (goals.holding_out or goals.task) and _flees(sky, mage, character, ai_dice)
    # No overheat is rolled for the dying, so even the cautious hold nothing back.
    dying = mage.status == "dying"
    most = sky.numbers.max_overheat
    limit = most if dying else max(min(character.heat, most), mage.heat)
    offered = options(sky, mage, aimed, limit - mage.heat, fleeing=fleeing, split=character.splits_shots, goals=goals)
    orders = [each for each in offered if overheat(each, mage) <= limit]
    scores = list(map(Lookahead(sky, mage, aimed, character, fleeing, goals).score, orders))
    if dying:
        # Of equally good orders, a dying mage casts the largest spell, which makes the better story.
        return max(zip(scores, orders, strict=True), key=lambda each: (round(each[0], 9), each[1].energy))[1]
    # Picking among the near-best keeps players from learning one answer to each position.
    enough = max(scores) - character.slack * (max(scores) - min(scores))
    good = [order for order, score in zip(orders, scores, strict=True) if score >= enough]
    return good[ai_dice.die(f"{mage.name}/order", len(good)) - 1]


def _flees(sky: AerialBattle, mage: Mage, character: Character, ai_dice: Dice) -> bool:
    if character.flees == "never" or not mage.can_cast("flight"):
        return False
    if character.flees == "in_panic":
        return bool(mage.wounds) and ai_dice.die(f"{mage.name}/panic", 3) > 1
    if "serious" not in mage.wounds:
        return False
    side = [each for each in sky.standing if each.side == mage.side]
    return character.flees == "wounded" or 2 * strength(side, sky.numbers) < strength(
        sky.targets(mage.name), sky.numbers
    )

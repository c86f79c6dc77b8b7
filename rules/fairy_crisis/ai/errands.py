"""What AP can buy besides attacks and dodges."""

from collections.abc import Iterator
from itertools import takewhile

from rules.fairy_crisis.ai.effects import best_use, blast_value
from rules.fairy_crisis.ai.holds import grapple_value
from rules.fairy_crisis.ai.knowledge.means import is_usable
from rules.fairy_crisis.ai.knowledge.toughness import hit_chance
from rules.fairy_crisis.ai.situation import Situation
from rules.fairy_crisis.ai.stances import Stance
from rules.fairy_crisis.ai.volleys import Volley
from rules.fairy_crisis.mechanics import action_points
from rules.fairy_crisis.mechanics.action_points import AP
from rules.fairy_crisis.mechanics.inventory import with_thing
from rules.fairy_crisis.model.gear import Item
from rules.fairy_crisis.model.order import Action, Order

_MOST_ERRANDS = 2
# What looking around is worth when no foe is in sight, in fighters.
_LOOKING = 0.3
# A grapple that is less likely than this to hold is not tried.
_FAIR_CHANCE = 0.4


def errands(situation: Situation, stance: Stance, *, quiet: bool) -> list[Volley]:
    """The best few. They are done after the stance's own actions. A `quiet` fighter only looks around."""
    me, field = situation.me, situation.field
    found = [Volley((Action("look"),), field.tables.look_ap, _LOOKING)] if field.revised and not situation.foes else []
    if me.separated or quiet:
        return found
    if me.name in situation.grapples:
        return list(_ways_out(situation))
    found += [each for item in filter(is_usable, me.items) for each in _with_item(situation, stance, item)]
    found += _grapples(situation, stance)
    best = sorted((each for each in found if each.value > 0), key=lambda each: -each.value)[:_MOST_ERRANDS]
    return [*best, *_jabs(situation, stance)]


def _grapples(situation: Situation, stance: Stance) -> Iterator[Volley]:
    me, field = situation.me, situation.field
    if not field.revised or stance.after.moving or not any(each.melee for each in situation.own_means):
        return
    foe = situation.target(stance.after, 0, "physical")
    if foe and foe.name not in situation.grapples and not situation.metres(stance.after, situation.onward[foe.name]):
        chance = hit_chance(action_points.might(me, Order(), field.tables), max(foe.now("might"), foe.now("mobility")))
        if chance >= _FAIR_CHANCE:
            value = chance * situation.character.foresight * grapple_value(situation, foe)
            yield Volley((Action("grapple", foe.name),), field.tables.grapple_ap, value)


def _ways_out(situation: Situation) -> Iterator[Volley]:
    me, other = situation.me, situation.field[situation.grapples[situation.me.name]]
    gain = -situation.character.foresight * grapple_value(situation, other)
    if not me.held_by:
        yield Volley((Action("let_go"),), 0, gain)
    else:
        chance = hit_chance(max(me.now("might"), me.now("mobility")), other.now("might"))
        yield Volley((Action("break_free"),), situation.field.tables.grapple_ap, chance * gain)


def _jabs(situation: Situation, stance: Stance) -> Iterator[Volley]:
    """A bare-handed blow with the AP that a heavy weapon leaves over."""
    me = situation.me
    held, brawls = me.item(me.hand), any(each.thing is None for each in situation.own_means)
    if brawls and held and held.kind == "melee" and (foe := situation.target(stance.after, 0, "physical")):
        met, unmet = situation.chances(foe, melee=True)
        might = action_points.might(me, Order(), situation.field.tables)
        for ap in action_points.UNARMED["punch"]:
            harm = situation.toughness[foe.name].share(action_points.unarmed_damage(ap, might), "physical")
            yield Volley((Action("punch", foe.name, amount=ap),), ap, harm * (met + 3 * unmet) / 4)


def _is_left_to_a_mate(situation: Situation, place: str) -> bool:
    """One grenade clears a place as well as two, so the first on the roster who can throw one does."""
    earlier = takewhile(lambda mate: mate.name != situation.me.name, situation.mates)
    return situation.character.disciplined and any(
        item.kind == "grenade" and is_usable(item) and situation.field.metres_to(mate, place) <= item.range
        for mate in earlier
        if not mate.separated and not mate.hidden
        for item in mate.items
    )


def _with_item(situation: Situation, stance: Stance, item: Item) -> Iterator[Volley]:
    field, after = situation.field, stance.after
    if item.kind == "grenade":
        aimed = situation.character.aims
        lands = 1 if aimed else 1 - field.tables.throw_scatter / 100
        for place in dict.fromkeys(map(field.destination if item.fuse else field.bound_for, situation.foes)):
            if field.metres_to(after, place) > item.range or _is_left_to_a_mate(situation, place):
                continue
            value = lands * blast_value(situation, item, place, after, item.fuse)
            yield Volley((with_thing("throw", item, place=place, aimed=aimed),), AP["throw"] + aimed, value)
    elif item.kind != "device" or item.use_ap is None or after.moving:
        return
    elif (item.area or not item.damage or item.holds) and (use := best_use(situation, item, after)):
        yield Volley((with_thing("use", item, target=use.target),), item.use_ap, use.value)

"""What AP can buy besides attacks and dodges."""

from collections.abc import Iterator

from rules.fairy_crisis.ai.effects import best_use, blast_value, places_in_reach
from rules.fairy_crisis.ai.means import is_usable
from rules.fairy_crisis.ai.situation import Situation
from rules.fairy_crisis.ai.stances import Stance
from rules.fairy_crisis.ai.volleys import Volley
from rules.fairy_crisis.mechanics import action_points
from rules.fairy_crisis.mechanics.action_points import AP
from rules.fairy_crisis.mechanics.inventory import with_thing
from rules.fairy_crisis.model.gear import Item
from rules.fairy_crisis.model.order import Action, Order

_MOST_ERRANDS = 2


def errands(situation: Situation, stance: Stance) -> list[Volley]:
    """The best few. They are done after the stance's own actions."""
    if situation.me.separated:
        return []
    found = [each for item in filter(is_usable, situation.me.items) for each in _with_item(situation, stance, item)]
    best = sorted((each for each in found if each.value > 0), key=lambda each: -each.value)[:_MOST_ERRANDS]
    return [*best, *_jabs(situation, stance)]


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


def _with_item(situation: Situation, stance: Stance, item: Item) -> Iterator[Volley]:
    field, after = situation.field, stance.after
    if item.kind == "grenade":
        aimed = situation.character.aims
        lands = 1 if aimed else 1 - field.tables.throw_scatter / 100
        for place in places_in_reach(situation, after, item.range):
            value = lands * blast_value(situation, item, place, after, item.fuse)
            yield Volley((with_thing("throw", item, place=place, aimed=aimed),), AP["throw"] + aimed, value)
    elif item.kind != "device" or item.use_ap is None or after.moving:
        return
    elif (item.area or not item.damage) and (use := best_use(situation, item, after)):
        yield Volley((with_thing("use", item, target=use.target),), item.use_ap, use.value)

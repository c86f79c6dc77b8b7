"""Where a fighter may spend the round: where they are, in cover, or on the way somewhere."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.fairy_crisis.ai.situation import Situation
from rules.fairy_crisis.mechanics.actions import planned
from rules.fairy_crisis.mechanics.turn import Turn
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.order import Action, Order
from rules.fairy_crisis.model.roads import layout_of, routes_from
from rules.notes import Refusal

# What a blast is taken to do, in fighters. A charge in plain sight does not show its damage.
_BLAST = 0.6
# How much of that is feared from a fuse that outlasts the round, or from a mine that it does not reach.
_LATER = 0.4
_MOST_GOALS = 2
_MOST_REFUGES = 2


class Stance(NamedTuple):
    actions: tuple[Action, ...]
    # The fighter as the stance leaves them.
    after: Agent
    ap: int
    # The harm to expect from the charges that are known.
    blasts: float


def stance_of(situation: Situation, *actions: Action) -> Stance | None:
    try:
        turn = planned(Order(actions=actions), situation.field, situation.me.name)
    except Refusal:
        return None
    return Stance(actions, turn.agent, turn.ap, _blasts(situation, turn))


def _blasts(situation: Situation, turn: Turn) -> float:
    field, me, after, harm = situation.field, situation.me, turn.agent, 0.0
    ahead = (after.heading, *after.route) if after.moving else ()
    for charge in field.charges:
        place = field.named(charge.place)
        if not me.feels(charge.item.deals):
            continue
        if charge.fuse is None:
            harm += _BLAST * charge.set_off_by(me) * (1 if place in turn.passed else _LATER * (place in ahead))
        elif place == field.place_of(after) or (charge.fuse and place in ahead[-1:]):
            sheltered = field.tables.cover_blast / 100 if after.in_cover else 1
            harm += _BLAST * sheltered * (_LATER if charge.fuse else 1)
    return harm


def standing(situation: Situation) -> Iterator[Stance]:
    """The stances that begin no move."""
    me = situation.me
    halt = (Action("stop"),) if me.moving else ()
    wishes: list[tuple[Action, ...]] = [(), halt] if halt else [()]
    if not me.in_cover:
        wishes.append((*halt, Action("cover")))
    yield from filter(None, (stance_of(situation, *actions) for actions in wishes))


def moves_to(situation: Situation, place: str) -> Iterator[Stance]:
    """By the shortest route, and round the known mines if they lie on it."""
    field, me = situation.field, situation.me
    if field.place_of(me) == place:
        return
    under_way = me.moving and field.destination(me) == place
    direct = stance_of(situation) if under_way else stance_of(situation, Action("move", place=place))
    if direct is None:
        return
    yield direct
    if direct.blasts and field.revised:
        mined = frozenset(field.named(each.place) for each in field.charges if each.set_off_by(me))
        start = next((end for end in (field.nearest_place(me), *field.ends(me)) if end not in mined), me.place)
        detour = routes_from(layout_of(field.places, field.roads), field.named(start), mined).get(place)
        if detour and (via := detour.places[:-1]):
            yield from filter(None, [stance_of(situation, Action("move", place=place, via=via))])


def advances(situation: Situation) -> Iterator[Stance]:
    """Towards the foe who matters most, and towards the nearest."""
    field, me = situation.field, situation.me
    foes = situation.ranking["physical"] or situation.foes
    nearest = sorted(foes, key=lambda foe: situation.metres(me, foe))
    goals = [field.bound_for(foe) for foe in (*nearest[:1], *foes[:1])]
    if goals and goals[0] == field.place_of(me) and nearest[0].heading:
        # They are on their way here, and can be met on the road.
        goals[0] = field.named(nearest[0].place)
    for place in list(dict.fromkeys(goals))[:_MOST_GOALS]:
        yield from moves_to(situation, place)


def retreats(situation: Situation) -> Iterator[Stance]:
    """To the nearest places, those with no foe first."""
    field, me = situation.field, situation.me
    held = {field.bound_for(foe) for foe in situation.foes}
    charged = {field.named(each.place) for each in field.charges if each.fuse is not None or each.set_off_by(me)}
    others = (place for place in field.places if place != field.place_of(me))
    refuges = sorted(others, key=lambda place: (place in charged, place in held, field.metres_to(me, place)))
    for place in refuges[:_MOST_REFUGES]:
        yield from moves_to(situation, place)

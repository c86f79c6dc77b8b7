"""Where a fighter may spend the round: where they are, in cover, or on the way somewhere."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.fairy_crisis.ai.situation import Situation
from rules.fairy_crisis.mechanics.actions import planned
from rules.fairy_crisis.mechanics.explosives import steps_round, treads_on
from rules.fairy_crisis.mechanics.movement import SETTING_OUT
from rules.fairy_crisis.mechanics.turn import Turn
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.order import Action, Order
from rules.notes import Refusal
from rules.objectives import Task

# How much a blast is feared, in fighters. A charge in plain sight does not show its damage.
_BLAST = 1.2
# How much of that is feared from a fuse that outlasts the round.
_LATER = 0.25
_AVOID = Action("avoid")
_MOST_GOALS = 2
_MOST_REFUGES = 2


class Stance(NamedTuple):
    actions: tuple[Action, ...]
    # The fighter as the stance leaves them.
    after: Agent
    ap: int
    # The harm to expect from the charges that are known.
    blasts: float
    # Whether it gives a hidden fighter away.
    reveals: bool
    # The mission's work that it includes. `ap` has paid for it.
    tasks: tuple[Task, ...] = ()

    @property
    def sets_out(self) -> bool:
        return any(action.verb in SETTING_OUT for action in self.actions)


def stance_of(situation: Situation, *actions: Action) -> Stance | None:
    """With care taken over any known mine that it comes to, if the AP allow. None if it is not legal."""
    try:
        turn = planned(Order(actions=actions), situation.field, situation.me.name)
    except Refusal:
        return None
    if _AVOID not in actions and _mines_trodden(turn) and (careful := stance_of(situation, *actions, _AVOID)):
        return careful
    blasts = _BLAST * (_mines_trodden(turn) + _fuses(turn) + _burning(situation, turn.agent))
    return Stance(actions, turn.agent, turn.ap, blasts, situation.me.hidden and turn.noticed)


def _mines_trodden(turn: Turn) -> float:
    field, me, after = turn.field, turn.start, turn.agent
    # Before the revised rulings there was no stepping round a mine, so a move must not even head for one.
    ahead = [after.heading] if after.moving and not field.revised else []
    reached = (each for each in field.charges if field.named(each.place) in (*turn.passed, *ahead))
    return sum(treads_on(each, me, avoiding=steps_round(turn)) for each in reached)


def _fuses(turn: Turn) -> float:
    field, after = turn.field, turn.agent
    here, goal = field.place_of(after), field.destination(after) if after.moving else None
    sheltered, found = field.tables.cover_blast / 100 if after.in_cover else 1, 0.0
    for charge in field.charges:
        if charge.fuse is not None and after.feels(charge.item.deals):
            place = field.named(charge.place)
            found += _LATER * (place in (here, goal)) if charge.fuse else place == here
    return sheltered * found


def _burning(situation: Situation, after: Agent) -> bool:
    """Whether a foe's sustained spell is seen to strike the place where the fighter will be."""
    spells = (spell for foe in situation.foes for spell in foe.sustained if spell.effect and spell.effect.damage)
    return any(spell.place is not None and spell.place == situation.field.place_of(after) for spell in spells)


def is_about_to_blow(situation: Situation) -> bool:
    field = situation.field
    return any(each.fuse == 0 and field.named(each.place) == field.place_of(situation.me) for each in field.charges)


def standing(situation: Situation) -> Iterator[Stance]:
    """The stances that begin no move."""
    me = situation.me
    halt = (Action("stop"),) if me.moving else ()
    wishes: list[tuple[Action, ...]] = [(), halt] if halt else [()]
    if not me.in_cover:
        wishes.append((*halt, Action("cover")))
    yield from filter(None, (stance_of(situation, *actions) for actions in wishes))


def moves_to(situation: Situation, place: str) -> Iterator[Stance]:
    field, me = situation.field, situation.me
    if field.place_of(me) == place:
        return
    under_way = me.moving and field.destination(me) == place
    wishes: list[tuple[Action, ...]] = [()] if under_way else []
    if not under_way or me.sneaking:
        wishes.append((Action("move", place=place),))
    if me.hidden and situation.character.patience and not (under_way and me.sneaking):
        wishes.append((Action("sneak", place=place),))
    yield from filter(None, (stance_of(situation, *actions) for actions in wishes))


def advances(situation: Situation) -> Iterator[Stance]:
    """Towards the fighter's post, the foe who matters most and the nearest. With no foe in sight, the side searches."""
    field, me = situation.field, situation.me
    if post := situation.goals.post:
        yield from moves_to(situation, post)
        if not situation.foes and not situation.goals.pressed:
            return
    if not situation.foes:
        anywhere = field.places[situation.ai_dice.die(f"{me.side}/search", len(field.places)) - 1]
        yield from moves_to(situation, field.destination(me) if me.moving else anywhere)
        return
    foes = situation.ranking["physical"] or situation.foes
    nearest = sorted(foes, key=lambda foe: situation.metres(me, foe))
    goals = [field.bound_for(foe) for foe in (*nearest[:1], *foes[:1])]
    if goals[0] == field.place_of(me) and nearest[0].heading:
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
        for stance in moves_to(situation, place):
            yield stance
            # Or only as far as the next piece of cover.
            halt = (Action("stop"),) if stance.after.moving else ()
            if stance.sets_out and (sheltered := stance_of(situation, *stance.actions, *halt, Action("cover"))):
                yield sheltered

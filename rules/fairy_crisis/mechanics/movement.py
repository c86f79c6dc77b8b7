"""Moves, which go on over rounds until they arrive or are stopped, and cover."""

from rules.copying import replace
from rules.editing.limits import MAX_LIST
from rules.fairy_crisis.mechanics.action_points import AP
from rules.fairy_crisis.mechanics.turn import Turn
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import Action

SETTING_OUT = ("move", "sneak", "turn")
STEERING = (*SETTING_OUT, "stop")


def pace(agent: Agent, field: FairyBattle) -> int:
    """The metres that a fighter covers in a round."""
    speed = agent.now("speed")
    return min(speed, max(1, speed * field.tables.sneak_speed // 100)) if agent.sneaking else speed


def advanced(agent: Agent, field: FairyBattle, stopped_short: int = 0) -> tuple[Agent, list[str]]:
    """The fighter after one round on their way, and the places reached. A stop is measured from the route's end."""
    if not agent.moving:
        return agent, []
    if not field.revised:
        after = onward(agent, stopped_short)
        return after, [] if after.heading else [agent.heading]
    if agent.pinned:
        return replace(agent, halted=True), []
    metres = min(pace(agent, field), max(0, field.metres_to_go(agent) - stopped_short))
    place, left, ahead, reached = agent.place, agent.metres_left, [agent.heading, *agent.route], []
    while metres >= left:
        metres, place = metres - left, ahead.pop(0)
        reached.append(place)
        if not ahead:
            return replace(agent, place=place, heading="", metres_left=0, route=(), sneaking=False), reached
        left = field.road(place, ahead[0])
    after = replace(agent, place=place, heading=ahead[0], metres_left=left - metres, route=tuple(ahead[1:]))
    return replace(after, halted=True) if stopped_short else after, reached


def onward(agent: Agent, stopped_short: int = 0, *, field: FairyBattle | None = None) -> Agent:
    """The fighter after one round on their way. With no `field` they get no farther than the next place."""
    if field is not None:
        return advanced(agent, field, stopped_short)[0]
    if not agent.moving:
        return agent
    left = agent.metres_left - agent.now("speed")
    if stopped_short:
        return replace(agent, metres_left=max(left, min(stopped_short, agent.metres_left)), halted=True)
    if left > 0:
        return replace(agent, metres_left=left)
    return replace(agent, place=agent.heading, heading="", metres_left=0)


def travel(turn: Turn) -> None:
    """A fighter covers ground once a round."""
    if turn.travelled or not turn.agent.moving:
        return
    field, before = turn.field, turn.agent
    goal, turn.travelled = field.destination(before), True
    turn.agent, reached = advanced(before, field, turn.stopped_short)
    turn.passed += reached
    if field.revised and before.hidden and not before.sneaking and _runs_in_sight(field, before, turn.agent):
        turn.noticed = True
    if on_the_way := tuple(reached if turn.agent.heading else reached[:-1]):
        turn.tell("passes", places=on_the_way)
    if not turn.agent.halted:
        arrived = not turn.agent.heading
        if before.sneaking:
            turn.tell("sneaks", place=goal, arrived=int(arrived))
        else:
            turn.tell("arrives" if arrived else "on-the-way", place=goal, metres=field.metres_to_go(turn.agent))


def _runs_in_sight(field: FairyBattle, before: Agent, after: Agent) -> bool:
    """Hidden watchers do not count, or being seen would tell the runner of them."""
    if not field.run_of(before, after):
        return False
    apart = (field.metres_between(runner, foe) for foe in field.targets(before.name) for runner in (before, after))
    return any(metres <= field.tables.look_range for metres in apart)


def move(turn: Turn, action: Action) -> None:
    """Also a turn, and setting out by stealth."""
    agent, field = turn.agent, turn.field
    for place in (action.place, *action.via):
        if place not in field.places:
            turn.refuse("place", name=place, known=field.places)
    if action.verb != "turn" and turn.travelled:
        turn.refuse("one-move")
    if action.verb == "turn" and not agent.heading:
        turn.refuse("not-moving")
    if field.place_of(agent) == action.place:
        turn.refuse("already-there", place=action.place)
    if field.revised:
        _set_out(turn, action)
    else:
        _set_out_directly(turn, action)
    travel(turn)


def _set_out(turn: Turn, action: Action) -> None:
    agent, field = turn.agent, turn.field
    if agent.pinned:
        turn.refuse("cannot-leave")
    route = field.route_to(agent, action.place, action.via).places
    if len(route) > MAX_LIST:
        turn.refuse("long-route", limit=MAX_LIST)
    turn.spend(field.tables.sneak_ap if action.verb == "sneak" else AP[action.verb])
    if (origin := field.place_of(agent)) is not None:
        left = field.road(origin, route[0])
    else:
        ends = field.ends(agent)
        origin, left = next((end for end in ends if end != route[0]), route[0]), max(1, ends[route[0]])
    # A turn keeps the gait. Whoever sneaks goes from one piece of cover to the next.
    sneaking = action.verb == "sneak" or (action.verb == "turn" and agent.sneaking)
    agent = replace(agent, place=origin, heading=route[0], metres_left=left, route=route[1:], halted=False)
    turn.agent = replace(agent, sneaking=sneaking, in_cover=sneaking, aim=None)


def _set_out_directly(turn: Turn, action: Action) -> None:
    """Before the revised rulings a move passed no place, and could not be told how to go."""
    agent, field = turn.agent, turn.field
    if action.via or action.verb == "sneak":
        turn.refuse("earlier-rulings")
    turn.spend(AP[action.verb])
    ends = field.ends(agent)
    # From the road, the way to a third place leads through the nearer end.
    origin = min(
        (end for end in ends if end != action.place), key=lambda end: ends[end] + field.road(end, action.place)
    )
    left = max(1, field.metres_to(agent, action.place))
    turn.agent = replace(
        agent, place=origin, heading=action.place, metres_left=left, halted=False, in_cover=False, aim=None
    )


def stop(turn: Turn, action: Action) -> None:
    if not turn.agent.moving:
        turn.refuse("not-moving")
    turn.spend(AP["stop"])
    turn.agent = replace(turn.agent, halted=True)
    turn.tell("stops")


def sets_out_after(turn: Turn, action: Action) -> bool:
    """Whether an action that is settled as the round ends was done before the fighter's move."""
    return any(each.verb in SETTING_OUT for each in turn.done[turn.done.index(action) :])


def stand_still(turn: Turn) -> None:
    if turn.agent.moving:
        turn.refuse("on-the-move")


def cover(turn: Turn, action: Action) -> None:
    stand_still(turn)
    if turn.agent.in_cover:
        turn.refuse("in-cover")
    turn.spend(AP["cover"])
    turn.agent = replace(turn.agent, in_cover=True)
    turn.tell("takes-cover")


def reenter(turn: Turn, action: Action) -> None:
    if not turn.agent.separated:
        turn.refuse("has-body")
    if turn.agent.body_dead:
        turn.refuse("body-dead")
    if not turn.field.at_body(turn.agent):
        turn.refuse("body-far")
    turn.spend(AP["return"])
    turn.agent = replace(turn.agent, separated=False, body_at="").settled()
    turn.tell("returns")

"""Moves, which go on over rounds until they arrive or are stopped, and cover."""

from dataclasses import replace

from rules.fairy_crisis.mechanics.action_points import AP
from rules.fairy_crisis.mechanics.turn import Turn
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.order import Action

STEERING = ("move", "turn", "stop")


def onward(agent: Agent, stopped_short: int = 0) -> Agent:
    """The fighter after one round on their way."""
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
    goal = turn.agent.heading
    turn.agent, turn.travelled = onward(turn.agent, turn.stopped_short), True
    if not turn.agent.halted:
        turn.tell("on-the-way" if turn.agent.heading else "arrives", place=goal, metres=turn.agent.metres_left)


def move(turn: Turn, action: Action) -> None:
    agent, field = turn.agent, turn.field
    if action.place not in field.places:
        turn.refuse("place", name=action.place, known=field.places)
    if action.verb == "move" and turn.travelled:
        turn.refuse("one-move")
    if action.verb == "turn" and not agent.heading:
        turn.refuse("not-moving")
    if field.place_of(agent) == action.place:
        turn.refuse("already-there", place=action.place)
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
    travel(turn)


def stop(turn: Turn, action: Action) -> None:
    if not turn.agent.moving:
        turn.refuse("not-moving")
    turn.spend(AP["stop"])
    turn.agent = replace(turn.agent, halted=True)
    turn.tell("stops")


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

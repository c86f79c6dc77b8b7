"""A revised fight on the way to a mill: gate, 12 m, yard, 10 m, bridge, 12 m, mill. A ford is the long way round."""

from dataclasses import replace

from rules.fairy_crisis.model.order import Action
from tests.support.fairy_crisis.skirmish import field_of

PLACES = ("gate", "yard", "bridge", "mill", "ford", "island")
ROADS = {"gate": {"yard": 12}, "yard": {"bridge": 10, "ford": 5}, "mill": {"bridge": 12, "ford": 40}}


def mill_of(*fighters, **rest):
    return replace(field_of(*fighters, revised=True, **rest), places=PLACES, roads=ROADS)


def go(place, *via, verb="move"):
    return Action(verb, place=place, via=via)


def where(agent):
    return agent.place, agent.heading, agent.metres_left, agent.route

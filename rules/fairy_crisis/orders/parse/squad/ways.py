"""The way that a move names: the places to pass, or a way round those to keep clear of."""

from rules.fairy_crisis.model.roads import layout_of, routes_from
from rules.fairy_crisis.orders.parse.clauses import Clause
from rules.fairy_crisis.orders.parse.scope import Scope
from rules.notes import Unclear

# Marks a place that is not to be passed: «в обход моста». No place's name holds it.
SHUNNED = "\n"


def way(scope: Scope, clause: Clause, goal: str) -> tuple[str, ...]:
    named = [word.value for word in clause.take_all("via")]
    shunned = frozenset(place.removeprefix(SHUNNED) for place in named if place.startswith(SHUNNED))
    if not shunned:
        return tuple(named)
    field, agent = scope.field, scope.agent
    passed = tuple(place for place in named if not place.startswith(SHUNNED))
    if not goal or (passed and shunned.intersection(field.route_to(agent, goal, passed).places)):
        clause.ask("ask-ambiguous")
    if passed:
        return passed
    layout = layout_of(field.places, field.roads)
    here = field.place_of(agent)
    starts = {here: 0} if here is not None else field.ends(agent)
    ways = [
        (metres + route.metres, (start, *route.places)[here is not None : -1])
        for start, metres in starts.items()
        if start not in shunned and (route := routes_from(layout, start, shunned).get(goal))
    ]
    if not ways:
        raise Unclear("fc-ask-no-way-round", place=goal, words=clause.quote)
    return min(ways)[1]

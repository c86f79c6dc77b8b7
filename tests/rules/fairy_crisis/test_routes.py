import random
from dataclasses import replace
from itertools import combinations, pairwise, product

import pytest

from rules.fairy_crisis.mechanics.movement import advanced
from rules.fairy_crisis.model.order import Action, Interrupt
from tests.support.fairy_crisis.mill import go, mill_of, where
from tests.support.fairy_crisis.skirmish import after, agent, changed, do, fae, mine, play, punch, refusal, told

# No AP are left for stopping oneself.
RASH = {"self_interrupts": 0}


def test_distances_follow_roads_and_the_default_serves_only_where_none_lead():
    field = mill_of(agent(), fae(place="mill"))
    assert [field.metres_to(field["Vera"], place) for place in field.places] == [0, 12, 22, 34, 17, 20]
    assert field.metres_between(field["Vera"], field["Troll"]) == 34
    assert field.distance("ford", "mill") == 27
    assert replace(field, revised=False).metres_to(field["Vera"], "mill") == 20


def test_a_move_passes_each_place_over_rounds():
    field = after(mill_of(agent(), fae(place="island")), Vera=do(go("mill")))
    seen = [where(field["Vera"])]
    for _ in range(3):
        field = after(field)
        seen.append(where(field["Vera"]))
    assert seen == [
        ("gate", "yard", 2, ("bridge", "mill")),
        ("yard", "bridge", 2, ("mill",)),
        ("bridge", "mill", 4, ()),
        ("mill", "", 0, ()),
    ]


def test_a_fast_runner_passes_several_places_in_a_round():
    outcome = play(mill_of(agent(speed=30), fae(place="island")), Vera=do(go("mill")))
    assert where(outcome.battle["Vera"]) == ("bridge", "mill", 4, ())
    assert told(outcome, "passes")[0]["places"] == ("yard", "bridge")
    assert [(each["place"], each["metres"]) for each in told(outcome, "on-the-way")] == [("mill", 4)]


def test_a_run_that_ends_just_at_a_place_is_there():
    field = after(mill_of(agent(speed=12), fae(place="island")), Vera=do(go("mill")))
    assert (field.place_of(field["Vera"]), field.metres_to_go(field["Vera"])) == ("yard", 22)


def test_a_named_way_does_not_double_back_over_the_road_that_it_avoids():
    field = mill_of(agent(), fae())
    assert field.route_to(field["Vera"], "mill", ("ford",)) == (57, ("yard", "ford", "mill"))
    assert field.route_to(field["Vera"], "ford", ("mill",)) == (74, ("yard", "bridge", "mill", "ford"))
    assert field.route_to(field["Vera"], "yard", ("island",)) == (40, ("island", "yard"))
    assert refusal(field, do(go("mill", "moon"))) == "place"
    assert refusal(field, do(go("mill", *["gate", "bridge"] * 100))) == "long-route"
    assert refusal(replace(field, revised=False), do(go("mill", "ford"))) == "earlier-rulings"


def test_turning_and_stopping_on_the_road():
    field = after(after(mill_of(agent(), fae(place="island")), Vera=do(go("mill"))))
    assert where(after(field, Vera=do(go("gate", verb="turn")))["Vera"]) == ("yard", "gate", 10, ())
    stopped = after(after(field, Vera=do(Action("stop"))))
    assert where(stopped["Vera"]) == ("yard", "bridge", 2, ("mill",))


def test_somebody_held_goes_nowhere():
    field = changed(mill_of(agent(), fae()), "Vera", held_by="Troll")
    assert refusal(field, do(go("mill"))) == "held"
    running = replace(field["Vera"], heading="yard", metres_left=5)
    assert advanced(running, field) == (replace(running, halted=True), [])


@pytest.mark.parametrize(
    ("place", "order", "blows"),
    [("yard", do(), 1), ("ford", do(), 0), ("mill", do(go("gate")), 1), ("yard", do(go("ford")), 0)],
)
def test_a_blow_reaches_whoever_is_met_on_the_way(place, order, blows):
    field = mill_of(agent(speed=30), fae(place=place, speed=30))
    vera, troll = field["Vera"], field["Troll"]
    end = after(field, Vera=do(go("mill")), Troll=order)
    assert field.passing((vera, end["Vera"]), (troll, end["Troll"])) == bool(blows)


def test_a_sentry_is_struck_by_somebody_who_runs_through():
    outcome = play(mill_of(agent(speed=30), fae(place="yard")), Vera=do(go("mill"), punch()))
    assert outcome.battle["Troll"].body_damage == 10


def test_a_mine_goes_off_under_a_runner_who_goes_on():
    field = mill_of(agent(speed=40), agent("Boris", place="bridge"), fae(place="mill"), charges=(mine("bridge"),))
    end = after(field, Vera=do(go("mill")))
    assert ([each.body_damage for each in end.fighters], end["Vera"].place, end.charges) == ([120, 120, 0], "mill", ())
    assert after(field, Vera=do(go("mill", "ford"))).charges == field.charges
    assert after(changed(field, "Troll", speed=40), Troll=do(go("gate"))).charges == field.charges


def test_a_grenade_catches_somebody_who_passes_as_it_goes_off():
    field = mill_of(agent(speed=40), fae(place="island"), charges=(mine("yard", fuse=0),))
    assert after(field, Vera=do(go("mill"), **RASH))["Vera"].body_damage == 120


def test_a_watcher_stops_a_mate_short_of_the_first_mine():
    fighters = agent(speed=40), agent("Boris", perception=70), fae(place="island")
    field = mill_of(*fighters, charges=(mine("mill"), mine("bridge")))
    end = after(field, Vera=do(go("mill")), Boris=do(interrupts=(Interrupt(target="Vera", kind="stop", when="mine"),)))
    assert (where(end["Vera"]), end["Vera"].halted) == (("yard", "bridge", 2, ("mill",)), True)
    assert [each.spotted_by for each in end.charges] == [(), ("Boris",)]


def test_a_runner_stops_short_of_a_known_mine_on_the_way():
    field = mill_of(agent(speed=40), fae(place="island"), charges=(mine("bridge", found_by=("agents",)),))
    end = after(field, Vera=do(go("mill")))
    assert (where(end["Vera"]), end["Vera"].body_damage) == (("yard", "bridge", 2, ("mill",)), 0)


@pytest.mark.parametrize("seed", range(40))
def test_routes_on_any_layout_are_shortest_and_are_walked_as_planned(seed):
    rng = random.Random(seed)
    places = tuple("abcdefg")
    roads = {}
    for one, other in combinations(places, 2):
        if rng.random() < 0.3:
            roads.setdefault(one, {})[other] = rng.randint(1, 45)
    far = 10**6
    best = {(a, b): 0 if a == b else roads.get(min(a, b), {}).get(max(a, b), far) for a, b in product(places, places)}
    for middle, a, b in product(places, repeat=3):
        best[a, b] = min(best[a, b], best[a, middle] + best[middle, b])
    field = replace(mill_of(agent(speed=rng.randint(1, 50)), fae()), places=places, roads=roads)
    assert {pair: field.distance(*pair) for pair in best} == {pair: 20 if m == far else m for pair, m in best.items()}

    goal, *via = rng.sample(places[1:], rng.randint(1, 3))
    route = field.route_to(field["Vera"], goal, via)
    assert route.metres == sum(field.road(*leg) for leg in pairwise(("a", *route.places)))
    assert via or route.metres == field.distance("a", goal)
    remaining = iter(route.places)
    assert all(place in remaining for place in (*via, goal))

    outcome, reached, rounds = play(field, Vera=do(go(goal, *via))), [], 1
    while True:
        reached += [place for each in told(outcome, "passes") for place in each["places"]]
        vera = outcome.battle["Vera"]
        assert field.metres_to_go(vera) == max(0, route.metres - rounds * vera.speed)
        assert field.metres_between(vera, field["Troll"]) == field.metres_between(field["Troll"], vera)
        if not vera.heading:
            break
        outcome, rounds = play(outcome.battle), rounds + 1
    assert (*reached, vera.place) == route.places

"""The GM lays out the field: places, the metres between them, who is there and what lies there."""

from collections.abc import Sequence
from dataclasses import replace

from rules.battle import MAX_NAME
from rules.catalog import Catalog
from rules.events import Chronicle, Outcome
from rules.fairy_crisis.gm.typed_values import is_none, whole
from rules.fairy_crisis.mechanics.damage import MOST
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import MAX_PLACES, Charge, Dropped, FairyBattle
from rules.fairy_crisis.sheet import item_from
from rules.names import spelt_as
from rules.notes import Refusal, note
from rules.system import Arrangement

MAX_THINGS = 100


def places(field: FairyBattle) -> Sequence[str]:
    return field.places


def _find(field: FairyBattle, typed: str) -> str | None:
    return next(iter(spelt_as(typed, field.places)), None)


def place_named(field: FairyBattle, typed: str) -> str:
    if found := _find(field, typed):
        return found
    raise Refusal("fc-gm-no-place", name=typed[:60], known=field.places)


def placed(agent: Agent, place: str) -> Agent:
    if (agent.place, agent.heading) == (place, ""):
        return agent
    still = replace(agent, place=place, heading="", metres_left=0, route=(), sneaking=False, halted=False)
    return replace(still, in_cover=False, aim=None)


def arrange(field: FairyBattle, arrangement: Arrangement, catalog: Catalog) -> Outcome[FairyBattle]:
    chronicle, other = Chronicle(field), arrangement.to
    if other and not field.places:
        # Everybody starts at the first place, and a new place is measured from where they are.
        field = _with_place(field, other, chronicle)
    field = _with_place(field, arrangement.place, chronicle)
    place = place_named(field, arrangement.place)
    if other or arrangement.metres is not None:
        field = _with_road(field, place, other, arrangement.metres, chronicle)
    for name in arrangement.fighters:
        if field.place_of(agent := field[name]) != place or agent.heading:
            field = field.changed(placed(agent, place))
            chronicle.tell("fc-gm-placed", who=agent.who, place=place)
    if arrangement.item and is_none(arrangement.item):
        field = _cleared(field, place, chronicle)
    elif arrangement.item:
        field = _with_item(field, place, arrangement.item, catalog, chronicle)
    return chronicle.outcome(field)


def _with_place(field: FairyBattle, typed: str, chronicle: Chronicle) -> FairyBattle:
    name = " ".join(typed.split())
    if _find(field, name):
        return field
    # A bare number in an order is an amount or a target.
    if len(name) > MAX_NAME or not any(map(str.isalpha, name)):
        raise Refusal("fc-gm-bad-place", limit=MAX_NAME)
    if len(field.places) >= MAX_PLACES:
        raise Refusal("fc-gm-many-places", limit=MAX_PLACES)
    chronicle.tell("fc-gm-new-place", place=name, first=int(not field.places))
    return replace(field, places=(*field.places, name))


def _with_road(
    field: FairyBattle, place: str, typed: str | None, metres: int | None, chronicle: Chronicle
) -> FairyBattle:
    others = [place_named(field, typed)] if typed else [each for each in field.places if each != place]
    if metres is None or len(others) != 1 or others == [place]:
        raise Refusal("fc-gm-bad-road")
    other, metres = others[0], whole(str(metres), "metres", 1, MOST)
    if field.roads.get(place, {}).get(other, field.roads.get(other, {}).get(place)) == metres:
        return field
    roads = {
        start: {end: length for end, length in ends.items() if {start, end} != {place, other}}
        for start, ends in field.roads.items()
    }
    roads.setdefault(place, {})[other] = metres
    chronicle.tell("fc-gm-road", place=place, other=other, metres=metres)
    field = replace(field, roads={start: ends for start, ends in roads.items() if ends})
    on_it = (each for each in field.fighters if {field.named(each.place), each.heading} == {place, other})
    return field.changed(*(replace(each, metres_left=min(each.metres_left, metres)) for each in on_it))


def _with_item(field: FairyBattle, place: str, name: str, catalog: Catalog, chronicle: Chronicle) -> FairyBattle:
    item = item_from(name, catalog)
    if len(field.charges) + len(field.ground) >= MAX_THINGS:
        raise Refusal("fc-gm-many-things", limit=MAX_THINGS)
    if item.kind == "mine":
        chronicle.record(note("fc-gm-mine", item=item.name, place=place), "story", "gms")
        return replace(field, charges=(*field.charges, Charge(item=item, place=place, hidden=True)))
    chronicle.tell("fc-gm-item", item=item.name, place=place)
    return replace(field, ground=(*field.ground, Dropped(item=item, place=place)))


def _cleared(field: FairyBattle, place: str, chronicle: Chronicle) -> FairyBattle:
    charges = [each for each in field.charges if field.named(each.place) == place]
    ground = [each for each in field.ground if field.named(each.place) == place]
    if seen := (*(each.item.name for each in ground), *(each.item.name for each in charges if not each.hidden)):
        chronicle.tell("fc-gm-cleared", items=seen, place=place)
    if unseen := tuple(each.item.name for each in charges if each.hidden):
        chronicle.record(note("fc-gm-cleared", items=unseen, place=place), "story", "gms")
    return replace(
        field,
        charges=tuple(each for each in field.charges if each not in charges),
        ground=tuple(each for each in field.ground if each not in ground),
    )

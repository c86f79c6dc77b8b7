"""The GM lays out the field: places, the metres between them, who is there and what lies there."""

from collections.abc import Sequence
from dataclasses import replace

from rapidfuzz.distance import OSA

from rules.battle import MAX_NAME
from rules.catalog import Catalog, label
from rules.events import Chronicle, Outcome
from rules.fairy_crisis.gm.typed_values import is_none, whole
from rules.fairy_crisis.mechanics.damage import MOST
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import MAX_PLACES, Charge, Dropped, FairyBattle
from rules.fairy_crisis.model.gear import Item, plot_item
from rules.fairy_crisis.sheet import item_from
from rules.names import QUOTES, spelt_as
from rules.notes import Refusal, note
from rules.system import Arrangement
from rules.text.spelling import is_slip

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
        field = _with_item(field, place, _thing(arrangement.item, catalog), arrangement, chronicle)
    elif arrangement.side:
        field = _handed_over(field, place, _side(field, arrangement.side), chronicle)
    if len(arrangement.gm_sides) == 1:
        field = _claimed(field, place, arrangement.gm_sides[0], chronicle)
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


def _thing(typed: str, catalog: Catalog) -> Item:
    """A catalogue item, or else a plot item. A name in quotes is a plot item's whatever it resembles."""
    written = " ".join(typed.split())
    name, entries = written.strip(QUOTES + " "), catalog.get("item", {})
    names = {key: label(key, entry) for key, entry in entries.items()}
    spellings = {each: key for key, called in names.items() for each in (key, called.en, called.ru)}
    if found := spelt_as(written, spellings) or spelt_as(name, spellings):
        return item_from(found[0], catalog)
    if len(name) > MAX_NAME or not any(map(str.isalpha, name)):
        raise Refusal("fc-gm-bad-thing", limit=MAX_NAME)
    if written[0] not in QUOTES or written[-1] not in QUOTES:
        name = written
        # A misspelt mine left as a plot item would be announced to the players, so nothing is left until it is clear.
        for spelling, key in spellings.items():
            parts = (name, *name.split()) if entries[key].get("kind") == "mine" else (name,)
            if any(_resembles(part.casefold(), spelling.casefold()) for part in parts):
                raise Refusal("fc-gm-near-item", name=name, item=names[key])
    return plot_item(name[:MAX_NAME])


def _resembles(typed: str, meant: str) -> bool:
    return is_slip(typed, meant) or OSA.distance(typed, meant, score_cutoff=1) <= 1


def _side(field: FairyBattle, typed: str) -> str:
    """Empty for nobody's."""
    if len(typed) > MAX_NAME:
        raise Refusal("fc-gm-bad-side", limit=MAX_NAME)
    side = field.side_named(typed)
    return "" if is_none(typed) and all(each.side != side for each in field.fighters) else side


def _with_item(
    field: FairyBattle, place: str, item: Item, arrangement: Arrangement, chronicle: Chronicle
) -> FairyBattle:
    if len(field.charges) + len(field.ground) >= MAX_THINGS:
        raise Refusal("fc-gm-many-things", limit=MAX_THINGS)
    if item.kind == "mine":
        mine = _owned(field, Charge(item=item, place=place, hidden=True), arrangement)
        chronicle.record(note("fc-gm-mine", item=item.name, place=place), "story", "gms")
        if field.revised or mine.side:
            _tell_side(field, mine, chronicle)
        return replace(field, charges=(*field.charges, mine))
    if arrangement.side:
        raise Refusal("fc-gm-side-no-mine")
    chronicle.tell("fc-gm-item", item=item.name, place=place)
    if item.kind == "plot":
        chronicle.record(note("fc-gm-plot-item", item=item.name), "story", "gms")
    return replace(field, ground=(*field.ground, Dropped(item=item, place=place)))


def _owned(field: FairyBattle, mine: Charge, arrangement: Arrangement) -> Charge:
    """With no side given, a mine is on that of the GM's fighters."""
    if arrangement.side:
        return replace(mine, side=_side(field, arrangement.side))
    if not field.revised:
        return mine
    if len(arrangement.gm_sides) > 1:
        raise Refusal("fc-gm-whose-mine", sides=arrangement.gm_sides)
    if arrangement.gm_sides:
        return replace(mine, side=arrangement.gm_sides[0])
    # With no fighters of the GM's on it, whoever is on that side already is a player.
    is_taken = any(each.side == field.side_named(arrangement.enemy_side) for each in field.fighters)
    return replace(mine, side="" if is_taken else arrangement.enemy_side, unclaimed=bool(arrangement.enemy_side))


def _tell_side(field: FairyBattle, mine: Charge, chronicle: Chronicle) -> None:
    if not mine.side:
        state = "nobody"
    elif mine.unclaimed:
        state = "unclaimed"
    else:
        state = "own" if any(each.side == mine.side for each in field.fighters) else "empty"
    told = note("fc-gm-mine-side", place=field.named(mine.place), side=mine.side, state=state)
    chronicle.record(told, "story", "gms")


def _handed_over(field: FairyBattle, place: str, side: str, chronicle: Chronicle) -> FairyBattle:
    mines = [each for each in field.charges if each.fuse is None and field.named(each.place) == place]
    if not mines:
        raise Refusal("fc-gm-side-no-mine")
    return _with_side(field, mines, side, chronicle)


def _claimed(field: FairyBattle, place: str, side: str, chronicle: Chronicle) -> FairyBattle:
    mines = [each for each in field.charges if each.unclaimed and field.named(each.place) == place]
    return _with_side(field, mines, side, chronicle) if mines else field


def _with_side(field: FairyBattle, mines: Sequence[Charge], side: str, chronicle: Chronicle) -> FairyBattle:
    _tell_side(field, replace(mines[0], side=side, unclaimed=False), chronicle)
    charges = (replace(each, side=side, unclaimed=False) if each in mines else each for each in field.charges)
    return replace(field, charges=tuple(charges))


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

"""Catalogue entries in words. An entry's first line is enough for a list."""

from dataclasses import replace

from pydantic import TypeAdapter

from rules.catalog import Catalog, label, look_up
from rules.fairy_crisis.model.gear import Effect, Spell
from rules.fairy_crisis.model.tables import Row
from rules.fairy_crisis.sheet import DEFAULT_TEMPLATE, agent_from, item_from, spell_from
from rules.fairy_crisis.views.effects import cost, does
from rules.fairy_crisis.views.gear import decimal, uses
from rules.fairy_crisis.views.sheet import explain
from rules.homebrew import fields_of
from rules.notes import Lines, Note, note

_ROWS = TypeAdapter(tuple[Row, ...])


def element(key: str, catalog: Catalog) -> Lines:
    alone = spell_from({"name": "-", "elements": [key]}, catalog)
    return [_cost_and_effect(alone), *_criticals(alone, catalog)]


def spell(key: str, catalog: Catalog) -> Lines:
    made = spell_from(key, catalog)
    elements = tuple(label(*look_up(catalog, "element", name)) for name in catalog["spell"][key]["elements"])
    lines = [_cost_and_effect(made), note("fc-entry-elements", elements=elements), *_criticals(made, catalog)]
    return lines if made.range else [*lines, note("fc-entry-no-range")]


def item(key: str, catalog: Catalog) -> Lines:
    made = item_from(key, catalog)
    might = agent_from({"name": "-", "side": "-", "template": DEFAULT_TEMPLATE}, catalog).might
    details = [note(f"fc-entry-kind-{made.kind}"), *uses(made, might)]
    if made.kind != "plot":
        details.append(note("fc-entry-durability", amount=made.max_durability))
    lines = [note("as-is", text=tuple(details))]
    if made.kind == "melee":
        lines.append(note("fc-entry-melee", weight=decimal(made.weight), might=might))
    if made.innate:
        lines.append(note("fc-entry-innate"))
    if made.count:
        lines.append(note("fc-entry-count", amount=made.count))
    if made.concealment:
        lines.append(note("fc-entry-concealment", amount=made.concealment))
    return lines + _criticals(made, catalog, strikes=made.kind == "melee")


def _cost_and_effect(made: Spell) -> Note:
    """There is room here to say what a bare number of metres is."""
    reach = [note("fc-entry-range", amount=made.range)] if made.range else []
    return note("fc-entry-magic", cost=cost(made), effects=(*does(replace(made, range=0)), *reach))


def _criticals(effect: Effect, catalog: Catalog, *, strikes: bool = False) -> Lines:
    if effect.deals != "physical" or not (effect.damage or strikes) or effect.harm not in catalog["table"]:
        return []
    return [note("fc-entry-criticals", table=label(effect.harm, catalog["table"][effect.harm]))]


def table(key: str, catalog: Catalog) -> Lines:
    rows = _ROWS.validate_python(catalog["table"][key]["rows"])
    lines = [note("fc-entry-table", luck=int(key == "luck"))]
    for number, row in enumerate(rows, 1):
        losses = tuple(
            note("fc-sheet-loss", name=note(f"fc-stat-{stat}"), amount=amount)
            for stat in ("might", "mobility", "perception", "ap")
            if (amount := getattr(row, stat))
        )
        span = note("fc-entry-span", upto=row.upto, last=int(number == len(rows)), only=int(len(rows) == 1))
        lines.append(note("fc-entry-row", span=span, result=row.result, name=row.name or "", losses=losses))
    return lines


def template(key: str, catalog: Catalog) -> Lines:
    return explain(agent_from({"name": "-", "side": "-", "template": key}, catalog), catalog)


def enemy(key: str, catalog: Catalog) -> Lines:
    return explain(agent_from(fields_of(catalog["enemy"][key]) | {"name": "-", "side": "-"}, catalog), catalog)

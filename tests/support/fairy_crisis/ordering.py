"""The field on which orders are tried, and the notation of the labelled lines.

A line is `typed ⇒ meaning`, and ⏎ is a line break. The meaning is `?` for a question, or an order's parts with `;`
between: an action as its verb and then its target, item, place and amount, those that it has; an interrupt as
`!target kind [to] when [text]`; a setting as `name=value`.
"""

from dataclasses import replace

from rules.catalog import shipped
from rules.fairy_crisis.mechanics.actions import validate
from rules.fairy_crisis.model.agent import Sustained
from rules.fairy_crisis.model.battle import Dropped, FairyBattle
from rules.fairy_crisis.model.order import Action, Order
from rules.fairy_crisis.orders.parse import parse
from rules.fairy_crisis.sheet import agent_from, item_from
from rules.notes import Label, Refusal, Unclear
from tests.support.paths import ROOT

CATALOG = shipped("rules.fairy_crisis")
CASES = ROOT / "tests" / "cases" / "orders"
PREVIOUS = Order(actions=(Action("strike", "Тролль", amount=6),), defence=2)


def field_of(*sheets, places=()):
    field = FairyBattle(places=places)
    for sheet in sheets:
        field = field.joined_by(agent_from(sheet, CATALOG))
    return field


def duel(**vera):
    return field_of({"name": "Vera", "side": "agents", **vera}, {"name": "Troll", "side": "fae"})


def skirmish():
    """Vera holds a hammer, has a little of everything else, and sustains a veil."""
    gear = ["hammer", "pistol", "knife", "grenade", "mine", "medkit", "wand"]
    field = field_of(
        {"name": "Вера", "side": "agents", "items": gear, "spells": ["bolt", "ward", "veil", "healing", "shockwave"]},
        {"name": "Борис", "side": "agents", "template": "scout"},
        {"name": "Анна", "side": "agents", "template": "commander"},
        {"name": "Тролль", "side": "fae", "items": ["club"]},
        {"name": "Гоблин", "side": "fae", "items": ["bow"], "place": "bridge"},
        {"name": "Призрак", "side": "fae", "hidden": True},
        places=("yard", "bridge", "old mill", "мост", "старая башня"),
    )
    veil = Sustained(key="veil", name=Label("veil", "завеса"), upkeep=25, delay=2, ward=50, stops=("energy",))
    field = field.changed(replace(field["Вера"], sustained=(veil,)))
    return replace(field, ground=(Dropped(item=item_from("sword", CATALOG), place="yard"),))


FIELD = skirmish()


def notation(order):
    parts = [[a.verb, a.target, a.item, a.place, a.amount, "aimed" * a.aimed, a.text] for a in order.actions] + [
        [f"!{each.target}", each.kind, each.to, each.when, each.text] for each in order.interrupts
    ]
    for key in ("defence", "self_interrupts", "priority", "guard", "saving", "refuse", "accept", "heed"):
        value = getattr(order, key)
        shown = ",".join(value) if isinstance(value, tuple) else value
        parts += [[f"{key}={shown}"]] * (value != getattr(Order(), key))
    return "; ".join(" ".join(str(each) for each in part if each) for part in parts) or "pass"


def meaning(typed, field=FIELD, name="Вера"):
    try:
        return notation(parse(typed, field, name, PREVIOUS))
    except Unclear:
        return "?"


def labelled(path):
    lines = (line.split(" ⇒ ") for line in path.read_text("utf-8").splitlines() if not line.startswith("# "))
    return [(typed.replace("⏎", "\n"), meant) for typed, meant in lines]


def is_legal(order, field=FIELD, name="Вера"):
    try:
        validate(order, field, name)
    except Refusal:
        return False
    return True

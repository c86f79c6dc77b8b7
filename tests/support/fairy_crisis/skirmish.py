"""Small Fairy Crisis fights for tests of the engine. The default agent has 12 AP, Might 100 and speed 10."""

from dataclasses import replace

from rules.catalog import shipped
from rules.events import Chronicle
from rules.fairy_crisis.mechanics.actions import validate
from rules.fairy_crisis.mechanics.damage import Hit, suffer
from rules.fairy_crisis.mechanics.round import resolve
from rules.fairy_crisis.model.battle import Charge, FairyBattle, HouseRules
from rules.fairy_crisis.model.order import Action, Order
from rules.fairy_crisis.sheet import agent_from, item_from
from rules.homebrew import fields_of
from rules.labelled_dice import Dice
from rules.notes import Refusal

CATALOG = shipped("rules.fairy_crisis")
PLACES = ("gate", "yard", "tower")
ROADS = {"gate": {"yard": 10, "tower": 25}, "yard": {"tower": 30}}
OPEN = Order(defence=0)


def agent(name="Vera", side="agents", **sheet):
    return agent_from({"name": name, "side": side, **sheet}, CATALOG)


def fae(name="Troll", **sheet):
    return agent(name, "fae", **sheet)


def enemy(key, name, **sheet):
    return fae(name, **fields_of(CATALOG["enemy"][key]) | sheet)


def item(base, **changes):
    return item_from({"base": base, **changes}, CATALOG)


def mine(place="yard", **changes):
    return Charge(**{"item": item("mine"), "place": place, "side": "fae", "hidden": True} | changes)


def field_of(*fighters, luck=False, **rest):
    field = FairyBattle(house_rules=HouseRules(luck=luck), places=PLACES, roads=ROADS, **rest)
    for fighter in fighters:
        field = field.joined_by(fighter)
    return field


def do(*actions, **rest):
    return Order(actions=actions, **rest)


def move(place):
    return Action("move", place=place)


def punch(target="Troll", ap=2):
    return Action("punch", target, amount=ap)


def strike(ap, target="Troll"):
    return Action("strike", target, amount=ap)


def shoot(target="Troll"):
    return Action("shoot", target)


def cast(spell, target=""):
    return Action("weave", item=spell), Action("fill", item=spell), Action("launch", target, spell)


def play(field, pins=None, answers=None, seed="test", **orders):
    """A round in which whoever has no order stands open."""
    orders = {each.name: validate(orders.get(each.name, OPEN), field, each.name) for each in field.standing}
    return resolve(field, orders, Dice(seed, pins, answers))


def after(field, pins=None, **orders):
    return play(field, pins, **orders).battle


def hurt(field, *hits, pins=None):
    chronicle = Chronicle(field)
    return chronicle.outcome(suffer(field, hits, Dice("test", pins), chronicle))


def drained(field, name, damage):
    return hurt(field, Hit(name, damage, "energy", resisted=False)).battle


def changed(field, name, **changes):
    return field.changed(replace(field[name], **changes))


def refusal(field, order, name="Vera"):
    """The rule that an order breaks, or None."""
    try:
        validate(order, field, name)
    except Refusal as refused:
        return refused.note.key.removeprefix("fc-illegal-")
    return None


def told(outcome, key):
    return [event.note.facts for event in outcome.events if event.note.key == f"fc-{key}"]


def rolls(label, attack, defence):
    return {label: [attack] * 3, f"{label}/defence": [defence] * 3}

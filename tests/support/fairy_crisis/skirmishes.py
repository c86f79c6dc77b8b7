"""Real Fairy Crisis fights to tell: seeded, with every kind of legal order."""

import random
from dataclasses import replace

from rules.fairy_crisis.mechanics.actions import validate
from rules.fairy_crisis.mechanics.round import resolve
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import Action, Interrupt, Order
from rules.fairy_crisis.sheet import agent_from
from rules.games import GAMES
from rules.labelled_dice import Dice
from rules.notes import Refusal

GAME = GAMES["fairy-crisis"]
CATALOG = GAME.catalog
NAMES = {
    "en": ["Anna", "Hans", "Boris", "Greta", "Vera", "Troll"],
    "ru": ["Анна", "Ганс", "Борис", "Грета", "Вера", "Тролль"],
}
PLACES = {"en": ("gate", "Old Mill"), "ru": ("ворота", "Старая мельница")}
TEMPLATES = ("commander", "breaker", "scout", "mage", "mage", "trooper")


def field_of(*sheets, **layout):
    """Fighters take turns to join the sides, unless a sheet says otherwise."""
    field = FairyBattle(**layout)
    for index, sheet in enumerate(sheets):
        field = field.joined_by(agent_from({"side": ("North", "South")[index % 2], **sheet}, CATALOG))
    return field


def squads(language, size=6, *, places=False, **extra):
    sheets = [{"name": n, "template": t, **extra} for n, t in zip(NAMES[language][:size], TEMPLATES, strict=False)]
    if not places:
        return field_of(*sheets)
    spread = ({**sheet, "place": PLACES[language][index % 2]} for index, sheet in enumerate(sheets))
    return field_of(*spread, places=PLACES[language])


def _wishes(field, agent, chance):
    foe = chance.choice(field.targets(agent.name) or [agent]).name
    mate = chance.choice([each.name for each in field.fighters if each.side == agent.side])
    place, item = chance.choice(field.places or ("",)), chance.choice([each.key for each in agent.items] or [""])
    blow = Action(chance.choice(("punch", "kick", "slam")), foe, amount=4)
    wishes = [[Action("shoot", foe)], [Action("aim", foe), Action("shoot", foe)]] * 3
    wishes += [[Action("strike", foe, amount=chance.randint(1, 10))] for _ in range(8)]
    wishes += [[blow], [Action("move", place=place)], [Action("swap", item=item)], [Action("use", mate, item)]]
    wishes += [[Action("throw", item=item, place=place)], [Action("activate", foe, item)]]
    wishes += [[Action(chance.choice(("cover", "reload", "reload", "stop", "drop", "return", "aim")))]]
    wishes += [[Action("pick_up", item=each.item.key)] for each in field.ground[:1]]
    for spell in agent.spells:
        steps = [Action("weave", item=spell.key), Action("fill", item=spell.key)]
        steps.append(Action("launch", foe if spell.damage else mate, spell.key))
        wishes += [steps, steps[:1], steps[1:], [Action("release", item=spell.key)], [Action("absorb", amount=2)]]
    return wishes, Interrupt(mate, kind := chance.choice(("stop", "grab", "retarget")), foe * (kind == "retarget"))


def random_order(field, agent, chance):
    wishes, interrupt = _wishes(field, agent, chance)
    order = Order()
    tries = [lambda now: replace(now, interrupts=(interrupt,))] * (chance.random() < 0.1)
    tries += [
        lambda now, more=more: replace(now, actions=(*now.actions, *more)) for more in chance.choices(wishes, k=5)
    ]
    for change in tries:
        try:
            order = validate(change(order), field, agent.name)
        except Refusal:
            continue
    return order


def play(field, orders, pins=None, seed="seed"):
    """One round in which everybody without an order passes."""
    legal = {each.name: validate(orders.get(each.name, Order()), field, each.name) for each in field.standing}
    return resolve(field, legal, Dice(seed, pins))


def rounds(field, seed, limit=14):
    """Each round's number, starting state and outcome."""
    chance = random.Random(seed)
    for number in range(1, limit + 1):
        if field.over:
            return
        orders = {each.name: random_order(field, each, chance) for each in field.standing}
        outcome = play(field, orders, seed=f"{seed}/{number}")
        yield number, field, outcome
        field = outcome.battle

"""Typed aerial orders, in Russian and English."""

import re
from dataclasses import replace

from rules.aerial.order import Approach, Attack, Order
from rules.aerial.sky import Sky
from rules.notes import Unclear
from rules.text.prose import split_prose


def parse(text: str, sky: Sky, name: str, previous: Order | None = None) -> Order:
    prose = split_prose(text)
    order = Order(speech=prose.speech, free_actions=prose.free_actions, asides=prose.asides)
    for clause in filter(None, map(str.strip, re.split("[,;]", prose.rest))):
        found = re.fullmatch(r"(\w+) ?(\D*?) ?(\d{0,3})", clause)
        verb, who, digits = found.groups() if found else ("", "", "")
        target, energy = sky.find(who), int(digits or 0)
        if verb == "hover":
            order = replace(order, hover=True)
        elif verb == "evade":
            order = replace(order, evade=energy)
        elif verb == "shield":
            order = replace(order, shield=energy)
        elif verb == "retreat":
            order = replace(order, retreat=energy)
        elif verb == "approach" and target and not target.hidden:
            order = replace(order, approach=Approach(target.name, energy))
        elif verb in ("attack", "shoot") and target and not target.hidden:
            order = replace(order, attacks=(*order.attacks, Attack(target.name, energy)))
        elif clause not in ("pass", "do nothing"):
            raise Unclear("ask-unknown", words=clause[:60])
    return order

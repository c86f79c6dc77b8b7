"""Typed Fairy Crisis orders, in the rule sheet's spelling."""

import re
from dataclasses import replace
from typing import Any

from rules.fairy_crisis.field import Field
from rules.fairy_crisis.order import Action, Order
from rules.notes import Unclear
from rules.text.prose import split_prose


def parse(text: str, field: Field, name: str, previous: Order | None = None) -> Order:
    prose = split_prose(text)
    order = Order(speech=prose.speech, free_actions=prose.free_actions, asides=prose.asides)
    for piece in filter(None, map(str.strip, re.split("[,;]", prose.rest))):
        found = re.fullmatch(r"(strike|punch|kick|slam|shoot|absorb|defence|no defence|pass) ?(\D*?) ?(\d{0,3})", piece)
        if not found:
            raise Unclear("fc-ask-unknown", words=piece)
        verb: Any = found[1]
        if "defence" in verb:
            order = replace(order, defence=int(found[3] or 0))
        elif verb != "pass":
            order = replace(order, actions=(*order.actions, Action(verb, found[2], amount=int(found[3] or 0))))
    return order

"""A roll whose faces the test chooses."""

import itertools

from rules.dice.notation import parse
from rules.dice.throws import throw


def rolled(text, *faces):
    upcoming = itertools.cycle(faces)
    return throw(parse(text), lambda sides: next(upcoming))

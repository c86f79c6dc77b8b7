"""Limits on the lists of any game's sheets, states and orders. A game may set its own for some."""

from typing import Annotated

from rules.fields import at_most, texts_within
from rules.notes import Label, Lines, note
from rules.text import MAX_PROSE

MAX_LIST = 250
# Of an item, a spell, an injury or an orb.
MAX_LABEL = 64
# A sheet shows this many entries of a list, and counts the rest.
SHOWN = 20

Listed = at_most(MAX_LIST)
Names = Annotated[tuple[str, ...], texts_within(MAX_LABEL), Listed]
Called = Annotated[Label, texts_within(MAX_LABEL)]
# Each piece has a character or more.
Prose = Annotated[tuple[str, ...], at_most(MAX_PROSE)]


def abridged(lines: Lines) -> Lines:
    return lines if len(lines) <= SHOWN else [*lines[:SHOWN], note("and-more", count=len(lines) - SHOWN)]

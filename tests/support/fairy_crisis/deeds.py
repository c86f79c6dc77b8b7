"""Revised fights for tests of a squad's orders."""

from rules.battle import TABLE, Viewer
from rules.events import heard_by
from rules.fairy_crisis.model.gear import plot_item
from rules.fairy_crisis.sheet import ITEMS
from tests.support.fairy_crisis.skirmish import field_of

LETTER = ITEMS.dump_python(plot_item("letter"), mode="json")


def revised(*fighters, **rest):
    return field_of(*fighters, revised=True, **rest)


def keys(fighter):
    return [item.key for item in fighter.items]


def heard(outcome, name=None):
    return heard_by(Viewer(frozenset({name})) if name else TABLE, outcome.events)

"""Showing a roll whose die the catalogue may have changed."""

from rules.events import Chronicle
from rules.notes import Fact


def show_roll(chronicle: Chronicle, key: str, die: int, authors_die: int, /, **facts: Fact) -> None:
    """Stored rolls of the author's dice do not name their die, so any other die is told by an event of its own."""
    if die == authors_die:
        chronicle.show(key, **facts)
    else:
        chronicle.show(f"{key}-die", die=die, **facts)

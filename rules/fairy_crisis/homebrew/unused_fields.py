"""Refusing a catalogue entry that has a field which play would ignore."""

from rules.homebrew import Fields


def refuse_unused(kind: str, fields: Fields) -> None:
    """Given an entry's cleaned fields as it is saved. Stored entries are not asked."""

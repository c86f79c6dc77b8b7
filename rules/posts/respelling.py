"""What a message would have been without the keyboard's and the dictation's doing."""

from collections.abc import Iterator, Mapping, Sequence

from rules.battle import Fighter


def respellings(text: str, fighters: Sequence[Fighter]) -> Iterator[str]:
    """Other spellings of an order that keep its meaning for certain, likeliest first."""
    yield from ()


def sound_alikes(text: str, fighters: Sequence[Fighter]) -> Iterator[str]:
    """Spellings that are only likely, and so are for proposals."""
    yield from ()


def with_names(text: str, nicknames: Mapping[str, str], fighters: Sequence[Fighter]) -> str:
    """The order with each of the player's nicknames, however declined, replaced by the name that it stands for."""
    return text

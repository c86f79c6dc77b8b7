"""What a message would have been without the keyboard's and the dictation's doing."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from rules.battle import Fighter
from rules.posts.respelling.dictation import with_numbers, with_punctuation, without_autocorrect
from rules.posts.respelling.layout import in_english_layout, in_russian_layout
from rules.posts.respelling.names import with_likely_names, with_nicknames, with_short_names
from rules.posts.respelling.slips import in_one_alphabet, rejoined, respaced, unstretched
from rules.posts.respelling.transliteration import in_cyrillic
from rules.posts.respelling.words import outside_prose
from rules.text.roster import roster_of

# A longer text is a story, and trying other spellings of it would only take time.
_LONGEST_ORDER = 300


def respellings(text: str, fighters: Sequence[Fighter]) -> Iterator[str]:
    """Other spellings of an order that keep its meaning for certain, likeliest first."""
    if len(text) > _LONGEST_ORDER:
        return
    seen = {text}
    for spelt in _respellings(text, fighters):
        if spelt not in seen:
            seen.add(spelt)
            yield spelt


def _respellings(text: str, fighters: Sequence[Fighter]) -> Iterator[str]:
    roster = roster_of(fighters)

    def mended(piece: str) -> str:
        piece = with_punctuation(unstretched(in_one_alphabet(piece)), roster)
        return with_short_names(piece, fighters)

    def respelt(change: Callable[[str], str]) -> str:
        return outside_prose(text, lambda piece: mended(change(piece)))

    yield respelt(str)
    yield respelt(lambda piece: in_russian_layout(piece, roster))
    yield respelt(lambda piece: in_cyrillic(piece, roster))
    yield respelt(lambda piece: respaced(piece, roster))
    yield respelt(lambda piece: in_english_layout(piece, roster))


def sound_alikes(text: str, fighters: Sequence[Fighter]) -> Iterator[str]:
    """Spellings that are only likely, and so are for proposals."""
    if len(text) > _LONGEST_ORDER:
        return
    roster = roster_of(fighters)
    mended = outside_prose(text, lambda piece: with_punctuation(unstretched(in_one_alphabet(piece)), roster))
    corrected = outside_prose(mended, lambda piece: without_autocorrect(piece, roster))
    named = outside_prose(corrected, lambda piece: with_likely_names(piece, fighters))
    joined = outside_prose(corrected, rejoined)
    counted = outside_prose(corrected, lambda piece: with_numbers(piece, roster))
    yield from (spelt for spelt in dict.fromkeys((corrected, named, counted, joined)) if spelt not in (text, mended))


def with_names(text: str, nicknames: Mapping[str, str], fighters: Sequence[Fighter]) -> str:
    """The order with each of the player's nicknames, however declined, replaced by the name that it stands for."""
    if not nicknames:
        return text
    return outside_prose(text, lambda piece: with_nicknames(piece, nicknames, fighters))

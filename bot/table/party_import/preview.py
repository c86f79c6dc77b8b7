"""A party in words: what was read, what was left out, and what is wrong."""

from collections.abc import Mapping

from bot.narrative.voice import Voice
from bot.table.base.posts import lines, paragraphs
from bot.table.party_import.cells import clipped
from bot.table.party_import.headings import Headings
from bot.table.party_import.reading import Party, Recruit
from rules.notes import Fact, Lines, Note, note

_MOST_LISTED = 12
_LONGEST_VALUE = 150


def described(party: Party, headings: Headings, voice: Voice, remarks: Mapping[str, Lines]) -> str:
    """`remarks` go under the characters whose names they have."""
    left_out = _section(voice("party-left-out"), party.left_out, voice)
    if party.problems:
        problems = [headings.words.reworded(each) for each in party.problems]
        return paragraphs(_section(voice("party-problems"), problems, voice), left_out)
    cards = (lines(_card(each, headings, voice), voice.lines(remarks.get(each.name, ()))) for each in party.recruits)
    return paragraphs(voice("party-read", count=len(party.recruits)), *cards, left_out)


def _section(heading: str, notes: Lines, voice: Voice) -> str:
    if not notes:
        return ""
    more = voice("party-more", count=len(notes) - _MOST_LISTED) if len(notes) > _MOST_LISTED else ""
    return lines(heading, *(voice("bullet", text=each) for each in notes[:_MOST_LISTED]), more)


def _card(recruit: Recruit, headings: Headings, voice: Voice) -> str:
    """The sheet is the game's own, so it shows what the cells came to and what was filled in for the rest."""
    game, catalog = headings.game, headings.catalog
    sheet = recruit.sheet | {"name": recruit.name, "side": "-", "gender": recruit.personal.get("gender")}
    fighter = game.fighter(sheet, catalog)
    own = Voice(voice.language, [fighter], game)
    personal = (own.say(_personal(key, value)) for key, value in recruit.personal.items() if value)
    read = tuple(
        note("party-value", field=note(f"entry-field-{key}"), value=clipped(text, _LONGEST_VALUE))
        for key, text in recruit.written.items()
    )
    return lines(
        own("party-name", name=recruit.name),
        *personal,
        own.lines(game.explain(fighter, catalog)),
        own("party-written", fields=read),
    )


def _personal(key: str, value: str | int | list[str]) -> Note:
    shown: Fact
    if isinstance(value, int):
        shown = note("mention-user", user=value)
    elif isinstance(value, list):
        shown = clipped(", ".join(value), _LONGEST_VALUE)
    else:
        shown = note(f"entry-value-{value}") if key == "gender" else clipped(value, _LONGEST_VALUE)
    return note("party-personal", field=key, value=shown)

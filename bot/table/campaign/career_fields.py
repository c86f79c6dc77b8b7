"""What a character has beside the game's sheet, checked in one way for commands and for files."""

from collections.abc import Callable
from typing import Any

from bot.narrative.voice import Voice
from bot.store.models import Character
from bot.table.base.posts import lines
from bot.table.base.user_text import fighter_name, one_line, prose
from rules.battle import MAX_NAME
from rules.notes import Refusal, Who, note

MAX_NOTES = 1000
MAX_AWARDS = 30
MAX_AWARD = 80
# The audit's lines that the journal tells.
PROMOTION, AWARD, AWARD_REMOVED = "audit-promotion", "audit-award", "audit-award-removed"


def rank(text: str) -> str:
    return one_line(text, MAX_NAME)


def short_name(text: str) -> str:
    return fighter_name(text)


def notes(text: str) -> str:
    return prose(text, MAX_NOTES)


def awards(texts: list[str]) -> list[str]:
    if len(texts) > MAX_AWARDS:
        raise Refusal("too-many-awards", limit=MAX_AWARDS)
    return [one_line(each, MAX_AWARD) for each in texts]


# By the column, which is also the key in a file.
CHECKS: dict[str, Callable[[Any], Any]] = {"rank": rank, "short_name": short_name, "notes": notes, "awards": awards}


def heading(character: Character, voice: Voice) -> str:
    titles = [
        *([note("as-is", text=character.rank)] if character.rank else []),
        *([note("career-called", name=character.short_name)] if character.short_name else []),
    ]
    name = voice("sheet", who=Who(character.name), owner=character.owner_id)
    return lines(name, voice("detail", text=tuple(titles)) if titles else "")


def in_words(character: Character, voice: Voice) -> str:
    return lines(
        voice("career-rank", rank=character.rank) if character.rank else "",
        voice("career-short-name", name=character.short_name) if character.short_name else "",
        awards_and_notes(character, voice),
    )


def awards_and_notes(character: Character, voice: Voice) -> str:
    return lines(
        *(voice("career-award", award=each) for each in character.awards or ()),
        voice("career-notes", notes=character.notes) if character.notes else "",
    )

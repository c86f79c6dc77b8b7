"""Marking each mention of a fighter as it is worded.

A storyteller words its sentences in any order, so what a fighter is called can only be settled in the finished text.
"""

import re
from dataclasses import dataclass

from bot.narrative.voice import PRONOUNS

# Unicode keeps these two for a program's own use. Between them stand the mention's number and the plain name.
_OPEN, _CLOSE = "\ufdd0", "\ufdd1"
_FIRST_NUMBER = 0xF0000
_MARK = re.compile(f"{_OPEN}(.)([^{_OPEN}{_CLOSE}]*){_CLOSE}")


@dataclass(frozen=True, slots=True)
class Mention:
    name: str
    # The suffix of the variable that the wording used: "" for `$who`, "dat" for `$who_dat`, "his" for `$who_his`.
    form: str

    @property
    def pronoun(self) -> bool:
        return self.form in PRONOUNS


class Marks:
    def __init__(self) -> None:
        self._numbers: dict[Mention, int] = {}
        self._mentions: list[Mention] = []
        self._plain: dict[Mention, str] = {}

    def marked(self, name: str, form: str, plain: str) -> str:
        mention = Mention(name, form)
        if mention not in self._numbers:
            self._numbers[mention] = len(self._mentions)
            self._mentions.append(mention)
        # The name is there only so that a storyteller can judge the length of a paragraph.
        plain = self._plain[mention] = plain.replace(_OPEN, "").replace(_CLOSE, "")
        return f"{_OPEN}{chr(_FIRST_NUMBER + self._numbers[mention])}{plain}{_CLOSE}"

    def pieces(self, text: str) -> list[str | Mention]:
        """The text as its mentions and what stands between them. It begins and ends with text, which may be empty."""
        found: list[str | Mention] = []
        start, kept = 0, ""
        for mark in _MARK.finditer(text):
            if 0 <= (number := ord(mark[1]) - _FIRST_NUMBER) < len(self._mentions):
                mention, kept = self._mentions[number], kept + text[start : mark.start()]
                start = mark.end()
                if mark[2] == self._plain[mention]:
                    found += (kept, mention)
                    kept = ""
                else:
                    # The storyteller has changed the name, perhaps its case, and so it stands as they wrote it.
                    kept += mark[2]
        return [*found, kept + text[start:]]

    def named_in(self, text: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.name for each in self.pieces(text) if isinstance(each, Mention)))

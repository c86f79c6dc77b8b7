"""Settling what each mention of a fighter says, in the order in which the story is read."""

import re
from collections.abc import Collection

from bot.narrative.markup import escape
from bot.narrative.names import pronouns
from bot.narrative.names.marks import Mention
from bot.narrative.names.titles import forms_of, introduction, rank_of, short_names
from bot.narrative.voice import CASES, Voice

_SENTENCE_END = re.compile(r"[.!?…][»”\"*)]*\s+")
_SENTENCE_START = re.compile(r"(?:^|[.!?…][»”\"*)]*\s+|\n)[*«“\"]*$")
_NEXT_WORD = re.compile(r"\s*([\w-]*)")


class Caller:
    """For one story: it knows who has been introduced. Told to call them `briefly`, it introduces nobody."""

    def __init__(self, voice: Voice, named: Collection[str] = (), *, briefly: bool = False) -> None:
        self._voice = voice
        self._introduced: set[str] = set(voice.cast) if briefly else set()
        # A hidden namesake must not show in what the others are called, unless the story has `named` them anyway.
        self._short = short_names([each for each in voice.cast.values() if not each.hidden or each.name in named])

    def paragraph(self, pieces: list[str | Mention]) -> str:
        text = ""
        # Who is named in the sentence before, and so far in this one.
        earlier: list[str] = []
        current: list[str] = []
        rest = list(reversed(pieces))
        while rest:
            piece = rest.pop()
            if isinstance(piece, str):
                for _ in _SENTENCE_END.finditer(piece):
                    earlier, current = current, []
                text += piece
            elif piece.form != "of":
                pronoun = self._pronoun(piece, earlier, current, text) if piece.pronoun else None
                text = _followed_by(text, pronoun or self._name(piece, rest), capital=self._is_ours(piece, pronoun))
                self._introduced.add(piece.name)
                current.append(piece.name)
        return text

    def _is_ours(self, mention: Mention, pronoun: str | None) -> bool:
        """Whether the mention may take a capital. A name is spelt as its owner spells it."""
        fighter = self._voice.cast.get(mention.name)
        ranked = fighter and rank_of(fighter) and mention.name not in self._introduced
        return bool(pronoun or ranked or (mention.form == "his" and self._voice.language == "ru"))

    def _pronoun(self, mention: Mention, earlier: list[str], current: list[str], before: str) -> str | None:
        """Only if it can mean nobody else: in its own sentence, or if it fits nobody there, in the one before."""
        if (gender := pronouns.gender_of(self._voice, mention.name)) is None:
            return None
        fitting = [
            {name for name in near if pronouns.could_mean(self._voice, gender, name)} for near in (current, earlier)
        ]
        if (fitting[0] or fitting[1]) != {mention.name}:
            return None
        return pronouns.pronoun(self._voice.language, gender, mention.form, before)

    def _name(self, mention: Mention, rest: list[str | Mention]) -> str:
        if mention.form != "his":
            return self.called(mention.name, mention.form.removeprefix("he").removeprefix("_"))
        if self._voice.language == "en":
            return f"{self.called(mention.name)}'s"
        return f"{_owned(mention, rest)} {self.called(mention.name, 'gen')}"

    def called(self, name: str, case: str = "") -> str:
        fighter, first = self._voice.cast.get(name), name not in self._introduced
        if fighter is None or not (fighter.rank if first else name in self._short):
            return self._voice.forms_of(name)[case if case in CASES else ""]
        if self._voice.language == "en":
            return escape(f"{rank_of(fighter)} {name}".lstrip() if first else self._short[name])
        forms = introduction(fighter) if first else forms_of(fighter, self._short[name])
        return escape(forms[CASES.index(case) + 1 if case in CASES else 0])


def _owned(owner: Mention, rest: list[str | Mention]) -> str:
    """Takes what is owned from the text to come: the next word, or all up to `$who_of`. «Щит» of «его щит»."""
    following = str(rest[-1])
    if len(rest) > 1 and rest[-2] == Mention(owner.name, "of"):
        rest[-1] = ""
        return following.strip()
    word = _NEXT_WORD.match(following)
    rest[-1] = following[word.end() :] if word else following
    return word[1] if word else ""


def _followed_by(text: str, words: str, *, capital: bool) -> str:
    if capital and _SENTENCE_START.search(text[-8:]):
        words = words[:1].upper() + words[1:]
    return pronouns.with_fitting_preposition(text, words) + words

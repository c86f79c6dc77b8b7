"""Notes in words, in one language.

A fact reaches the wording under its own name. A fighter `$who` comes with `$who_gender` and, declined,
`$who_gen`, `$who_dat`, `$who_acc`, `$who_ins` and `$who_pre`. A list `$names` comes with `$names_count`.
The pronouns, such as `$who_he`, are for the story: see docs/story.md.
"""

from collections.abc import Callable, Iterable
from copy import copy
from functools import lru_cache
from typing import Any, Self

from fluent.runtime import FluentBundle

from bot.narrative.formatting import Digits, Text, filled
from bot.narrative.markup import escape, unmark
from bot.narrative.wording import LANGUAGES as LANGUAGES
from bot.narrative.wording import Language as Language
from bot.narrative.wording import bundle as bundle
from bot.narrative.wording import own_bundle
from rules.battle import Fighter, Gender
from rules.notes import Fact, Label, Note, Who
from rules.system import Game
from rules.text.declension import decline, guess_gender

CASES = ("gen", "dat", "acc", "ins", "pre")
PRONOUNS = frozenset({"he", "him", "his", *(f"he_{case}" for case in CASES)})


def _bundle_with(language: Language, package: str | None, key: str) -> FluentBundle:
    """A game's own words come first. Another's are needed too, as when a file turns out to be for that one."""
    own = own_bundle(language, package)
    return own if own.has_message(key) else bundle(language)


def _worded(language: Language, package: str | None, key: str, variant: int, arguments: dict[str, Any]) -> str:
    wording = _bundle_with(language, package, key)
    message = wording.get_message(key)
    patterns = [each for each in (message.value, *message.attributes.values()) if each]
    text, errors = filled(wording, patterns[variant % len(patterns)], arguments)
    if errors:
        raise LookupError(f"{language}/{key}: {errors[0]}")
    return text


@lru_cache(maxsize=4096)
def _counted(language: Language, package: str | None, key: str, variant: int, *numbers: tuple[str, Any]) -> str:
    """Buttons and most lines of a read-back hold only small numbers, and recur in every fight."""
    return _worded(language, package, key, variant, {name: Digits(number) for name, number in numbers})


def _unmarked(_name: str, _form: str, text: str) -> str:
    return text


class Voice:
    """With a game, it speaks in that game's words. With none, in the shared ones or else any game's."""

    def __init__(self, language: Language, cast: Iterable[Fighter] = (), game: Game | None = None) -> None:
        self.language = language
        self._package = game.wording if game else None
        self.cast = {fighter.name: fighter for fighter in cast}
        # A round's prompts and its report repeat the same lines of state.
        self._said: dict[tuple[str, int, str], str] = {}
        # And the same names, by the fact that holds them.
        self._named: dict[tuple[str, str], dict[str, str]] = {}
        self._mark: Callable[[str, str, str], str] = _unmarked

    def among(self, cast: Iterable[Fighter]) -> Self:
        """The same voice, knowing these fighters."""
        voice = self.marking(self._mark)
        voice.cast = {fighter.name: fighter for fighter in cast}
        return voice

    def marking(self, mark: Callable[[str, str, str], str]) -> Self:
        """The same voice, with each mention of a fighter passed through `mark`: the name, the suffix and the text."""
        voice = copy(self)
        voice._mark, voice._said, voice._named = mark, {}, {}
        return voice

    def __call__(self, key: str, /, **facts: Fact) -> str:
        return self.say(Note(key, facts))

    def say(self, note: Note, variant: int = 0) -> str:
        """The note in markdown. A message's attributes are its other wordings; `variant` counts round them all."""
        if set(map(type, note.facts.values())) <= {int}:
            return _counted(self.language, self._package, note.key, variant, *note.facts.items())
        key = (note.key, variant, repr(note.facts))
        if key not in self._said:
            self._said[key] = _worded(self.language, self._package, note.key, variant, self._arguments(note))
        return self._said[key]

    def plain(self, note: Note) -> str:
        return unmark(self.say(note))

    def label(self, key: str, /, **facts: Fact) -> str:
        return self.plain(Note(key, facts))

    def lines(self, notes: Iterable[Note]) -> str:
        return "\n".join(map(self.say, notes))

    def knows(self, key: str) -> bool:
        """Whether there are words for the key. Another game's do not count."""
        if self._package:
            return own_bundle(self.language, self._package).has_message(key)
        return _bundle_with(self.language, None, key).has_message(key)

    def variants(self, key: str) -> int:
        """How many wordings a message has."""
        return 1 + len(_bundle_with(self.language, self._package, key).get_message(key).attributes)

    def _arguments(self, note: Note) -> dict[str, Any]:
        arguments: dict[str, Any] = {}
        for name, fact in note.facts.items():
            if isinstance(fact, int):
                arguments[name] = Digits(fact)
            elif isinstance(fact, str):
                arguments[name] = Text(fact)
            elif isinstance(fact, Who):
                arguments |= self._fighter(name, fact)
            else:
                arguments[name] = self._shown(fact)
            if isinstance(fact, tuple):
                arguments[f"{name}_count"] = Digits(len(fact))
        return arguments

    def _fighter(self, name: str, who: Who) -> dict[str, str]:
        if (name, who.name) not in self._named:
            self._named[name, who.name] = {
                f"{name}_{form}" if form else name: text if form == "gender" else self._mark(who.name, form, text)
                for form, text in self.forms_of(who.name).items()
            }
        return self._named[name, who.name]

    def _shown(self, fact: Fact) -> str:
        if isinstance(fact, Note):
            return self.say(fact)
        if isinstance(fact, tuple):
            return ", ".join(map(self._shown, fact))
        if isinstance(fact, Label):
            return escape(getattr(fact, self.language))
        return self._mark(fact.name, "", escape(fact.name)) if isinstance(fact, Who) else escape(str(fact))

    def gender_of(self, name: str) -> Gender:
        fighter = self.cast.get(name)
        return (fighter and fighter.gender) or guess_gender(name)

    def forms_of(self, name: str) -> dict[str, str]:
        """What the wording gets for a fighter, by suffix. Outside a story the name stands for the pronouns."""
        plain = escape(name)
        if self.language == "en":
            # English wording needs no gender and no cases, and so never loads the Russian dictionary.
            return {"": plain, "he": plain, "him": plain, "his": f"{plain}'s"}
        fighter, gender = self.cast.get(name), self.gender_of(name)
        forms = (fighter and fighter.forms) or decline(name, gender, thing=bool(fighter and fighter.is_thing))
        cases = dict(zip(CASES, map(escape, forms), strict=True))
        pronouns = {f"he_{case}": form for case, form in cases.items()}
        his = "её" if gender == "feminine" else "его"
        return {"": plain, "gender": gender, **cases, "he": plain, **pronouns, "his": his, "of": ""}

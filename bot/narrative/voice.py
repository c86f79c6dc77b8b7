"""Notes in words, in one language.

A fact reaches the wording under its own name. A fighter `$who` comes with `$who_gender` and, declined,
`$who_gen`, `$who_dat`, `$who_acc`, `$who_ins` and `$who_pre`. A list `$names` comes with `$names_count`.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from fluent.runtime import FluentBundle

from bot.narrative.formatting import Digits, Text, filled
from bot.narrative.markup import escape, unmark
from bot.narrative.wording import LANGUAGES as LANGUAGES
from bot.narrative.wording import Language as Language
from bot.narrative.wording import bundle as bundle
from bot.narrative.wording import own_bundle
from rules.battle import Fighter
from rules.notes import Fact, Label, Note, Who
from rules.system import Game
from rules.text.declension import decline, guess_gender

CASES = ("gen", "dat", "acc", "ins", "pre")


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


class Voice:
    """With a game, it speaks in that game's words. With none, in the shared ones or else any game's."""

    def __init__(self, language: Language, cast: Iterable[Fighter] = (), game: Game | None = None) -> None:
        self.language = language
        self._package = game.wording if game else None
        self._cast = {fighter.name: fighter for fighter in cast}
        # A round's prompts and its report repeat the same lines of state.
        self._said: dict[tuple[str, int, str], str] = {}
        # And the same names, by the fact that holds them.
        self._named: dict[tuple[str, str], dict[str, str]] = {}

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
            forms = {f"{name}_{suffix}": form for suffix, form in self._grammar(who.name).items()}
            self._named[name, who.name] = {name: escape(who.name), **forms}
        return self._named[name, who.name]

    def _shown(self, fact: Fact) -> str:
        if isinstance(fact, Note):
            return self.say(fact)
        if isinstance(fact, tuple):
            return ", ".join(map(self._shown, fact))
        if isinstance(fact, Label):
            return escape(getattr(fact, self.language))
        return escape(fact.name if isinstance(fact, Who) else str(fact))

    def _grammar(self, name: str) -> dict[str, str]:
        if self.language == "en":
            # English wording needs neither, and so never loads the Russian dictionary.
            return {}
        fighter = self._cast.get(name)
        gender = (fighter and fighter.gender) or guess_gender(name)
        forms = (fighter and fighter.forms) or decline(name, gender)
        return {"gender": gender, **{case: escape(form) for case, form in zip(CASES, forms, strict=True)}}

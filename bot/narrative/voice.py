"""Notes in words, in one language.

A fact reaches the wording under its own name. A fighter `$who` comes with `$who_gender` and, declined,
`$who_gen`, `$who_dat`, `$who_acc`, `$who_ins` and `$who_pre`. A list `$names` comes with `$names_count`.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Literal, get_args

from fluent.runtime import FluentBundle, FluentResource, resolver
from fluent.runtime.types import FluentInt, FluentType

from bot.narrative.markup import escape, unmark
from rules.battle import Fighter
from rules.notes import Fact, Label, Note, Who
from rules.text.declension import decline, guess_gender

Language = Literal["en", "ru"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
CASES = ("gen", "dat", "acc", "ins", "pre")

# Fluent's guard against runaway wording is shorter than a large fight's list of names.
resolver.MAX_PART_LENGTH = 100_000
# Plain digits in either language: many of our numbers are ids and timestamps, which Babel would group, and slowly.
FluentInt.format = lambda self, locale: int.__repr__(self)  # type: ignore[method-assign]


class _Text(FluentType, str):
    """Selects a variant by its raw value, and is shown escaped."""

    def format(self, locale: Any) -> str:  # type: ignore[override]
        return escape(self)


@cache
def bundle(language: Language) -> FluentBundle:
    wording = FluentBundle([language], use_isolating=False)
    for path in files("bot.narrative").joinpath("locales", language).iterdir():
        wording.add_resource(FluentResource(path.read_text("utf-8")))
    return wording


def _worded(language: Language, key: str, variant: int, arguments: dict[str, Any]) -> str:
    wording = bundle(language)
    message = wording.get_message(key)
    patterns = [each for each in (message.value, *message.attributes.values()) if each]
    text, errors = wording.format_pattern(patterns[variant % len(patterns)], arguments)
    if errors:
        raise LookupError(f"{language}/{key}: {errors[0]}")
    return str(text)


@lru_cache(maxsize=4096)
def _counted(language: Language, key: str, variant: int, *numbers: tuple[str, int]) -> str:
    """Buttons and most lines of a read-back hold only small numbers, and recur in every fight."""
    return _worded(language, key, variant, dict(numbers))


class Voice:
    def __init__(self, language: Language, cast: Iterable[Fighter] = ()) -> None:
        self.language = language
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
            return _counted(self.language, note.key, variant, *note.facts.items())
        key = (note.key, variant, repr(note.facts))
        if key not in self._said:
            self._said[key] = _worded(self.language, note.key, variant, self._arguments(note))
        return self._said[key]

    def plain(self, note: Note) -> str:
        return unmark(self.say(note))

    def label(self, key: str, /, **facts: Fact) -> str:
        return self.plain(Note(key, facts))

    def lines(self, notes: Iterable[Note]) -> str:
        return "\n".join(map(self.say, notes))

    def knows(self, key: str) -> bool:
        return bundle(self.language).has_message(key)

    def _arguments(self, note: Note) -> dict[str, Any]:
        arguments: dict[str, Any] = {}
        for name, fact in note.facts.items():
            if isinstance(fact, int):
                arguments[name] = int(fact)
            elif isinstance(fact, str):
                arguments[name] = _Text(fact)
            elif isinstance(fact, Who):
                arguments |= self._fighter(name, fact)
            else:
                arguments[name] = self._shown(fact)
            if isinstance(fact, tuple):
                arguments[f"{name}_count"] = len(fact)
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

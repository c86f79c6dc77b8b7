"""Where the words come from: the shared Fluent files, and each game's own over them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Literal, get_args

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Resource

Language = Literal["en", "ru"]
LANGUAGES: tuple[Language, ...] = get_args(Language)

SHARED = "bot.narrative"
# The shared file whose messages the shipped games word for themselves, with their own examples.
_DEFAULTS = "defaults.ftl"

# The packages whose files `bundle` has been given.
_merged: set[tuple[Language, str]] = set()


@cache
def resources(package: str, language: Language) -> dict[str, Resource]:
    """A package's Fluent files, those in subfolders too, each by its path from the language's folder."""
    found = _files_in(files(package).joinpath("locales").joinpath(language))
    return {name: FluentResource(path.read_text("utf-8-sig")) for name, path in found if name.endswith(".ftl")}


def _files_in(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, Traversable]]:
    for path in sorted(folder.iterdir(), key=lambda path: path.name):
        name = prefix + path.name
        yield from _files_in(path, f"{name}/") if path.is_dir() else [(name, path)]


def _bundle_of(language: Language, sources: Iterable[Resource]) -> FluentBundle:
    """Of two messages with one key, Fluent keeps the first."""
    made = FluentBundle([language], use_isolating=False)
    for source in sources:
        made.add_resource(source)
    return made


def _without_defaults(language: Language) -> list[Resource]:
    return [source for name, source in resources(SHARED, language).items() if name != _DEFAULTS]


@cache
def own_bundle(language: Language, package: str | None) -> FluentBundle:
    """A game's wording over the shared one. With no package, the part of the shared one that is the same for all."""
    if package is None:
        return _bundle_of(language, _without_defaults(language))
    return _bundle_of(language, [*resources(package, language).values(), *resources(SHARED, language).values()])


@cache
def _merged_bundle(language: Language) -> FluentBundle:
    return _bundle_of(language, _without_defaults(language))


def bundle(language: Language) -> FluentBundle:
    """Everybody's words, for when no one game is meant: the shared ones, and then each game's in turn."""
    # Imported late, so that a command which needs no game loads none.
    from rules.games import GAMES

    merged = _merged_bundle(language)
    for package in (*(game.wording for game in GAMES.values()), SHARED):
        if package and (language, package) not in _merged:
            # A game whose files cannot be read is reported by `bot.games.checks`, and must not silence the others.
            with suppress(ImportError, OSError, TypeError, ValueError):
                for source in resources(package, language).values():
                    merged.add_resource(source)
            _merged.add((language, package))
    return merged

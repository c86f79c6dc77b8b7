"""Disabling a game that cannot be put into words, before anybody plays it."""

from collections.abc import Iterator

from fluent.syntax.ast import Junk, Message

from bot.narrative.report import storyteller_of
from bot.narrative.voice import Voice
from bot.narrative.wording import LANGUAGES, resources
from rules.fields import keyword
from rules.games import DISABLED, GAMES, SHIPPED, disable, is_added_by_hand
from rules.notes import Lines, Note, note
from rules.system import Game, provides

# The most that Discord shows of a choice. A longer name would make it refuse every command.
_NAME_LIMIT = 100


def check_games(*, shipped: bool = True) -> Lines:
    """Disable each game whose wording is lacking, and say why every disabled game is.

    Reading the shipped games in both languages takes a moment, which a short command may save.
    """
    for key, game in list(GAMES.items()):
        if (shipped or key not in SHIPPED) and (problem := problem_with(game)):
            disable(key, problem)
    return [note("game-disabled", name=key, cause=cause) for key, cause in DISABLED.items()]


def problem_with(game: Game) -> Note | None:
    try:
        return _problem_with(game)
    # A plug-in's files and storyteller can fail in any way.
    except Exception as fault:
        return note("game-load-failed", cause=f"{type(fault).__name__}: {fault}")


def _problem_with(game: Game) -> Note | None:
    name = f"system-{game.key}"
    if is_added_by_hand(game):
        # The program that added it answers for its words, wherever it keeps them. Commands need only its name.
        needed, speaker = {name}, None
    else:
        if unreadable := tuple(_unreadable(game)):
            return note("game-wording-unreadable", places=unreadable)
        needed, speaker = {name, *_declared(game), *_written(game)}, game
    voices = [Voice(language, game=speaker) for language in LANGUAGES]
    if missing := tuple(
        f"{voice.language}/{key}" for voice in voices for key in sorted(needed) if not voice.knows(key)
    ):
        return note("game-wording-missing", keys=missing)
    for choice in (name, *sorted(needed & {f"preset-{preset}" for preset in game.presets})):
        if not all(0 < len(voice.label(choice)) <= _NAME_LIMIT for voice in voices):
            return note("game-name-long", key=choice, limit=_NAME_LIMIT)
    storyteller = storyteller_of(game)
    if lacking := tuple(each for each in ("paragraphs", "last_words") if not hasattr(storyteller, each)):
        return note("game-storyteller-lacks", names=lacking)
    return None


def _declared(game: Game) -> Iterator[str]:
    """The keys that the table makes from what the game declares."""
    for topic in game.topics:
        yield from (f"{game.key}-topic-{topic}", f"{game.key}-rules-{topic}")
    for rule, values in game.house_rules.items():
        yield from (f"house-rule-{rule}-{keyword(str(value))}" for value in values)
    yield from (f"kind-{kind}" for kind in game.kinds)
    yield from (f"preset-{preset}" for preset in game.presets)
    for kind in filter(None, (*game.kinds.values(), game.character_form)):
        yield from (f"entry-field-{field}" for field in kind.worded)
        yield from (f"entry-value-{value}" for values in kind.worded.values() for value in values)
    if provides(game, "odds"):
        yield from (f"odds-sparring-{game.key}", f"odds-hint-{game.key}")


def _entries(game: Game) -> Iterator[tuple[str, object]]:
    """Everything in the game's own files, each with the file's name."""
    if game.wording:
        for language in LANGUAGES:
            for name, resource in resources(game.wording, language).items():
                yield from ((f"{language}/{name}", entry) for entry in resource.body)


def _written(game: Game) -> Iterator[str]:
    """What one language has, the other needs."""
    return (entry.id.name for _, entry in _entries(game) if isinstance(entry, Message))


def _unreadable(game: Game) -> Iterator[str]:
    for file, entry in _entries(game):
        if isinstance(entry, Junk):
            first_line = (entry.content or "").partition("\n")[0]
            yield f"{file}: {first_line}"

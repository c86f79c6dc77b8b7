"""Autocomplete for a check's line: it finishes the part that is being typed, and offers the next."""

from collections.abc import Iterable

from bot.table.base.transaction import Call
from bot.table.checks.entrants import Company
from bot.table.checks.telling import stat_name
from rules.checks.reading import AGAINST, MAX_LINE, read, split_stat
from rules.names import fold


def suggest(call: Call, typed: str) -> list[tuple[str, str]]:
    company, voice, typed = Company(call), call.voice, typed[:MAX_LINE]
    known = company.game.check_stats
    stats = [voice.plain(stat_name(key)) for key in known]
    names = company.names(voice.language)
    foes = [name for name in names if [name] != company.own_names()]
    if voice.language == "ru":
        foes = [company.declined(name)[0] for name in foes]
    against = voice.label("check-word-against")
    if found := AGAINST.search(typed):
        head, tail = typed[: found.end()], typed[found.end() :]
        ideas = [f"{head} {each}" for each in _finished(tail, foes)]
        if tail.strip():
            ideas = [*(ideas or [typed]), *_after_word(typed, stats)]
    elif split_stat(read(typed).roller.words, known)[0]:
        ideas = _after_word(typed.strip(), [against]) or [typed, *(f"{typed.strip()} {against} {foe}" for foe in foes)]
    else:
        rollers = names if company.gm else company.own_names()
        synonyms = [word.capitalize() for words in known.values() for word in words] if typed.strip() else []
        ideas = [*_finished(typed, [*stats, *synonyms, *rollers]), *_after_word(typed, [against, *stats])]
    return [(each, each) for each in dict.fromkeys(" ".join(idea.split()) for idea in ideas) if each]


def _finished(start: str, wholes: Iterable[str]) -> list[str]:
    return [each for each in wholes if fold(each).startswith(fold(start))]


def _after_word(typed: str, words: Iterable[str]) -> list[str]:
    """The line with its last word finished, or after a space with one more."""
    head, _, last = typed.rpartition(" ")
    return [f"{head} {each}" for each in _finished(last, words)] if head.strip() else []

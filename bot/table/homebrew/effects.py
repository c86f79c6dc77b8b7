"""What a change of the catalogue does to play: the game's standard exchanges before and after, and new faults."""

from collections.abc import Iterator

from bot.store.models import Campaign
from bot.table.base import access
from bot.table.base.posts import paragraphs
from bot.table.base.transaction import Call
from bot.table.homebrew.changes import changed_rules
from rules.catalog import Catalog, label
from rules.games import GAMES
from rules.notes import Label, Lines, Note, Refusal, note
from rules.oddsmaker import Doubt
from rules.system import Game

_MOST_WARNINGS = 5
_MOST_NAMED = 4


def effects(call: Call, campaign: Campaign, before: Catalog) -> str:
    sections = call.in_thread(_sections, GAMES[campaign.system], before, access.catalog_of(campaign))
    return paragraphs(*map(call.voice.lines, sections))


def _sections(game: Game, before: Catalog, after: Catalog) -> list[Lines]:
    rules_changed = bool(changed_rules(game, before, after))
    compared: Lines = []
    warnings: Lines = []
    try:
        pairs = list(zip(game.exchanges(before), game.exchanges(after), strict=True))
        for was, now in pairs:
            if moved := [key for key, figure in now.figures.items() if figure != was.figures[key]]:
                compared.append(note("effect-exchange", title=now.title))
                compared += (
                    note("effect-figure", name=note(key), before=was.figures[key], after=now.figures[key])
                    for key in moved
                )
            if now.warning and rules_changed:
                warnings.append(note("effect-warning", problem=now.warning))
        if compared:
            compared.insert(0, note("effect-heading"))
        elif pairs and rules_changed:
            compared.append(note("effect-none"))
        if rules_changed:
            warnings += _new_doubts(game, before, after)
    except Refusal:
        # A check that runs too long must not undo the saving.
        warnings.append(note("effect-unchecked"))
    return [compared, warnings]


def _doubts(game: Game, catalog: Catalog) -> list[Doubt]:
    kinds = [key for key, kind in game.kinds.items() if not kind.is_rule]
    return list(game.doubts(catalog, [(kind, key) for kind in kinds for key in catalog.get(kind, {})]))


def _new_doubts(game: Game, before: Catalog, after: Catalog) -> Iterator[Note]:
    """A changed rule may spoil entries that nobody has touched. Those with the same fault share a line."""
    known = _doubts(game, before)
    spoilt: dict[str, tuple[Note, list[Label]]] = {}
    for kind, key, problem in _doubts(game, after):
        if (kind, key, problem) not in known:
            spoilt.setdefault(repr(problem), (problem, []))[1].append(label(key, after[kind][key]))
    for problem, names in list(spoilt.values())[:_MOST_WARNINGS]:
        more = max(0, len(names) - _MOST_NAMED)
        yield note("effect-doubt", names=tuple(names[:_MOST_NAMED]), more=more, problem=problem)
    if len(spoilt) > _MOST_WARNINGS:
        yield note("doubt-more")

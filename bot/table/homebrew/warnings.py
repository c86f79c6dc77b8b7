"""Warnings about entries that have just been saved."""

from collections.abc import Iterator, Sequence
from itertools import chain

from bot.store.models import Campaign
from bot.table.base import access
from bot.table.base.transaction import Call
from bot.table.homebrew.saving import refuse_unused
from rules.catalog import Catalog, label
from rules.games import GAMES
from rules.notes import Lines, Refusal, note
from rules.oddsmaker import Doubt
from rules.system import Game

_MOST_SHOWN = 8


def warnings(call: Call, campaign: Campaign, entries: Sequence[tuple[str, str]]) -> str:
    return call.voice.lines(call.in_thread(_doubts, GAMES[campaign.system], access.catalog_of(campaign), entries))


def _unused(game: Game, catalog: Catalog, entries: Sequence[tuple[str, str]]) -> Iterator[Doubt]:
    """A form refuses a field that play would ignore. A file may be an older version's, so it is only warned of."""
    for kind, key in entries:
        try:
            refuse_unused(game, catalog, kind, key)
        except Refusal as refusal:
            yield kind, key, refusal.note


def _doubts(game: Game, catalog: Catalog, entries: Sequence[tuple[str, str]]) -> Lines:
    found: Lines = []
    # What a changed rule does is told with its effects.
    entries = [(kind, key) for kind, key in entries if not game.kinds[kind].is_rule]
    try:
        for kind, key, problem in chain(_unused(game, catalog, entries), game.doubts(catalog, entries)):
            if len(found) == _MOST_SHOWN:
                found.append(note("doubt-more"))
                break
            found.append(note("doubt", kind=note(f"kind-{kind}"), name=label(key, catalog[kind][key]), problem=problem))
    except Refusal:
        # A check that runs too long must not undo the saving.
        found.append(note("doubt-unchecked"))
    return found

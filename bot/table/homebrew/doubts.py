"""Warnings about entries that have just been saved."""

from collections.abc import Iterable

from bot.store.models import Campaign
from bot.table import campaigns
from bot.table.table import Call
from rules.catalog import label
from rules.games import GAMES
from rules.notes import Lines, Refusal, note

_MOST_SHOWN = 8


def warnings(call: Call, campaign: Campaign, entries: Iterable[tuple[str, str]]) -> str:
    catalog = campaigns.catalog_of(campaign)
    found: Lines = []
    try:
        for kind, key, problem in GAMES[campaign.system].doubts(catalog, entries):
            if len(found) == _MOST_SHOWN:
                found.append(note("doubt-more"))
                break
            found.append(note("doubt", kind=note(f"kind-{kind}"), name=label(key, catalog[kind][key]), problem=problem))
    except Refusal:
        # A check that runs too long must not undo the saving.
        found.append(note("doubt-unchecked"))
    return call.voice.lines(found)

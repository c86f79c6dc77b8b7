"""Warnings about entries that have just been saved."""

from collections.abc import Iterable
from itertools import islice

from bot.store.models import Campaign
from bot.table import campaigns
from bot.table.table import Call
from rules.catalog import label
from rules.games import GAMES
from rules.notes import note

_MOST_SHOWN = 8


def warnings(call: Call, campaign: Campaign, entries: Iterable[tuple[str, str]]) -> str:
    catalog = campaigns.catalog_of(campaign)
    found = [
        note("doubt", kind=note(f"kind-{kind}"), name=label(key, catalog[kind][key]), problem=problem)
        for kind, key, problem in islice(GAMES[campaign.system].doubts(catalog, entries), _MOST_SHOWN + 1)
    ]
    return call.voice.lines(found[:_MOST_SHOWN] + [note("doubt-more")] * (len(found) > _MOST_SHOWN))

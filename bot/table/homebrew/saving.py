"""The one way in which a campaign's entries change: checked as a whole, and recorded."""

from collections.abc import Iterator, Mapping
from typing import Any

from bot.store.models import Campaign, Entry
from bot.table import audit, campaigns
from bot.table.homebrew import notation
from bot.table.table import Call
from rules.catalog import Catalog, label
from rules.games import GAMES
from rules.homebrew import Entries, checked_catalog
from rules.notes import Note, note

# One file may change every entry, and the audit is read a page at a time.
_MOST_RECORDED = 20


def own_entries(campaign: Campaign) -> Entries:
    own: Entries = {}
    for row in campaign.entries:
        own.setdefault(row.kind, {})[row.key] = row.body
    return own


def save(call: Call, campaign: Campaign, entries: Entries) -> None:
    """Make these the campaign's own entries, or refuse and change nothing."""
    checked = checked_catalog(GAMES[campaign.system], entries)
    before = campaigns.catalog_of(campaign)
    rows = {(row.kind, row.key): row for row in campaign.entries}
    kept = []
    for kind, listed in checked.items():
        for key, body in listed.items():
            kept.append(rows.get((kind, key)) or Entry(kind=kind, key=key))
            kept[-1].body = body
    campaign.entries = kept
    if changes := list(_changes(before, campaigns.catalog_of(campaign))):
        more = [note("catalog-change-more", count=len(changes) - _MOST_RECORDED)] * (len(changes) > _MOST_RECORDED)
        # Players may come to read what was done, so only the changes name the entries.
        audit.record(call, campaign, note("catalog-audit"), changes[:_MOST_RECORDED] + more)


def _changes(before: Catalog, after: Catalog) -> Iterator[Note]:
    for kind in {**before, **after}:
        old, new = before.get(kind, {}), after.get(kind, {})
        for key, entry in {**old, **new}.items():
            if old.get(key) != new.get(key):
                was, now = _lines(old.get(key, {})), _lines(new.get(key, {}))
                yield note(
                    "catalog-change",
                    kind=note(f"kind-{kind}"),
                    name=label(key, entry),
                    before="; ".join(line for line in was if line not in now) or "—",
                    after="; ".join(line for line in now if line not in was) or "—",
                )


def _lines(entry: Mapping[str, Any]) -> list[str]:
    return notation.written({field: value for field, value in entry.items() if field != "origin"})

"""The one way in which a campaign's entries change: checked as a whole, and recorded."""

from collections.abc import Iterator, Mapping
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from bot.store.models import Campaign, Character, Entry, Fight, Round
from bot.store.sheets import read_sheet
from bot.table.base import access, audit
from bot.table.base.transaction import Call
from bot.table.homebrew import notation
from rules.battle import Battle
from rules.catalog import Catalog, label
from rules.fields import validated
from rules.games import GAMES
from rules.homebrew import Entries, checked_catalog, fields_of
from rules.notes import Note, Refusal, note
from rules.system import Game, Json

# One file may change every entry, and the audit is read a page at a time.
_MOST_RECORDED = 20
_MOST_NAMED = 20


def own_entries(campaign: Campaign) -> Entries:
    own: Entries = {}
    for row in campaign.entries:
        own.setdefault(row.kind, {})[row.key] = row.body
    return own


def with_own(game: Game, own: Entries) -> Catalog:
    return {kind: {**game.catalog.get(kind, {}), **own.get(kind, {})} for kind in (*game.catalog, *own)}


def save(call: Call, campaign: Campaign, entries: Entries, typed: tuple[str, str] | None = None) -> None:
    """Make these the campaign's own entries, or refuse and change nothing.

    `typed` is the kind and key of the one just written in a form, which may have no field that play would ignore.
    """
    before = access.catalog_of(campaign)
    checked = call.in_thread(_checked, GAMES[campaign.system], entries, before, *_in_play(call, campaign))
    if typed:
        game = GAMES[campaign.system]
        refuse_unused(game, with_own(game, checked), *typed)
    rows = {(row.kind, row.key): row for row in campaign.entries}
    kept = []
    for kind, listed in checked.items():
        for key, body in listed.items():
            kept.append(rows.get((kind, key)) or Entry(kind=kind, key=key))
            kept[-1].body = body
    campaign.entries = kept
    if changes := list(_changes(before, access.catalog_of(campaign))):
        more = [note("catalog-change-more", count=len(changes) - _MOST_RECORDED)] * (len(changes) > _MOST_RECORDED)
        # Players may come to read what was done, so only the changes name the entries.
        audit.record(call, campaign, note("catalog-audit"), changes[:_MOST_RECORDED] + more)


def refuse_unused(game: Game, catalog: Catalog, kind: str, key: str) -> None:
    if check := game.kinds[kind].refuse_unused:
        check(fields_of(catalog[kind][key]), catalog, key)


def _in_play(call: Call, campaign: Campaign) -> tuple[list[Json], list[Json]]:
    """The sheets of the campaign's characters, and the states of its running fights."""
    playing = select(Character).where(Character.campaign_id == campaign.id, Character.key.is_not(None))
    whole = playing.options(selectinload(Character.orb), selectinload(Character.wounds)).order_by(Character.id)
    running = select(Round.start).select_from(Fight).join(Fight.round)
    states = running.where(Fight.campaign_id == campaign.id, ~Fight.over).order_by(Fight.id)
    return list(map(read_sheet, call.session.scalars(whole))), list(call.session.scalars(states))


def _checked(game: Game, entries: Entries, before: Catalog, sheets: list[Json], states: list[Json]) -> Entries:
    checked = checked_catalog(game, entries)
    after = with_own(game, checked)
    # Whoever is broken already must not stand in the way of the edit that would mend somebody else.
    broken = _problems(game, after, sheets, states)
    known = _problems(game, before, sheets, states) if broken else {}
    if names := tuple(name for name in broken if name not in known):
        raise Refusal("catalog-breaks", names=names[:_MOST_NAMED], count=len(names), problem=broken[names[0]])
    return checked


def _problems(game: Game, catalog: Catalog, sheets: list[Json], states: list[Json]) -> dict[str, Note]:
    """By name, why a character or a fighter in a running fight cannot be played with this catalogue."""
    problems: dict[str, Note] = {}
    for sheet in sheets:
        try:
            fighter = game.fighter(sheet | {"side": "-"}, catalog)
            game.explain(fighter, catalog)
            _check_stocked(game, game.start({}).joined_by(fighter), catalog)
        except Refusal as refusal:
            problems[sheet["name"]] = refusal.note
    for state in states:
        for fighter in game.battles.validate_python(state).standing:
            try:
                _check_stocked(game, game.start({}).joined_by(fighter), catalog)
            except Refusal as refusal:
                problems.setdefault(fighter.name, refusal.note)
    return problems


def _check_stocked(game: Game, battle: Battle[Any], catalog: Catalog) -> None:
    """A round opens with the catalogue's numbers, and must then be stored and read again."""
    validated(game.battles, game.dump(game.stocked(battle, catalog)))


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

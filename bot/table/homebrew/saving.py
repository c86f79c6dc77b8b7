"""The one way in which a campaign's entries change: checked as a whole, and recorded."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from bot.narrative.voice import Voice
from bot.store.models import Campaign, Character, Entry, Fight, Round
from bot.store.sheets import read_sheet
from bot.table.base import access, audit
from bot.table.base.caller import language_of
from bot.table.base.campaign_options import options_of
from bot.table.base.posts import Post, lines
from bot.table.base.transaction import Call
from bot.table.fight.context import FightContext
from bot.table.homebrew.changes import change, changed_rules, changes
from rules.battle import Battle
from rules.catalog import Catalog, overlaid
from rules.fields import validated
from rules.games import GAMES
from rules.homebrew import Entries, checked_catalog, fields_of, with_preset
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


def save(
    call: Call, campaign: Campaign, entries: Entries, typed: tuple[str, str] | None = None, preset: str | None = None
) -> None:
    """Make these the campaign's own entries, over a new preset if one is given, or refuse and change nothing.

    `typed` is the kind and key of the one just written in a form, which may have no field that play would ignore.
    """
    game, before = GAMES[campaign.system], access.catalog_of(campaign)
    under = preset or options_of(campaign).preset
    checked = call.in_thread(_checked, game, entries, under, before, *_in_play(call, campaign))
    if typed:
        refuse_unused(game, overlaid(with_preset(game, under), checked), *typed)
    if preset:
        campaign.customs = campaign.customs | {"preset": preset}
    rows, base = {(row.kind, row.key): row for row in campaign.entries}, access.base_catalog(campaign)
    kept = []
    for kind, listed in checked.items():
        for key, body in listed.items():
            row = rows.get((kind, key))
            # A rule that is set back to what lies under it is no longer the campaign's own, and follows its preset.
            if game.kinds[kind].is_rule and _same(body, base[kind][key]) and not (row and row.body == body):
                continue
            kept.append(row or Entry(kind=kind, key=key))
            kept[-1].body = body
    campaign.entries = kept
    _record(call, campaign, before)
    _put_in_force(call, campaign, before)


def _same(entry: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    return entry["name"] == other.get("name") and fields_of(entry) == fields_of(other)


def _record(call: Call, campaign: Campaign, before: Catalog) -> None:
    game, after = GAMES[campaign.system], access.catalog_of(campaign)
    if changed := list(changes(before, after)):
        recorded = [change(game, before, after, *each) for each in changed[:_MOST_RECORDED]]
        if len(changed) > _MOST_RECORDED:
            recorded.append(note("catalog-change-more", count=len(changed) - _MOST_RECORDED))
        # Players may come to read what was done, so only the changes name the entries.
        audit.record(call, campaign, note("catalog-audit"), recorded)


def _put_in_force(call: Call, campaign: Campaign, before: Catalog) -> None:
    """A changed rule is everybody's business: it is told where the GM is, and wherever a fight is going on."""
    game, after = GAMES[campaign.system], access.catalog_of(campaign)
    changed = [each for each in changed_rules(game, before, after) if not game.kinds[each[0]].secret]
    if not changed:
        return
    voice = Voice(language_of(campaign.language), game=game)
    told = (voice("bullet", text=change(game, before, after, *each)) for each in changed)
    news = Post(lines(voice("rules-changed"), *told, voice("rules-changed-when")))
    fights = call.session.scalars(select(Fight).where(Fight.campaign_id == campaign.id, ~Fight.over)).all()
    for fight in fights:
        call.announce(fight, news)
        context = FightContext(call, fight)
        if context.round.phase == "muster":
            # No order has been given yet, so there is nothing to wait for.
            context.store(game.stocked(context.battle, after))
    if all(fight.channel_id != call.caller.channel_id for fight in fights):
        call.send(call.caller.channel_id, news)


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


def _checked(
    game: Game, entries: Entries, preset: str, before: Catalog, sheets: list[Json], states: list[Json]
) -> Entries:
    checked = checked_catalog(game, entries, preset)
    after = overlaid(with_preset(game, preset), checked)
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

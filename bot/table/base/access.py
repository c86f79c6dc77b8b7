"""Campaigns: a channel, its game and its GMs."""

from collections import Counter
from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import selectinload

from bot.store.models import Campaign, GameMaster
from bot.table.base import disposal
from bot.table.base.campaign_options import options_of
from bot.table.base.posts import MENU_LIMIT, Post, lines
from bot.table.base.transaction import Call
from bot.table.base.user_text import MAX_TITLE, matching, one_line
from rules.battle import Battle
from rules.catalog import Catalog, overlaid
from rules.games import GAMES
from rules.homebrew import preset_named, with_preset
from rules.notes import Refusal, note
from rules.text.short_names import meant_by


def find(call: Call) -> Campaign | None:
    channel_id = call.caller.parent_id or call.caller.channel_id
    call.campaign = call.session.scalar(select(Campaign).where(Campaign.channel_id == channel_id))
    return call.campaign


def here(call: Call) -> Campaign:
    if campaign := find(call):
        return campaign
    raise Refusal("no-campaign")


def is_gm(call: Call, campaign: Campaign) -> bool:
    if disposal.is_discarded(campaign):
        return False
    # A role is known only in the server, so a role that is taken away leaves no rights behind in DMs.
    if campaign.gm_role_id in call.caller.roles:
        return True
    # Whoever acts in the server is a member of it, and acts of their own will.
    present = call.caller.guild_id == campaign.guild_id
    return any(gm.user_id == call.user_id and (present or gm.reachable) for gm in campaign.game_masters)


def require_gm(call: Call, campaign: Campaign) -> Campaign:
    # Checked here because a server's admins can open any command to anybody, and autocomplete checks nothing.
    if not is_gm(call, campaign):
        raise Refusal("gm-only")
    return campaign


def campaign_as_gm(call: Call) -> Campaign:
    return require_gm(call, here(call))


def in_server(call: Call, typed: str | None) -> Campaign:
    """For a GM, from anywhere in the server: the campaign named, or the one here, or else their only one."""
    if not typed and (campaign := find(call)):
        return require_gm(call, campaign)
    return chosen(call, typed, run_by_caller(call))


def of_server(call: Call, typed: str) -> list[tuple[str, str]]:
    """Autocomplete for `in_server`."""
    return choices(typed, run_by_caller(call))


def all_in_server(call: Call) -> list[Campaign]:
    if call.caller.guild_id is None:
        return []
    held = select(Campaign).filter_by(guild_id=call.caller.guild_id).options(selectinload(Campaign.game_masters))
    return list(call.session.scalars(held.order_by(Campaign.id)))


def run_by_caller(call: Call) -> list[Campaign]:
    return [each for each in all_in_server(call) if is_gm(call, each)]


def choices(typed: str, among: list[Campaign]) -> list[tuple[str, str]]:
    return matching(typed, ((label, label) for label in _by_label(among)))


def chosen(call: Call, typed: str | None, among: list[Campaign]) -> Campaign:
    labelled = _by_label(among)
    labels = list(labelled)
    if typed:
        labels = [typed] if typed in labelled else meant_by(typed, labelled)
        if not labels:
            raise Refusal("no-such-campaign", name=typed[:MAX_TITLE])
    if not labels:
        raise Refusal("gm-only" if all_in_server(call) else "no-campaign")
    if len(labels) > 1:
        raise Refusal("which-campaign", names=tuple(labels[:MENU_LIMIT]))
    call.campaign = labelled[labels[0]]
    return call.campaign


def _by_label(among: list[Campaign]) -> dict[str, Campaign]:
    """Namesakes are told apart by their numbers."""
    uses = Counter(each.name for each in among)
    return {each.name if uses[each.name] == 1 else f"{each.name} #{each.id}": each for each in among}


def base_catalog(campaign: Campaign) -> Catalog:
    """What the campaign would play with if it had no entries of its own."""
    return with_preset(GAMES[campaign.system], options_of(campaign).preset)


def catalog_of(campaign: Campaign) -> Catalog:
    """The game's catalogue, the campaign's preset over that, and its own entries over both."""
    return overlaid(base_catalog(campaign), *({row.kind: {row.key: row.body}} for row in campaign.entries))


def empty_battle(campaign: Campaign) -> Battle[Any]:
    """A battle under the campaign's house rules and catalogue, with nobody in it yet."""
    game = GAMES[campaign.system]
    battle: Battle[Any] = game.stocked(game.start(campaign.house_rules), catalog_of(campaign))
    return battle


def create(call: Call, name: str, system: str, language: str | None, preset: str | None = None) -> Post:
    if existing := find(call):
        raise Refusal("campaign-exists", name=existing.name)
    if not call.caller.manages_server or call.caller.guild_id is None:
        raise Refusal("needs-manage-server")
    name = one_line(name)
    customs = {"preset": preset_named(GAMES[system], preset)} if preset else {}
    call.campaign = Campaign(
        guild_id=call.caller.guild_id,
        channel_id=call.caller.parent_id or call.caller.channel_id,
        name=name,
        system=GAMES[system].key,
        language=language or call.voice.language,
        customs=customs,
        game_masters=[GameMaster(user_id=call.user_id)],
    )
    call.session.add(call.campaign)
    voice = call.voice
    missions = int(bool(GAMES[system].missions))
    created = voice("campaign-created", name=name, system=note(f"system-{system}"), missions=missions)
    return Post(lines(created, voice("setting-preset", preset=note(f"preset-{customs['preset']}")) if preset else ""))

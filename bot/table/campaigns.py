"""Campaigns: a channel, its game and its GMs."""

from sqlalchemy import select

from bot.store.models import Campaign, GameMaster
from bot.table.names import one_line
from bot.table.posts import Post
from bot.table.table import Call
from rules.catalog import Catalog
from rules.games import GAMES
from rules.notes import Refusal, note


def find(call: Call) -> Campaign | None:
    channel_id = call.caller.parent_id or call.caller.channel_id
    call.campaign = call.session.scalar(select(Campaign).where(Campaign.channel_id == channel_id))
    return call.campaign


def here(call: Call) -> Campaign:
    if campaign := find(call):
        return campaign
    raise Refusal("no-campaign")


def is_gm(call: Call, campaign: Campaign) -> bool:
    # A role is known only in the server, so a role that is taken away leaves no rights behind in DMs.
    return campaign.gm_role_id in call.caller.roles or any(gm.user_id == call.user_id for gm in campaign.game_masters)


def require_gm(call: Call, campaign: Campaign) -> Campaign:
    # Checked here because a server's admins can open any command to anybody, and autocomplete checks nothing.
    if not is_gm(call, campaign):
        raise Refusal("gm-only")
    return campaign


def mastered(call: Call) -> Campaign:
    return require_gm(call, here(call))


def catalog_of(campaign: Campaign) -> Catalog:
    """The game's catalogue with the campaign's own entries over it."""
    catalog = {kind: dict(entries) for kind, entries in GAMES[campaign.system].catalog.items()}
    for entry in campaign.entries:
        catalog.setdefault(entry.kind, {})[entry.key] = entry.body
    return catalog


def create(call: Call, name: str, system: str, language: str | None) -> Post:
    if existing := find(call):
        raise Refusal("campaign-exists", name=existing.name)
    if not call.caller.manages_server or call.caller.guild_id is None:
        raise Refusal("needs-manage-server")
    name = one_line(name)
    call.campaign = Campaign(
        guild_id=call.caller.guild_id,
        channel_id=call.caller.parent_id or call.caller.channel_id,
        name=name,
        system=GAMES[system].key,
        language=language or call.voice.language,
        game_masters=[GameMaster(user_id=call.user_id)],
    )
    call.session.add(call.campaign)
    return Post(call.voice("campaign-created", name=name, system=note(f"system-{system}")))

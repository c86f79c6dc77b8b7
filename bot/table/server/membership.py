"""A part lasts while its holder is in the server, and is theirs again when they come back."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from sqlalchemy import func, or_, select, union, update

from bot.narrative.voice import Voice
from bot.store import reach
from bot.store.models import GIVEN, Campaign, Character, Fight, GameMaster, Player, Seat
from bot.table.base import disposal
from bot.table.base.caller import language_of
from bot.table.base.posts import Post
from bot.table.base.transaction import Tx
from bot.table.campaign import staff
from bot.table.fight.context import FightContext
from bot.table.messages import prompts, squad_prompts
from bot.table.server import suspension
from rules.games import GAMES
from rules.notes import note


@dataclass
class Server:
    """What the campaigns of one server rely on."""

    id: int
    user_ids: set[int] = field(default_factory=set)
    # The channels of its campaigns, and the threads of their fights.
    channel_ids: set[int] = field(default_factory=set)
    fighting: bool = False
    removed_at: datetime | None = None


def servers(tx: Tx) -> dict[int, Server]:
    run, kept = tx.session.execute, Campaign.guild_id != disposal.NO_SERVER
    found: dict[int, Server] = {}
    for row in run(select(Campaign.guild_id, Campaign.channel_id, Campaign.stranded, Campaign.removed_at).where(kept)):
        server = found.setdefault(row.guild_id, Server(row.guild_id))
        server.removed_at = server.removed_at or row.removed_at
        if not row.stranded:
            server.channel_ids.add(row.channel_id)
    running = select(Campaign.guild_id, Fight.channel_id, Fight.stranded).join(Fight).where(kept, ~Fight.over)
    for guild_id, channel_id, stranded in run(running):
        found[guild_id].fighting = True
        if not stranded:
            found[guild_id].channel_ids.add(channel_id)
    # A channel's last fight can still write to its players: it may be judged, rerun or undone.
    live = or_(~Fight.over, Fight.id.in_(select(func.max(Fight.id)).group_by(Fight.channel_id)))
    people: Any = union(
        select(Campaign.guild_id, GameMaster.user_id).join(GameMaster).where(kept, GameMaster.consent == GIVEN),
        select(Campaign.guild_id, Seat.user_id)
        .select_from(Campaign)
        .join(Fight)
        .join(Seat)
        .where(kept, live, Seat.consent == GIVEN, Seat.user_id > 0),
        select(Campaign.guild_id, Character.owner_id).join(Character).where(kept, Character.self_made),
    )
    for guild_id, user_id in run(people):
        found[guild_id].user_ids.add(user_id)
    return found


def campaigns_of(tx: Tx, guild_id: int) -> list[Campaign]:
    return list(tx.session.scalars(select(Campaign).filter_by(guild_id=guild_id).order_by(Campaign.id)))


def update_members(tx: Tx, guild_id: int, present: Collection[int], absent: Collection[int]) -> bool:
    """Take in what Discord has said of who is in a server. Gives whether any of it was news."""
    news = False
    for campaign in campaigns_of(tx, guild_id):
        if campaign.removed_at:
            continue
        gone = _mark(tx, campaign, absent, in_server=False)
        back = _mark(tx, campaign, present, in_server=True)
        if gone:
            _tell_of_leavers(tx, campaign, gone)
        if back:
            _welcome(tx, campaign, back)
        news = news or bool(gone or back)
    return news


def _mark(tx: Tx, campaign: Campaign, user_ids: Collection[int], *, in_server: bool) -> set[int]:
    """Gives those for whom it is news."""
    if not user_ids:
        return set()
    changed = set()
    for gm in campaign.game_masters:
        if gm.user_id in user_ids and gm.in_server != in_server:
            gm.in_server = in_server
            changed.add(gm.user_id)
    if not in_server:
        owned = update(Character).where(Character.campaign_id == campaign.id, Character.owner_id.in_(user_ids))
        tx.session.execute(owned.values(self_made=False))
    fights = select(Fight.id).filter_by(campaign_id=campaign.id)
    seats = update(Seat).where(Seat.fight_id.in_(fights), Seat.user_id.in_(user_ids), Seat.in_server != in_server)
    changed.update(tx.session.scalars(seats.values(in_server=in_server, owed_words=False).returning(Seat.user_id)))
    return changed


def _tell_of_leavers(tx: Tx, campaign: Campaign, user_ids: set[int]) -> None:
    fights = suspension.running_fights(tx, campaign)
    gms = user_ids & {gm.user_id for gm in campaign.game_masters}
    players = {seat.user_id for fight in fights for seat in fight.seats if seat.user_id and seat.user_id in user_ids}
    for user_id in sorted(gms | players):
        staff.tell_gms(tx, campaign, note("member-gone", user=user_id, campaign=campaign.name))
    if gms and not reach.game_masters(campaign):
        for fight in fights:
            tx.announce(fight, Post(Voice(language_of(campaign.language))("no-gm-left")))


def _welcome(tx: Tx, campaign: Campaign, user_ids: set[int]) -> None:
    # Discord refused our DMs while there was no server in common, which was no choice of theirs.
    tx.session.execute(update(Player).where(Player.user_id.in_(user_ids)).values(dms_closed=False))
    if campaign.system not in GAMES:
        return
    for fight in suspension.running_fights(tx, campaign):
        context = FightContext(tx, fight)
        if not context.is_open:
            continue
        for seat in context.players:
            if seat.user_id in user_ids:
                prompts.send(context, seat)
        for user_id, voice in context.gms:
            if user_id in user_ids and context.squad:
                tx.whisper(user_id, squad_prompts.squad_prompt(context, voice), fight)

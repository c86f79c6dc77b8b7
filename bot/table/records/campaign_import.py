"""/campaign import. The file is checked in a worker and written in small batches, so nobody else waits for it."""

import asyncio
import pickle
from dataclasses import dataclass
from pathlib import Path

from sqlalchemy import update

from bot.store.models import Campaign, Fight, GameMaster
from bot.table.base import access, audit, disposal
from bot.table.base.caller import Caller
from bot.table.base.posts import File, Post, lines
from bot.table.base.runner import Table
from bot.table.base.transaction import Call
from bot.table.fight import consent
from bot.table.records import campaign_file, pending_fights
from bot.table.records.campaign_rows import CampaignRows, Ids
from rules.notes import Refusal, note


@dataclass(frozen=True)
class _Written:
    head: CampaignRows
    ids: Ids


def import_campaign(call: Call, file: File) -> Post:
    caller = call.caller
    if existing := access.find(call):
        raise Refusal("campaign-exists", name=existing.name)
    if not caller.manages_server or caller.guild_id is None:
        raise Refusal("needs-manage-server")
    written = call.in_queue(_write, file)
    campaign = call.campaign = call.session.get_one(Campaign, written.ids.campaign)
    disposal.finish(call, campaign)
    campaign.guild_id, campaign.channel_id = caller.guild_id, caller.parent_id or caller.channel_id
    if written.head.columns["guild_id"] != caller.guild_id:
        campaign.gm_role_id = None
    campaign.game_masters = [GameMaster(user_id=user_id) for user_id in written.head.game_masters]
    # The caller's own thread, and not the campaign's channel, which may be a forum and take no messages.
    finished = update(Fight).filter_by(campaign_id=campaign.id, channel_id=disposal.NO_CHANNEL)
    call.session.execute(finished.values(channel_id=caller.channel_id))
    audit.record(call, campaign, note("audit-campaign-imported"))
    consent.await_after_import(call, campaign)
    waiting = pending_fights.parked(call, campaign)
    if waiting:
        pending_fights.reopen(call, waiting[0], caller.channel_id)
    voice, ids = call.voice, written.ids
    return Post(
        lines(
            voice("campaign-imported", name=campaign.name, characters=len(ids.characters), fights=len(ids.fights)),
            voice("campaign-imported-running") if waiting else "",
            voice("campaign-imported-parked", count=len(waiting) - 1) if len(waiting) > 1 else "",
        )
    )


async def _write(table: Table, caller: Caller, file: File) -> _Written:
    upload, path = table.uploads.place_for(caller.user_id, file, table.clock())
    await asyncio.to_thread(path.write_bytes, file.data)
    table.chores_changed = True
    if upload.missing:
        raise Refusal("import-volumes-missing", count=upload.count, missing=upload.missing)
    table.uploads.take(caller.user_id, upload)
    with upload.folder as folder:
        workers, server, batches = table.workers, caller.server_id, Path(folder, "batches")
        large = await workers.in_thread(server, campaign_file.is_large, upload.volumes, file.name)
        await workers.in_process(
            server, campaign_file.convert, upload.volumes, file.name, large, caller.user_id, batches
        )
        return await _write_batches(table, batches)


async def _write_batches(table: Table, path: Path) -> _Written:
    with await asyncio.to_thread(path.open, "rb") as batches:
        head = pickle.load(batches)
        ids = await table.run(head.write, Ids())
        while batches.peek(1):
            ids = await table.run(pickle.load(batches).write, ids)
    return _Written(head, ids)

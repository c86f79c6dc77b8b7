"""/campaign gm: who runs a campaign."""

from bot.store.models import Campaign, GameMaster
from bot.table import audit, campaigns
from bot.table.posts import Post
from bot.table.table import Call, Member, Role
from rules.notes import Note, Refusal, note


def game_masters(call: Call, user: Member | None, role: Role | None, remove: bool | None) -> Post:
    campaign = campaigns.here(call)
    # Otherwise a campaign whose GM is gone could never be run again.
    if campaign.game_masters or not call.caller.manages_server:
        campaigns.require_gm(call, campaign)
    before = _staff(campaign)
    if user and user.bot:
        raise Refusal("not-a-person")
    if user:
        others = [gm for gm in campaign.game_masters if gm.user_id != user.id]
        if remove and not others:
            raise Refusal("last-gm")
        if remove or others == campaign.game_masters:
            campaign.game_masters = others if remove else [*others, GameMaster(user_id=user.id)]
    if role and role.id == campaign.guild_id:
        raise Refusal("everyone-gm")
    if role and (not remove or role.id == campaign.gm_role_id):
        campaign.gm_role_id = None if remove else role.id
    if (after := _staff(campaign)) != before:
        audit.record(call, campaign, note("audit-gms"), [note("was-now", before=before, after=after)])
    return Post(call.voice("game-masters", staff=after, role=campaign.gm_role_id or 0))


def _staff(campaign: Campaign) -> Note:
    people = [note("mention-user", user=gm.user_id) for gm in campaign.game_masters]
    role = [note("mention-role", role=campaign.gm_role_id)] if campaign.gm_role_id else []
    return note("as-is", text=(*people, *role) or note("value-none"))

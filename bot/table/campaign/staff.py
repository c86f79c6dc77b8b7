"""/campaign gm: who runs a campaign."""

from bot.narrative.voice import Voice
from bot.store import reach
from bot.store.models import ASKED, Campaign, GameMaster
from bot.table.base import access, audit
from bot.table.base.caller import Member, Role, language_of
from bot.table.base.posts import Post, lines
from bot.table.base.transaction import Call, Tx
from bot.table.fight import consent
from rules.notes import Note, Refusal, note

MAX_GMS = 100


def game_masters(call: Call, user: Member | None, role: Role | None, remove: bool | None, campaign: str | None) -> Post:
    run = _in_reach(call, campaign)
    as_gm, before = access.is_gm(call, run), _staff(run)
    hearers = [user_id for user_id in reach.game_masters(run) if user_id != call.user_id]
    if user and remove:
        _dismiss(run, user)
    elif user:
        _appoint(call, run, user)
    if role and role.id == run.guild_id:
        raise Refusal("everyone-gm")
    if role and (not remove or role.id == run.gm_role_id):
        run.gm_role_id = None if remove else role.id
    if (after := _staff(run)) != before:
        change = note("was-now", before=before, after=after)
        audit.record(call, run, note("audit-gms" if as_gm else "audit-gms-by-manager"), [change])
        if not as_gm:
            _proclaim(call, run, note("gms-by-manager", user=call.user_id, campaign=run.name, staff=after), hearers)
    asked = tuple(note("mention-user", user=gm.user_id) for gm in run.game_masters if gm.consent == ASKED)
    voice = call.voice
    listed = voice("game-masters", staff=after, role=run.gm_role_id or 0)
    return Post(lines(listed, voice("gms-asked", users=asked) if asked else ""))


def campaign_names(call: Call, typed: str) -> list[tuple[str, str]]:
    if call.caller.manages_server:
        return access.choices(typed, access.all_in_server(call))
    return access.of_server(call, typed)


def _in_reach(call: Call, typed: str | None) -> Campaign:
    """Manage Server reaches every campaign: one whose GMs are gone could otherwise never be run again."""
    if not call.caller.manages_server:
        return access.in_server(call, typed)
    here = None if typed else access.find(call)
    return here or access.chosen(call, typed, access.all_in_server(call))


def require_member(user: Member) -> None:
    if user.bot:
        raise Refusal("not-a-person")
    if not user.in_server:
        raise Refusal("not-a-member", user=user.id)


def _appoint(call: Call, campaign: Campaign, user: Member) -> None:
    require_member(user)
    if all(gm.user_id != user.id for gm in campaign.game_masters):
        if len(campaign.game_masters) >= MAX_GMS:
            raise Refusal("too-many-gms", limit=MAX_GMS)
        campaign.game_masters.append(GameMaster(user_id=user.id, consent=ASKED))
    if user.id == call.user_id:
        consent.take_gm_part(call, campaign)
    elif any(gm.user_id == user.id and gm.consent == ASKED for gm in campaign.game_masters):
        words = note("offer-gm", user=user.id, campaign=campaign.name)
        call.send(call.caller.channel_id, consent.offer(campaign, words, [user.id]))


def _dismiss(campaign: Campaign, user: Member) -> None:
    others = [gm for gm in campaign.game_masters if gm.user_id != user.id]
    if not others:
        raise Refusal("last-gm")
    campaign.game_masters = others


def _proclaim(call: Call, campaign: Campaign, news: Note, former_gms: list[int]) -> None:
    """A GM sees every secret, so nobody makes themselves one unseen."""
    channels = [call.caller.channel_id] if campaign.stranded else [campaign.channel_id]
    # A forum takes no messages of its own, only its posts do.
    if call.caller.parent_id == campaign.channel_id:
        channels.append(call.caller.channel_id)
    for channel_id in channels:
        call.send(channel_id, Post(Voice(language_of(campaign.language)).say(news)))
    for user_id in former_gms:
        # They could be written to until this moment, and may just have been dismissed.
        call.send(user_id, Post(Voice(call.language_for(user_id, campaign)).say(news)), private=True)


def tell_gms(tx: Tx, campaign: Campaign, news: Note, *, but: int | None = None) -> None:
    for user_id in reach.game_masters(campaign):
        if user_id != but:
            tx.whisper(user_id, Post(Voice(tx.language_for(user_id, campaign)).say(news)))


def _staff(campaign: Campaign) -> Note:
    people = [note("mention-user", user=gm.user_id) for gm in campaign.game_masters]
    role = [note("mention-role", role=campaign.gm_role_id)] if campaign.gm_role_id else []
    return note("as-is", text=(*people, *role) or note("value-none"))

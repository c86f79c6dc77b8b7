"""Nobody is given a part in a campaign without agreeing to it. Until then, no DM passes in either direction."""

from collections.abc import Collection

from sqlalchemy import select, update

from bot.narrative.voice import Voice
from bot.store.models import ASKED, GIVEN, Campaign, Fight, GameMaster, Seat
from bot.table.base.actions import action
from bot.table.base.caller import language_of
from bot.table.base.posts import Button, Post
from bot.table.base.transaction import Call
from bot.table.fight.context import FightContext
from rules.notes import Note, note


def takes_orders(seat: Seat) -> bool:
    """Whether the seat's player has accepted it, and is in its server."""
    return seat.reachable


def assign(call: Call, seat: Seat, user_id: int) -> None:
    """Seat a player. Whoever seats themselves has agreed."""
    seat.user_id, seat.in_server = user_id, True
    seat.consent = GIVEN if user_id == call.user_id else ASKED


def take_gm_part(call: Call, campaign: Campaign) -> None:
    """A GM who runs a fight in the server has agreed to be one."""
    if call.caller.guild_id == campaign.guild_id:
        for gm in campaign.game_masters:
            if gm.user_id == call.user_id:
                gm.consent, gm.in_server = GIVEN, True


def offer(campaign: Campaign, words: Note, user_ids: Collection[int] = ()) -> Post:
    """An invitation for the channel, since a DM is just what has not been agreed to."""
    voice = Voice(language_of(campaign.language))
    return Post(
        voice.say(words),
        (
            Button(voice.label("button-accept"), action("accept", campaign.id), "success"),
            Button(voice.label("button-decline"), action("decline", campaign.id)),
        ),
        pings=tuple(user_ids),
    )


def offer_seat(context: FightContext, seat: Seat) -> None:
    if seat.user_id and seat.consent == ASKED:
        # It names no fighter, since the fight may hide this one.
        words = note("offer-seat", user=seat.user_id, fight=context.title)
        context.tx.announce(context.fight, offer(context.campaign, words, [seat.user_id]))


def await_after_import(call: Call, campaign: Campaign) -> None:
    """A file can name anybody, so only the importer's own parts count as accepted."""
    run, fights = call.session.execute, select(Fight.id).filter_by(campaign_id=campaign.id)
    seats = update(Seat).where(Seat.fight_id.in_(fights), Seat.user_id != call.user_id)
    run(seats.values(consent=ASKED, owed_words=False))
    masters = update(GameMaster).where(GameMaster.campaign_id == campaign.id, GameMaster.user_id != call.user_id)
    if run(masters.values(consent=ASKED).returning(GameMaster.user_id)).all():
        call.send(call.caller.channel_id, offer(campaign, note("offer-imported", campaign=campaign.name)))

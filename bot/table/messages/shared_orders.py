"""The orders that a side has shown to its own players."""

from bot.narrative.voice import Voice
from bot.store.models import Seat
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post
from bot.table.fight import allies
from bot.table.fight.context import FightContext
from rules.battle import Declaration
from rules.oddsmaker import has_joint_odds


def is_shared(context: FightContext, seat: Seat) -> bool:
    return context.has_declared(seat) and context.round.orders[seat.id].shared


def bare_order(context: FightContext, seat: Seat) -> Declaration:
    """The sealed order without what it says aloud or to the GM."""
    return context.game.repeat(context.sealed_order(seat))


def shown_to(context: FightContext, reader: Seat) -> dict[str, Declaration]:
    """The allies' orders that a fighter's player may see, by name."""
    if not context.options.shared_orders:
        return {}
    return {
        seat.name: bare_order(context, seat)
        for seat in context.fight.seats
        if is_shared(context, seat) and allies.hears(context, reader, seat)
    }


def readers(context: FightContext, author: Seat) -> dict[int, Seat]:
    """The other players who have an order to give on the author's side, each with one of their seats."""
    return {
        seat.user_id: seat
        for seat in reversed(allies.listeners(context, author))
        if seat.user_id and seat.user_id != author.user_id and context.battle[seat.name].in_fight
    }


def odds_buttons(context: FightContext, reader: Seat, voice: Voice) -> tuple[Button, ...]:
    """The button for the side's joint odds, if the game and the campaign have them."""
    if not (context.options.odds and has_joint_odds(context.game)):
        return ()
    return (Button(voice.label("button-joint-odds"), action("joint-odds", context.round.id, reader.id)),)


def retract(context: FightContext, seat: Seat, key: str = "shared-order-void") -> None:
    """If the seat's order is shared, stop sharing it, and tell those who saw it not to count on it."""
    if not is_shared(context, seat):
        return
    context.round.orders[seat.id].shared = False
    words = context.game.words(bare_order(context, seat))
    for user_id in readers(context, seat):
        text = context.voice_for(user_id)(key, heading=context.heading(seat), order=words)
        context.tx.whisper(user_id, Post(text), context.fight)

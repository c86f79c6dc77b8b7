"""Showing a sealed order to one's side, and the odds of the orders that a side has shown."""

from bot.store.models import Seat
from bot.table.base import access
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines
from bot.table.base.transaction import Call
from bot.table.fight import allies
from bot.table.fight.context import FightContext
from bot.table.fight.lookup import tapped
from bot.table.messages import shared_orders
from rules.notes import Refusal, Who, note


def buttons(call: Call, context: FightContext, seat: Seat) -> list[Button]:
    """For the receipt of a sealed order."""
    # The last order of a round is played before anybody could tap.
    stays_open = context.awaited or context.awaits_gm or context.options.grace or context.fight.paused
    if not (context.options.shared_orders and stays_open and context.has_declared(seat) and _audience(context, seat)):
        return []
    return [_toggle(call, context, seat)]


def order_changed(call: Call, context: FightContext, seat: Seat) -> None:
    """Called just before a player's order is replaced or withdrawn."""
    shared_orders.retract(context, seat)


def tap_share(call: Call, round_id: int, seat_id: int, revision: int) -> Post:
    """Show the order to the side, or stop showing it."""
    context, seat = tapped(call, round_id, seat_id)
    if not context.has_declared(seat) or context.round.orders[seat.id].revision != revision:
        raise Refusal("order-replaced")
    if shared_orders.is_shared(context, seat):
        shared_orders.retract(context, seat, "shared-order-hidden")
        return Post(call.voice("sharing-stopped", heading=context.heading(seat)), tuple(buttons(call, context, seat)))
    if not context.options.shared_orders:
        raise Refusal("sharing-off")
    names = _audience(context, seat)
    if not names:
        raise Refusal("sharing-nobody")
    context.round.orders[seat.id].shared = True
    words = context.game.words(shared_orders.bare_order(context, seat))
    for user_id, reader in shared_orders.readers(context, seat).items():
        voice = context.voice_for(user_id)
        text = voice("shared-order", heading=context.heading(seat), order=words)
        call.whisper(user_id, Post(text, shared_orders.odds_buttons(context, reader, voice)), context.fight)
    return Post(
        call.voice("sharing-begun", heading=context.heading(seat), names=names),
        (_toggle(call, context, seat), *shared_orders.odds_buttons(context, seat, call.voice)),
    )


def _audience(context: FightContext, seat: Seat) -> tuple[Who, ...]:
    """Whom the order would be shown to, as far as its author can tell."""
    apparent = allies.apparent_listeners(context, seat)
    return tuple(Who(each.name) for each in apparent if context.battle[each.name].in_fight)


def _toggle(call: Call, context: FightContext, seat: Seat) -> Button:
    key = "button-unshare" if shared_orders.is_shared(context, seat) else "button-share"
    revision = context.round.orders[seat.id].revision
    return Button(call.voice.label(key), action("share", context.round.id, seat.id, revision))


def tap_joint_odds(call: Call, round_id: int, seat_id: int) -> Post:
    """The odds of the orders shown to this fighter's player, together with their own."""
    context, seat = tapped(call, round_id, seat_id)
    game, voice = context.game, call.voice
    if not context.options.odds:
        raise Refusal("odds-off")
    if not context.options.shared_orders:
        raise Refusal("sharing-off")
    shown = shared_orders.shown_to(context, seat)
    # A veiled ally's stand-in might be unable to carry out the order, and the real one would give their numbers away.
    veiled = tuple(Who(name) for name in shown if context.battle[name].numbers != "all")
    orders = {name: order for name, order in shown.items() if Who(name) not in veiled}
    if context.has_declared(seat):
        orders = {seat.name: shared_orders.bare_order(context, seat), **orders}
    left_out = voice("joint-odds-veiled", names=veiled) if veiled else ""
    if not orders:
        return Post(left_out or voice("joint-odds-no-orders"))
    known = game.as_known(context.battle, seat.name, access.catalog_of(context.campaign))
    return Post(
        lines(
            voice("joint-odds", heading=context.heading(seat)),
            voice.lines(
                note("joint-odds-order", who=Who(name), order=game.words(each)) for name, each in orders.items()
            ),
            voice.lines(call.in_thread(game.joint_prospects, orders, known)),
            left_out,
        )
    )

"""The button that keeps a post private, or publishes it after all. Once the round is out, it takes the post down."""

from dataclasses import replace

from sqlalchemy import select

from bot.store.models import Order, Round, Seat
from bot.table.base import access
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post
from bot.table.base.transaction import Call
from bot.table.fight import former_names, lookup, past
from bot.table.fight.context import FightContext
from bot.table.messages import published_posts
from bot.table.orders import sealing
from rules.editing.renaming import renamed_battle
from rules.notes import Refusal, Who


def tap(call: Call, round_id: int, seat_id: int, revision: int, private: int) -> Post:
    """Any of the round's receipts can hide the post. Only the latest can publish it, since only that one showed it."""
    context, played = lookup.of_round(call, round_id)
    row, seat = played.orders.get(seat_id), call.session.get(Seat, seat_id)
    if row is None or seat is None or not row.post:
        raise Refusal("post-gone")
    # It is its author's, even if the fighter has changed hands.
    if not (access.is_gm(call, context.campaign) if row.player_id is None else row.player_id == call.user_id):
        raise Refusal("not-yours")
    if not private and row.revision != revision:
        raise Refusal("order-replaced")
    if played.phase in ("open", "locked"):
        row.post_private = bool(private)
        if context.is_open and seat.user_id == call.user_id:
            return replace(sealing.receipt(call, context, seat), in_place=True)
        key = "post-now-private" if private else "post-now-public"
    elif private:
        _take_down(context, played, seat)
        key = "post-taken-down"
    else:
        _publish_late(context, played, seat, row)
        key = "post-published"
    label = call.voice.label("button-post-public" if private else "button-post-private")
    undo = Button(label, action("post", round_id, seat_id, row.revision, int(not private)))
    return Post(call.voice(key, who=Who(seat.name), round=played.number), (undo,))


def _with_reruns(context: FightContext, played: Round) -> list[Round]:
    """A rerun is a new row with the same seed, and has a copy of each post."""
    same = select(Round).filter_by(fight_id=played.fight_id, number=played.number, seed=played.seed)
    return list(context.tx.session.scalars(same.order_by(Round.id)))


def _set_private(rounds: list[Round], seat: Seat, private: bool) -> None:
    for played in rounds:
        if row := played.orders.get(seat.id):
            row.post_private = private


def _take_down(context: FightContext, played: Round, seat: Seat) -> None:
    rounds = _with_reruns(context, played)
    _set_private(rounds, seat, True)
    published_posts.take_down(context, [each.id for each in rounds], seat)


def _publish_late(context: FightContext, played: Round, seat: Seat, row: Order) -> None:
    """Only under the latest report: further down, it would read as another round's."""
    rounds = _with_reruns(context, played)
    latest = rounds[-1]
    if latest is not past.last_round(context) or latest.end is None:
        raise Refusal("round-expired", round=played.number)
    if row.post_private:
        _set_private(rounds, seat, False)
        end = renamed_battle(context.game, context.load(latest.end), former_names.since(context, latest.number))
        published_posts.publish_one(context, latest, seat, row.post or "", end)

"""/away: a player leaves all their fights to a stand-in for a while."""

from sqlalchemy import select

from bot.store.models import Fight, Seat
from bot.table.ahead.return_dates import return_time
from bot.table.base import disposal
from bot.table.base.posts import Post, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.fight import default_orders
from bot.table.fight.context import FightContext
from bot.table.messages import planned, prompts
from bot.table.rounds import lifecycle, seating
from rules.games import GAMES
from rules.notes import Refusal, Who, note
from rules.posts.plans import Plan, load_plan
from rules.system import provides

_BACK = ("off", "back", "no", "0", "нет", "выкл", "вернулся", "вернулась", "я здесь", "отмена")

_Place = tuple[FightContext, Seat]


def away(call: Call, span: str | None, stand_in: str | None) -> Post:
    """With no span, it changes the stand-in of somebody who is away, or shows how things stand."""
    if span and " ".join(span.casefold().split()) in _BACK:
        return tap_back(call)
    places = _places(call)
    if not places:
        raise Refusal("away-no-fights")
    back_at = max((seat.back_at for _, seat in places if seat.back_at), default=None)
    if span:
        back_at = return_time(span, places[0][0].options.timezone, call.now)
    if back_at is None:
        raise Refusal("away-how")
    if span or stand_in:
        for context, seat in places:
            seat.back_at, seat.misses = back_at, 0
            seat.stand_in = stand_in or seat.stand_in or default_orders.STANDING
            if context.is_open:
                lifecycle.orders_changed(context)
    gone = [(context, seat) for context, seat in places if seat.back_at]
    return Post(
        paragraphs(
            call.voice.say(planned.absence(gone[0][1])),
            *(_stand_in(call, context, seat) for context, seat in gone),
            *(() if span else (_played(call, context, seat) for context, seat in gone)),
            call.voice("away-hint"),
        ),
        (planned.back_button(call.voice),),
    )


def tap_back(call: Call) -> Post:
    places = [(context, seat) for context, seat in _places(call, fallen=True) if seat.back_at]
    if not places:
        raise Refusal("away-not")
    for context, seat in places:
        seating.end_absence(context, seat)
        if context.is_open and seat in context.acting:
            prompts.send(context, seat)
            lifecycle.orders_changed(context)
    return Post(paragraphs(call.voice("away-back"), *(_played(call, context, seat) for context, seat in places)))


def _places(call: Call, *, fallen: bool = False) -> list[_Place]:
    """The caller's seats, this server's first. A practice duel keeps nobody waiting, and so is left out."""
    held = select(Seat).join(Fight).where(Seat.user_id == call.user_id, ~Fight.over, Fight.campaign_id.is_not(None))
    contexts: dict[int, FightContext] = {}
    places = []
    for seat in call.session.scalars(held.order_by(Seat.id)).all():
        campaign = seat.fight.campaign
        if not seat.reachable or disposal.is_discarded(campaign) or GAMES.get(campaign.system) is None:
            continue
        if seat.fight_id not in contexts:
            contexts[seat.fight_id] = FightContext(call, seat.fight)
        context = contexts[seat.fight_id]
        if fallen or seat.back_at or seating.is_taking_part(context, seat):
            places.append((context, seat))
    return sorted(places, key=lambda place: place[0].campaign.guild_id != call.caller.guild_id)


def _played(call: Call, context: FightContext, seat: Seat) -> str:
    return planned.played_for(context, seat, context.voice_for(call.user_id))


def _stand_in(call: Call, context: FightContext, seat: Seat) -> str:
    voice, standing = context.voice_for(call.user_id), default_orders.standing_order(context, seat)
    heading = voice("away-seat", who=Who(seat.name), fight=context.title)
    if seat.stand_in != default_orders.STANDING:
        if not provides(context.game, "opponent"):
            return lines(heading, voice("away-no-computer"))
        return lines(heading, voice("away-computer", temperament=note(f"temperament-{seat.stand_in}")))
    if standing is None:
        return lines(heading, voice("away-no-standing"))
    plan = load_plan(context.game, seat.standing_terms) if seat.standing_terms else Plan(standing)
    return lines(heading, voice("away-standing"), planned.spelt_out(context, seat, plan, voice))

"""Finding the fight that a command or a button is about, with the caller's rights checked."""

from pydantic import ValidationError
from sqlalchemy import select

from bot.store.models import Fight, Round, Seat
from bot.store.queries import running_fights
from bot.table.base import access, disposal
from bot.table.base.faults import log_fault
from bot.table.base.transaction import Call, Tx
from bot.table.fight import consent
from bot.table.fight.context import FightContext
from rules.games import GameUnavailable
from rules.notes import Refusal

# With no seat, the GM's squad.
Place = tuple[FightContext, Seat | None]


def find(call: Call) -> FightContext | None:
    """The unfinished fight in the caller's channel or thread."""
    fight = call.session.scalar(select(Fight).filter_by(channel_id=call.caller.channel_id, over=False, stranded=False))
    return FightContext(call, fight) if fight else None


def here(call: Call) -> FightContext:
    access.here(call)
    if context := find(call):
        return context
    raise Refusal("no-fight")


def as_gm(call: Call) -> FightContext:
    access.campaign_as_gm(call)
    return here(call)


def latest(call: Call) -> FightContext:
    """For a GM: the fight under way in the channel or thread, or else its last one."""
    campaign = access.campaign_as_gm(call)
    newest = (
        select(Fight)
        .filter_by(campaign_id=campaign.id, channel_id=call.caller.channel_id)
        .order_by(Fight.over, Fight.id.desc())
    )
    if fight := call.session.scalar(newest.limit(1)):
        return FightContext(call, fight)
    raise Refusal("no-fight")


def running(call: Call, round_id: int | None = None) -> FightContext:
    """For a GM: the fight under way here, or the one that a button is for, if its round is still being played."""
    if round_id is None:
        context = as_gm(call)
        if not context.round.number:
            raise Refusal("fight-not-begun")
        return context
    context, played = of_round(call, round_id)
    access.require_gm(call, context.campaign)
    if played.phase not in ("open", "locked"):
        raise Refusal("round-expired", round=played.number)
    return context


def squad_tapped(call: Call, round_id: int) -> FightContext:
    context = running(call, round_id)
    if not context.is_open:
        raise Refusal("round-locked")
    return context


def of_fight(tx: Tx, fight_id: int) -> FightContext:
    """Every button comes through here, and a message keeps its buttons for good."""
    fight = tx.session.get(Fight, fight_id)
    if fight is None or (fight.campaign and disposal.is_discarded(fight.campaign)):
        raise Refusal("expired")
    context = FightContext(tx, fight)
    if isinstance(tx, Call) and tx.caller.guild_id is None:
        own = [seat for seat in fight.seats if seat.user_id == tx.user_id]
        if own and not any(seat.reachable for seat in own) and not access.is_gm(tx, context.campaign):
            raise Refusal("seat-not-held")
    return context


def of_round(tx: Tx, round_id: int) -> tuple[FightContext, Round]:
    played = tx.session.get(Round, round_id)
    if played is None:
        raise Refusal("expired")
    return of_fight(tx, played.fight_id), played


def tapped(call: Call, round_id: int, seat_id: int) -> tuple[FightContext, Seat]:
    """The seat that a button is for, if it is the caller's and its round still takes orders."""
    context, played = of_round(call, round_id)
    seat = next((seat for seat in context.seats if seat.id == int(seat_id)), None)
    if seat is None or not (seat.user_id == call.user_id if seat.user_id else access.is_gm(call, context.campaign)):
        raise Refusal("not-yours")
    if seat.user_id and not seat.reachable:
        raise Refusal("seat-not-held")
    if played.phase == "locked":
        raise Refusal("round-locked")
    if played is not context.round or not context.is_open or seat not in context.acting:
        raise Refusal("round-expired", round=played.number)
    return context, seat


def places(call: Call) -> list[Place]:
    """Every fighter of the caller's in a running fight, and every squad that they play as a GM."""
    found: list[Place] = []
    for context in _contexts(call):
        if context.round.number:
            found += [
                (context, seat)
                for seat in context.players
                if seat.user_id == call.user_id and consent.takes_orders(seat)
            ]
            found += [(context, None)] if context.squad and access.is_gm(call, context.campaign) else []
    return found


def _contexts(call: Call) -> list[FightContext]:
    """A fight with a damaged state or an unavailable game does not keep its players from their other fights."""
    fights, contexts = running_fights(call.session, call.user_id), []
    for fight in fights:
        try:
            contexts.append(FightContext(call, fight))
        except (ValidationError, KeyError) as fault:
            if not contexts and fight is fights[-1]:
                raise
            if not isinstance(fault, GameUnavailable):
                log_fault(f"loading fight {fight.id}", fault)
    return contexts

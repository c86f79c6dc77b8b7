"""Finding the fight that a command or a button is about, with the caller's rights checked."""

from sqlalchemy import select

from bot.store.models import Fight, Round, Seat
from bot.table import campaigns, disposal
from bot.table.scene import Scene
from bot.table.table import Call, Tx
from rules.notes import Refusal


def find(call: Call) -> Scene | None:
    """The unfinished fight in the caller's channel or thread."""
    fight = call.session.scalar(select(Fight).filter_by(channel_id=call.caller.channel_id, over=False, stranded=False))
    return Scene(call, fight) if fight else None


def here(call: Call) -> Scene:
    campaigns.here(call)
    if scene := find(call):
        return scene
    raise Refusal("no-fight")


def mastered(call: Call) -> Scene:
    campaigns.mastered(call)
    return here(call)


def latest(call: Call) -> Scene:
    """For a GM: the fight under way in the channel or thread, or else its last one."""
    campaign = campaigns.mastered(call)
    newest = (
        select(Fight)
        .filter_by(campaign_id=campaign.id, channel_id=call.caller.channel_id)
        .order_by(Fight.over, Fight.id.desc())
    )
    if fight := call.session.scalar(newest.limit(1)):
        return Scene(call, fight)
    raise Refusal("no-fight")


def running(call: Call, round_id: int | None = None) -> Scene:
    """For a GM: the fight under way here, or the one that a button is for, if its round is still being played."""
    if round_id is None:
        scene = mastered(call)
        if not scene.round.number:
            raise Refusal("fight-not-begun")
        return scene
    scene, played = of_round(call, round_id)
    campaigns.require_gm(call, scene.campaign)
    if played.phase not in ("open", "locked"):
        raise Refusal("round-expired", round=played.number)
    return scene


def squad_tapped(call: Call, round_id: int) -> Scene:
    scene = running(call, round_id)
    if not scene.is_open:
        raise Refusal("round-locked")
    return scene


def of_fight(tx: Tx, fight_id: int) -> Scene:
    """Every button comes through here, and a message keeps its buttons for good."""
    fight = tx.session.get(Fight, fight_id)
    if fight is None or (fight.campaign and disposal.is_discarded(fight.campaign)):
        raise Refusal("expired")
    scene = Scene(tx, fight)
    if isinstance(tx, Call) and tx.caller.guild_id is None:
        own = [seat for seat in fight.seats if seat.user_id == tx.user_id]
        if own and not any(seat.reachable for seat in own) and not campaigns.is_gm(tx, scene.campaign):
            raise Refusal("seat-not-held")
    return scene


def of_round(tx: Tx, round_id: int) -> tuple[Scene, Round]:
    played = tx.session.get(Round, round_id)
    if played is None:
        raise Refusal("expired")
    return of_fight(tx, played.fight_id), played


def tapped(call: Call, round_id: int, seat_id: int) -> tuple[Scene, Seat]:
    """The seat that a button is for, if it is the caller's and its round still takes orders."""
    scene, played = of_round(call, round_id)
    seat = next((seat for seat in scene.seats if seat.id == int(seat_id)), None)
    if seat is None or not (seat.user_id == call.user_id if seat.user_id else campaigns.is_gm(call, scene.campaign)):
        raise Refusal("not-yours")
    if seat.user_id and not seat.reachable:
        raise Refusal("seat-not-held")
    if played.phase == "locked":
        raise Refusal("round-locked")
    if played is not scene.round or not scene.is_open or seat not in scene.acting:
        raise Refusal("round-expired", round=played.number)
    return scene, seat

"""Who is on a fighter's side, and so may be told what the other side may not."""

from bot.store.models import Seat
from bot.table.fight.context import FightContext
from rules.battle import Fighter


def sides_of(context: FightContext, user_id: int) -> set[str]:
    """The sides that somebody plays for. Their fallen count only when they have nobody left in the fight."""
    own = [context.battle[seat.name] for seat in context.seats if seat.user_id == user_id]
    standing = {fighter.side for fighter in own if fighter.in_fight}
    return standing or {fighter.side for fighter in own if fighter.status != "left"}


def plays_against(context: FightContext, user_id: int, seat: Seat) -> bool:
    """Whether the user has a fighter of their own on another side. A GM's squad is not their own."""
    return bool(sides_of(context, user_id) - {context.battle[seat.name].side})


def in_sight(context: FightContext, seat: Seat) -> list[Fighter]:
    """The allies whom a fighter knows of, the fallen too."""
    side = context.battle[seat.name].side
    return [
        each
        for each in context.battle.fighters
        if each.side == side and each.name != seat.name and not each.hidden and each.status != "left"
    ]


def hears(context: FightContext, listener: Seat, speaker: Seat) -> bool:
    """Whether a player is told what an ally says or shares. A hidden fighter is a secret from their own side too."""
    theirs, own = context.battle[speaker.name], context.battle[listener.name]
    if listener is speaker or theirs.hidden or own.side != theirs.side or own.status == "left":
        return False
    if not listener.user_id or not listener.reachable:
        return False
    return not plays_against(context, listener.user_id, speaker)


def listeners(context: FightContext, speaker: Seat) -> list[Seat]:
    return [seat for seat in context.seats if hears(context, seat, speaker)]


def apparent_listeners(context: FightContext, speaker: Seat) -> list[Seat]:
    """Those who hear, as far as the speaker can tell. A receipt that went by the truth would betray the hidden."""
    battle = context.battle
    if battle[speaker.name].hidden:
        return []
    rivals = {
        seat.user_id
        for seat in context.players
        if battle[seat.name].side != battle[speaker.name].side and not battle[seat.name].hidden
    }
    seats = (context.seat(ally.name) for ally in in_sight(context, speaker))
    return [seat for seat in seats if seat.user_id and seat.reachable and seat.user_id not in rivals]

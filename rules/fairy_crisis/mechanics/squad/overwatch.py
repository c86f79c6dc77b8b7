"""Overwatch: a shot that is kept for whoever shows themselves. Who that is follows from the orders, before any die."""

from collections.abc import Mapping
from fractions import Fraction

from rules.fairy_crisis.mechanics import weapons
from rules.fairy_crisis.mechanics.movement import SETTING_OUT, stand_still
from rules.fairy_crisis.mechanics.turn import Turn, Watch
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import Action
from rules.notes import Who

_AT_ONCE = Fraction(0)


def overwatch(turn: Turn, action: Action) -> None:
    field, weapon = turn.field, weapons.ready_to_fire(turn, action)
    stand_still(turn)
    if action.target:
        if turn.fighter(action.target).side == turn.start.side:
            turn.refuse("watch-mate", target=Who(action.target))
    elif action.place:
        if action.place not in field.places:
            turn.refuse("place", name=action.place, known=field.places)
        if (metres := field.metres_to(turn.agent, action.place)) > weapon.range:
            turn.refuse("watch-range", place=action.place, metres=metres, range=weapon.range)
    weapons.spend_on(turn, weapon, weapon.shoot_ap)
    if quarry := turn.quarries.get(turn.attacks_written):
        turn.tell("watch-fires", target=Who(quarry))
        weapons.fire(turn, weapon, quarry, field.tables.overwatch_penalty, sudden=quarry in turn.emerging)
        return
    if not turn.watches:
        turn.tell("watches", place=action.place if len(field.places) > 1 and not action.target else "")
    turn.watches.append(Watch(number=turn.attacks_written, action=action, weapon=weapon))


def check_kept(turn: Turn) -> None:
    """Whoever keeps a shot ends the round where they are, with that weapon in hand."""
    if not turn.watches:
        return
    since = turn.done[turn.done.index(turn.watches[0].action) :]
    leaves = any(action.verb in (*SETTING_OUT, "swap", "grapple") for action in since)
    if leaves or turn.agent.hand != turn.watches[0].weapon.key:
        turn.refuse("watch-left")


def quarries(own: Turn, plans: Mapping[str, Turn]) -> dict[int, str]:
    """Whom each kept shot is fired at, by its number. A second shot is for the next enemy, if there is one."""
    found: dict[int, str] = {}
    for watch in own.watches:
        shown = []
        for number, foe in own.field.enemies(own.start.name).items():
            if foe.name in plans and foe.feels(watch.weapon.deals) and watch.action.target in ("", foe.name):
                exposure = _exposure(own.field, own.agent, watch, plans[foe.name], foe.name in own.emerging)
                if exposure is not None:
                    shown.append((list(found.values()).count(foe.name), *exposure, number, foe.name))
        if shown:
            found[watch.number] = min(shown)[-1]
    return found


def _exposure(
    field: FairyBattle, watcher: Agent, watch: Watch, foe: Turn, emerges: bool
) -> tuple[Fraction, int] | None:
    """How far into the round an enemy gives the watcher a shot, and from how many metres; None if they give none."""
    start, end, reach = foe.start, foe.agent, watch.weapon.range
    moves = bool(foe.passed) or field.ends(start) != field.ends(end)
    apart = field.metres_between(watcher, start)
    place = "" if watch.action.target else watch.action.place
    sets_out = moves and (not place or field.place_of(start) == place)
    if apart <= reach and (emerges or sets_out or (start.in_cover and not end.in_cover)):
        return _AT_ONCE, apart
    if not moves:
        return None
    speed, sightings = max(1, start.now("speed")), []
    for reached in foe.passed:
        metres = field.metres_to(watcher, reached)
        if metres <= reach and (emerges or place in ("", reached)):
            sightings.append((Fraction(field.metres_to(start, reached), speed), metres))
    if (emerges or not place) and (metres := field.metres_between(watcher, end)) <= reach:
        sightings.append((Fraction(field.metres_between(start, end), speed), metres))
    return min(sightings, default=None)

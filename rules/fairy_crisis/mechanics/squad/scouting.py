"""Sneaking, looking around, and dealing with mines."""

from collections.abc import Sequence
from dataclasses import replace

from rules.events import Chronicle
from rules.fairy_crisis.mechanics import movement
from rules.fairy_crisis.mechanics.explosives import steps_round
from rules.fairy_crisis.mechanics.opposed_roll import OPPOSED_DICE, OPPOSED_DIE, attacker_wins, opposed_total
from rules.fairy_crisis.mechanics.turn import Turn
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import Charge, FairyBattle
from rules.fairy_crisis.model.order import Action
from rules.fairy_crisis.model.tables import TABLE_DIE, row_for
from rules.labelled_dice import Dice
from rules.notes import Fact, Note


def sneak(turn: Turn, action: Action) -> None:
    movement.move(turn, action)


def look(turn: Turn, action: Action) -> None:
    _once(turn, action)
    turn.spend(turn.field.tables.look_ap)
    turn.tell("looks")


def disarm(turn: Turn, action: Action) -> None:
    _once(turn, action)
    if action.place and action.place not in turn.field.places:
        turn.refuse("place", name=action.place, known=turn.field.places)
    movement.stand_still(turn)
    mines = mines_in_reach(turn.field, turn.agent, action.place)
    if not mines:
        # The same words whether or not a mine that they do not know of is there.
        turn.refuse("no-known-mine", range=turn.field.tables.look_range)
    turn.spend(turn.field.tables.disarm_ap)
    turn.agent = replace(turn.agent, in_cover=False, aim=None)


def avoid(turn: Turn, action: Action) -> None:
    _once(turn, action)
    if not turn.start.moving and not any(each.verb in movement.SETTING_OUT for each in turn.order.actions):
        turn.refuse("avoid-still")
    turn.spend(turn.field.tables.avoid_ap)


def _once(turn: Turn, action: Action) -> None:
    if not turn.field.revised:
        turn.refuse("earlier-rulings")
    if any(each.verb == action.verb for each in turn.done):
        turn.refuse("scouts-once", verb=action.verb)


def mines_in_reach(field: FairyBattle, agent: Agent, place: str = "") -> list[Charge]:
    """The known mines at a fighter's place or the next one along a road: other sides' first, then the nearest."""
    known = (each for each in field.charges if each.fuse is None and each.known_to(agent))
    meant = (each for each in known if place in ("", field.named(each.place)))
    routes = ((each, field.route_to(agent, each.place)) for each in meant)
    near = [each for each, route in routes if len(route.places) <= 1 and route.metres <= field.tables.look_range]
    return sorted(near, key=lambda each: (each.side == agent.side, field.metres_to(agent, each.place)))


def settle(
    before: FairyBattle, after: FairyBattle, turns: Sequence[Turn], dice: Dice, chronicle: Chronicle
) -> FairyBattle:
    """What is noticed and what is disarmed, once everybody has moved and before anything goes off."""
    for turn in turns:
        for action in turn.done:
            if action.verb == "look":
                after = _looked(after, turn, dice, chronicle)
            elif action.verb == "disarm":
                after = _disarmed(after, turn, action, dice, chronicle)
    for turn in filter(steps_round, turns):
        agent = after[turn.start.name]
        mined = {after.named(each.place) for each in after.charges if each.set_off_by(agent) and each.known_to(agent)}
        if places := tuple(place for place in dict.fromkeys(turn.passed) if place in mined):
            _whisper(chronicle, agent, "fc-avoids", places=places)
    return after


def _whisper(chronicle: Chronicle, agent: Agent, key: str, /, **facts: Fact) -> None:
    chronicle.record(Note(key, {"who": agent.who, **facts}), "story", agent.who)


def _opposed(agent: Agent, verb: str, modifier: int, dice: Dice, chronicle: Chronicle) -> tuple[int, int]:
    """The fighter's total, and the other side's before its modifier. The fighter is shown only their own dice."""
    own, theirs = (dice.roll(f"{agent.name}/{verb}{part}", OPPOSED_DICE, OPPOSED_DIE) for part in ("", "/against"))
    total, against = opposed_total(sum(own), modifier), opposed_total(sum(theirs), 0)
    facts: dict[str, Fact] = {"who": agent.who, "verb": verb}
    chronicle.record(
        Note("fc-roll-scouting", facts | {"faces": own, "modifier": modifier, "total": total}), "roll", agent.who
    )
    chronicle.record(Note("fc-roll-scouting-against", facts | {"faces": theirs, "total": against}), "roll", "gms")
    return total, against


def _stealth(agent: Agent, field: FairyBattle) -> int:
    return agent.now("mobility") + (field.tables.cover_bonus if agent.in_cover else 0)


def _looked(field: FairyBattle, turn: Turn, dice: Dice, chronicle: Chronicle) -> FairyBattle:
    """The same dice are rolled whatever is there, so that they do not tell."""
    scout, tables = turn.start, field.tables
    total, against = _opposed(scout, "look", scout.now("perception") + tables.look_bonus, dice, chronicle)

    def is_near(place: str) -> bool:
        return any(field.metres_to(each, place) <= tables.look_range for each in (scout, turn.agent))

    # A mine that the scout alone has glimpsed needs no roll to be pointed out to the others.
    mines = [
        each
        for each in field.charges
        if each.hidden and scout.side not in (each.side, *each.found_by) and is_near(each.place)
        if each.known_to(scout) or attacker_wins(total, against + each.item.concealment)
    ]
    lurking = [
        foe
        for foe in field.fighters
        if foe.hidden and foe.present and foe.side != scout.side
        if any(field.metres_between(each, foe) <= tables.look_range for each in (scout, turn.agent))
        if attacker_wins(total, against + _stealth(foe, field))
    ]
    for mine in mines:
        _whisper(chronicle, scout, "fc-finds-mine", item=mine.item.name, place=field.named(mine.place))
    for foe in lurking:
        chronicle.reveal(foe.name)
        _whisper(chronicle, scout, "fc-finds-foe", target=foe.who)
    if not mines and not lurking:
        _whisper(chronicle, scout, "fc-finds-nothing")
    if things := tuple(dict.fromkeys(each.item.name for each in field.ground if is_near(each.place))):
        _whisper(chronicle, scout, "fc-finds-things", items=things)
    field = replace(field, charges=tuple(each.found(scout) if each in mines else each for each in field.charges))
    return field.changed(*(replace(foe, hidden=False) for foe in lurking))


def _disarmed(field: FairyBattle, turn: Turn, action: Action, dice: Dice, chronicle: Chronicle) -> FairyBattle:
    sapper, tables = field[turn.start.name], field.tables
    # They may have disarmed first and moved on, or come up to the mine and then disarmed it.
    moved_later = movement.sets_out_after(turn, action)
    mines = mines_in_reach(field, turn.start if moved_later else turn.agent, action.place)
    if not mines:
        _whisper(chronicle, sapper, "fc-disarm-late")
        return field
    mine, charges = mines[0], list(field.charges)
    place = field.named(mine.place)
    total, against = _opposed(sapper, "disarm", turn.start.now("intellect"), dice, chronicle)
    if mine.side == sapper.side or attacker_wins(total, against + tables.disarm_difficulty):
        charges.remove(mine)
        chronicle.tell("fc-disarms", who=sapper.who, item=mine.item.name, place=place, early=int(moved_later))
        return replace(field, charges=tuple(charges))
    if not _is_unlucky(field, sapper, dice, chronicle):
        _whisper(chronicle, sapper, "fc-disarm-fails", item=mine.item.name, place=place)
        return field
    if sapper.hidden:
        chronicle.reveal(sapper.name)
    chronicle.tell("fc-disarm-slips", who=sapper.who)
    charges[charges.index(mine)] = replace(mine, fuse=0)
    # The blast finds them bent over the mine, and there they stay.
    caught = replace(sapper, place=place, heading="", metres_left=0, route=(), halted=False, sneaking=False)
    return replace(field, charges=tuple(charges)).changed(replace(caught, hidden=False, in_cover=False))


def _is_unlucky(field: FairyBattle, sapper: Agent, dice: Dice, chronicle: Chronicle) -> bool:
    """What would jam a gun sets off a mine."""
    if not field.house_rules.luck:
        return False
    face = dice.die(f"{sapper.name}/disarm/luck", TABLE_DIE)
    unlucky = row_for(field.tables.luck, face).result == "jam"
    chronicle.record(
        Note("fc-roll-disarm-luck", {"who": sapper.who, "face": face, "bad": int(unlucky)}), "roll", sapper.who
    )
    return unlucky


def dice_of(field: FairyBattle, name: str) -> dict[str, int]:
    if not field.revised:
        return {}
    opposed = {f"{verb}{part}": OPPOSED_DIE for verb in ("look", "disarm") for part in ("", "/against")}
    return opposed | {"disarm/luck": TABLE_DIE}

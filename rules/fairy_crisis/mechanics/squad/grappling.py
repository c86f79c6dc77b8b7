"""Grapples. Like a penalty, a hold begins and ends with the round's end."""

from collections.abc import Sequence
from dataclasses import replace

from rules.events import Chronicle
from rules.fairy_crisis.mechanics import action_points
from rules.fairy_crisis.mechanics.movement import SETTING_OUT, stand_still
from rules.fairy_crisis.mechanics.opposed_roll import OPPOSED_DICE, OPPOSED_DIE, attacker_wins, opposed_total
from rules.fairy_crisis.mechanics.turn import Turn
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import BLOWS, MAGICAL, Action
from rules.labelled_dice import Dice
from rules.notes import Fact

ROLLED = ("grapple", "break_free")
# The heaviest weapon that there is room to strike with.
_CLOSE_WEIGHT = 1
_HANDS_FREE = ("break_free", "let_go", "drop", "look", "stop", *MAGICAL)


def held_by(field: FairyBattle, name: str) -> Agent | None:
    """Whom this fighter holds."""
    return next((each for each in field.fighters if each.held_by == name), None)


def check_free(turn: Turn, action: Action) -> None:
    """Those in a grapple can fight only each other, and at close quarters. The holder may let go or walk away."""
    if action.verb in _HANDS_FREE:
        return
    if turn.start.held_by:
        rule, other = "held", turn.start.held_by
    elif (held := held_by(turn.field, turn.start.name)) and not _has_let_go(turn) and action.verb not in SETTING_OUT:
        rule, other = "holding", held.name
    else:
        return
    weapon = turn.agent.item(turn.agent.hand)
    is_cramped = action.verb == "slam" or (action.verb == "strike" and weapon and weapon.weight > _CLOSE_WEIGHT)
    if action.verb not in BLOWS or action.target != other or is_cramped:
        turn.refuse(rule)


def _has_let_go(turn: Turn) -> bool:
    return any(action.verb in ("let_go", *SETTING_OUT) for action in turn.done)


def _once(turn: Turn, action: Action) -> None:
    if any(each.verb == action.verb for each in turn.done):
        turn.refuse("one-try")


def grapple(turn: Turn, action: Action) -> None:
    _once(turn, action)
    stand_still(turn)
    other = turn.foe(action.target, 0)
    if other.status != "active":
        turn.refuse("cannot-hold", target=other.who)
    if other.held_by:
        turn.refuse("held-already", target=other.who)
    turn.spend(turn.field.tables.grapple_ap)
    turn.noticed = True


def break_free(turn: Turn, action: Action) -> None:
    if not turn.start.held_by:
        turn.refuse("not-held")
    _once(turn, action)
    turn.spend(turn.field.tables.grapple_ap)


def let_go(turn: Turn, action: Action) -> None:
    if held_by(turn.field, turn.start.name) is None or _has_let_go(turn):
        turn.refuse("not-holding")


def grip(turn: Turn) -> int:
    return action_points.might(turn.start, turn.order, turn.field.tables)


def struggle(turn: Turn) -> int:
    """One gets out of a hold by force or by agility, whichever is better."""
    return max(grip(turn), turn.start.now("mobility"))


def can_hold(field: FairyBattle, holder: str, held: Agent) -> bool:
    if holder not in field or held.status != "active" or field[holder].status != "active":
        return False
    return not field[holder].moving and not field.metres_between(field[holder], held)


def loosened(field: FairyBattle) -> FairyBattle:
    """Without the holds that cannot last: one of the two has fallen or is elsewhere, maybe by the GM's hand."""
    freed = [each for each in field.fighters if each.held_by and not can_hold(field, each.held_by, each)]
    return field.changed(*(replace(each, held_by="") for each in freed)) if freed else field


def settle(field: FairyBattle, turns: Sequence[Turn], dice: Dice, chronicle: Chronicle) -> FairyBattle:
    """After the round's damage: old holds end or last, and then new ones begin."""
    by_name = {turn.start.name: turn for turn in turns}
    for held in [each for each in field.fighters if each.held_by]:
        holder, own = by_name[held.held_by], by_name[held.name]
        parties: dict[str, Fact] = {"who": held.who, "target": holder.start.who}
        if _has_let_go(holder):
            chronicle.tell("fc-lets-go", who=holder.start.who, target=held.who)
        elif not can_hold(field, held.held_by, held):
            if held.status == "active":
                chronicle.tell("fc-grapple-ends", **parties)
        elif any(action.verb == "break_free" for action in own.done):
            won = _roll("break_free", own, struggle(own), holder, grip(holder), dice, chronicle) is not None
            chronicle.tell("fc-breaks-free", **parties, won=int(won))
            if not won:
                continue
        else:
            continue
        field = field.changed(replace(held, held_by=""))
    return _seized(field, by_name, dice, chronicle)


def _seized(field: FairyBattle, turns: dict[str, Turn], dice: Dice, chronicle: Chronicle) -> FairyBattle:
    """Of two who seize one fighter, the higher roll holds them."""
    best: dict[str, int] = {}
    for name, turn in turns.items():
        for target in (action.target for action in turn.done if action.verb == "grapple"):
            other, outcome = field[target], "missed"
            if can_hold(field, name, other):
                total = _roll("grapple", turn, grip(turn), turns[target], struggle(turns[target]), dice, chronicle)
                outcome = "resisted" if total is None else "held"
                if total is not None and total > best.get(target, -1):
                    best[target] = total
                    field = field.changed(
                        replace(other, held_by=name, halted=bool(other.heading), in_cover=False, aim=None)
                    )
            chronicle.tell("fc-grapples", who=turn.start.who, target=other.who, outcome=outcome)
    return field


def _roll(verb: str, own: Turn, modifier: int, other: Turn, bonus: int, dice: Dice, chronicle: Chronicle) -> int | None:
    """The total of whoever tries, if they win."""
    label = f"{own.start.name}/{verb}"
    faces, theirs = (dice.roll(each, OPPOSED_DICE, OPPOSED_DIE) for each in (label, f"{label}/defence"))
    total, against = opposed_total(sum(faces), modifier), opposed_total(sum(theirs), bonus)
    won = attacker_wins(total, against)
    seen: dict[str, Fact] = {"who": own.start.who, "target": other.start.who, "verb": verb, "won": int(won)}
    chronicle.show(
        "fc-roll-grapple",
        **seen,
        faces=faces,
        modifier=modifier,
        total=total,
        defence_faces=theirs,
        defence_modifier=bonus,
        defence_total=against,
    )
    chronicle.show_instead("fc-roll-grapple-veiled", **seen)
    return total if won else None


def dice_of() -> dict[str, int]:
    return {f"{verb}{part}": OPPOSED_DIE for verb in ROLLED for part in ("", "/defence")}

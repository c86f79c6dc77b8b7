"""What the exact odds do not follow: dice that change what somebody else's round comes to."""

from collections import Counter
from collections.abc import Collection, Sequence

from rules.fairy_crisis.mechanics.explosives import steps_round
from rules.fairy_crisis.mechanics.squad import shift_fire
from rules.fairy_crisis.mechanics.turn import Turn
from rules.notes import Refusal


def check_followed(turns: Sequence[Turn], may_fall: Collection[str]) -> None:
    """Refuse a round whose odds would be wrong. `turns` are as foreseen, with every attack made."""
    attacks = Counter(attack.target for turn in turns for attack in turn.attacks)
    for turn in turns:
        verbs = {action.verb for action in turn.done}
        if "disarm" in verbs:
            raise Refusal("odds-fc-unfollowed", who=turn.start.who, cause="disarm")
        if "look" in verbs and _may_save_somebody(turn, turns):
            raise Refusal("odds-fc-unfollowed", who=turn.start.who, cause="look")
        for target in (attack.target for attack in turn.attacks):
            if target in may_fall and attacks[target] > 1 and any(each != target for each in shift_fire.spares(turn)):
                raise Refusal("odds-fc-unfollowed", who=turn.start.who, cause="shift")


def may_draw_fire(name: str, turns: Sequence[Turn]) -> bool:
    """Whether an attack on somebody else could shift to this fighter."""
    attacks = Counter(attack.target for turn in turns for attack in turn.attacks)
    return any(
        name in shift_fire.spares(turn)
        for turn in turns
        if any(attack.target != name and attacks[attack.target] > 1 for attack in turn.attacks)
    )


def _may_save_somebody(scout: Turn, turns: Sequence[Turn]) -> bool:
    """A mine that is found in this round is already stepped round."""
    field = scout.field
    return any(
        field.named(mine.place) in turn.passed and mine.set_off_by(turn.start) and not mine.known_to(turn.start)
        for turn in turns
        if turn.start.side == scout.start.side and steps_round(turn)
        for mine in field.charges
    )

"""Attacks that are left over when their target falls."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rules.events import Chronicle
from rules.fairy_crisis.mechanics.damage import Hit, suffer
from rules.fairy_crisis.mechanics.turn import Turn
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import Order
from rules.labelled_dice import Dice

ANYBODY = ""


def with_spares(order: Order, spares: Sequence[str]) -> Order:
    return replace(order, shift_fire=tuple(dict.fromkeys((*order.shift_fire, *spares))))


def goes_last(order: Order) -> bool:
    """Whoever is ready to shift fire sees how the others' attacks go. Things on the ground keep the roster's order."""
    return bool(order.shift_fire) and not any(action.verb == "pick_up" for action in order.actions)


def is_lost(turn: Turn, name: str) -> bool:
    """Whether a target is gone, or has been brought down earlier in the round. A squad mate is never replaced."""
    if name not in turn.field or turn.field[name].hidden:
        return True
    target = turn.field[name]
    return target.side != turn.start.side and (not target.in_fight or turn.has_fallen(name))


def spares(turn: Turn) -> Iterator[str]:
    """The enemies still up, as the order prefers them. Anybody is the nearest, and then the first by number."""
    foes = turn.field.targets(turn.start.name)
    for spare in turn.order.shift_fire:
        named = (foe for foe in foes if spare in (ANYBODY, foe.name))
        for foe in sorted(named, key=lambda foe: (foe.separated, turn.field.metres_between(turn.agent, foe))):
            if not turn.has_fallen(foe.name):
                yield foe.name


class Casualties:
    """Who has been brought down so far: the hits that have landed are tried on them, with the round's own dice."""

    def __init__(self, field: FairyBattle, hits: Sequence[Hit], dice: Dice) -> None:
        """`hits` grows as the round is played."""
        self._field = field
        self._hits = hits
        self._dice = Dice(dice.seed, dice.pins)
        # For each of the fallen, how many of the round's hits had landed by then.
        self._fallen: dict[str, int] = {}

    def has_fallen(self, name: str) -> bool:
        own = [hit for hit in self._hits if hit.target == name]
        if own and name not in self._fallen:
            after = suffer(self._field, own, self._dice, Chronicle(self._field))
            if after[name].status != self._field[name].status:
                self._fallen[name] = len(self._hits)
        return name in self._fallen

    def waves(self, blasts: Iterable[Hit]) -> tuple[list[Hit], list[Hit]]:
        """The round's hits, and apart those that reach somebody after their fall, so that they cannot undo it."""
        first: list[Hit] = []
        late: list[Hit] = []
        for number, hit in enumerate((*self._hits, *blasts)):
            (late if hit.target in self._fallen and number >= self._fallen[hit.target] else first).append(hit)
        return first, late

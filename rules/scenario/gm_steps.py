"""What a scenario has the GM do outside a round: lay out places, deal hits and let time pass."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any

from pydantic import BeforeValidator

from rules.battle import Battle
from rules.catalog import Catalog
from rules.durations import DAY, seconds_in, span
from rules.editing.patches import name_in
from rules.events import Event, Outcome
from rules.fields import CLOSED, Whole, keyword
from rules.labelled_dice import Dice
from rules.notes import Who, note
from rules.questions import Question, Treatment
from rules.system import Arrangement, Game

LONGEST_REST = 3650 * DAY
# The keys of the notes that open each part of an interlude's story.
HIT, REST = "scenario-hit", "scenario-rest"


@dataclass(frozen=True, kw_only=True)
class Damage:
    __pydantic_config__ = CLOSED

    target: str
    amount: Whole | None = None
    kind: str = ""


@dataclass(frozen=True, kw_only=True)
class _Place:
    __pydantic_config__ = CLOSED

    name: str
    to: str | None = None
    metres: Whole | None = None
    fighters: list[str] = field(default_factory=list)
    items: list[str] = field(default_factory=list)
    # Whose the mines among the items are.
    side: str | None = None


Place = Annotated[_Place, BeforeValidator(lambda value: {"name": value} if isinstance(value, str) else value)]


class OnwardDice(Dice):
    """Each hit numbers its dice from 1, so a label that has been rolled gives way to the next number."""

    def roll(self, label: str, count: int, sides: int) -> tuple[int, ...]:
        while label in self.rolled and (numbered := re.fullmatch(r"(.*/)([0-9]+)", label)):
            label = f"{numbered[1]}{int(numbered[2]) + 1}"
        return super().roll(label, count, sides)


def with_places(game: Game, battle: Battle[Any], places: Sequence[Place], catalog: Catalog) -> Battle[Any]:
    """With the places made, in the order written, and nothing in them yet."""
    for place in places:
        battle = game.arrange(battle, Arrangement(place.name), catalog).battle
    return battle


def laid_out(game: Game, battle: Battle[Any], places: Sequence[Place], catalog: Catalog) -> Battle[Any]:
    for place in places:
        fighters = tuple(name_in(battle, name) for name in place.fighters)
        battle = game.arrange(battle, Arrangement(place.name, place.to, place.metres, fighters), catalog).battle
        for item in place.items:
            battle = game.arrange(battle, Arrangement(place.name, item=item), catalog).battle
        if place.side:
            battle = game.arrange(battle, Arrangement(place.name, side=place.side), catalog).battle
    return battle


def interlude(game: Game, battle: Battle[Any], hits: Sequence[Damage], rest: str | None, dice: Dice) -> Outcome[Any]:
    """The hits in the order written, and then the rest."""
    events: list[Event] = []
    questions: list[Question] = []
    for hit in hits:
        name, amount = name_in(battle, hit.target), "" if hit.amount is None else str(hit.amount)
        outcome = game.treat(battle, Treatment(name, "wound", f"{amount} {hit.kind}".strip()), dice)
        told = note(HIT, who=Who(name), amount=hit.amount or 0, kind=keyword(hit.kind) or "physical")
        events += [Event(told, audience="gms"), *outcome.events]
        questions += outcome.questions
        battle = outcome.battle
    if rest is not None:
        seconds = seconds_in(rest, LONGEST_REST)
        outcome = game.rest(battle, seconds)
        events += [Event(note(REST, span=span(seconds))), *outcome.events]
        battle = outcome.battle
    return Outcome(battle, events, questions)

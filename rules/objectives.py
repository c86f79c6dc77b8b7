"""What a fight is for: each side's objectives, and the waves to come. `rules.missions` plays them."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from rules.fields import CLOSED, AnyCase, Whole, at_most

MAX_OBJECTIVES = 20
MAX_WAVES = 20
MAX_TARGETS = 60
MAX_WAVE_TEXT = 1000

Kind = Literal["destroy", "protect", "survive", "escape", "reach", "task"]
Standing = Literal["open", "met", "failed"]

_Word = Annotated[str, Field(min_length=1, max_length=80)]
_Words = Annotated[tuple[_Word, ...], at_most(MAX_TARGETS)]
_Count = Annotated[Whole, Field(ge=1, le=5000)]


@dataclass(frozen=True, kw_only=True)
class Objective:
    __pydantic_config__ = CLOSED

    side: _Word
    kind: Annotated[Kind, AnyCase]
    # Fighters' names. With none, `escape` and `reach` mean the side.
    targets: _Words = ()
    count: _Count | None = None
    rounds: _Count | None = None
    place: _Word | None = None
    # A task's name, what players type for it, and its energy or AP.
    name: _Word | None = None
    words: _Words = ()
    cost: Annotated[Whole, Field(ge=0, le=1000)] = 0
    by_round: _Count | None = None
    # Kept from the other sides.
    hidden: bool = False
    # It decides nothing.
    optional: bool = False
    # How it stands. Once met or failed, only a GM opens it again.
    state: Annotated[Standing, AnyCase] = "open"
    # The rounds survived, or those in which the task was done.
    progress: Annotated[Whole, Field(ge=0)] = 0

    @property
    def task(self) -> "Task":
        return Task(self.name or "", self.cost)

    @property
    def is_kept(self) -> bool:
        """Whether it is a `protect` that holds so far."""
        return self.kind == "protect" and self.state == "open"


@dataclass(frozen=True)
class Task:
    """A round's work at a `task` objective, as an order holds it. Validation fills in the cost."""

    __pydantic_config__ = CLOSED

    name: _Word
    cost: Annotated[Whole, Field(ge=0)] = 0


Tasks = Annotated[tuple[Task, ...], at_most(MAX_OBJECTIVES)]


@dataclass(frozen=True, kw_only=True)
class Wave:
    """Reinforcements or a revelation. It comes between two rounds, on the first of its triggers to hold."""

    __pydantic_config__ = CLOSED

    # The first round that it takes part in.
    round: _Count | None = None
    # When any of these fighters has fallen, or this many of a side.
    fallen: _Words = ()
    losses: _Count | None = None
    losses_of: _Word | None = None
    # When the objective of this number, counted from 1, has been met or has failed.
    met: _Count | None = None
    failed: _Count | None = None
    # What the table is told.
    text: Annotated[str, Field(max_length=MAX_WAVE_TEXT)] = ""
    # Sheets in a file. In a battle they are whole fighters as it stores them, so that a round needs no catalogue.
    fighters: Annotated[tuple[dict[str, Any], ...], at_most(MAX_TARGETS)] = ()
    # Hidden fighters who come into sight.
    reveal: _Words = ()
    objectives: Annotated[tuple[Objective, ...], at_most(MAX_OBJECTIVES)] = ()
    came: bool = False


@dataclass(frozen=True, kw_only=True)
class Mission:
    __pydantic_config__ = CLOSED

    objectives: Annotated[tuple[Objective, ...], at_most(MAX_OBJECTIVES)] = ()
    # Only GMs may learn of one that has not come.
    waves: Annotated[tuple[Wave, ...], at_most(MAX_WAVES)] = ()
    # By fighter, for those whom the computer plays. It names the waves' fighters too, and so is as secret.
    temperaments: Annotated[tuple[tuple[_Word, _Word], ...], at_most(MAX_WAVES * MAX_TARGETS)] = ()
    rounds_played: Annotated[Whole, Field(ge=0)] = 0

    def required(self, side: str) -> list[Objective]:
        return [each for each in self.objectives if each.side == side and not each.optional]

    @property
    def succeeded(self) -> list[str]:
        """The sides with required objectives that are all met. `protect` counts as met unless it has failed."""
        return [
            side
            for side in dict.fromkeys(each.side for each in self.objectives if not each.optional)
            if all(each.state == "met" or each.is_kept for each in self.required(side))
        ]

    @property
    def thwarted(self) -> list[str]:
        """The sides with a required objective that has failed."""
        return list(
            dict.fromkeys(each.side for each in self.objectives if each.state == "failed" and not each.optional)
        )

    @property
    def decided(self) -> bool:
        """Whether the objectives end the fight. `protect` alone never does by being met."""
        return bool(self.thwarted) or any(
            each.kind != "protect" for side in self.succeeded for each in self.required(side)
        )

"""What a mage does in one round."""

from dataclasses import dataclass
from typing import Annotated, NamedTuple

from pydantic import Field

from rules.aerial.model.spell import MAX_TARGETS
from rules.battle import Declaration
from rules.editing.limits import Listed, Prose
from rules.fields import CLOSED, at_most
from rules.notes import Label
from rules.objectives import Tasks

Energy = Annotated[int, Field(ge=0)]


class Approach(NamedTuple):
    target: str
    energy: Annotated[int, Field(ge=1)]


class Attack(NamedTuple):
    target: str
    # An attack of no energy is the plain shot.
    energy: Energy


@dataclass(frozen=True, kw_only=True)
class Cast:
    """A spell of the catalogue. Validation fills in its energy and name, so that an order can be read by itself."""

    __pydantic_config__ = CLOSED

    spell: str
    target: str = ""
    # Further targets, of a spell that takes several.
    others: Annotated[tuple[str, ...], at_most(MAX_TARGETS - 1)] = ()
    # Only a variable spell keeps the energy that it is given; with none, it takes its least.
    energy: Energy = 0
    name: Label | None = None
    # As the spell is. They say how the cast is put in words.
    variable: bool = False
    for_allies: bool = False

    @property
    def targets(self) -> tuple[str, ...]:
        return (self.target, *self.others) if self.target else ()


@dataclass(frozen=True, kw_only=True)
class Order(Declaration):
    speech: Prose = ()
    free_actions: Prose = ()
    asides: Prose = ()
    hover: bool = False
    evade: Energy = 0
    approach: Approach | None = None
    retreat: Energy = 0
    shield: Energy = 0
    attacks: Annotated[tuple[Attack, ...], Listed] = ()
    casts: Annotated[tuple[Cast, ...], Listed] = ()
    tasks: Tasks = ()

    @property
    def targets(self) -> list[str]:
        """Everybody whom an attack or a spell is aimed at."""
        aimed = [attack.target for attack in self.attacks] + [each for cast in self.casts for each in cast.targets]
        return list(dict.fromkeys(aimed))

    @property
    def move(self) -> int:
        return self.retreat + (self.approach.energy if self.approach else 0)

    @property
    def flight(self) -> int:
        """Evading and moving together are one spell."""
        return self.hover + self.evade + self.move

    @property
    def spells(self) -> list[tuple[str, int]]:
        """Each spell cast, with its energy."""
        cast = [("flight", self.flight), ("shield", self.shield), *(("artillery", a.energy) for a in self.attacks)]
        cast += [(each.spell, each.energy) for each in self.casts]
        return [(spell, energy) for spell, energy in cast if energy]

    @property
    def energies(self) -> list[int]:
        return [self.flight, self.shield, *[each.energy for each in self.attacks + self.casts]]

    @property
    def labour(self) -> int:
        """The energy for tasks. A task is no spell, so it counts towards the ceiling and not against Throughput."""
        return sum(task.cost for task in self.tasks) if self.tasks else 0

    @property
    def energy(self) -> int:
        return sum(self.energies) + self.labour

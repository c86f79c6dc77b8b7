"""A spell of the catalogue: one beyond flight, shield and artillery."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from rules.fields import CLOSED, Whole, at_most
from rules.notes import Label

Modifier = Annotated[Whole, Field(ge=-10, le=10)]


@dataclass(frozen=True, kw_only=True)
class Spell:
    __pydantic_config__ = CLOSED

    name: Label
    cost: Annotated[Whole, Field(ge=1, le=20)]
    # The damage of a hit, such as "2d6". A spell that has dice is an attack.
    dice: Annotated[str, Field(pattern=r"^([1-9]\d?d[1-9]\d{0,2})?$")] = ""
    # Of an attack, to its own roll; of any other spell, to all the caster's attacks of the round.
    to_hit: Modifier = 0
    defence: Modifier = 0
    gm_resolves: bool = False
    # Whether a spell that the GM resolves names a target. An attack always does.
    aimed: bool = False
    text: Label | None = None
    # What players may type instead of the name.
    words: Annotated[tuple[Annotated[str, Field(max_length=32)], ...], at_most(8)] = ()

    @property
    def takes_target(self) -> bool:
        return self.aimed or bool(self.dice)

    @property
    def damage_dice(self) -> tuple[int, int]:
        """How many, and of how many sides."""
        count, _, sides = self.dice.partition("d")
        return int(count or 0), int(sides or 0)

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name.en, self.name.ru, *self.words)

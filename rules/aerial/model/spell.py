"""A spell of the catalogue: one beyond flight, shield and artillery."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from rules.editing.own_wording import OwnWording
from rules.fields import CLOSED, AnyCase, Whole, at_most
from rules.notes import Label

MAX_TARGETS = 6
MAX_ROUNDS = 10

Modifier = Annotated[Whole, Field(ge=-10, le=10)]


class Damage(NamedTuple):
    dice: int
    sides: int
    flat: int


@dataclass(frozen=True, kw_only=True)
class Spell:
    """X is the energy put into it. Each default is what a spell stored without that field did."""

    __pydantic_config__ = CLOSED

    name: Label
    # Of a variable spell, the least X.
    cost: Annotated[Whole, Field(ge=1, le=20)]
    # Whether the caster chooses X.
    variable: bool = False
    # The damage of a hit, such as "2d6", "2d6+1", "Xd6+2" or "1d6+X". A spell that has dice is an attack.
    dice: Annotated[str, Field(pattern=r"^(([1-9]\d?|X)d[1-9]\d{0,2}(\+([1-9]\d?|X))?)?$")] = ""
    # Of an attack: its damage goes past the shield, and leaves the shield as it was.
    piercing: bool = False
    # Of an attack, to its own roll; of any other spell, to all the attacks of whoever it is on.
    to_hit: Modifier = 0
    defence: Modifier = 0
    # Added to those two for each point of X.
    to_hit_per_energy: Modifier = 0
    defence_per_energy: Modifier = 0
    # Whom a spell that is no attack is put on. An attack's `defence` is always its caster's.
    target: Annotated[Literal["self", "ally", "foe"], AnyCase] = "self"
    # The most fighters that one cast may name.
    targets: Annotated[Whole, Field(ge=1, le=MAX_TARGETS)] = 1
    # The furthest that it reaches.
    range: Annotated[Literal["melee", "normal", "long"], AnyCase] = "long"
    # How long the modifiers of a spell that is no attack last, counting the round of the cast.
    rounds: Annotated[Whole, Field(ge=1, le=MAX_ROUNDS)] = 1
    # For the round of the cast, the caster loses as much defence as the spell gives another.
    exposes: bool = False
    # It is cast on a falling ally and saves them, and its caster cannot attack in that round.
    catches: bool = False
    gm_resolves: bool = False
    # Whether a spell that the GM resolves names a target. An attack always does.
    aimed: bool = False
    text: Label | None = None
    story: OwnWording = None
    # What players may type instead of the name.
    words: Annotated[tuple[Annotated[str, Field(max_length=32)], ...], at_most(8)] = ()

    @property
    def takes_target(self) -> bool:
        return self.aimed or bool(self.dice) or self.on_others

    @property
    def on_others(self) -> bool:
        """Whether it is put on those whom it names, and not on its caster."""
        return not self.dice and (self.target != "self" or self.catches)

    @property
    def for_allies(self) -> bool:
        return self.on_others and (self.target == "ally" or self.catches)

    @property
    def modifies(self) -> bool:
        return any((self.to_hit, self.defence, self.to_hit_per_energy, self.defence_per_energy))

    @property
    def enchants(self) -> bool:
        """Whether it is a spell that stays on somebody, if only for a round."""
        return self.modifies and not self.dice

    @property
    def damage_dice(self) -> tuple[int, int]:
        """How many, and of how many sides, at the least energy."""
        return self.damage_at(self.cost)[:2]

    def damage_at(self, energy: int) -> Damage:
        rolled, _, flat = self.dice.replace("X", str(energy)).partition("+")
        count, _, sides = rolled.partition("d")
        return Damage(int(count or 0), int(sides or 0), int(flat or 0))

    def to_hit_at(self, energy: int) -> int:
        return self.to_hit + self.to_hit_per_energy * energy

    def defence_at(self, energy: int) -> int:
        return self.defence + self.defence_per_energy * energy

    @property
    def names(self) -> tuple[str, ...]:
        return (self.name.en, self.name.ru, *self.words)


@dataclass(frozen=True, kw_only=True)
class Enchantment:
    """A spell that is on a mage. It keeps the modifiers that it was cast with, whatever becomes of the catalogue."""

    __pydantic_config__ = CLOSED

    spell: str
    name: Label
    to_hit: Whole = 0
    defence: Whole = 0
    # How many it still lasts, counting the one being played.
    rounds: Annotated[Whole, Field(ge=1, le=MAX_ROUNDS)] = 1

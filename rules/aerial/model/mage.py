"""Mages and their orbs."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from rules.aerial.model.numbers import AUTHORS, HIGHEST_HEAT, Numbers
from rules.aerial.model.numbers import Wound as Wound
from rules.aerial.model.recovery import Stay
from rules.aerial.model.spell import Enchantment
from rules.battle import Fighter
from rules.editing.limits import MAX_LABEL, Called, Listed, Names
from rules.fields import CLOSED, AnyCase, Whole, texts_within

MAX_OVERHEAT = AUTHORS.max_overheat
SHIELD_PER_THROUGHPUT = AUTHORS.shield_per_throughput

Status = Literal["active", "dying", "dead", "falling", "rescued", "landed", "escaped", "left"]
# Out of the fight for want of an orb: still falling, or as the GM has ruled.
DOWNED = ("falling", "rescued", "landed")
Effect = Literal["throughput_down", "flight_out", "shield_out", "artillery_out", "special_out", "hover_only"]
BASIC_SPELLS = ("flight", "shield", "artillery")
# To a glitch, all the catalogue's spells are one kind.
SPELL_KINDS = (*BASIC_SPELLS, "special")


def kind_of(spell: str) -> str:
    return spell if spell in BASIC_SPELLS else "special"


@dataclass(frozen=True, kw_only=True)
class Orb:
    __pydantic_config__ = CLOSED

    name: Called | None = None
    throughput: Annotated[Whole, Field(ge=1, le=20)]
    ceiling: Annotated[Whole, Field(ge=1, le=60)]
    overheat_modifier: Annotated[Whole, Field(ge=-10, le=10)] = 0
    spells: Annotated[tuple[Annotated[str, AnyCase], ...], texts_within(MAX_LABEL), Listed] = BASIC_SPELLS
    broken: bool = False
    # The most evasion that counts, for an orb too heavy to use more. 0 is no limit.
    max_evasion: Annotated[Whole, Field(ge=0, le=20)] = 0

    def evasion(self, energy: int) -> int:
        """The evasion that this energy buys."""
        return min(energy, self.max_evasion) if self.max_evasion else energy

    @property
    def shield_cap(self) -> int:
        """Under the author's numbers. In a fight, ask `AerialBattle.shield_cap`."""
        return self.shield_cap_under(AUTHORS)

    def shield_cap_under(self, numbers: Numbers) -> int:
        return numbers.shield_per_throughput * self.throughput if "shield" in self.spells else 0


@dataclass(frozen=True, kw_only=True)
class Mage(Fighter):
    status: Annotated[Status, AnyCase] = "active"
    forms: Names = ()
    orb: Orb
    shield: Annotated[Whole, Field(ge=0)] = 0
    wounds: Annotated[tuple[Annotated[Wound, AnyCase], ...], Listed] = ()
    heat: Annotated[Whole, Field(ge=0, le=HIGHEST_HEAT)] = 0
    effect: Annotated[Effect, AnyCase] | None = None
    # A gun or a vehicle: the story gives it no blood and no last words.
    machine: bool = False
    # The hits that it can still take, in place of the wound table. A round's damage past the shield is one hit.
    toughness: Annotated[Whole, Field(ge=0, le=100)] = 0
    # It lacks even the plain shot.
    unarmed: bool = False
    enchantments: Annotated[tuple[Enchantment, ...], Listed] = ()
    # Of a falling mage: an ally can catch them this round, so the GM has not yet been asked how the fall ends.
    catchable: bool = False
    # The time that wounds and a broken orb have had to mend: see `mechanics.stays`.
    stays: Annotated[tuple[Stay, ...], Listed] = ()

    @property
    def is_thing(self) -> bool:
        return self.machine

    @property
    def in_fight(self) -> bool:
        return self.status in ("active", "dying")

    @property
    def parting(self) -> bool:
        return self.status == "dying" and not self.machine

    @property
    def throughput(self) -> int:
        """This round's Throughput."""
        return max(1, self.orb.throughput - 1) if self.effect == "throughput_down" else self.orb.throughput

    @property
    def flies(self) -> bool:
        return "flight" in self.orb.spells

    @property
    def pays_to_fly(self) -> bool:
        """Staying aloft is free for the dying, and needless for those on the ground."""
        return self.flies and self.status != "dying"

    def can_cast(self, spell: str) -> bool:
        failed = self.effect in ("hover_only", f"{kind_of(spell)}_out")
        return spell in self.orb.spells and not self.orb.broken and not failed

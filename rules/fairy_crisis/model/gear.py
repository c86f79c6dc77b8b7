"""Items and spells, and what they do."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from rules.editing.limits import Called, Listed
from rules.editing.own_wording import OwnWording
from rules.fields import CLOSED, AnyCase, Whole
from rules.notes import Label

Amount = Annotated[Whole, Field(ge=0, le=1_000_000)]
Few = Annotated[Whole, Field(ge=0, le=1000)]
MOST_CHANGE = 1000
Change = Annotated[Whole, Field(ge=-MOST_CHANGE, le=MOST_CHANGE)]
Key = Annotated[str, Field(min_length=1, max_length=32)]
# Only what is made of mana is energy: an ordinary laser is physical.
DamageKind = Annotated[Literal["physical", "energy"], AnyCase]
ItemKind = Literal["melee", "ranged", "grenade", "mine", "armour", "shield", "device", "plot"]
# What a sustained effect can raise or lower.
CHANGES = ("might", "mobility", "perception", "ap", "speed")


@lru_cache(maxsize=256)
def exact(number: float) -> Fraction:
    """The decimal that somebody wrote, so that rounding down never loses a point to binary."""
    return Fraction(str(number))


@dataclass(frozen=True, kw_only=True)
class Effect:
    __pydantic_config__ = CLOSED

    damage: Amount = 0
    deals: DamageKind = "physical"
    # The critical table for its physical damage.
    harm: Annotated[Key, AnyCase] = "blunt"
    # In metres. At 0 it takes the same place.
    range: Amount = 0
    # It strikes everyone at the target's place.
    area: bool = False
    heal_body: Amount = 0
    heal_aura: Amount = 0
    # Injuries removed, and critical aura damage removed.
    mend_body: Few = 0
    mend_aura: Amount = 0
    restore_body: bool = False
    # Damage that it soaks while it is sustained.
    ward: Amount = 0
    stops: Annotated[tuple[DamageKind, ...], Listed] = ()
    # Performance a round. Unpaid, it lasts `delay` more rounds.
    upkeep: Amount = 0
    delay: Few = 0
    # The GM says what comes of it.
    judged: bool = False
    # Added to the target's own while it is sustained.
    might: Change = 0
    mobility: Change = 0
    perception: Change = 0
    ap: Change = 0
    speed: Change = 0
    # While it is sustained, the target cannot leave their place.
    bind: bool = False
    # It shows the hidden fighters and mines at a place; with `area`, at every place in range.
    reveal: bool = False

    @property
    def changes(self) -> dict[str, int]:
        return {stat: getattr(self, stat) for stat in CHANGES if getattr(self, stat)}

    @property
    def holds(self) -> bool:
        """Whether it changes or binds a fighter."""
        return self.bind or bool(self.changes)

    @property
    def hinders(self) -> bool:
        return self.bind or any(change < 0 for change in self.changes.values())

    @property
    def hostile(self) -> bool:
        return bool(self.damage) or self.hinders

    @property
    def acts(self) -> bool:
        """Whether setting it off does anything."""
        return bool(self.damage or self.heals or self.ward or self.judged or self.holds or self.reveal)

    @property
    def lasts(self) -> bool:
        return bool(self.upkeep or self.ward or self.holds)

    @property
    def heals_body(self) -> bool:
        return bool(self.heal_body or self.mend_body or self.restore_body)

    @property
    def heals(self) -> bool:
        return bool(self.heals_body or self.heal_aura or self.mend_aura)


@dataclass(frozen=True, kw_only=True)
class Spell(Effect):
    """The sum of its elements."""

    key: Key
    name: Called
    performance: Amount = 0
    mana: Amount = 0
    story: OwnWording = None


@dataclass(frozen=True, kw_only=True)
class Item(Effect):
    key: Key
    name: Called
    kind: Annotated[ItemKind, AnyCase]
    durability: Amount
    max_durability: Amount
    # Grenades, mines or uses left. None never runs out.
    count: Few | None = None
    # A part of the body, such as claws. It never leaves its owner.
    innate: bool = False
    story: OwnWording = None

    weight: Annotated[float, Field(gt=0, le=50)] = 1.0
    # A crude weapon: AP that a strike wastes, the percentage of its energy that it deals, and how fast it wears.
    extra_ap: Few = 0
    power: Few = 100
    wear: Few = 1

    shoot_ap: Annotated[Whole, Field(ge=1, le=1000)] = 3
    aim_ap: Few = 2
    aim_bonus: Few = 0
    reload_ap: Few = 4
    # With no magazine it never needs loading.
    magazine: Few = 0
    ammo: Few = 0
    spare: Amount = 0
    jammed: bool = False

    fuse: Few = 0
    # The Perception that notices a hidden mine.
    concealment: Amount = 0

    # A physical interface costs AP, and an aura interface Performance.
    use_ap: Few | None = None
    performance: Amount | None = None
    # While it is carried, critical aura damage heals this many times as fast.
    recovery: Annotated[Whole, Field(ge=1, le=100)] = 1

    @property
    def is_weapon(self) -> bool:
        return self.kind in ("melee", "ranged")

    @property
    def is_worn(self) -> bool:
        return self.kind in ("armour", "shield")

    @property
    def broken(self) -> bool:
        return self.durability == 0


def plot_item(name: str) -> Item:
    """A thing that matters only to the story, such as a letter. It needs no catalogue entry."""
    return Item(key=name, name=Label(name, name), kind="plot", durability=1, max_durability=1)

"""A fighter's sheet, and the stats that damage leaves them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import compress
from typing import Annotated, Literal, Self

from pydantic import Field

from rules.battle import Fighter, Name
from rules.copying import replace
from rules.editing.limits import Called, Listed, Names
from rules.fairy_crisis.model.gear import CHANGES, Amount, Change, DamageKind, Effect, Few, Item, Key, Spell, exact
from rules.fields import CLOSED, AnyCase, Whole, at_most

STATS = (
    *("might", "mobility", "perception", "intellect", "luck"),
    *("capacity", "performance", "conductivity", "stability", "absorption"),
)
DERIVED = ("ap", "speed", "body_hp", "aura_hp", "max_mana", "magic_slots")
MAX_ITEMS = 20
MAX_SPELLS = 20
MOST_AP = 200
PERFORMANCE_PER_MANA = 2

Status = Literal["active", "coma", "disembodied", "dead", "escaped", "left"]
# Off the field: by their own order, or because the player has stepped away.
GONE = ("escaped", "left")
Stat = Annotated[Whole, Field(ge=0, le=100_000)]
Seconds = Annotated[Whole, Field(ge=0)]


@dataclass(frozen=True, kw_only=True)
class Injury:
    """What a body critical left, with what it takes from each stat."""

    __pydantic_config__ = CLOSED

    name: Called
    might: Amount = 0
    mobility: Amount = 0
    perception: Amount = 0
    ap: Few = 0
    # Shock passes after one round. Anything else needs a spell or equipment.
    shock: bool = False


@dataclass(frozen=True, kw_only=True)
class Weave:
    """A structure that is woven and not yet launched."""

    __pydantic_config__ = CLOSED

    spell: Spell
    filled: Amount = 0


@dataclass(frozen=True, kw_only=True)
class Sustained:
    __pydantic_config__ = CLOSED

    key: Key
    name: Called
    upkeep: Amount
    delay: Few = 0
    # Rounds in a row that it has gone unpaid.
    unpaid: Few = 0
    # Whom it is on; empty for the caster.
    target: str = ""
    ward: Amount = 0
    stops: Annotated[tuple[DamageKind, ...], Listed] = ()
    # What it does in each round, already scaled. A bare ward has none.
    effect: Effect | None = None
    # The place that it is on, if it is not on a fighter.
    place: Annotated[str, Field(max_length=32)] | None = None
    # Its harm goes to its target, and whatever good it does goes to its caster.
    hostile: bool = False
    # Whom it has changed or bound. None until the end of the round that it is cast in.
    held: Names | None = None

    def favours(self, caster: str) -> str:
        """Who gets its ward and its healing."""
        return caster if self.hostile else self.target or caster


@dataclass(frozen=True, kw_only=True)
class Hold:
    """What somebody's sustained spell does to this fighter. It does not say whose, since the caster may be hidden."""

    __pydantic_config__ = CLOSED

    name: Called
    might: Change = 0
    mobility: Change = 0
    perception: Change = 0
    ap: Change = 0
    speed: Change = 0
    bind: bool = False

    @property
    def hinders(self) -> bool:
        return self.bind or any(getattr(self, stat) < 0 for stat in CHANGES)


@dataclass(frozen=True, kw_only=True)
class Agent(Fighter):
    """Anybody in the fight, fae included. The stats are the whole ones: `now` gives them after damage."""

    status: Annotated[Status, AnyCase] = "active"
    forms: Names = ()
    might: Stat
    mobility: Stat
    perception: Stat
    intellect: Stat
    luck: Annotated[Whole, Field(ge=-100_000, le=100_000)]
    capacity: Stat
    performance: Stat
    conductivity: Stat
    stability: Stat
    absorption: Stat
    ap: Annotated[Whole, Field(ge=0, le=MOST_AP)]
    speed: Stat
    body_hp: Amount
    aura_hp: Amount
    max_mana: Amount
    magic_slots: Few
    efficiency: Annotated[float, Field(ge=0, le=100)] = 1.0
    # Those of DERIVED that follow the catalogue's formulas, because the sheet did not set them.
    derived: Names = ()
    commander: bool = False
    # Only an agent's aura can outlive the body.
    separable: bool = True
    # A gun, a vehicle or a structure. Any damage goes to its body, and at 0 HP it is wrecked, with no critical.
    machine: bool = False

    mana: Amount = 0
    body_damage: Amount = 0
    body_criticals: Amount = 0
    injuries: Annotated[tuple[Injury, ...], Listed] = ()
    body_dead: bool = False
    separated: bool = False
    aura_damage: Amount = 0
    aura_critical: Amount = 0
    # Life force spent.
    fatigue: Amount = 0

    items: Annotated[tuple[Item, ...], at_most(MAX_ITEMS)] = ()
    # The keys of the things that they have used the last of, which a refit issues again.
    used_up: Names = ()
    # The key of the weapon in hand.
    hand: str = ""
    spells: Annotated[tuple[Spell, ...], at_most(MAX_SPELLS)] = ()
    weaves: Annotated[tuple[Weave, ...], Listed] = ()
    sustained: Annotated[tuple[Sustained, ...], Listed] = ()
    # They follow from everybody's `sustained`.
    holds: Annotated[tuple[Hold, ...], Listed] = ()
    # The keys of the armour and shields whose Performance cost was paid in the last round played.
    powered: Names = ()
    # The keys of the spells of their own making that the GM has been asked about in this fight.
    invented: Names = ()
    # Whose stops they refuse, and whose changes of target they accept.
    refuses: Annotated[tuple[Name, ...], Listed] = ()
    accepts: Annotated[tuple[Name, ...], Listed] = ()

    # Where they are, or set out from. Empty is the field's first place.
    place: Annotated[str, Field(max_length=32)] = ""
    heading: Annotated[str, Field(max_length=32)] = ""
    metres_left: Amount = 0
    # The places still to be passed after `heading`. The last is where the move ends.
    route: Names = ()
    sneaking: bool = False
    halted: bool = False
    # Who has them in a grapple.
    held_by: Annotated[str, Field(max_length=32)] = ""
    # The fallen whose gear they have seen.
    searched: Annotated[tuple[Name, ...], Listed] = ()
    in_cover: bool = False
    # Whom the next shot is aimed at; empty for anybody.
    aim: str | None = None
    # Where a separated aura's body lies, with its gear.
    body_at: str = ""

    # Game time, kept so that several rests equal one long one. `aura_rest` and `life_rest` are parts of a point.
    unhurt_for: Seconds = 0
    aura_rest: Seconds = 0
    life_rest: Seconds = 0
    critical_rest: Seconds = 0
    unfed_for: Seconds = 0

    @property
    def is_thing(self) -> bool:
        return self.machine

    @property
    def in_fight(self) -> bool:
        return self.status in ("active", "disembodied")

    @property
    def present(self) -> bool:
        """Whether there is anything of them left to hurt or to help."""
        return self.status not in ("dead", *GONE)

    @property
    def moving(self) -> bool:
        return bool(self.heading) and not self.halted

    @property
    def pinned(self) -> bool:
        """Whether something keeps them where they are."""
        return bool(self.held_by) or any(hold.bind for hold in self.holds)

    @property
    def aura_penalty(self) -> int:
        return 20 * (self.aura_critical // 10)

    def now(self, stat: str) -> int:
        whole: int = getattr(self, stat)
        if stat in ("stability", "performance", "conductivity"):
            return max(0, whole - self.aura_penalty)
        if not (self.holds or self.injuries or self.separated):
            return whole
        change: int = sum(getattr(hold, stat, 0) for hold in self.holds) if self.holds else 0
        if self.separated:
            left = whole // 2 if stat in ("mobility", "perception") else whole
            return 0 if stat == "might" else max(0, left + change)
        return max(0, whole + change - sum(getattr(injury, stat, 0) for injury in self.injuries))

    @property
    def efficiency_now(self) -> Fraction:
        return max(Fraction(0), exact(self.efficiency) - Fraction(self.aura_critical // 30, 10))

    @property
    def body_left(self) -> int:
        return self.body_hp - self.body_damage

    @property
    def aura_left(self) -> int:
        return max(0, self.aura_hp - self.aura_damage)

    @property
    def max_life_force(self) -> int:
        return self.now("might") + self.now("mobility")

    @property
    def life_force(self) -> int:
        return max(0, self.max_life_force - self.fatigue)

    @property
    def can_cast(self) -> bool:
        return self.in_fight and self.now("conductivity") > 0

    def paid_for(self, spells: Sequence[Sustained]) -> list[bool]:
        """Whether each of these spells gets its upkeep and a slot. The oldest are served first."""
        performance, slots, paid = self.now("performance"), self.magic_slots if self.can_cast else 0, []
        for spell in spells:
            affordable = bool(slots) and 0 < spell.upkeep <= performance
            if affordable:
                performance, slots = performance - spell.upkeep, slots - 1
            paid.append(affordable or not spell.upkeep)
        return paid

    def spare_magic(self) -> tuple[int, int]:
        """The Performance and the slots that their sustained spells leave."""
        upkeeps = [each.upkeep for each in compress(self.sustained, self.paid_for(self.sustained)) if each.upkeep]
        return self.now("performance") - sum(upkeeps), (self.magic_slots if self.can_cast else 0) - len(upkeeps)

    def affordable(self, items: Iterable[Item]) -> list[Item]:
        """Those of these items with a Performance cost that can be paid after the sustained spells, in order."""
        (performance, slots), paid = self.spare_magic(), []
        for item in items:
            if item.performance is not None and not item.broken and slots and item.performance <= performance:
                performance, slots = performance - item.performance, slots - 1
                paid.append(item)
        return paid

    def feels(self, deals: str) -> bool:
        """Physical damage passes through a separated aura."""
        return not (self.separated and deals == "physical")

    def item(self, key: str) -> Item | None:
        return next((item for item in self.items if item.key == key), None)

    def with_item(self, changed: Item) -> Self:
        """With this item in place of its namesake. One that is used up is gone."""
        if changed.count == 0:
            used_up = tuple(dict.fromkeys((*self.used_up, changed.key)))[-MAX_ITEMS:]
            return replace(self.without_item(changed.key), used_up=used_up)
        return replace(self, items=tuple(changed if item.key == changed.key else item for item in self.items))

    def without_item(self, key: str) -> Self:
        left = replace(self, items=tuple(item for item in self.items if item.key != key))
        return replace(left, hand="", aim=None) if key == self.hand else left

    def settled(self) -> Self:
        """With the status that body and aura add up to. A stat that is 0 by nature kills nobody."""
        status: Status = "disembodied" if self.separated else "active"
        if (self.aura_penalty and not self.now("stability")) or (self.body_dead and not self.separated):
            status = "dead"
        elif self.aura_penalty and not self.now("performance"):
            status = "coma"
        return self if self.status in ("dead", *GONE, status) else replace(self, status=status)

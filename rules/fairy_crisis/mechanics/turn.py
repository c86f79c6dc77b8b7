"""One fighter's round as it goes, action by action.

The same walk checks an order, foresees its attacks and plays it, so a budget is counted in one place.
"""

import dataclasses
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import NoReturn

from rules.fairy_crisis.mechanics.action_points import INTERRUPT_AP, action_points
from rules.fairy_crisis.mechanics.damage import machine_facts
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import Charge, Dropped, FairyBattle
from rules.fairy_crisis.model.gear import Effect, Item
from rules.fairy_crisis.model.order import Action, Order
from rules.notes import Fact, Label, Note, Refusal, Who


@dataclass(frozen=True, kw_only=True)
class Attack:
    who: str
    target: str
    # Counts the fighter's attacks as written, from 1.
    number: int
    # strike, punch, kick, slam, shoot, throw or spell.
    verb: str
    damage: int
    deals: str = "physical"
    harm: str = "blunt"
    # What it is made with, if anything.
    name: Label | None = None
    weapon: Item | None = None
    aim: int = 0
    # What the weapon loses if the blow lands or is parried.
    wear: int = 0
    # It catches the target coming out of hiding, so they cannot spend AP on it.
    sudden: bool = False
    # The weapon's or the spell's own words for it.
    story: Label | None = None
    # Of a spell: it comes from an item.
    device: bool = False

    @property
    def melee(self) -> bool:
        return self.verb not in ("shoot", "throw", "spell")


@dataclass(frozen=True, kw_only=True)
class Aid:
    """An item's or a spell's healing, already scaled."""

    who: str
    target: str
    name: Label
    effect: Effect


@dataclass(frozen=True, kw_only=True)
class Gift:
    """Something that has left one fighter, and that another has as the round ends."""

    to: str
    item: Item
    thrown: bool = False
    # Whether the giver had yet to cover this round's ground.
    early: bool = False


@dataclass(frozen=True, kw_only=True)
class Watch:
    """A shot that is kept on overwatch."""

    # Its place among the fighter's attacks.
    number: int
    action: Action
    weapon: Item


@dataclass
class Turn:
    field: FairyBattle
    start: Agent
    order: Order
    # Where everybody will be at the round's end, as far as is known.
    whereabouts: Mapping[str, Agent]
    # Settles an attack, and gives the weapon as it leaves it.
    deliver: Callable[[Attack], Item | None] = lambda attack: attack.weapon
    # Whether a throw with no aim falls wide, by its number.
    scatters: Callable[[int], bool] = lambda number: False
    # Whether the round's hits so far have brought a fighter down.
    has_fallen: Callable[[str], bool] = lambda name: False
    # Whom each shot on overwatch is fired at, by its number among the attacks.
    quarries: Mapping[int, str] = dataclasses.field(default_factory=dict)
    # Who comes out of hiding in this round.
    emerging: Collection[str] = ()
    # An interrupt stops the fighter this far from where they are heading; at 0 nothing does.
    stopped_short: int = 0
    # The actions that an interrupt has called off, by their position in the order.
    called_off: frozenset[int] = frozenset()
    # Interrupts to be paid for.
    interrupts: int = 0

    ap: int = 0
    performance: int = 0
    conductivity: int = 0
    mana_absorbed: int = 0
    # What each magic slot in use is taken by.
    slots: set[str] = dataclasses.field(default_factory=set)
    launched: set[str] = dataclasses.field(default_factory=set)
    travelled: bool = False
    attacks_written: int = 0
    throws: int = 0

    # The actions that had become impossible, by their position in the order.
    lost: set[int] = dataclasses.field(default_factory=set)
    # The actions that were carried out, and the places reached, each in order.
    done: list[Action] = dataclasses.field(default_factory=list)
    passed: list[str] = dataclasses.field(default_factory=list)
    # Whether the fighter has done something that gives a hidden one away.
    noticed: bool = False
    attacks: list[Attack] = dataclasses.field(default_factory=list)
    aids: list[Aid] = dataclasses.field(default_factory=list)
    charges: list[Charge] = dataclasses.field(default_factory=list)
    dropped: list[Dropped] = dataclasses.field(default_factory=list)
    taken: list[Dropped] = dataclasses.field(default_factory=list)
    gifts: list[Gift] = dataclasses.field(default_factory=list)
    # The shots on overwatch that nobody has drawn.
    watches: list[Watch] = dataclasses.field(default_factory=list)
    # The names of the tasks that were paid for, and whether the way off the field was.
    worked: list[str] = dataclasses.field(default_factory=list)
    leaving: bool = False
    # What the GM is to judge: an interface operated, or an effect's name.
    judged: list[str | Label] = dataclasses.field(default_factory=list)
    # The story so far, each note with whether only the fighter and the GM may hear it.
    told: list[tuple[Note, bool]] = dataclasses.field(default_factory=list)

    def __post_init__(self) -> None:
        self.agent = self.start
        self.budget = action_points(self.start, self.order, self.field.tables)

    @property
    def reserve(self) -> int:
        """The AP left for defence and for interrupts on oneself."""
        return self.budget - self.ap - INTERRUPT_AP * self.interrupts

    def tell(self, key: str, /, *, private: bool = False, **facts: Fact) -> None:
        self.told.append((Note(f"fc-{key}", {"who": self.start.who, **machine_facts(self.start), **facts}), private))

    def refuse(self, rule: str, /, **facts: Fact) -> NoReturn:
        raise Refusal(f"fc-illegal-{rule}", **facts)

    def check_ap(self, ap: int) -> None:
        if ap > self.reserve:
            short = "life-force" if self.budget == self.start.life_force < self.start.now("ap") else "ap"
            self.refuse(short, needed=self.budget - self.reserve + ap, budget=self.budget)

    def spend(self, ap: int) -> None:
        self.check_ap(ap)
        self.ap += ap

    def owned(self, key: str) -> Item:
        """Something that the fighter has, broken or not."""
        item = self.agent.item(key)
        if item is None or item.count == 0:
            if any(action.verb == "take" and action.item in ("", key) for action in self.done):
                self.refuse("not-yet")
            self.refuse("no-item" if key else "name-item", name=key)
        return item

    def check_loose(self, item: Item) -> None:
        """Refuse to part a fighter from their claws or their hide."""
        if item.innate and self.field.revised:
            self.refuse("innate", item=item.name)

    def carried(self, key: str) -> Item:
        item = self.owned(key)
        if item.broken:
            self.refuse("broken", item=item.name)
        return item

    def fighter(self, name: str) -> Agent:
        """Somebody who can be attacked or helped. A hidden, a fallen and an unknown one get the same refusal."""
        found = next((each for each in self.field.fighters if each.name == name), None)
        if found is None or not found.present or (found.hidden and name != self.start.name):
            self.refuse("target", name=name)
        return found

    def reach(self, name: str, metres: int) -> Agent:
        """A fighter within range: where the round finds them, where it leaves them, or as the two pass."""
        other = self.fighter(name)
        if name != self.start.name:
            apart = min(self.field.metres_between(self.agent, each) for each in (other, self.whereabouts[name]))
            if apart > metres and not self.field.passing((self.start, self.agent), (other, self.whereabouts[name])):
                self.refuse("reach", target=Who(name), metres=apart, range=metres)
        return other

    def foe(self, name: str, metres: int) -> Agent:
        if name == self.start.name:
            self.refuse("self")
        return self.reach(name, metres)

    def attack(self, attack: Attack) -> None:
        self.attacks.append(attack)
        self.noticed = True
        if weapon := self.deliver(attack):
            self.agent = self.agent.with_item(weapon)

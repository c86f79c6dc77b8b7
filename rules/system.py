"""What a game provides. The table and the chat know a game only through this module."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from pydantic import TypeAdapter

from rules.battle import Battle, Declaration, Fighter, Viewer
from rules.catalog import Catalog
from rules.events import Outcome
from rules.fields import validated
from rules.figures import Blow, Figure
from rules.homebrew import Homebrew
from rules.labelled_dice import Dice
from rules.notes import Lines, Note, Refusal
from rules.oddsmaker import Oddsmaker
from rules.questions import Deed, Treatment

F = TypeVar("F", bound=Fighter)
B = TypeVar("B", bound=Battle[Any])
D = TypeVar("D", bound=Declaration)

Json: TypeAlias = dict[str, Any]
Temperament = Literal["rookie", "cautious", "reckless", "ace"]


@dataclass(frozen=True)
class Choice(Generic[D]):
    """One option of the order form, with the order that picking it leaves in the draft."""

    key: str
    label: Note
    order: D
    detail: Note | None = None
    chosen: bool = False


@dataclass(frozen=True)
class Menu(Generic[D]):
    key: str
    title: Note
    choices: Sequence[Choice[D]]


@dataclass(frozen=True)
class Arrangement:
    """What a GM says about one place, which is made if it is new."""

    place: str
    # Another place, and the metres between the two.
    to: str | None = None
    metres: int | None = None
    # Fighters to put there, by their exact names.
    fighters: tuple[str, ...] = ()
    # A catalogue item to leave there: a mine is hidden, anything else lies on the ground. "none" clears the place.
    item: str | None = None


class System(Homebrew, Oddsmaker[B, D], ABC, Generic[F, B, D]):
    """A game. Every method is pure; what a user got wrong is raised as a `Refusal`."""

    key: str
    catalog: Catalog
    # Each house rule's values, the default first.
    house_rules: Mapping[str, Sequence[Any]]
    # The kind of catalogue entry that a new character is made from.
    template_kind: str
    # What the demo's player and its computer are made from; None is the default template.
    demo_templates: tuple[str | None, str | None] = (None, None)
    # The pages of /rules.
    topics: Sequence[str]
    battles: TypeAdapter[B]
    orders: TypeAdapter[D]
    # A changed ruling is a switch: a field of the state whose default is the old ruling. These are the values that a
    # new fight starts with. A fight that began without a switch goes on, and replays, with its default.
    switches: Mapping[str, Any] = {}
    # What the first release stored and exported: see `rules.released`.
    released: Mapping[str, Any] = {}

    # Fighters

    @abstractmethod
    def fighter(self, sheet: Mapping[str, Any], catalog: Catalog, /) -> F:
        """A fighter from a sheet with a name and a side: a scenario's entry, or what `sheet` returned."""

    def stored_fighter(self, sheet: Mapping[str, Any], catalog: Catalog, /) -> F:
        """The same from a sheet that the bot stored. It may be older than the limits on its lists."""
        return self.fighter(sheet, catalog)

    @abstractmethod
    def new_sheet(self, template: str | None, catalog: Catalog, /) -> Json:
        """A new character's sheet."""

    @abstractmethod
    def sheet(self, fighter: F, /) -> Json:
        """What outlasts a fight."""

    @abstractmethod
    def check_fit(self, fighter: F, /) -> None:
        """Refuse a character who cannot enter a fight."""

    @abstractmethod
    def fields(self, battle: B, name: str, catalog: Catalog, /) -> Mapping[str, Sequence[str]]:
        """What a GM can set on a fighter, each with values to suggest.

        The wording of a field is `field-KEY`. A key may be `KEY:ARGUMENT`, which the wording gets as `$of`.
        """

    @abstractmethod
    def override(self, battle: B, name: str, field: str, value: str, catalog: Catalog, /) -> B:
        """The battle with one of `fields` set to what the GM typed."""

    @abstractmethod
    def show_field(self, battle: B, name: str, field: str, /) -> Note:
        """The present value of one of `fields`."""

    @abstractmethod
    def treatments(self, battle: B, name: str, deed: Deed, /) -> Sequence[str]:
        """The values to suggest for a deed."""

    @abstractmethod
    def treat(self, battle: B, treatment: Treatment, dice: Dice, /) -> Outcome[B]:
        """Wound, heal, revive or repair. An empty value means what a GM would expect."""

    @abstractmethod
    def dice_of(self, battle: B, name: str, /) -> Mapping[str, int]:
        """The sides of each die that a fighter may roll this round, by its label less the name."""

    # Orders

    @abstractmethod
    def parse(self, text: str, battle: B, name: str, previous: D | None = None, /) -> D:
        """Read a typed order, or raise `Unclear`. `previous` is what "same again" means."""

    @abstractmethod
    def validate(self, order: D, battle: B, name: str, /) -> D:
        """The order with what the rules add by default, or a `Refusal` that names the rule it breaks."""

    @abstractmethod
    def suggest(self, order: D, battle: B, name: str, /) -> D:
        """A legal order close to a refused one."""

    @abstractmethod
    def risks(self, order: D, battle: B, name: str, /) -> Lines:
        """What a player must confirm before this legal order is sealed; usually nothing."""

    @abstractmethod
    def fallback(self, battle: B, name: str, /) -> D:
        """What a silent fighter does."""

    @abstractmethod
    def form(self, draft: D, battle: B, name: str, /) -> Sequence[Menu[D]]:
        """At most four menus that change a draft. The caller drops the choices that `validate` refuses."""

    @abstractmethod
    def simple_order(self, battle: B, name: str, whim: Dice, /) -> D:
        """A plain computer opponent's order. `whim` is never the round's dice."""

    # The round

    @abstractmethod
    def resolve(self, battle: B, orders: Mapping[str, D], dice: Dice, /) -> Outcome[B]:
        """Play a round from a validated order for everybody in the fight."""

    # Views

    @abstractmethod
    def words(self, order: D, /) -> Note:
        """The order in one line that a player could type."""

    @abstractmethod
    def read_back(self, order: D, battle: B, name: str, /) -> Lines:
        """The order spelt out, with what it costs."""

    @abstractmethod
    def view(self, battle: B, name: str, viewer: Viewer, /) -> Lines:
        """A visible fighter's lines under a report, holding only what the viewer may know."""

    @abstractmethod
    def briefing(self, battle: B, name: str, /) -> Lines:
        """What a player needs to know to give this fighter's order."""

    @abstractmethod
    def explain(self, fighter: F, catalog: Catalog, /) -> Lines:
        """The character sheet."""

    @abstractmethod
    def figure(self, battle: B, name: str, /) -> Figure:
        """A fighter as a picture shows them."""

    @abstractmethod
    def blows(self, story: Sequence[Note], /) -> Sequence[Blow]:
        """Who attacked whom, as far as these notes of the story tell."""

    @abstractmethod
    def summary(self, battle: B, /) -> Json:
        """The battle as `sealed-orders play --json` prints it."""

    @abstractmethod
    def order_summary(self, order: D, battle: B, name: str, /) -> Json:
        """The order as `sealed-orders check --json` prints it."""

    # The same for every game

    def start(self, house_rules: Mapping[str, Any]) -> B:
        return validated(self.battles, {"house_rules": house_rules, **self.switches})

    def stocked(self, battle: B, catalog: Catalog, /) -> B:
        """The battle with its own copy of the catalogue entries that a round needs, so that it replays for good."""
        return battle

    def rest(self, battle: B, seconds: int, /) -> Outcome[B]:
        """Let game time pass. The events say who recovered what."""
        raise Refusal("no-downtime")

    def arrange(self, battle: B, arrangement: Arrangement, catalog: Catalog, /) -> Outcome[B]:
        """Lay out the field. The events say what changed, each to those who may know."""
        raise Refusal("no-places")

    def scenery(self, battle: B, viewer: Viewer, /) -> Lines:
        """What lies on the field, under a report's fighters, as far as the viewer may know."""
        return []

    def places(self, battle: B, /) -> Sequence[str]:
        """The places that everybody knows of."""
        return ()

    def choose(self, battle: B, name: str, temperament: Temperament, whim: Dice, /) -> D:
        """The legal order of an enemy left to itself, from what its side can see. A game may ignore the temperament."""
        return self.simple_order(battle, name, whim)

    def blank(self, battle: B, name: str) -> D:
        """The order that does nothing."""
        return self.validate(self.orders.validate_python({}), battle, name)

    def is_legal(self, order: D, battle: B, name: str) -> bool:
        try:
            self.validate(order, battle, name)
        except Refusal:
            return False
        return True

    def repeat(self, order: D) -> D:
        """An order as it is given again: what was said once is not said twice."""
        return replace(order, speech=(), free_actions=(), asides=())

    def dump(self, battle: B) -> Json:
        dumped: Json = self.battles.dump_python(battle, mode="json")
        return dumped

    def dump_order(self, order: D) -> Json:
        dumped: Json = self.orders.dump_python(order, mode="json", exclude_defaults=True)
        return dumped


Game: TypeAlias = System[Any, Any, Declaration]

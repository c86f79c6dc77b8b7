"""What a game provides. The table and the chat know a game only through this module."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from types import MappingProxyType
from typing import Any, Generic, Literal, TypeAlias, TypeVar, get_args, get_origin

from pydantic import TypeAdapter

from rules.battle import GM, Battle, Declaration, Fighter, Viewer
from rules.catalog import Catalog
from rules.coach.hooks import Coach
from rules.events import Outcome
from rules.fields import validated
from rules.figures import AttackRoll, Blow, Feat, FieldMap, Figure
from rules.homebrew import Homebrew
from rules.labelled_dice import Dice
from rules.notes import Lines, Note, Refusal, note
from rules.objectives import Task
from rules.oddsmaker import Oddsmaker
from rules.questions import Deed, Treatment
from rules.system.values import Arrangement, CheckDice, Choice, Errand, Guess, Measure, Menu, Thing, WordedChoice

__all__ = [
    "Arrangement",
    "CheckDice",
    "Choice",
    "Errand",
    "Game",
    "Guess",
    "Json",
    "Measure",
    "Menu",
    "Part",
    "System",
    "Temperament",
    "Thing",
    "WordedChoice",
    "provides",
    "require_part",
]

F = TypeVar("F", bound=Fighter)
B = TypeVar("B", bound=Battle[Any])
D = TypeVar("D", bound=Declaration)

Json: TypeAlias = dict[str, Any]
Temperament = Literal["rookie", "cautious", "reckless", "ace"]
# What a game may leave out. The table hides what is absent: see `provides`.
Part = Literal[
    "form", "fields", "treatment", "pins", "downtime", "places", "odds", "homebrew", "enemies", "pictures", "opponent",
    "tasks", "checks", "errands", "blows",
]  # fmt: skip


class System(Homebrew, Oddsmaker[B, D], ABC, Generic[F, B, D]):
    """A game, as `System[its fighter, its battle, its order]`. It needs a `key` and the four abstract methods.

    Every method is pure; what a user got wrong is raised as a `Refusal`.
    """

    key: str
    # The package whose `locales/en` and `locales/ru` hold the game's Fluent files.
    wording: str | None = None
    # The module that makes a story of a round's notes. With none, they are said one after another.
    storyteller: str | None = None
    # The package whose `missions` folder holds ready-made missions, as `KEY.en.toml` and `KEY.ru.toml`.
    missions: str | None = None
    catalog: Catalog = MappingProxyType({})
    # Each house rule's values, the default first. The battle keeps the chosen ones in its own `house_rules`.
    house_rules: Mapping[str, Sequence[Any]] = MappingProxyType({})
    # The kind of catalogue entry that a new character is made from, if any.
    template_kind: str = ""
    # What the demo's player and its computer are made from; None is the default template.
    demo_templates: tuple[str | None, str | None] = (None, None)
    # The gentlest opponent and the tips of a practice duel.
    coach: Coach[B, D] = Coach()
    # What /check can test, each with what players call it, in dictionary forms. Its wording is `check-stat-KEY`.
    check_stats: Mapping[str, Sequence[str]] = MappingProxyType({})
    # The pages of /rules.
    topics: Sequence[str] = ()
    # The keys of a sheet that the database keeps in tables of their own. The rest is stored as JSON.
    sheet_tables: Sequence[str] = ()
    # The fields of its state and its orders that hold fighters' names, beside `target`, `targets`, `others` and `to`.
    name_fields: Sequence[str] = ()
    # Unless a game sets them, these read and write the three classes that it gives in `System[...]`.
    battles: TypeAdapter[B]
    orders: TypeAdapter[D]
    _fighters: TypeAdapter[F]
    # A changed ruling is a switch: a field of the state whose default is the old ruling. These are the values that a
    # new fight starts with. A fight that began without a switch goes on, and replays, with its default.
    switches: Mapping[str, Any] = {}
    # What the first release stored and exported: see `rules.released`.
    released: Mapping[str, Any] = {}

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        given = (get_args(base) for base in vars(cls).get("__orig_bases__", ()) if get_origin(base) is System)
        fighter, battle, order = next(given, (None, None, None))
        # A game that reads its own sheets may have a fighter class that pydantic cannot.
        needed = {"battles": battle, "orders": order, "_fighters": fighter if cls.fighter is System.fighter else None}
        for name, kind in needed.items():
            if kind is not None and not isinstance(kind, TypeVar) and not hasattr(cls, name):
                setattr(cls, name, TypeAdapter(kind))

    # Required

    @abstractmethod
    def parse(self, text: str, battle: B, name: str, previous: D | None = None, /) -> D:
        """Read the order typed for the fighter `name`, or raise `Unclear`. `previous` is what "same again" means."""

    @abstractmethod
    def resolve(self, battle: B, orders: Mapping[str, D], dice: Dice, /) -> Outcome[B]:
        """Play a round from a validated order for everybody in the fight, by name."""

    @abstractmethod
    def words(self, order: D, /) -> Note:
        """The order in one line that a player could type."""

    @abstractmethod
    def view(self, battle: B, name: str, viewer: Viewer, /) -> Lines:
        """A visible fighter's state in one line or more, holding only what the viewer may know."""

    # Fighters

    def fighter(self, sheet: Mapping[str, Any], catalog: Catalog, /) -> F:
        """A fighter from a sheet with a name and a side: a scenario's entry, or what `sheet` returned."""
        return validated(self._fighters, sheet)

    def stored_fighter(self, sheet: Mapping[str, Any], catalog: Catalog, /) -> F:
        """The same from a sheet that the bot stored. It may be older than the limits on its lists."""
        return self.fighter(sheet, catalog)

    def new_sheet(self, template: str | None, catalog: Catalog, /) -> Json:
        """A new character's sheet, from the template that the player named, if any."""
        if template:
            raise Refusal("no-templates")
        return {}

    def sheet(self, fighter: F, /) -> Json:
        """What outlasts a fight. By default nothing does, and every fight starts afresh."""
        return {}

    def check_fit(self, fighter: F, /) -> None:
        """Refuse a character who cannot enter a fight."""

    # Orders

    def validate(self, order: D, battle: B, name: str, /) -> D:
        """The order with what the rules add by default, or a `Refusal` that names the rule it breaks."""
        return order

    def suggest(self, order: D, battle: B, name: str, /) -> D:
        """A legal order close to a refused one."""
        return self.fallback(battle, name)

    def risks(self, order: D, battle: B, name: str, /) -> Lines:
        """What a player must confirm before this legal order is sealed; usually nothing."""
        return []

    def fallback(self, battle: B, name: str, /) -> D:
        """What a fighter does when no order comes."""
        return self.blank(battle, name)

    def guesses(self, text: str, battle: B, name: str, previous: D | None = None, /) -> Sequence[Guess[D]]:
        """Lenient readings, best first. The caller drops illegal ones, and with none tries leaving words out."""
        return ()

    def with_spares(self, order: D, spares: Sequence[str], /) -> D:
        """The order with other targets for when one falls during the round. An empty name is anybody."""
        return order

    def measures(self, battle: B, name: str, viewer: Viewer, /) -> Sequence[Measure]:
        """The numbers of a visible fighter that a condition can test, as in "if my shield is under 3"."""
        return ()

    # Views

    def read_back(self, order: D, battle: B, name: str, /) -> Lines:
        """The order spelt out for its author, with what it costs."""
        return [note("as-is", text=self.words(order))]

    def briefing(self, battle: B, name: str, /) -> Lines:
        """What a player needs to know to give this fighter's order."""
        player = Viewer(frozenset({name}))
        targets = [
            note("brief-target", number=number, state=self.view(battle, foe.name, player)[0], details="", more=0)
            for number, foe in battle.enemies(name).items()
            if foe.in_fight
        ]
        own = self.view(battle, name, player)
        return [*own, note("brief-targets"), *targets] if targets else own

    def explain(self, fighter: F, catalog: Catalog, /) -> Lines:
        """The character sheet, in words."""
        return self.view(self.stocked(self.start({}), catalog).joined_by(fighter), fighter.name, GM)

    def rules_page(self, topic: str, catalog: Catalog, /) -> Lines:
        """A page of /rules, for a game played with this catalogue."""
        return [note(f"{self.key}-rules-{topic}")]

    def summary(self, battle: B, /) -> Json:
        """The battle as `sealed-orders play --json` prints it, and as a scenario's `expect` reads it."""
        return {"fighters": {fighter["name"]: fighter for fighter in self.dump(battle)["fighters"]}}

    def order_summary(self, order: D, battle: B, name: str, /) -> Json:
        """The order as `sealed-orders check --json` prints it."""
        return {"order": self.orders.dump_python(order, mode="json")}

    # Optional: the order form

    def form(self, draft: D, battle: B, name: str, /) -> Sequence[Menu[D]]:
        """At most four menus that change a draft. The caller drops the choices that `validate` refuses."""
        return ()

    # Optional: missions

    def with_task(self, order: D, task: Task, /) -> D:
        """The order with a round's work at one of `Battle.tasks_of`. It may be illegal: the caller validates it.

        A game that has this tells of each task that was paid for with `rules.missions.tasks.tell_done`.
        """
        raise Refusal("no-tasks")

    def leaving(self, battle: B, name: str, /) -> D | None:
        """A legal order that takes the fighter off the field, or towards its edge. None if there is no such order."""
        return None

    # Optional: the GM's tools

    def fields(self, battle: B, name: str, catalog: Catalog, /) -> Mapping[str, Sequence[str]]:
        """What a GM can set on a fighter, each with values to suggest.

        The wording of a field is `field-KEY`. A key may be `KEY:ARGUMENT`, which the wording gets as `$of`.
        """
        return {}

    def override(self, battle: B, name: str, field: str, value: str, catalog: Catalog, /) -> B:
        """The battle with one of `fields` set to what the GM typed."""
        raise Refusal("no-fields")

    def show_field(self, battle: B, name: str, field: str, /) -> Note:
        """The present value of one of `fields`."""
        raise Refusal("no-fields")

    def treatments(self, battle: B, name: str, deed: Deed, /) -> Sequence[str]:
        """The values to suggest when a GM wounds, heals or repairs a fighter."""
        return ()

    def treat(self, battle: B, treatment: Treatment, dice: Dice, /) -> Outcome[B]:
        """Wound, heal, revive or repair. An empty value means what a GM would expect."""
        raise Refusal("no-treatment")

    def dice_of(self, battle: B, name: str, /) -> Mapping[str, int]:
        """The dice that a GM may pin: the sides of each that a fighter may roll, by its label less `NAME/`."""
        return {}

    def rest(self, battle: B, seconds: int, /) -> Outcome[B]:
        """Let game time pass. The events say who recovered what."""
        raise Refusal("no-downtime")

    def resupply(self, battle: B, name: str, catalog: Catalog, /) -> B:
        """The battle with a fighter's gear mended and all that runs out made good. Wounds and the dead are left."""
        return battle

    # Optional: checks

    def check_dice(self, battle: B, name: str, stat: str, /) -> CheckDice:
        """What a fighter rolls for one of `check_stats`, as wounds and effects leave them."""
        raise Refusal("no-checks")

    # Optional: after a win

    def left_open(self, battle: B, fallen: Sequence[str], /) -> B:
        """A won field as it opens for more rounds. The `fallen` fell in the last one, and no GM has ruled on them."""
        return battle

    def things_for(self, battle: B, errand: Errand, /) -> Sequence[Thing]:
        """What the errand could name: remedies, belongings or loot."""
        return ()

    def run_errand(self, battle: B, errand: Errand, dice: Dice, /) -> Outcome[B]:
        """Heal, hand over or loot between fights, at the cost that it has in a round. Only the two of them change."""
        raise Refusal("no-errands")

    # Optional: places

    def arrange(self, battle: B, arrangement: Arrangement, catalog: Catalog, /) -> Outcome[B]:
        """Lay out the field. The events say what changed, each to those who may know."""
        raise Refusal("no-places")

    def glance(self, battle: B, name: str, viewer: Viewer, /) -> Lines:
        """A shorter `view`, for the report of a fight with many fighters."""
        return self.view(battle, name, viewer)

    def scenery(self, battle: B, viewer: Viewer, /) -> Lines:
        """What lies on the field, under a report's fighters, as far as the viewer may know."""
        return []

    def places(self, battle: B, /) -> Sequence[str]:
        """The places that everybody knows of."""
        return ()

    # Optional: pictures

    def figure(self, battle: B, name: str, /) -> Figure:
        """A fighter as a picture shows them."""
        return Figure((), ())

    def blows(self, story: Sequence[Note], /) -> Sequence[Blow]:
        """Who attacked whom, as far as these notes of the story tell."""
        return ()

    def attack_roll(self, told: Note, battle: B, /) -> AttackRoll | None:
        """The attack that a roll's note tells of, if it does. Rolls explains misses by it, and a debrief weighs luck.

        Whoever heard the note is shown the result, so take nothing from the battle but its rules.
        """
        return None

    def feats(self, heard: Sequence[Note], earlier: Sequence[Note], /) -> list[Feat] | None:
        """Who wounded, felled or rescued whom, from what the table heard in a round and in the one before.

        With None it is worked out from `blows` and the fighters' fates.
        """
        return None

    def gambles(self, heard: Sequence[Note], /) -> Mapping[str, str]:
        """Who took a risk in a round that the table heard, and did not pay for it, each with a word for the risk.

        If they also drew blood, the story may say `remark-gamble-WORD`.
        """
        return {}

    def field_map(self, battle: B, viewer: Viewer, /) -> FieldMap | None:
        """The places and who is where, as far as the viewer may know. With none, a round's picture has no map."""
        return None

    # Optional: the computer opponent

    def simple_order(self, battle: B, name: str, whim: Dice, /) -> D:
        """A plain computer opponent's legal order.

        `whim` is the computer's own source of random choices. It has its own seed, and tells nothing of the round's.
        """
        return self.fallback(battle, name)

    def choose(self, battle: B, name: str, temperament: Temperament, whim: Dice, /) -> D:
        """The legal order of an enemy left to itself, from what its side can see.

        A game may ignore the temperament. `whim` is the computer's source of random choices, as in `simple_order`.
        """
        return self.simple_order(battle, name, whim)

    # The same for nearly every game

    def start(self, house_rules: Mapping[str, Any]) -> B:
        """A battle with nobody in it yet."""
        if not (house_rules or self.house_rules):
            # A game with no house rules needs no field for them, though it may have one.
            with suppress(Refusal):
                return validated(self.battles, dict(self.switches))
        return validated(self.battles, {"house_rules": house_rules, **self.switches})

    def stocked(self, battle: B, catalog: Catalog, /) -> B:
        """The battle with its own copy of the catalogue entries that a round needs, so that it replays for good."""
        return battle

    def refitted(self, fighter: F, source: B, destination: B, /) -> F:
        """A fighter of one battle as they would stand in another, which was stocked with other numbers."""
        return fighter

    def blank(self, battle: B, name: str) -> D:
        """The order that does nothing: the one with every field at its default."""
        return self.validate(self.orders.validate_python({}), battle, name)

    def is_legal(self, order: D, battle: B, name: str) -> bool:
        """Whether `validate` accepts the order."""
        try:
            self.validate(order, battle, name)
        except Refusal:
            return False
        return True

    def repeat(self, order: D) -> D:
        """An order as it is given again: what was said once is not said twice."""
        return replace(order, speech=(), free_actions=(), asides=())

    def dump(self, battle: B) -> Json:
        """The battle as it is stored."""
        dumped: Json = self.battles.dump_python(battle, mode="json")
        return dumped

    def dump_order(self, order: D) -> Json:
        """The order as it is stored."""
        dumped: Json = self.orders.dump_python(order, mode="json", exclude_defaults=True)
        return dumped


Game: TypeAlias = System[Any, Any, Declaration]

# A game has one of these parts if it has its own version of any of the methods.
_METHODS: Mapping[Part, Sequence[str]] = {
    "form": ("form",),
    "fields": ("fields",),
    "treatment": ("treat",),
    "pins": ("dice_of",),
    "downtime": ("rest",),
    "places": ("arrange",),
    "checks": ("check_dice",),
    "odds": ("prospects",),
    "pictures": ("figure",),
    "blows": ("blows",),
    "errands": ("run_errand",),
    "tasks": ("with_task",),
    "opponent": ("simple_order", "choose"),
}


def provides(game: Game, part: Part) -> bool:
    """Whether the game has an optional part."""
    if part == "homebrew":
        return bool(game.kinds)
    if part == "enemies":
        return "enemy" in game.kinds or "enemy" in game.catalog
    return any(getattr(type(game), method) is not getattr(System, method) for method in _METHODS[part])


def require_part(game: Game, part: Part) -> None:
    if not provides(game, part):
        raise Refusal(f"no-{part}")

"""What a fighter does in one round."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

from pydantic import Field

from rules.battle import Declaration
from rules.editing.limits import Names, Prose
from rules.fields import CLOSED, at_most
from rules.notes import Label
from rules.objectives import Tasks

MAX_ACTIONS = 40
MAX_INTERRUPTS = 5

Count = Annotated[int, Field(ge=0)]
Physical = Literal[
    "move", "turn", "stop", "drop", "operate", "cover", "throw", "pick_up", "swap", "use",
    "aim", "reload", "shoot", "strike", "punch", "kick", "slam", "return",
    "give", "take", "search", "sneak", "look", "disarm", "avoid", "grapple", "break_free", "let_go", "overwatch",
]  # fmt: skip
Magical = Literal["absorb", "activate", "weave", "fill", "launch", "release"]
MAGICAL = get_args(Magical)
BLOWS = ("strike", "punch", "kick", "slam")


@dataclass(frozen=True)
class Action:
    __pydantic_config__ = CLOSED

    verb: Physical | Magical
    # A fighter: attacked, watched, searched or taken from, or the one whom an item or a spell is for (empty: oneself).
    target: str = ""
    # An item's or a spell's key. Empty for the weapon in hand, or to take everything. What is taken may go by its name.
    item: str = ""
    # Where to move, turn, sneak, throw, watch or launch a spell.
    place: str = ""
    # AP put into a blow, mana absorbed or filled (0: as much as it needs), or how many are given or taken.
    amount: Count = 0
    # A throw with one more AP.
    aimed: bool = False
    # What is operated, or the name that a player gives to a spell of their own.
    text: str = ""
    # What `item` is called, so that the order can be told back with no battle at hand.
    name: Label | None = field(default=None, compare=False)
    # The places that a move is to pass, in order.
    via: Names = ()
    # The keys of the elements that a new spell is woven from. `item` is then the key of `composed`.
    elements: Names = ()


@dataclass(frozen=True)
class Interrupt:
    __pydantic_config__ = CLOSED

    # A squad mate, or oneself.
    target: str
    kind: Literal["stop", "grab", "retarget"] = "stop"
    # Whom they are to attack instead.
    to: str = ""
    # "mine" is "if they near a mine". "asked" is the condition in `text`, which only the GM can decide.
    when: Literal["always", "mine", "asked"] = "always"
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Order(Declaration):
    """With every field at its default, this is `pass`."""

    speech: Prose = ()
    free_actions: Prose = ()
    asides: Prose = ()
    actions: Annotated[tuple[Action, ...], at_most(MAX_ACTIONS)] = ()
    interrupts: Annotated[tuple[Interrupt, ...], at_most(MAX_INTERRUPTS)] = ()
    # Pools of the unspent AP. None is all that there is; a defence of 0 is `no defence`.
    defence: Count | None = None
    self_interrupts: Count | None = None
    priority: Literal["defence", "interrupts"] = "defence"
    guard: Literal["best", "dodge", "parry"] = "best"
    saving: bool = False
    # Whom to attack instead of a target who falls, in order of preference. An empty name is anybody.
    shift_fire: Names = ()
    # Changes to the standing lists, from this round on. `heed` takes a name off both.
    refuse: Names = ()
    accept: Names = ()
    heed: Names = ()
    # A mission's tasks. They are paid for after the actions.
    tasks: Tasks = ()
    # Off the field at the round's end, if nothing has stopped them.
    leave: bool = False

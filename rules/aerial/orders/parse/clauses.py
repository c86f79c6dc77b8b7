"""A clause: one action of an order, with its energies and its targets."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.aerial.orders.parse.phrases import Phrase
from rules.aerial.orders.parse.spells import is_aimed_at_foes

# Before an action that the order says it leaves out.
WITHOUT = "no "
MOVES = ("evade", "approach", "retreat")

# The prepositions that each action's target can take.
_LEADS = {
    "attack": ("", "at", "per", "to"),
    "approach": ("", "at", "to", "with"),
    "retreat": ("from",),
    "evade": ("from",),
    # Of a spell on an ally. The English "for" is a "with".
    "help": ("", "at", "per", "to", "with", "for"),
}


class Target(NamedTuple):
    role: str
    value: str


class Clause(NamedTuple):
    action: str
    # Numbers, "max" or "rest"; of an attack, one for each shot at each target.
    energies: tuple[str, ...] = ()
    targets: tuple[Target, ...] = ()


class Candidate(NamedTuple):
    """What a run of phrases would order, if the order is divided there."""

    clauses: tuple[Clause, ...]
    # Has no verb, and so makes sense only after an attack.
    elliptic: bool = False
    # Has no verb, though it may be an attack for all that: "2 at Hans".
    verbless: bool = False


def clause_of(action: str, energies: tuple[str, ...] = (), targets: Sequence[Phrase] = ()) -> Clause:
    return Clause(action, energies, tuple(Target(target.role, target.value) for target in targets))


def aimed_at(clauses: Sequence[Clause], target: Phrase) -> tuple[Clause, ...]:
    """The clauses, with this target in each that takes one."""
    return tuple(
        clause_of(each.action, each.energies, [target])
        if each.action in ("attack", "approach") or is_aimed_at_foes(each.action)
        else each
        for each in clauses
    )


def takes_targets(action: str, targets: Sequence[Phrase]) -> bool:
    """Whether their prepositions suit the action: one retreats from Hans, and does not attack from him."""
    return all(target.lead in _LEADS.get(action, ()) for target in targets)

"""What a message comes to."""

from dataclasses import dataclass
from typing import Literal

from rules.notes import Note, Refusal
from rules.posts.plans import Plan

# The open round, the standing order, or a round by its number.
When = Literal["now", "standing"] | int


@dataclass(frozen=True)
class Proposal:
    """A legal reading that only a tap may seal."""

    plan: Plan
    # The order's words that this reading leaves out.
    skipped: tuple[str, ...] = ()
    # The character's post, if the message is read this way.
    story: str = ""
    # The target or the amount that was missing, where this reading supplies one.
    choice: Note | None = None


@dataclass(frozen=True)
class Intent:
    """The part of a message that is about one round. It has a plan, or a doubt, or it cancels."""

    when: When = "now"
    # The strict reading. The rules have not checked it yet.
    plan: Plan | None = None
    story: str = ""
    cancels: bool = False
    # Why there is no strict reading.
    doubt: Refusal | None = None
    # At most three, best first.
    proposals: tuple[Proposal, ...] = ()
    # Where only a target or an amount is missing: one reading for each value that it could have.
    choices: tuple[Proposal, ...] = ()


@dataclass(frozen=True)
class Reading:
    # None, if the message holds only radio and notes.
    intents: tuple[Intent, ...] = ()
    # For the sender's side, at once.
    radio: tuple[str, ...] = ()
    # For the GM, in a message with no order. Beside an order they are its asides.
    notes: tuple[str, ...] = ()

"""What the rules cannot decide, and put to a GM or a player."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from rules.notes import Note

# What a GM can do to a fighter in any game. Each game says what they mean. Only an answer gives the last two.
Deed = Literal["wound", "heal", "revive", "repair", "rescue", "learn"]


class Treatment(NamedTuple):
    name: str
    deed: Deed
    value: str = ""


@dataclass(frozen=True)
class Answer:
    key: str
    label: Note
    # For a question that does not block: what is announced, and what is done, when it is answered.
    told: Note | None = None
    treatment: Treatment | None = None


@dataclass(frozen=True)
class Question:
    # The same whenever the round is resolved, so that an answer finds it again.
    key: str
    text: Note
    # The first is the suggested one, and the default.
    answers: tuple[Answer, ...]
    # Whether the round's result depends on it. If so the round waits for a while, and then takes the default.
    blocking: bool = False
    # The fighter whose player is asked; with none, the GMs are.
    to: str | None = None
    # The fighter whose player alone hears the answer; with none, the table does.
    private_to: str | None = None

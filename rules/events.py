"""What happened in a round. Every event has an audience, fixed when it is recorded."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from rules.battle import Battle, Declaration, Viewer
from rules.notes import Fact, Note, Who

Audience = Literal["public", "gms"] | Who
Part = Literal["story", "speech", "roll"]


@dataclass(frozen=True, slots=True)
class Event:
    note: Note
    part: Part = "story"
    audience: Audience = "public"


def heard_by(viewer: Viewer, events: Iterable[Event], part: Part | None = None) -> list[Note]:
    return [
        event.note
        for event in events
        if part in (None, event.part)
        and (
            event.audience == "public"
            or viewer.gm
            or (isinstance(event.audience, Who) and event.audience.name in viewer.fighters)
        )
    ]


def named_in(fact: Fact) -> Iterator[str]:
    if isinstance(fact, Who):
        yield fact.name
    elif isinstance(fact, Note | tuple):
        for inner in fact.facts.values() if isinstance(fact, Note) else fact:
            yield from named_in(inner)


class Chronicle:
    """Collects a round's events. One that names a hidden fighter goes to the GMs, whatever the mechanic forgot."""

    def __init__(self, battle: Battle[Any]) -> None:
        self.events: list[Event] = []
        self._hidden = {fighter.name for fighter in battle.fighters if fighter.hidden}

    def record(self, told: Note, part: Part, audience: Audience = "public") -> None:
        if self._hidden and audience == "public" and not self._hidden.isdisjoint(named_in(told)):
            audience = "gms"
        self.events.append(Event(told, part, audience))

    def tell(self, key: str, /, **facts: Fact) -> None:
        """A fact of the story. It carries no number that the table might not be allowed to see."""
        self.record(Note(key, facts), "story")

    def show(self, key: str, /, **facts: Fact) -> None:
        """A roll or a sum, with its arithmetic."""
        self.record(Note(key, facts), "roll")

    def quote(self, who: Who, order: Declaration) -> None:
        for text in order.speech:
            self.record(Note("speech", {"who": who, "text": text}), "speech")
        for text in order.free_actions:
            self.record(Note("free-action", {"who": who, "text": text}), "speech")
        for text in order.asides:
            self.record(Note("aside", {"who": who, "text": text}), "speech", "gms")

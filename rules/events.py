"""What happened in a round. Every event has an audience, fixed when it is recorded."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Literal, TypeVar

from rules.battle import Battle, Declaration, Viewer
from rules.notes import Fact, Label, Note, Who, note
from rules.questions import Answer, Question

B = TypeVar("B", bound=Battle[Any])

# "players" is everybody but the GMs, who were told more. Several fighters are a side that shares a secret.
Audience = Literal["public", "players", "gms"] | Who | tuple[Who, ...]
Part = Literal["story", "speech", "roll"]


@dataclass(frozen=True, slots=True)
class Event:
    note: Note
    part: Part = "story"
    audience: Audience = "public"

    def reaches(self, viewer: Viewer) -> bool:
        if viewer.gm:
            return self.audience != "players"
        if isinstance(self.audience, Who):
            return self.audience.name in viewer.fighters
        if isinstance(self.audience, tuple):
            return any(each.name in viewer.fighters for each in self.audience)
        return self.audience != "gms"


@dataclass(frozen=True)
class Outcome(Generic[B]):
    battle: B
    events: Sequence[Event]
    questions: Sequence[Question] = ()


def heard_by(viewer: Viewer, events: Iterable[Event], part: Part | None = None) -> list[Note]:
    return [event.note for event in events if part in (None, event.part) and event.reaches(viewer)]


def named_in(fact: Fact) -> Iterator[str]:
    if isinstance(fact, Who):
        yield fact.name
    elif isinstance(fact, Note | tuple):
        for inner in fact.facts.values() if isinstance(fact, Note) else fact:
            yield from named_in(inner)


def events_from(stored: Iterable[Mapping[str, Any]]) -> list[Event]:
    """Events that the bot has stored, and so need no checking. Trying each kind of fact in turn is far slower."""
    return [
        Event(_stored_fact(each["note"]), each.get("part", "story"), _stored_fact(each.get("audience", "public")))
        for each in stored
    ]


def _stored_fact(value: Any) -> Any:
    if isinstance(value, list):
        return tuple(map(_stored_fact, value))
    if not isinstance(value, dict):
        return value
    if "key" in value:
        return Note(value["key"], {name: _stored_fact(fact) for name, fact in value.get("facts", {}).items()})
    return Who(value["name"]) if "name" in value else Label(value["en"], value["ru"])


class Chronicle:
    """Collects a round's events and questions, and keeps the GMs' secrets whatever a mechanic forgot.

    The table hears no event that names a hidden fighter, and no roll that names one whose numbers are veiled.
    """

    def __init__(self, battle: Battle[Any], answers: Mapping[str, str] | None = None) -> None:
        self.events: list[Event] = []
        self.questions: list[Question] = []
        self._answers = answers or {}
        self._hidden = {fighter.name for fighter in battle.fighters if fighter.hidden}
        self._veiled = {fighter.name for fighter in battle.fighters if fighter.numbers != "all"}

    def outcome(self, battle: B) -> Outcome[B]:
        return Outcome(battle, self.events, self.questions)

    def is_secret(self, told: Fact, part: Part = "story") -> bool:
        return bool(self._secrets_in(told, part))

    def _secrets_in(self, told: Fact, part: Part) -> set[str]:
        kept = self._hidden | self._veiled if part == "roll" else self._hidden
        return kept and kept.intersection(named_in(told))

    def record(self, told: Note, part: Part, audience: Audience = "public") -> None:
        if (self._hidden or self._veiled) and (secrets := self._secrets_in(told, part)):
            # A fighter is no secret from their own player.
            owner = Who(secrets.pop())
            included = audience in ("public", owner) or (isinstance(audience, tuple) and owner in audience)
            audience = owner if included and not secrets else "gms"
        self.events.append(Event(told, part, audience))

    def tell(self, key: str, /, **facts: Fact) -> None:
        """A fact of the story. It carries no number that the table might not be allowed to see."""
        self.record(Note(key, facts), "story")

    def show(self, key: str, /, **facts: Fact) -> None:
        """A roll or a sum, with its arithmetic."""
        self.record(Note(key, facts), "roll")

    def show_instead(self, key: str, /, **facts: Fact) -> None:
        """What players see of the roll just shown, if it was kept from them. It holds none of the veiled numbers."""
        if self.events[-1].audience != "public" and not self.is_secret(told := Note(key, facts)):
            self.events.append(Event(told, "roll", "players"))

    def reveal(self, name: str) -> None:
        """From here on the fighter may be named. The caller changes the battle to match."""
        self._hidden.discard(name)
        self.tell("revealed", who=Who(name))

    def ask(self, question: Question) -> str:
        """The key of the answer given, or of the default. A player is never asked about something hidden."""
        shown = (question.text, *(answer.label for answer in question.answers))
        self.questions.append(replace(question, to=None) if self.is_secret(shown) else question)
        given = self._answers.get(question.key)
        return next((each.key for each in question.answers if each.key == given), question.answers[0].key)

    def quote(self, who: Who, order: Declaration) -> None:
        for text in order.speech:
            self.record(note("speech", who=who, text=text), "speech")
        for number, text in enumerate(order.free_actions, 1):
            self.record(note("free-action", who=who, text=text), "speech")
            self.judge("free-action", number, who, text, None)
        for number, text in enumerate(order.asides, 1):
            self.record(note("aside", who=who, text=text), "speech", "gms")
            self.judge("aside", number, who, text, who.name)

    def judge(self, kind: str, number: int, who: Who, text: Fact, private_to: str | None) -> None:
        """Ask the GM, without waiting, whether something that no rule computes works."""
        answers = tuple(
            Answer(key, note(f"answer-{key}"), note(f"judged-{key}", who=who, text=text)) for key in ("works", "fails")
        )
        asked = note(f"question-{kind}", who=who, text=text)
        self.ask(Question(f"{who.name}/{kind}/{number}", asked, answers, private_to=private_to))

"""A round's report as the channel gets it: a headline, the story, and the state once."""

from dataclasses import dataclass
from typing import Any

from bot.narrative import report
from bot.narrative.passages import Passage
from bot.narrative.roster import roster
from bot.narrative.voice import Language, Voice
from rules.battle import TABLE, Battle
from rules.events import Outcome
from rules.system import Game, Json


@dataclass(frozen=True)
class Card:
    # It is all that a notification may have room for.
    heading: str
    passages: tuple[Passage, ...]
    # The roster, the calls for last words, and the fight's ending.
    closing: str

    def part(self, start: int = 0, end: int | None = None) -> str:
        """The text from one passage up to another. By default, the whole."""
        blocks = [each.text for each in self.passages[start:end]]
        body = "\n\n".join(filter(None, [*blocks, self.closing if end is None else ""]))
        return body if start else f"{self.heading}\n{body}"

    def scene_of(self, name: str) -> int:
        """The first passage that tells of a fighter, or the first of all if none does."""
        return next((number for number, each in enumerate(self.passages) if name in each.fighters), 0)


def card(
    game: Game,
    before: Battle[Any],
    outcome: Outcome[Any],
    reported: Battle[Any] | None,
    language: Language,
    seed: str,
    number: int,
    told: str | None = None,
    memory: Json | None = None,
) -> Card:
    """`reported` is the state under the report before this one."""
    after, voice = outcome.battle, Voice(language, outcome.battle.fighters, game)
    story = report.passages(game, before, outcome, TABLE, voice, seed, number, told, memory)
    heading = voice("report-heading", number=number)
    closing = (roster(game, reported, after, voice), report.farewells(game, before, after, TABLE, voice))
    return Card(
        f"{heading}. {story.headline}" if story.headline else heading,
        story.passages,
        "\n\n".join(filter(None, closing)),
    )

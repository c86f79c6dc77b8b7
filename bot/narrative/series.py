"""Remembering rounds as they are told, so that each is told with its past and in words that are still fresh."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic_core import from_json

from bot.narrative import report
from bot.narrative.voice import Language, Voice
from rules.battle import TABLE, Battle
from rules.editing.renaming import changes_of_name
from rules.scenario.file import Played
from rules.story.memory import Happening, Memory, remember
from rules.story.past import EarlierFight, Past, inherited, lasting
from rules.system import Game, Json


def memorised(
    game: Game, played: Happening, past: Past, tally: Mapping[str, int], language: Language, seed: str, number: int
) -> tuple[Json, dict[str, int]]:
    """The round's memory, and the new counts of the messages that the table's telling of it uses."""
    memory, after = remember(game, played, past, tally), played.outcome.battle
    voice = Voice(language, after.fighters, game)
    story = report.narrated(game, played.outcome, TABLE, voice, seed, number, memory)
    # A round keeps only the counts that it needs, which are a small part of the campaign's.
    kept = replace(memory, used={key: spent.start for key, spent in story.spent.items()})
    return kept.dump(after.sighted), {key: spent.stop for key, spent in story.spent.items()}


class Series:
    """Fights that are told one after another with no database, as a scenario's rounds are."""

    def __init__(self, game: Game, language: Language, characters: Collection[str] = ()) -> None:
        """`characters` have service records, which begin with the series."""
        self._game, self._language = game, language
        self._characters = {name: number for number, name in enumerate(characters, 1)}
        self._tally: dict[str, int] = {}
        self._fights: list[EarlierFight] = []
        self._last: tuple[Happening, Json] | None = None

    def memory_of(self, played: Happening, seed: str, number: int) -> Json:
        """For the fight's next round, to be passed to `report`."""
        after, past = played.outcome.battle, Past()
        if self._last:
            past = self._past(played.before)
            played = replace(played, earlier=self._last[0].outcome.events)
        seen = [each for each in after.fighters if each.name in after.sighted]
        untried = [each.name for each in seen if each.name in self._characters]
        past = inherited(past, lasting(seen, self._characters, present=True), untried, self._fights)
        memory, counts = memorised(self._game, played, past, self._tally, self._language, seed, number)
        self._tally |= counts
        self._last = played, memory
        return memory

    def memory_of_step(self, step: Played, seed: str) -> Json:
        """For a scenario's next round. One that a real fight recorded is told as it was told then."""
        played = Happening(before=step.before, outcome=step.outcome, orders=step.orders, answers=step.dice.answers)
        with suppress(ValueError):
            recorded = from_json(step.memory or "")
            if isinstance(recorded, dict) and Memory.load(recorded, step.outcome.battle.sighted):
                self._last = played, recorded
                return recorded
        return self.memory_of(played, seed, step.round or 0)

    def end_fight(self) -> None:
        if self._last:
            end = self._last[0].outcome.battle
            self._fights.append(EarlierFight(self._past(end), lasting(end.fighters, self._characters)))
        self._last = None

    def _past(self, now: Battle[Any]) -> Past:
        assert self._last
        end, memory = self._last[0].outcome.battle, self._last[1]
        names = changes_of_name(end, now)
        recalled = Memory.load(memory, [names.get(name, name) for name in end.sighted])
        return recalled.past if recalled else Past(partial=True)

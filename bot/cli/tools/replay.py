"""`sealed-orders replay`: a scenario or an exported fight as one HTML file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from bot import files
from bot.cli.terminal import FAILED, complain, show
from bot.cli.tools.lab import write_file
from bot.cli.tools.play import interlude
from bot.games.checks import check_games
from bot.narrative import report
from bot.narrative.series import Series
from bot.narrative.summaries.debrief import debrief
from bot.narrative.voice import Voice
from bot.replay.document import Replay
from bot.replay.pages import Page, Seal
from bot.replay.telling import Reader, Telling, picture_interval
from rules.battle import GM, TABLE, Battle, Viewer
from rules.debrief.course import PastRound
from rules.editing.patches import name_in
from rules.labelled_dice import commitment
from rules.notes import Refusal, note
from rules.scenario.file import Played, Scenario, opening, run, scenario_from
from rules.scenario.transcript import Turn


def replay(path: Path, output: Path | None, names: Sequence[str], voice: Voice, *, gm: bool) -> int:
    """A round that fails its record or its `expect` is shown all the same, and the exit status tells of it."""
    if gm and names:
        raise Refusal("replay-one-view")
    check_games(shipped=False)
    try:
        scenario = scenario_from(files.open_large(path))
        steps = _steps(scenario)
        start = steps[0].before if steps else opening(scenario)
        states = [start, *(step.outcome.battle for step in steps)]
        places = {_place_of(name, states) for name in names}
    except Refusal as refusal:
        raise Refusal("file-in", path=str(path), cause=refusal.note) from None
    output = output or path.with_name(path.name.removesuffix(".gz")).with_suffix(".html")
    if output.exists() and output.samefile(path):
        raise Refusal("replay-over-source", path=str(path))
    write_file(output, _Writer(scenario, steps, start, voice, places, gm).file())
    for step in steps:
        for remark in (*step.warnings, *step.failures):
            cause = note("scenario-in-step", number=step.number, cause=remark)
            complain(voice, note("file-in", path=str(path), cause=cause))
    show(voice.label("replay-written", path=str(output)))
    return FAILED if any(step.failures for step in steps) else 0


def _steps(scenario: Scenario) -> list[Played]:
    steps: list[Played] = []
    try:
        for step in run(scenario):
            steps.append(step)  # noqa: PERF402
    except Refusal:
        # After a round that came out otherwise, the recorded orders may be impossible. The replay ends there.
        if not any(step.failures for step in steps):
            raise
    return steps


def _place_of(name: str, states: Sequence[Battle[Any]]) -> int:
    """A fighter's place in the battle, which outlasts a change of name. They may join at any step."""
    battle = next((each for each in reversed(states) if each.find(name)), states[-1])
    return [fighter.name for fighter in battle.fighters].index(name_in(battle, name))


class _Writer:
    def __init__(
        self, scenario: Scenario, steps: list[Played], start: Battle[Any], voice: Voice, places: set[int], gm: bool
    ) -> None:
        """`places` are those of the reader's own fighters."""
        self._scenario, self._start, self._voice, self._places, self._gm = scenario, start, voice, places, gm
        self._steps = [step for step in steps if step.round is None or not step.before.over]
        self._end = steps[-1].outcome.battle if steps else start
        rounds = max((step.round or 0 for step in self._steps), default=0)
        self._interval = picture_interval(rounds)
        self._telling = Telling(scenario.game, voice.language, scenario.fight_seed, rounds, self._interval)
        self._series = Series(scenario.game, voice.language)
        self._told: list[PastRound] = []
        is_secretive = any(step.before.secretive or step.outcome.battle.secretive for step in steps)
        self._shows_seeds = gm or self._end.over or not is_secretive

    def file(self) -> bytes:
        scenario, telling, end = self._scenario, self._telling, self._end
        title = scenario.title or self._voice.label("replay-untitled")
        document = Replay(title, self._voice, self._notes())
        document.begin_mission(title)
        document.add(telling.briefing(self._reader(self._start), self._start, title, scenario.briefing))
        for step in self._steps:
            document.add(self._page(step))
        document.add(telling.debrief(self._reader(end), end, self._summary()))
        return document.files()[0]

    def _summary(self) -> str:
        end, voice = self._end, self._telling.voice(self._end)
        if not (end.over or end.aftermath):
            return ""
        if not self._told:
            return report.ending(end, voice)
        return debrief(self._scenario.game, self._told, end, voice.language, viewer=GM if self._gm else TABLE)

    def _notes(self) -> list[str]:
        voice = self._voice
        own = tuple(sorted(self._reader(self._end).viewer.fighters))
        view = (
            voice("replay-for-player", names=own) if own else voice("replay-for-gm" if self._gm else "replay-for-table")
        )
        return [view, voice("replay-fewer-pictures", interval=self._interval) if self._interval > 1 else ""]

    def _reader(self, battle: Battle[Any]) -> Reader:
        own = (fighter.name for place, fighter in enumerate(battle.fighters) if place in self._places)
        return Reader(Viewer(frozenset(own), self._gm))

    def _page(self, step: Played) -> Page:
        scenario, telling, dice = self._scenario, self._telling, step.dice
        reader = self._reader(step.outcome.battle)
        if step.round is None:
            told = interlude(scenario, step, telling.voice(step.outcome.battle), reader.viewer)
            return telling.interlude(reader, step.outcome, list(told))
        recorded = scenario.steps[step.number - 1].commitment
        seal = Seal(
            commitment(dice.seed) if recorded is None else recorded.strip().casefold(),
            dice.seed if self._shows_seeds else None,
            was_published=recorded is not None,
        )
        memory = self._series.memory_of_step(step, scenario.fight_seed)
        self._told.append(PastRound(step.round, step.before, step.outcome, memory))
        turn = Turn(
            number=step.round,
            seed=dice.seed,
            start=step.before,
            orders=step.orders,
            sources={},
            pins=dice.pins,
            answers=dice.answers,
            outcome=step.outcome,
            memory=memory,
        )
        return telling.round(reader, turn, seal, is_disputed=bool(step.failures and scenario.record))

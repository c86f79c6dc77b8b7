"""`sealed-orders play`: scenario files told as a story, or as the state after each step."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Any

from bot import files
from bot.cli.terminal import FAILED, complain, refuse_file, show, show_json
from bot.games.checks import check_games
from bot.narrative.markup import unmark
from bot.narrative.report import ending, narration, report, rolls, state
from bot.narrative.series import Series
from bot.narrative.summaries.debrief import debrief
from bot.narrative.voice import Language, Voice
from rules.battle import GM, Battle, Viewer
from rules.debrief.course import PastRound
from rules.events import heard_by
from rules.notes import Note, Refusal, note
from rules.scenario.file import Played, Scenario, run, scenario_from, summary
from rules.scenario.gm_steps import HIT, REST
from rules.system import Json


def play(paths: Sequence[Path], voice: Voice, *, as_json: bool, with_rolls: bool) -> int:
    """Play every file, whatever became of the ones before it, and give the worst exit status."""
    check_games(shipped=False)
    paths, statuses = _matching(paths), []
    for path in paths:
        if len(paths) > 1 and not as_json:
            show(f"── {path} ──\n")
        try:
            statuses.append(_play_file(path, voice, as_json, with_rolls))
        except Refusal as refusal:
            statuses.append(refuse_file(voice, path, refusal.note, as_json=as_json))
    return max(statuses)


def _matching(paths: Sequence[Path]) -> list[Path]:
    """Windows shells leave `*.toml` for the program to expand."""
    found = []
    for path in paths:
        wild = "*" in path.name and "**" not in path.name and not path.exists()
        found += (wild and sorted(path.parent.glob(path.name))) or [path]
    return found


def _play_file(path: Path, voice: Voice, as_json: bool, with_rolls: bool) -> int:
    scenario = scenario_from(files.open_large(path))
    states, status, series = [], 0, Series(scenario.game, voice.language)
    memories: dict[int, Json] = {}
    for step in run(scenario):
        if as_json:
            states.append(summary(scenario.game, step.outcome.battle))
        elif step.round is None or not step.before.over:
            if step.round:
                memories[step.number] = series.memory_of_step(step, scenario.fight_seed)
            show(_story(scenario, step, voice.language, with_rolls, memories.get(step.number)) + "\n")
        for remark in (*step.warnings, *step.failures):
            complain(voice, _in_file(path, note("scenario-in-step", number=step.number, cause=remark)))
        if step.failures:
            status = FAILED
    if as_json:
        show_json({"steps": states})
    elif not scenario.steps:
        complain(voice, _in_file(path, note("scenario-no-steps")))
    elif memories and (step.outcome.battle.over or step.outcome.battle.aftermath):
        show(_debrief(scenario, memories, step.outcome.battle, voice.language) + "\n")
    return status


def _debrief(scenario: Scenario, memories: Mapping[int, Json], last: Battle[Any], language: Language) -> str:
    """`memories` go by step. The file is played again, since its rounds are not kept."""
    told = (each for each in run(scenario) if each.number in memories)
    rounds = (PastRound(each.round or 0, each.before, each.outcome, memories[each.number]) for each in told)
    heading = Voice(language)("summary-heading")
    return unmark(f"{heading}\n{debrief(scenario.game, rounds, last, language, viewer=GM)}")


def _story(scenario: Scenario, step: Played, language: Language, with_rolls: bool, memory: Json | None) -> str:
    # Whoever holds the file already knows its secrets, so they read it as the GM.
    voice = Voice(language, step.before.fighters, scenario.game)
    seed, title = scenario.fight_seed, scenario.title or ""
    game, outcome = scenario.game, step.outcome
    if step.round is None:
        parts = [*interlude(scenario, step, voice, GM), state(game, outcome.battle, GM, voice)]
        if outcome.battle.over and not step.before.over:
            parts.append(ending(outcome.battle, voice))
        with_rolls = with_rolls and bool(heard_by(GM, outcome.events, "roll"))
    else:
        parts = [report(game, step.before, outcome, GM, voice, seed, step.round, title, memory=memory)]
    if with_rolls:
        parts.append(rolls(step.outcome.events, GM, voice))
    return unmark("\n\n".join(parts))


def interlude(scenario: Scenario, step: Played, voice: Voice, viewer: Viewer) -> Iterator[str]:
    """Each hit and the rest apart, since a storyteller would take them for one moment and reorder them."""
    events = step.outcome.events
    starts = [number for number, event in enumerate(events) if event.note.key in (HIT, REST)]
    for start, end in pairwise([*starts, len(events)]):
        heading, part = heard_by(viewer, [events[start]]), replace(step.outcome, events=events[start + 1 : end])
        story = heard_by(viewer, part.events, "story")
        if events[start].note.key == HIT and story:
            told = narration(scenario.game, part, viewer, voice, scenario.fight_seed, step.number)
            yield " ".join([*map(voice.say, heading), told])
        else:
            yield voice.lines([*heading, *story])


def _in_file(path: Path, cause: Note) -> Note:
    return note("file-in", path=str(path), cause=cause)

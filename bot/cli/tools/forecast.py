"""`sealed-orders forecast`: a file's opening position, played to its end many times on every core."""

import gc
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import as_completed
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from loky import ProcessPoolExecutor, cpu_count

from bot import files
from bot.cli.terminal import refuse_file, show, show_json
from bot.games.checks import check_games
from bot.narrative.summaries.outlook import outlook_lines
from bot.narrative.voice import Voice
from rules.battle import MAX_FIGHTERS, Battle
from rules.games import is_added_by_hand
from rules.notes import Refusal, note
from rules.scenario.file import Scenario, opening, scenario_from
from rules.system import Game
from rules.trials import party as parties
from rules.trials.outlook import outlook
from rules.trials.playing import MAX_FIGHTS, Trial, batches, check_playable, trials, trials_of

# Starting a process takes about as long as playing this many batches.
_BATCHES_A_PROCESS = 3
# A round makes many short-lived objects and no cycles, so looking for garbage as often as usual is wasted.
_COLLECT_AFTER = 50_000


def forecast(path: Path, fights: int, party: str | None, voice: Voice, *, as_json: bool) -> int:
    check_games(shipped=False)
    try:
        if not 1 <= fights <= MAX_FIGHTS:
            raise Refusal("forecast-bad-fights", limit=MAX_FIGHTS)
        scenario = scenario_from(files.open_large(path))
        game, battle = scenario.game, opening(scenario)
        side = scenario.party and battle.side_named(scenario.party)
        if templates := _templates(scenario, battle, side, party):
            battle = parties.with_made_up(game, battle, scenario.full_catalog, side or "", templates)
        check_playable(game, battle)
    except Refusal as refusal:
        return refuse_file(voice, path, refusal.note, as_json=as_json)
    with _progress(voice, fights) as advance:
        result = outlook(battle, played(game, battle, scenario.fight_seed, fights, advance))
    if as_json:
        show_json(result.as_json())
        return 0
    lines = [note("forecast-heading", title=scenario.title or path.name)]
    lines += [parties.described(game, scenario.full_catalog, templates)] if templates else []
    voice = Voice(voice.language, battle.fighters, game)
    show("\n".join(map(voice.plain, [*lines, *outlook_lines(battle, result, side)])))
    return 0


def _templates(scenario: Scenario, battle: Battle[Any], side: str | None, party: str | None) -> list[str | None]:
    """Who is to be added. A party is awaited if its side holds nobody but allies whom the computer plays."""
    if party is None:
        own = [each for each in battle.fighters if each.side == side]
        tempered = dict(battle.mission.temperaments) if battle.mission else {}
        awaited = side and all(each.name in tempered for each in own)
        return parties.usual_party(scenario.game) if awaited else []
    if not side:
        raise Refusal("forecast-no-party-side")
    room, named = MAX_FIGHTERS - len(battle.fighters), [each.strip() for each in party.split(",")]
    is_count = party.strip().isdecimal() and len(party) < 10
    size = int(party) if is_count else len(named)
    if size > room or not all(named):
        raise Refusal("forecast-bad-party", limit=room)
    return parties.usual_party(scenario.game, size) if is_count else list(named)


def played(game: Game, battle: Battle[Any], seed: str, fights: int, advance: Callable[[int], None]) -> list[Trial]:
    """`advance` is told of each few fights as they are done."""
    work = batches(fights)
    processes = min(cpu_count(), len(work) // _BATCHES_A_PROCESS)
    # A new process finds only the games that packages register.
    if processes < 2 or is_added_by_hand(game):
        found = []
        for batch in work:
            found += trials(game, battle, seed, batch)
            advance(len(batch))
        return found
    executor = ProcessPoolExecutor(processes, initializer=_prepare_worker)
    try:
        running = [executor.submit(trials_of, game.key, battle, seed, batch) for batch in work]
        for done in as_completed(running):
            advance(len(done.result()))
        return [trial for each in running for trial in each.result()]
    finally:
        executor.shutdown(kill_workers=sys.exc_info()[0] is not None)


def _prepare_worker() -> None:
    # Ctrl-C reaches every process of the terminal, and the command stops its own workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(_COLLECT_AFTER)


@contextmanager
def _progress(voice: Voice, fights: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = voice.label("forecast-playing"), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=fights)
        yield lambda done: bar.advance(task, done)

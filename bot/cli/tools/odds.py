"""`sealed-orders odds`: the exact chances of a scenario's first step."""

from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

from bot import files
from bot.cli.terminal import complain, refuse_file, show, show_json
from bot.games.checks import check_games
from bot.narrative.voice import Voice
from rules.forecast import Attempt, Forecast, Outcomes, mean
from rules.notes import Note, Refusal, Who, note
from rules.odds.numbers import decimal, percent
from rules.scenario.file import scenario_from
from rules.scenario.first_step_odds import first_step
from rules.system import Game

_PLACES = 2
# A number with more possible values than these is given by its mean and its range.
_MOST_LISTED = 6


def odds(path: Path, voice: Voice, *, as_json: bool) -> int:
    check_games(shipped=False)
    try:
        scenario = scenario_from(files.open_large(path))
        battle, forecast = first_step(scenario)
    except Refusal as refusal:
        return refuse_file(voice, path, refusal.note, as_json=as_json)
    if scenario.steps[0].dice:
        complain(voice, note("file-in", path=str(path), cause=note("odds-pins-ignored")))
    if as_json:
        show_json(forecast.as_json())
    else:
        show("\n\n".join(_sections(scenario.game, forecast, Voice(voice.language, battle.fighters, scenario.game))))
    return 0


def _sections(game: Game, forecast: Forecast, voice: Voice) -> Iterator[str]:
    for name, quantities in forecast.fighters.items():
        lines = [_attempt(each) for each in forecast.attempts if each.who == name]
        lines += [
            note("odds-line", what=note(f"odds-of-{key}"), chances=_chances(outcomes, voice))
            for key, outcomes in quantities.items()
            if key in game.always_forecast
            or any(chance and each not in ("none", 0) for each, chance in outcomes.items())
        ]
        yield "\n  ".join([name, *map(voice.plain, lines)])


def _attempt(attempt: Attempt) -> Note:
    chances = tuple(_share(note(f"odds-attempt-{key}"), chance) for key, chance in attempt.chances.items())
    what = note("odds-attempt", label=attempt.label, target=Who(attempt.target)) if attempt.target else attempt.label
    return note("odds-line", what=what, chances=chances)


def _chances(outcomes: Outcomes, voice: Voice) -> tuple[Note, ...]:
    numbers = {key: chance for key, chance in outcomes.items() if isinstance(key, int)}
    if len(numbers) > _MOST_LISTED:
        return (note("odds-mean", mean=decimal(mean(numbers), _PLACES), low=min(numbers), high=max(numbers)),)
    if numbers:
        return tuple(_share(note("as-is", text=key), chance) for key, chance in sorted(numbers.items()))
    return tuple(
        _share(note(f"odds-is-{key}" if voice.knows(f"odds-is-{key}") else f"value-{key}"), chance)
        for key, chance in outcomes.items()
        if chance
    )


def _share(outcome: Note, chance: Fraction) -> Note:
    return note("odds-share", outcome=outcome, chance=percent(chance, _PLACES))

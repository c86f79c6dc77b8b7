"""`sealed-orders lab`: the solved duel and the balance report. Only this module of the bot imports the lab."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib.util import find_spec
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import TypeAdapter

from bot.cli.terminal import show, show_json
from bot.narrative.voice import Voice
from rules.aerial.model.battle import HouseRules
from rules.aerial.views.read_back import order_summary, words
from rules.fields import validated
from rules.notes import Refusal

if TYPE_CHECKING:
    from lab.solver import Solution

_EXTRA = ("numpy", "numba", "threadpoolctl")
_PLACES = 6


def duel(
    names: tuple[str, str],
    house_rules: Mapping[str, str],
    voice: Voice,
    *,
    overheat: bool,
    moves: bool,
    save: Path | None,
    as_json: bool,
) -> None:
    _check_installed()
    from lab.export import table_of
    from lab.orbs import orb_named
    from lab.solver import solve

    orb, vs = map(orb_named, names)
    rules = validated(TypeAdapter(HouseRules), house_rules)
    if save and (save.is_dir() or not save.parent.is_dir()):
        raise Refusal("lab-bad-path", path=str(save))
    with _progress_bar(voice) as progress:
        solution = solve(orb, vs, rules, overheat=(overheat, overheat), moves=moves, progress=progress)
    if as_json:
        _show_json(solution)
    else:
        _show_text(solution, names, voice)
    if save:
        try:
            save.write_bytes(table_of(solution.strategies[0]).packed())
        except OSError as error:
            raise Refusal("lab-unwritable", path=str(save), cause=error.strerror or type(error).__name__) from None


def report(path: Path, voice: Voice, *, seed: str, full: bool) -> None:
    _check_installed()
    from lab.report import write

    write(path, voice, seed=seed, full=full)


def _check_installed() -> None:
    if not all(map(find_spec, _EXTRA)):
        raise Refusal("lab-not-installed")


@contextmanager
def _progress_bar(voice: Voice) -> Iterator[Callable[[float], None] | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    columns = voice.label("lab-solving"), BarColumn(), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=1)
        yield lambda share: bar.update(task, completed=share)


def _rounded_up(bound: float) -> float:
    return ceil(bound * 10.0**_PLACES) / 10.0**_PLACES


def _show_json(solution: "Solution") -> None:
    game = solution.game
    sky = game.sky(game.opening)
    opening = {
        key: [
            {"order": order_summary(order, sky, mage.name), "probability": chance}
            for order, chance in strategy.orders(sky, mage.name)
        ]
        for key, mage, strategy in zip(("orb", "vs"), sky.fighters, solution.strategies, strict=True)
    }
    show_json(
        {
            "value": round(solution.value, _PLACES),
            "exploitability": _rounded_up(solution.exploitability),
            "states": game.states,
            "opening": opening,
        }
    )


def _show_text(solution: "Solution", names: tuple[str, str], voice: Voice) -> None:
    sky = solution.game.sky(solution.game.opening)
    show(voice.label("lab-duel", orb=names[0], vs=names[1], states=solution.game.states))
    show(voice.label("lab-value", value=f"{solution.value:.4f}"))
    show(voice.label("lab-exploitability", bound=f"{_rounded_up(solution.exploitability):.{_PLACES}f}"))
    for mage, strategy in zip(sky.fighters, solution.strategies, strict=True):
        show("\n" + voice.label("lab-opening", name=mage.name))
        for order, chance in strategy.orders(sky, mage.name):
            show(f"  {chance:6.1%}  {voice.plain(words(order))}")

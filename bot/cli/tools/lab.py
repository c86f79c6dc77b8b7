"""`sealed-orders lab`: the solved duel and the balance report. Only this and `lab_tune` import the lab."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib.util import find_spec
from math import ceil
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import TypeAdapter

from bot.cli.terminal import show, show_json
from bot.cli.tools.lab_numbers import AS_SHIPPED, Source
from bot.narrative.voice import Voice
from rules.aerial.model.battle import HouseRules
from rules.aerial.model.numbers import AUTHORS, numbers_from
from rules.aerial.views.read_back import order_summary, words
from rules.fields import validated
from rules.notes import Refusal

if TYPE_CHECKING:
    from lab.balance import Balance
    from lab.solver import Solution

_EXTRA = ("numpy", "numba", "threadpoolctl")
_PLACES, _BALANCE_PLACES = 6, 4


def duel(
    names: tuple[str, str],
    house_rules: Mapping[str, str],
    voice: Voice,
    *,
    overheat: bool,
    moves: bool,
    save: Path | None,
    as_json: bool,
    source: Source = AS_SHIPPED,
) -> None:
    check_installed()
    from lab.balance import balance_of
    from lab.export import table_of
    from lab.orbs import orb_named
    from lab.solver import solve

    catalog = source.read().catalog
    orb, vs = (orb_named(name, catalog) for name in names)
    numbers = numbers_from(catalog)
    rules = validated(TypeAdapter(HouseRules), house_rules)
    if save:
        check_path(save)
    with _progress_bar(voice) as progress:
        solution = solve(orb, vs, rules, overheat=(overheat, overheat), moves=moves, progress=progress, numbers=numbers)
        balance = balance_of(solution.strategies, solution.values)
    if as_json:
        _show_json(solution, balance)
    else:
        _show_text(solution, balance, names, voice)
    if save:
        write_file(save, table_of(solution.strategies[0]).packed())


def report(path: Path, voice: Voice, *, seed: str, full: bool, source: Source = AS_SHIPPED) -> None:
    check_installed()
    from lab.report import write
    from lab.report.study import Scope

    write(path, voice, seed=seed, full=full, scope=Scope.under(source.read().catalog))


def check_path(path: Path) -> None:
    """A path that cannot be written should fail now, and not after the work."""
    if path.is_dir() or not path.parent.is_dir():
        raise Refusal("lab-bad-path", path=str(path))


def write_file(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        raise Refusal("lab-unwritable", path=str(path), cause=error.strerror or type(error).__name__) from None


def balance_json(balance: "Balance") -> dict[str, float | None]:
    figures: dict[str, float | None] = balance._asdict()
    return {figure: value and round(value, _BALANCE_PLACES) for figure, value in figures.items()}


def check_installed() -> None:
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


def _show_json(solution: "Solution", balance: "Balance") -> None:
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
            **balance_json(balance),
            "opening": opening,
        }
    )


def _show_text(solution: "Solution", balance: "Balance", names: tuple[str, str], voice: Voice) -> None:
    from lab.changes import changes
    from lab.report.wording import Wording

    sky = solution.game.sky(solution.game.opening)
    show(voice.label("lab-duel", orb=names[0], vs=names[1], states=solution.game.states))
    for change in changes(AUTHORS, solution.game.rules):
        show(f"  {voice.plain(change)}")
    show(voice.label("lab-value", value=f"{solution.value:.4f}"))
    show(voice.label("lab-exploitability", bound=f"{_rounded_up(solution.exploitability):.{_PLACES}f}"))
    if not solution.bounded:
        show(voice.label("lab-unbounded"))
    figures = {figure: Wording(voice).figure(figure, value) for figure, value in balance._asdict().items()}
    show("\n" + voice.label("lab-balance", **figures))
    if any(solution.game.overheat):
        show(voice.label("lab-balance-overheating", **figures))
    for mage, strategy in zip(sky.fighters, solution.strategies, strict=True):
        show("\n" + voice.label("lab-opening", name=mage.name))
        for order, chance in strategy.orders(sky, mage.name):
            show(f"  {chance:6.1%}  {voice.plain(words(order))}")

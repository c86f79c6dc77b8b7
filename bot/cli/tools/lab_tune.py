"""`sealed-orders lab tune`: search for numbers that reach an aim, and write them with a page about them."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pydantic import TypeAdapter

from bot.cli.terminal import show, show_json
from bot.cli.tools.lab import balance_json, check_installed, check_path, write_file
from bot.cli.tools.lab_numbers import Source
from bot.narrative.voice import Voice
from rules.aerial.model.battle import HouseRules
from rules.aerial.model.numbers import NUMBERS, numbers_from
from rules.catalog import Catalog
from rules.fields import validated
from rules.notes import Refusal

if TYPE_CHECKING:
    from lab.tune.search import Results, Task

_MOST_STEPS, _MOST_MINUTES = 20, 24 * 60


class Request(NamedTuple):
    """The options as they were typed."""

    aim: Mapping[str, str]
    orb: str
    house_rules: Mapping[str, str]
    keep: Sequence[str]
    steps: int
    minutes: float


def tune(path: Path, request: Request, source: Source, voice: Voice, *, as_json: bool) -> None:
    check_installed()
    from lab.tune import progress
    from lab.tune.page import page
    from lab.tune.search import search
    from lab.tune.variant_file import variant_file

    own, catalog = source.read()
    task, page_path = _task(request, catalog), _page_beside(path, source)
    with progress.shown(voice) as told:
        found = search(task, told)
    # Before the files, so that the answer is not lost if they cannot be written.
    if as_json:
        _show_json(found, path, page_path)
    else:
        _show_text(found, voice)
    write_file(path, variant_file(found.best.numbers, own, voice).encode())
    write_file(page_path, page(found, path.name, voice).encode())
    if not as_json:
        show("\n" + voice.label("lab-tune-use", file=str(path)))
        show(voice.label("lab-tune-see", page=str(page_path)))


def _task(request: Request, catalog: Catalog) -> "Task":
    from lab.orbs import orb_named
    from lab.tune.aim import aim_from
    from lab.tune.search import Task
    from lab.tune.steps import unlocked

    for option, value, most in (("--steps", request.steps, _MOST_STEPS), ("--minutes", request.minutes, _MOST_MINUTES)):
        if not 0 < value <= most:
            raise Refusal("lab-tune-bad-amount", option=option, limit=most)
    return Task(
        numbers_from(catalog),
        orb_named(request.orb, catalog),
        aim_from(request.aim),
        unlocked(request.keep, catalog),
        validated(TypeAdapter(HouseRules), request.house_rules),
        seconds=60 * request.minutes,
        most_steps=request.steps,
    )


def _page_beside(path: Path, source: Source) -> Path:
    check_path(path)
    if path.suffix.casefold() != ".toml":
        raise Refusal("lab-tune-not-toml", path=str(path))
    if source.file and path.exists() and path.samefile(source.file):
        raise Refusal("lab-tune-same-file", path=str(path))
    check_path(page := path.with_suffix(".html"))
    return page


def _show_json(found: "Results", path: Path, page: Path) -> None:
    from lab.changes import changed

    best = found.best
    values = NUMBERS.dump_python(best.numbers, mode="json")
    show_json(
        {
            "reached": found.reached,
            "cut_short": found.cut_short,
            "steps": best.size,
            "changes": {entry: values[entry] for entry in changed(found.task.start, best.numbers)},
            "before": balance_json(found.large[found.start]),
            "after": balance_json(found.large[best]),
            "screened": len(found.small),
            "confirmed": len(found.large),
            "catalog": str(path),
            "page": str(page),
        }
    )


def _show_text(found: "Results", voice: Voice) -> None:
    from lab.changes import changes
    from lab.report.wording import Wording

    say, aim, best = Wording(voice), found.task.aim, found.best
    show(voice.label("lab-tune-reached" if found.reached else "lab-tune-missed", steps=best.size))
    for change in changes(found.task.start, best.numbers):
        show(f"  {voice.plain(change)}")
    show("")
    for figure, wanted in aim.ranges.items():
        before, after = (say.figure(figure, getattr(found.large[each], figure)) for each in (found.start, best))
        name, met = voice.label(f"lab-tune-figure-{figure}"), int(aim.holds(figure, found.large[best]))
        show(
            voice.label("lab-tune-line", name=name, before=before, after=after, aim=say.range(figure, wanted), met=met)
        )
    if found.cut_short:
        show("\n" + voice.label("lab-tune-cut-short"))

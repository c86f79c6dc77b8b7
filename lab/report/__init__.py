"""`lab report`: the balance of the aerial duel on one HTML page."""

from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

from bot.narrative.voice import Voice
from lab.report.page import page
from lab.report.study import Scope, study
from rules.notes import Refusal


def write(path: Path, voice: Voice, *, seed: str, full: bool, scope: Scope | None = None) -> None:
    """`full` adds the game with both overheating and moves, which takes minutes."""
    # A path that cannot be written should fail now, and not after the work.
    if path.is_dir() or not path.parent.is_dir():
        raise Refusal("lab-bad-path", path=str(path))
    columns = TextColumn("{task.description}"), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=1)

        def told(stage: str, done: float) -> None:
            bar.update(task, description=voice.label(f"lab-report-stage-{stage}"), completed=done)

        findings = study(scope or Scope(), seed, full, told)
    try:
        path.write_text(page(findings, voice), encoding="utf-8")
    except OSError as error:
        raise Refusal("lab-unwritable", path=str(path), cause=error.strerror or type(error).__name__) from None

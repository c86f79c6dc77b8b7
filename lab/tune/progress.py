"""A search's progress: a bar on a terminal, and a line for each stage in a log."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from bot.narrative.voice import Voice
from lab.tune.search import Told


@contextmanager
def shown(voice: Voice) -> Iterator[Told]:
    console = Console(stderr=True)
    columns = TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("")

        def told(stage: str, size: int, done: int, count: int) -> None:
            words = voice.label(f"lab-tune-stage-{stage}", steps=size)
            bar.update(task, description=words, completed=done, total=count)
            # Screening takes a moment for each variant, and all else takes seconds.
            if not console.is_terminal and (stage != "screen" or not done):
                console.out(f"{words} ({count})" if stage == "screen" else f"{words} ({done + 1}/{count})")

        yield told

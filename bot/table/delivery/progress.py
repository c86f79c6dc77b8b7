"""How far long work has come, for whoever waits for its answer."""

from collections.abc import Callable
from contextvars import ContextVar

# Set by whatever shows the answer, for the task that works it out. It is given the words to show, and must not wait.
listener: ContextVar[Callable[[str], None] | None] = ContextVar("progress", default=None)


def report(words: str) -> None:
    if listen := listener.get():
        listen(words)

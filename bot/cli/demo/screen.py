"""Posts in a terminal: a frame says DM or channel, and every control gets a number."""

import re
import sys
from collections.abc import Iterator

from rich.console import Console
from rich.panel import Panel
from rich.text import Text

from bot.narrative.markup import unmark
from bot.narrative.voice import Voice
from bot.table.base.posts import Dialog, Post
from rules.notes import Fact

Tap = tuple[str, list[str]]

_WIDTH = 88


class Screen:
    def __init__(self, voice: Voice) -> None:
        self._voice = voice
        self._console = Console(highlight=False, markup=False, emoji=False)
        # Numbers run on, so that an old button can still be tapped, as on Discord.
        self._taps: list[Tap] = []
        self._dialog: Dialog | None = None

    @property
    def awaits_text(self) -> bool:
        """Whether the next line fills in a dialog."""
        return self._dialog is not None

    def note(self, key: str, /, **facts: Fact) -> None:
        self._console.print(self._voice.label(key, **facts), style="italic")

    def show(self, post: Post, *, private: bool) -> None:
        self._dialog = post.dialog
        self._frame(post, "demo-dm" if private else "demo-channel", "magenta" if private else "green")

    def coach(self, post: Post) -> None:
        """What a real fight would not say has a frame of its own."""
        if post.text:
            self._frame(post, "demo-coach", "yellow")

    def _frame(self, post: Post, title_key: str, colour: str) -> None:
        text = Text(unmark(post.text))
        if post.dialog:
            text.append(self._voice.label("demo-dialog", box=post.dialog.boxes[0].label))
        for select in post.selects:
            text.append(f"\n\n{select.title}", "bold")
            for option in select.options:
                text.append("\n" + self._numbered(option.label + " ✓" * option.chosen, select.action, option.value))
        if buttons := [each for each in post.buttons if each.style != "link"]:
            text.append("\n\n" + "   ".join(self._numbered(each.label, each.action) for each in buttons), "cyan")
        title = Text(self._voice.label(title_key))
        width = min(_WIDTH, self._console.width)
        self._console.print(Panel(text, title=title, title_align="left", border_style=colour, width=width))

    def _numbered(self, label: str, action: str, *values: str) -> str:
        self._taps.append((action, list(values)))
        return f"[{len(self._taps)}] {label}"

    def ask(self, typed: Iterator[str]) -> str | None:
        self._console.print("> ", end="")
        line = next(typed, None)
        if line is None or not sys.stdin.isatty():
            self._console.print(line or "")
        return line

    def tapped(self, line: str) -> Tap | None:
        """The tap that a line stands for: a control's number, or the text of an open dialog's first box."""
        if self._dialog:
            first, *others = self._dialog.boxes
            return self._dialog.action, [line[: first.limit], *(box.text for box in others)]
        number = re.fullmatch(r"\s*\[?([0-9]{1,6})\]?\s*", line)
        return self._taps[int(number[1]) - 1] if number and 0 < int(number[1]) <= len(self._taps) else None

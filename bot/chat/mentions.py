"""Commands that our wording names, as mentions: they can be clicked, whatever the language of the reader's client."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from discord import AppCommandOptionType

from bot.table.base.posts import MESSAGE_LIMIT, fitting

# Escapes and code blocks are matched only to be passed over: users' backticks come escaped.
_CODE = re.compile(r"\\.|```.*?```|`([^`\n]+)`", re.DOTALL)
_ID = re.compile(r"(</[\w -]+):\d+>")


class Mentions:
    def __init__(self) -> None:
        # By the words of a command, in each language.
        self._mentions: dict[tuple[str, ...], str] = {}

    def learn(self, commands: Sequence[Mapping[str, Any]], ids: Mapping[str, int]) -> None:
        """`commands` are as Discord is sent them, and `ids` are what it gave them, by name."""
        self._mentions = {
            words: f"</{path}:{ids[command['name']]}>"
            for command in commands
            if command["name"] in ids
            for words, path in _spellings(command)
        }

    def link(self, text: str) -> str:
        """A mention is longer than a name, so one that would overfill the message is left as it was written."""
        if "`/" not in text:
            return text
        linked, read = "", 0
        for code in _CODE.finditer(text):
            if mention := self._mention(code[1] or ""):
                start = linked + text[read : code.start()] + mention
                whole = start + text[code.end() :]
                if fitting(whole, MESSAGE_LIMIT) == whole:
                    linked, read = start, code.end()
        return linked + text[read:]

    def is_drawn_from(self, content: str, text: str) -> bool:
        """Whether a message holds this text, though it was sent before the commands had their present ids."""
        return _words(content) in (_words(text), _words(self.link(text)))

    def _mention(self, code: str) -> str | None:
        if not code.startswith("/"):
            return None
        words = code[1:].split(" ")
        # A command in a group, or else a command or a group alone.
        for length in (2, 1):
            if mention := self._mentions.get(tuple(words[:length])):
                options = " ".join(words[length:])
                return f"{mention} `{options}`" if options else mention
        return None


def _spellings(command: Mapping[str, Any]) -> Iterator[tuple[tuple[str, ...], str]]:
    """Each way to write a command or one of its subcommands, with the name that a mention takes."""
    for name in _names(command):
        yield (name,), command["name"]
        for option in command.get("options", ()):
            if option["type"] == AppCommandOptionType.subcommand.value:
                yield from (((name, each), f"{command['name']} {option['name']}") for each in _names(option))


def _names(command: Mapping[str, Any]) -> list[str]:
    return [command["name"], *command.get("name_localizations", {}).values()]


def _words(text: str) -> list[str]:
    return _ID.sub(r"\1>", text).split()

"""Making a slash command of a use case.

Its parameters without a default become the options, optional where None is allowed. The words are
Fluent messages: `command-<path>`, and `option-<path>-<name>` or else `option-<name>`, each with its `.name` in Russian.
"""

import inspect
from collections.abc import Callable, Iterable, Mapping
from types import NoneType
from typing import Any, get_args

import discord
from discord import app_commands
from discord.app_commands import Choice, Group, locale_str

from bot.chat.replies import caller_of, host_of, respond
from bot.narrative.voice import Voice
from bot.table.posts import MENU_LIMIT, File, Post, clip
from bot.table.table import Member, Role
from rules.notes import note

Completer = Callable[..., list[tuple[str, str]]]
# An option's fixed values, each with the key of its name, or the use case that suggests values.
Help = Mapping[str, str] | Completer

Slash = Callable[[str], app_commands.Command[Any, ..., None]]

_ENGLISH = Voice("en")
_NAME = 1
_PICKED = {Member: discord.User, Role: discord.Role, File: discord.Attachment}
SERVER = app_commands.AppCommandContext(guild=True)
ANYWHERE = app_commands.AppCommandContext(guild=True, dm_channel=True)


class Russian(app_commands.Translator):
    async def translate(self, string: locale_str, locale: discord.Locale, context: Any) -> str | None:
        if locale is not discord.Locale.russian or "key" not in string.extras:
            return None
        return Voice("ru").say(note(string.extras["key"]), string.extras.get("variant", 0))


def _name(name: str, key: str) -> locale_str:
    return locale_str(name, key=key, variant=_NAME)


def _words(key: str) -> locale_str:
    return locale_str(_ENGLISH.label(key), key=key)


def group(name: str, commands: Iterable[Slash]) -> Group:
    key = f"command-{name}"
    made = Group(name=_name(name, key), description=_words(key), allowed_contexts=SERVER)
    for command in commands:
        made.add_command(command(f"{name}-"))
    return made


def slash(name: str, use_case: Callable[..., Post], /, **helps: Help) -> Slash:
    """The command, once it is told the path of its group."""

    def make(prefix: str) -> app_commands.Command[Any, ..., None]:
        options = _options(use_case)

        async def callback(interaction: discord.Interaction, **given: Any) -> None:
            await respond(interaction, use_case, *(given[option.name] for option in options))

        first = inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_ONLY, annotation=discord.Interaction)
        callback.__signature__ = inspect.Signature([first, *options])  # type: ignore[attr-defined]
        for option in options:
            _describe(callback, option.name, f"{prefix}{name}", helps.get(option.name))
        key = f"command-{prefix}{name}"
        return app_commands.Command(
            name=_name(name, key),
            description=_words(key),
            callback=callback,
            allowed_contexts=None if prefix else ANYWHERE,
        )

    return make


def _options(use_case: Callable[..., Any]) -> list[inspect.Parameter]:
    _, *parameters = inspect.signature(use_case).parameters.values()
    return [
        each.replace(
            kind=each.KEYWORD_ONLY,
            default=None if NoneType in get_args(each.annotation) else each.empty,
            annotation=_PICKED.get((get_args(each.annotation) or [each.annotation])[0], each.annotation),
        )
        for each in parameters
        if each.default is each.empty
    ]


def _describe(callback: Any, option: str, path: str, helper: Help | None) -> None:
    key = f"option-{path}-{option}" if _ENGLISH.knows(f"option-{path}-{option}") else f"option-{option}"
    app_commands.rename(**{option: _name(option, key)})(callback)
    app_commands.describe(**{option: _words(key)})(callback)
    if isinstance(helper, Mapping):
        choices = [Choice(name=_words(label), value=value) for value, label in helper.items()]
        app_commands.choices(**{option: choices})(callback)
    elif helper:
        app_commands.autocomplete(**{option: _completing(helper)})(callback)


def _completing(completer: Completer) -> Any:
    # After what has been typed, a completer names the other options that it depends on.
    _, *others = _options(completer)

    async def complete(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
        if host_of(interaction).throttle.excess(interaction.user.id):
            return []
        filled = [getattr(interaction.namespace, other.name) for other in others]
        found = await host_of(interaction).table.answer(caller_of(interaction), completer, typed, *filled)
        # A refusal suggests nothing, and a value is never cut into another one.
        fitting = [] if isinstance(found, Post) else [each for each in found if clip(each[1], 100) == each[1]]
        return [Choice(name=clip(label, 100), value=value) for label, value in fitting[:MENU_LIMIT]]

    return complete

"""Making a slash command of a use case.

Its parameters become the options, optional where None is allowed; one with a default only if it is given help.
The words are Fluent messages:
`command-<path>`, and `option-<path>-<name>` or else `option-<name>`, each with its `.name` in Russian.
"""

import inspect
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import replace
from types import NoneType
from typing import Any, get_args

import discord
from discord import app_commands
from discord.app_commands import Choice, Group, locale_str

from bot.chat import access
from bot.chat.network.failures import NETWORK, log_failure
from bot.chat.replies import caller_of, host_of, respond_with, run_use_case
from bot.narrative.voice import Voice
from bot.table.base.caller import Caller, Member, Role
from bot.table.base.posts import MENU_LIMIT, File, Post, clip, paragraphs
from bot.table.base.runner import Table
from bot.table.delivery import failures
from rules.notes import Note, note

Completer = Callable[..., list[tuple[str, str]]]
# An option's fixed values, each with the key of its name, or the use case that suggests values.
Help = Mapping[str, str] | Completer

Slash = Callable[[str], app_commands.Command[Any, ..., None]]

_ENGLISH = Voice("en")
_NAME = 1
_PICKED = {Member: discord.User, Role: discord.Role, File: discord.Attachment}
SERVER = app_commands.AppCommandContext(guild=True)
ANYWHERE = app_commands.AppCommandContext(guild=True, dm_channel=True)
# Installed by a user, the bot would get commands in servers where it cannot post.
_SERVER_INSTALL = app_commands.AppInstallationType(guild=True, user=False)
# The commands after which the bot posts in the channel where they were given.
_START_POSTING = {
    "campaign-create",
    "campaign-import",
    "campaign-move",
    "fight-open",
    "fight-restore",
    "mission-launch",
}
# An order's suggestions are their own labels, and it must not lose its turn to a look-up.
_TAKEN_AS_TYPED = {"order"}
_CHOICE_LIMIT = 100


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
    made = Group(
        name=_name(name, key), description=_words(key), allowed_contexts=SERVER, allowed_installs=_SERVER_INSTALL
    )
    for command in commands:
        made.add_command(command(f"{name}-"))
    return made


def slash(name: str, use_case: Callable[..., Post], /, **helps: Help) -> Slash:
    """The command, once it is told the path of its group."""

    def make(prefix: str) -> app_commands.Command[Any, ..., None]:
        options, path = _options(use_case, helps), f"{prefix}{name}"

        async def work(interaction: discord.Interaction, caller: Caller, given: dict[str, Any]) -> Post:
            table = host_of(interaction).table
            warning = await _check_access(interaction, caller) if path in _START_POSTING else None
            if path not in _TAKEN_AS_TYPED:
                given = await _values_meant(table, caller, helps, given)
            post = await run_use_case(table, caller, use_case, [given[option.name] for option in options])
            if warning is None:
                return post
            worded = await table.answer(caller, failures.explain, warning)
            return replace(post, text=paragraphs(post.text, worded.text))

        async def callback(interaction: discord.Interaction, **given: Any) -> None:
            await respond_with(interaction, lambda caller: work(interaction, caller, given))

        first = inspect.Parameter("interaction", inspect.Parameter.POSITIONAL_ONLY, annotation=discord.Interaction)
        callback.__signature__ = inspect.Signature([first, *options])  # type: ignore[attr-defined]
        for option in options:
            _describe(callback, option.name, path, helps.get(option.name))
        key = f"command-{path}"
        return app_commands.Command(
            name=_name(name, key),
            description=_words(key),
            callback=callback,
            allowed_contexts=None if prefix else ANYWHERE,
            allowed_installs=None if prefix else _SERVER_INSTALL,
        )

    return make


async def _check_access(interaction: discord.Interaction, caller: Caller) -> Note | None:
    try:
        warning = await access.check(interaction)
    except NETWORK as error:
        # If the thread does turn out to be closed, the courier tells the GMs.
        log_failure("looking at a thread", error)
        return None
    # What was held while the channel was closed would keep back all that follows.
    await host_of(interaction).table.answer(caller, failures.release, caller.channel_id)
    return warning


async def _values_meant(
    table: Table, caller: Caller, helps: Mapping[str, Help], given: Mapping[str, Any]
) -> dict[str, Any]:
    """Discord sends a suggestion's label instead of its value when the command was edited or pasted."""
    meant = dict(given)
    # The command keeps its place in the line meanwhile, so that no deadline overtakes it.
    arrival = table.arrivals.open(caller.user_id, caller.arrived_at or table.clock())
    try:
        for name, helper in helps.items():
            if callable(helper) and meant.get(name):
                meant[name] = await _value_meant(table, caller, helper, meant[name], meant)
    finally:
        table.arrivals.close(arrival)
    return meant


async def _value_meant(table: Table, caller: Caller, completer: Completer, sent: str, given: Mapping[str, Any]) -> str:
    _, *others = _options(completer)
    filled = [given.get(other.name) for other in others]
    found = await table.answer(caller, completer, sent.removesuffix("…"), *filled)
    if isinstance(found, Post) or any(value == sent for _, value in found):
        return sent
    values = {value for label, value in found if clip(label, _CHOICE_LIMIT) == sent}
    return values.pop() if len(values) == 1 else sent


def _options(use_case: Callable[..., Any], helped: Container[str] = ()) -> list[inspect.Parameter]:
    _, *parameters = inspect.signature(use_case).parameters.values()
    return [
        each.replace(
            kind=each.KEYWORD_ONLY,
            default=None if NoneType in get_args(each.annotation) else each.empty,
            annotation=_PICKED.get((get_args(each.annotation) or [each.annotation])[0], each.annotation),
        )
        for each in parameters
        if each.default is each.empty or each.name in helped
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
        fitting = [] if isinstance(found, Post) else [each for each in found if clip(each[1], _CHOICE_LIMIT) == each[1]]
        return [Choice(name=clip(label, _CHOICE_LIMIT), value=value) for label, value in fitting[:MENU_LIMIT]]

    return complete

"""Help and usage errors in the user's language: Typer's own are English only."""

import re
from typing import Any

from typer import TyperException
from typer.core import TyperCommand, TyperGroup, TyperOption

from bot.cli.terminal import system_language
from bot.narrative.voice import LANGUAGES, Language, Voice
from rules.notes import Note, Refusal, note


def split_language(arguments: list[str]) -> tuple[Language, list[str]]:
    """The language, and the arguments without --lang. It is needed before Typer reads them, for help and errors."""
    language, rest = system_language(), []
    words = iter(arguments)
    for word in words:
        option, joined, value = word.partition("=")
        if option != "--lang":
            rest.append(word)
            continue
        value = value if joined else next(words, "")
        code = re.split(r"[-_.]", value.casefold())[0]
        if code not in LANGUAGES:
            raise Refusal("cli-bad-language", value=value, known=LANGUAGES)
        language = code
    return language, rest


class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(self, ctx, formatter)


class Group(TyperGroup):
    def resolve_command(self, ctx: Any, args: list[str]) -> tuple[str | None, Any, list[str]]:
        # Typer's own error holds the unknown name only inside an English sentence.
        if self.get_command(ctx, args[0]) is None:
            raise Refusal("cli-mistake", cause=note("cli-unknown-command", name=args[0]), command=ctx.command_path)
        return super().resolve_command(ctx, args)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(self, ctx, formatter)


def _write_help(command: Command | Group, ctx: Any, formatter: Any) -> None:
    """Each `help` given to Typer in main.py is a message key, which is put into words here."""
    say = ctx.obj.label if isinstance(ctx.obj, Voice) else Voice(system_language()).label
    commands = command.commands if isinstance(command, Group) else {}
    arguments = [_name(each) for each in command.params if not isinstance(each, TyperOption)]
    usage = [ctx.command_path, *(["COMMAND"] if commands else arguments), "[OPTIONS]"]
    formatter.write_text(say("cli-usage", usage=" ".join(usage)))
    formatter.write_paragraph()
    formatter.write_text(say(str(command.help)))
    if commands:
        with formatter.section(say("cli-commands")):
            formatter.write_dl([(name, say(str(each.help))) for name, each in commands.items()])
    rows = [(_name(each), str(getattr(each, "help", ""))) for each in command.params]
    rows += [(f"--lang {'|'.join(LANGUAGES)}", "cli-help-lang"), ("--help", "cli-help-help")]
    with formatter.section(say("cli-options")):
        formatter.write_dl([(name, say(key)) for name, key in rows])


def _name(parameter: Any) -> str:
    words = [parameter.opts[0] if isinstance(parameter, TyperOption) else None, parameter.metavar]
    return " ".join(filter(None, words))


def mistake(error: TyperException) -> Note:
    """What was wrong with the arguments. Typer does not export its errors' classes, so their names are compared."""
    kind = type(error).__name__
    parameter, option = getattr(error, "param", None), getattr(error, "option_name", "")
    if kind == "MissingParameter" and parameter:
        cause = note("cli-missing", name=_name(parameter))
    elif kind == "NoSuchOption":
        cause = note("cli-unknown-option", name=option)
    elif parameter or option:
        cause = note("cli-bad-value", name=option or _name(parameter))
    else:
        cause = note("cli-bad-arguments")
    context = getattr(error, "ctx", None)
    return note("cli-mistake", cause=cause, command=context.command_path if context else "sealed-orders")

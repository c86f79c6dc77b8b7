"""The `sealed-orders` command. Each subcommand imports what it needs, so `play` never waits for discord.py."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Context, Option

from bot.cli.terminal import BAD_INPUT, complain, ensure_stdin, show, system_language, use_utf8
from bot.cli.usage import Command, Group, mistake, split_language
from bot.narrative.voice import Voice
from rules.notes import Refusal

# Typer's tracebacks can print local variables, and the token is one.
app = typer.Typer(cls=Group, help="cli-help", add_completion=False, pretty_exceptions_enable=False)

AsJson = Annotated[bool, Option("--json", help="cli-help-json")]


@app.command("run", cls=Command, help="cli-help-run")
def _run(ctx: Context, no_demo: Annotated[bool, Option("--no-demo", help="cli-help-no-demo")] = False) -> int:
    from bot.cli.host.run import run

    return run(ctx.obj, offer_demo=not no_demo)


@app.command("backup", cls=Command, help="cli-help-backup")
def _backup(
    ctx: Context,
    path: Annotated[Path | None, Argument(metavar="[FILE]", readable=False, help="cli-help-backup-file")] = None,
) -> int:
    from bot.cli.host.backup import backup

    return backup(path, ctx.obj)


@app.command("restore", cls=Command, help="cli-help-restore")
def _restore(
    ctx: Context,
    path: Annotated[Path | None, Argument(metavar="FILE", readable=False, help="cli-help-restore-file")] = None,
    as_is: Annotated[bool, Option("--as-is", help="cli-help-as-is")] = False,
    in_place: Annotated[bool, Option("--in-place", help="cli-help-in-place")] = False,
) -> int:
    from bot.cli.host.restore import restore

    if in_place == (path is not None) or (in_place and as_is):
        raise Refusal("restore-arguments")
    return restore(path, ctx.obj, as_is=as_is)


@app.command("doctor", cls=Command, help="cli-help-doctor")
def _doctor(ctx: Context) -> int:
    from bot.cli.host.doctor import doctor

    return doctor(ctx.obj)


@app.command("health", cls=Command, help="cli-help-health")
def _health(ctx: Context) -> int:
    from bot.cli.host.health import health

    return health(ctx.obj)


@app.command("demo", cls=Command, help="cli-help-demo")
def _demo(
    ctx: Context,
    system: Annotated[str, Option("--system", metavar="GAME", help="cli-help-system")] = "aerial",
    seed: Annotated[str | None, Option("--seed", metavar="TEXT", help="cli-help-seed")] = None,
    temperament: Annotated[str | None, Option("--temperament", metavar="NAME", help="cli-help-temperament")] = None,
) -> None:
    from bot.cli.demo.duel import demo
    from rules.scenario.file import game_named

    demo(ctx.obj.language, game_named(system).key, seed, temperament)


@app.command("play", cls=Command, help="cli-help-play")
def _play(
    ctx: Context,
    paths: Annotated[list[Path], Argument(metavar="FILE...", readable=False, help="cli-help-files")],
    as_json: AsJson = False,
    rolls: Annotated[bool, Option("--rolls", help="cli-help-rolls")] = False,
) -> int:
    from bot.cli.tools.play import play

    return play(paths, ctx.obj, as_json=as_json, with_rolls=rolls)


@app.command("check", cls=Command, help="cli-help-check")
def _check(
    ctx: Context,
    path: Annotated[Path, Argument(metavar="FILE", readable=False, help="cli-help-file")],
    name: Annotated[str, Option("--as", metavar="NAME", help="cli-help-as")],
    as_json: AsJson = False,
    jsonl: Annotated[bool, Option("--jsonl", help="cli-help-jsonl")] = False,
) -> None:
    from bot.cli.tools.check import check

    check(path, name, ctx.obj, as_json=as_json, jsonl=jsonl)


@app.command("party", cls=Command, help="cli-help-party")
def _party(
    ctx: Context,
    path: Annotated[Path, Argument(metavar="FILE", readable=False, help="cli-help-party-file")],
    system: Annotated[str, Option("--system", metavar="GAME", help="cli-help-system")] = "aerial",
    as_json: AsJson = False,
) -> int:
    from bot.cli.tools.party import party

    return party(path, system, ctx.obj, as_json=as_json)


@app.command("odds", cls=Command, help="cli-help-odds")
def _odds(
    ctx: Context,
    path: Annotated[Path, Argument(metavar="FILE", readable=False, help="cli-help-odds-file")],
    as_json: AsJson = False,
) -> int:
    from bot.cli.tools.odds import odds

    return odds(path, ctx.obj, as_json=as_json)


@app.command("forecast", cls=Command, help="cli-help-forecast")
def _forecast(
    ctx: Context,
    path: Annotated[Path, Argument(metavar="FILE", readable=False, help="cli-help-forecast-file")],
    fights: Annotated[int, Option("--fights", metavar="N", help="cli-help-forecast-fights")] = 200,
    party: Annotated[str | None, Option("--party", metavar="N|NAMES", help="cli-help-forecast-party")] = None,
    as_json: AsJson = False,
) -> int:
    from bot.cli.tools.forecast import forecast

    return forecast(path, fights, party, ctx.obj, as_json=as_json)


# In "2d6 -1" the last word is not an option.
@app.command("roll", cls=Command, help="cli-help-roll", context_settings={"ignore_unknown_options": True})
def _roll(
    ctx: Context, words: Annotated[list[str], Argument(metavar="EXPR", help="cli-help-dice")], as_json: AsJson = False
) -> None:
    from bot.cli.tools.roll import roll

    roll(" ".join(words), ctx.obj, as_json=as_json)


@app.command("verify", cls=Command, help="cli-help-verify")
def _verify(
    ctx: Context,
    path: Annotated[Path, Argument(metavar="FILE", readable=False, help="cli-help-exported")],
    as_json: AsJson = False,
) -> int:
    from bot.cli.tools.verify import verify

    return verify(path, ctx.obj, as_json=as_json)


@app.command("replay", cls=Command, help="cli-help-replay")
def _replay(
    ctx: Context,
    path: Annotated[Path, Argument(metavar="FILE", readable=False, help="cli-help-file")],
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", readable=False, help="cli-help-replay-output")
    ] = None,
    names: Annotated[list[str] | None, Option("--as", metavar="NAME", help="cli-help-replay-as")] = None,
    gm: Annotated[bool, Option("--gm", help="cli-help-replay-gm")] = False,
) -> int:
    from bot.cli.tools.replay import replay

    return replay(path, output, names or [], ctx.obj, gm=gm)


lab = typer.Typer(cls=Group, help="cli-help-lab")
app.add_typer(lab, name="lab")

LabCatalog = Annotated[Path | None, Option("--catalog", metavar="FILE", readable=False, help="cli-help-lab-catalog")]
LabPreset = Annotated[str, Option("--preset", metavar="NAME", help="cli-help-lab-preset")]
ShieldCap = Annotated[str, Option("--shield-cap", metavar="after|before", help="cli-help-lab-cap")]
FailedShield = Annotated[str, Option("--failed-shield", metavar="holds|drops", help="cli-help-lab-failed")]


@lab.callback(invoke_without_command=True)
def _lab(ctx: Context) -> None:
    if not ctx.invoked_subcommand:
        show(ctx.get_help())


@lab.command("duel", cls=Command, help="cli-help-lab-duel")
def _lab_duel(
    ctx: Context,
    orb: Annotated[str, Option("--orb", metavar="ORB", help="cli-help-lab-orb")] = "training",
    vs: Annotated[str, Option("--vs", metavar="ORB", help="cli-help-lab-vs")] = "training",
    no_overheat: Annotated[bool, Option("--no-overheat", help="cli-help-lab-no-overheat")] = False,
    no_moves: Annotated[bool, Option("--no-moves", help="cli-help-lab-no-moves")] = False,
    cap: ShieldCap = "after",
    failed: FailedShield = "holds",
    catalog: LabCatalog = None,
    preset: LabPreset = "author",
    save: Annotated[Path | None, Option("--save", metavar="FILE", readable=False, help="cli-help-lab-save")] = None,
    as_json: AsJson = False,
) -> None:
    from bot.cli.tools.lab import duel
    from bot.cli.tools.lab_numbers import Source

    duel(
        (orb, vs),
        {"shield_cap": cap, "failed_shield": failed},
        ctx.obj,
        overheat=not no_overheat,
        moves=not no_moves,
        save=save,
        as_json=as_json,
        source=Source(preset, catalog),
    )


@lab.command("report", cls=Command, help="cli-help-lab-report")
def _lab_report(
    ctx: Context,
    path: Annotated[Path, Argument(metavar="[FILE]", readable=False, help="cli-help-lab-file")] = Path("lab.html"),
    seed: Annotated[str, Option("--seed", metavar="TEXT", help="cli-help-seed")] = "1",
    full: Annotated[bool, Option("--full", help="cli-help-lab-full")] = False,
    catalog: LabCatalog = None,
    preset: LabPreset = "author",
) -> None:
    from bot.cli.tools.lab import report
    from bot.cli.tools.lab_numbers import Source

    report(path, ctx.obj, seed=seed, full=full, source=Source(preset, catalog))


@lab.command("tune", cls=Command, help="cli-help-lab-tune")
def _lab_tune(
    ctx: Context,
    path: Annotated[Path, Argument(metavar="[FILE]", readable=False, help="cli-help-lab-tuned")] = Path("variant.toml"),
    skill: Annotated[str, Option("--skill", metavar="RANGE", help="cli-help-lab-skill")] = "0.72-0.80",
    rounds: Annotated[str, Option("--rounds", metavar="RANGE", help="cli-help-lab-rounds")] = "3-8",
    both_down: Annotated[str, Option("--both-down", metavar="RANGE", help="cli-help-lab-both-down")] = "0-35%",
    overheats: Annotated[str, Option("--overheats", metavar="RANGE", help="cli-help-lab-overheats")] = "0-95%",
    keep: Annotated[list[str] | None, Option("--keep", metavar="NAMES", help="cli-help-lab-keep")] = None,
    steps: Annotated[int, Option("--steps", metavar="N", help="cli-help-lab-steps")] = 8,
    minutes: Annotated[float, Option("--minutes", metavar="N", help="cli-help-lab-minutes")] = 25,
    orb: Annotated[str, Option("--orb", metavar="ORB", help="cli-help-lab-both-orbs")] = "training",
    cap: ShieldCap = "after",
    failed: FailedShield = "holds",
    catalog: LabCatalog = None,
    preset: LabPreset = "author",
    as_json: AsJson = False,
) -> None:
    from bot.cli.tools.lab_numbers import Source
    from bot.cli.tools.lab_tune import Request, tune

    aim = {"skill": skill, "rounds": rounds, "both_down": both_down, "overheats": overheats}
    request = Request(aim, orb, {"shield_cap": cap, "failed_shield": failed}, keep or [], steps, minutes)
    tune(path, request, Source(preset, catalog), ctx.obj, as_json=as_json)


def execute(arguments: list[str]) -> int:
    """Carry out a command line and give its exit status."""
    ensure_stdin()
    voice = Voice(system_language())
    try:
        language, arguments = split_language(arguments)
        voice = Voice(language)
        return app(arguments or ["--help"], prog_name="sealed-orders", obj=voice, standalone_mode=False) or 0
    except Refusal as refusal:
        complain(voice, refusal.note)
    except typer.TyperException as error:
        complain(voice, mistake(error))
    return BAD_INPUT


def main() -> None:
    use_utf8()
    sys.exit(execute(sys.argv[1:]))

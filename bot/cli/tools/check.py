"""`sealed-orders check`: how each line of standard input is read as an order."""

import sys
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import TypeAdapter, ValidationError

from bot import files
from bot.cli.terminal import show, show_json
from bot.games.checks import check_games
from bot.narrative.voice import Voice
from rules.battle import Battle, Declaration
from rules.editing.patches import name_in
from rules.notes import Lines, Refusal, Unclear, note
from rules.posts.conditions import holds
from rules.posts.plans import Plan
from rules.posts.reader import read_post
from rules.posts.reading import Proposal
from rules.scenario.file import opening, scenario_from
from rules.system import Game, Json

_STRING = TypeAdapter(str)


class Verdict(NamedTuple):
    status: Literal["ok", "ask", "refused"]
    remarks: Lines
    order: Declaration | None = None
    story: str = ""
    proposals: tuple[Proposal, ...] = ()


def check(path: Path, written_name: str, voice: Voice, *, as_json: bool, jsonl: bool = False) -> None:
    check_games(shipped=False)
    try:
        scenario = scenario_from(files.open_large(path))
        battle = opening(scenario)
        name = name_in(battle, written_name)
    except Refusal as refusal:
        raise Refusal("file-in", path=str(path), cause=refusal.note) from None
    game, voice = scenario.game, Voice(voice.language, battle.fighters, scenario.game)
    for line in files.lines(sys.stdin.buffer):
        try:
            verdict = verdict_on(_STRING.validate_json(line) if jsonl else line, game, battle, name)
        except ValidationError:
            verdict = Verdict("refused", [note("cli-check-not-a-string")])
        if as_json:
            show_json(answer(verdict, game, battle, name, voice))
        else:
            remarks = [*verdict.remarks, *_listed(verdict.proposals, game)]
            show(f"{voice.label(f'cli-check-{verdict.status}')} {_one_line(remarks, voice)}")


def answer(verdict: Verdict, game: Game, battle: Battle[Any], name: str, voice: Voice) -> Json:
    """A line of `check --json`."""

    def sealed(order: Declaration, story: str) -> Json:
        return {"status": "ok", **game.order_summary(order, battle, name), **({"post": story} if story else {})}

    if verdict.order is not None:
        return sealed(verdict.order, verdict.story)
    said: Json = {"status": verdict.status, "message": _one_line(verdict.remarks, voice)}
    if verdict.status == "ask":
        said["proposals"] = [sealed(each.plan.order, "") for each in verdict.proposals]
        said["skipped"] = list(verdict.proposals[0].skipped) if verdict.proposals else []
    return said


def _one_line(remarks: Lines, voice: Voice) -> str:
    return " ".join(" ".join(map(voice.plain, remarks)).split())


def _listed(proposals: tuple[Proposal, ...], game: Game) -> Lines:
    listed = [
        note("cli-check-proposal", number=number, order=game.words(each.plan.order))
        for number, each in enumerate(proposals, 1)
    ]
    if proposals and proposals[0].skipped:
        listed.append(note("cli-check-skipped", words=" ".join(proposals[0].skipped)))
    return listed


def verdict_on(text: str, game: Game, battle: Battle[Any], name: str) -> Verdict:
    """What the bot would do about the open round, on getting this message."""
    intent = next((each for each in read_post(game, text, battle, name).intents if each.when == "now"), None)
    if intent is None or intent.cancels:
        return Verdict("ask", [note("cli-check-cancels" if intent else "cli-check-not-now")])
    wish = None
    try:
        if intent.plan is None:
            raise intent.doubt or Unclear("ask-action")
        plan = intent.plan
        wish = plan.order if plan.condition is None or holds(game, plan.condition, battle, name) else plan.otherwise
        if wish is None:
            raise Unclear("cli-check-not-now")
        order = game.validate(wish, battle, name)
    except Unclear as unclear:
        return Verdict("ask", [unclear.note], proposals=intent.proposals)
    except Refusal as refusal:
        return Verdict("refused", [refusal.note, *_suggestion(wish, game, battle, name)])
    risks = game.risks(order, battle, name)
    # Overheating is a gamble that players take on purpose; a shot at an ally is more often a slip.
    if doubts := [risk for risk in risks if risk.key == "risk-friendly-fire"]:
        return Verdict("ask", doubts, proposals=(Proposal(Plan(order), story=intent.story),))
    return Verdict("ok", [note("cli-check-order", order=game.words(order)), *risks], order, intent.story)


def _suggestion(wish: Any, game: Game, battle: Battle[Any], name: str) -> Lines:
    if not battle[name].in_fight:
        return []
    order = game.fallback(battle, name) if wish is None else game.suggest(wish, battle, name)
    return [note("cli-check-try", order=game.words(order))]

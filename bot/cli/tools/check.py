"""`sealed-orders check`: how each line of standard input is read as an order."""

import sys
from pathlib import Path
from typing import Any

from bot import files
from bot.cli.terminal import show, show_json
from bot.games.checks import check_games
from bot.narrative.voice import Voice
from rules.battle import Battle
from rules.editing.patches import name_in
from rules.notes import Lines, Refusal, Unclear, note
from rules.scenario.file import opening, scenario_from
from rules.system import Game


def check(path: Path, written_name: str, voice: Voice, *, as_json: bool) -> None:
    check_games(shipped=False)
    try:
        scenario = scenario_from(files.open_large(path))
        battle = opening(scenario)
        name = name_in(battle, written_name)
    except Refusal as refusal:
        raise Refusal("file-in", path=str(path), cause=refusal.note) from None
    game, voice = scenario.game, Voice(voice.language, battle.fighters, scenario.game)
    for line in files.lines(sys.stdin.buffer):
        status, order, remarks = _read(line, game, battle, name)
        if as_json and status == "ok":
            show_json({"status": status, **game.order_summary(order, battle, name)})
            continue
        message = " ".join(" ".join(map(voice.plain, remarks)).split())
        if as_json:
            show_json({"status": status, "message": message})
        else:
            show(f"{voice.label(f'cli-check-{status}')} {message}")


def _read(text: str, game: Game, battle: Battle[Any], name: str) -> tuple[str, Any, Lines]:
    """The status, the order if it stands, and what to say about it."""
    wish = None
    try:
        wish = game.parse(text, battle, name)
        order = game.validate(wish, battle, name)
    except Unclear as unclear:
        return "ask", None, [unclear.note]
    except Refusal as refusal:
        return "refused", None, [refusal.note, *_suggestion(wish, game, battle, name)]
    risks = game.risks(order, battle, name)
    # Overheating is a gamble that players take on purpose; a shot at an ally is more often a slip.
    if doubts := [risk for risk in risks if risk.key == "risk-friendly-fire"]:
        return "ask", None, doubts
    return "ok", order, [note("cli-check-order", order=game.words(order)), *risks]


def _suggestion(wish: Any, game: Game, battle: Battle[Any], name: str) -> Lines:
    if not battle[name].in_fight:
        return []
    order = game.fallback(battle, name) if wish is None else game.suggest(wish, battle, name)
    return [note("cli-check-try", order=game.words(order))]

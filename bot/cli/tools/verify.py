"""`sealed-orders verify`: an exported fight, recomputed from its seeds and orders."""

from pathlib import Path

from bot import files
from bot.cli.terminal import FAILED, refuse_file, show, show_json
from bot.games.checks import check_games
from bot.narrative.markup import unmark
from bot.narrative.verdict import in_full
from bot.narrative.voice import Voice
from rules.notes import Refusal
from rules.scenario import verification
from rules.scenario.file import scenario_from
from rules.system import Json


def verify(path: Path, voice: Voice, *, as_json: bool) -> int:
    check_games(shipped=False)
    try:
        verdict = verification.verify(scenario_from(files.open_large(path)))
    except Refusal as refusal:
        return refuse_file(voice, path, refusal.note, as_json=as_json)
    if as_json:
        show_json(_summary(verdict, voice))
    else:
        show(unmark(in_full(verdict, voice)))
    return 0 if verdict.ok else FAILED


def _summary(verdict: verification.Verdict, voice: Voice) -> Json:
    def findings(part: verification.Verdict | verification.Checked) -> Json:
        return {"failures": list(map(voice.plain, part.failures)), "remarks": list(map(voice.plain, part.remarks))}

    rounds = [
        {"round": each.number, "commitment": each.commitment, "dice": each.dice, **findings(each)}
        for each in verdict.rounds
    ]
    return {"ok": verdict.ok, "rounds": rounds, **findings(verdict)}

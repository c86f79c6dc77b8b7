"""`sealed-orders roll`: dice in the terminal."""

import secrets
from typing import Any

from bot.cli.terminal import show, show_json
from bot.narrative.voice import Voice
from rules.dice.notation import parse
from rules.dice.throws import Throw, seeded, throw


def roll(text: str, voice: Voice, *, as_json: bool) -> None:
    thrown = throw(parse(text), seeded(secrets.token_hex(16)))
    if as_json:
        show_json(_described(thrown))
    else:
        show(voice.plain(thrown.told()))


def _described(thrown: Throw) -> dict[str, Any]:
    dice = [
        {"notation": str(fall.pool), "sides": fall.pool.sides, "faces": fall.faces, "kept": fall.kept}
        for fall in thrown.falls
    ]
    described: dict[str, Any] = {
        "expression": thrown.notation,
        "total": thrown.total,
        "faces": thrown.faces,
        "dice": dice,
        "comment": thrown.formula.comment,
    }
    if thrown.rolls:
        described["rolls"] = [_described(each) for each in thrown.rolls]
    return described

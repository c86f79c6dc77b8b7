"""`sealed-orders roll`: dice in the terminal."""

import secrets

from bot.cli.terminal import show, show_json
from bot.narrative.voice import Voice
from rules.dice.notation import parse
from rules.dice.throws import seeded, throw


def roll(text: str, voice: Voice, *, as_json: bool) -> None:
    thrown = throw(parse(text), seeded(secrets.token_hex(16)))
    if not as_json:
        show(voice.plain(thrown.told()))
        return
    dice = [
        {"notation": str(fall.pool), "sides": fall.pool.sides, "faces": fall.faces, "kept": fall.kept}
        for fall in thrown.falls
    ]
    show_json({"expression": thrown.notation, "total": thrown.total, "dice": dice, "comment": thrown.formula.comment})

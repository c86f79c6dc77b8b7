"""Each token with its fighter's name and their targets, run on like text: a map's key, or the whole of a crowd."""

import string
from collections.abc import Iterator
from dataclasses import replace

from bot.pictures import parts
from bot.pictures.canvas import FAINT, INK, MARGIN, WIDTH, Canvas, Point, measure
from bot.pictures.tokens import Token, tokens_of
from rules.system import Json

_LINE = 19
_RADIUS = 7.5
_TOKEN = 18
_ARROW = 13
_GAP = 7
_TYPE = 10
_LONGEST_NAME = 84
_MOST_TARGETS = 3


def paint(plan: Json) -> Canvas:
    """For a fight so large that arrows would be a tangle."""
    tokens = tokens_of(plan)
    canvas = parts.round_canvas(plan, parts.TOP + height(plan, tokens) + MARGIN / 2)
    paint_on(canvas, plan, tokens, parts.TOP)
    return canvas


def named_once(tokens: dict[str, Token]) -> dict[str, Token]:
    """Once the key has said that G1 is Goblin 1, it need not say who G2 is."""
    explained, shorter = set(), {}
    for name, token in tokens.items():
        family = (token.side, token.name.rstrip(string.digits))
        is_numbered = token.name[-1].isdigit() and not token.portrait
        shorter[name] = replace(token, name="") if is_numbered and family in explained else token
        if is_numbered:
            explained.add(family)
    return shorter


def height(plan: Json, tokens: dict[str, Token]) -> float:
    return max((y + _LINE / 2 for _, (_, y) in _entries(plan, tokens)), default=0)


def paint_on(canvas: Canvas, plan: Json, tokens: dict[str, Token], top: float) -> None:
    for name, (x, below) in _entries(plan, tokens):
        token, y, blows = tokens[name], top + below, _blows(plan, name)
        token.paint(canvas, (x + _TOKEN / 2, y), radius=_RADIUS)
        x += _TOKEN + 1
        x += canvas.text((x, y), token.name, _TYPE, FAINT if token.out else INK, room=_LONGEST_NAME)
        for blow in blows[:_MOST_TARGETS]:
            hit = blow["hits"] > 0
            canvas.arrow([(x + 2, y), (x + _ARROW, y)], INK if hit else FAINT, hit=hit, head=5.5)
            tokens[blow["target"]].paint(canvas, (x + _ARROW + _TOKEN / 2, y), radius=_RADIUS)
            x += _ARROW + _TOKEN
        canvas.text((x, y), _untold(blows), _TYPE, FAINT)


def _blows(plan: Json, name: str) -> list[Json]:
    return sorted((blow for blow in plan["blows"] if blow["who"] == name), key=lambda blow: -blow["hits"])


def _untold(blows: list[Json]) -> str:
    return f"+{len(blows) - _MOST_TARGETS}" if len(blows) > _MOST_TARGETS else ""


def _entries(plan: Json, tokens: dict[str, Token]) -> Iterator[tuple[str, Point]]:
    """Where each fighter's entry starts. None is broken across lines."""
    x, y = float(MARGIN), _LINE / 2
    for name, token in tokens.items():
        blows = _blows(plan, name)
        if not (token.name or blows):
            continue
        width = _TOKEN + 1 + min(measure(token.name, _TYPE), _LONGEST_NAME)
        width += (_ARROW + _TOKEN) * len(blows[:_MOST_TARGETS]) + measure(_untold(blows), _TYPE)
        if x + width > WIDTH - MARGIN / 2:
            x, y = MARGIN, y + _LINE
        yield name, (x, y)
        x += width + _GAP

"""Slips where one layer names a thing of another: a phase, an order's field, a message's key, a button's arguments."""

import ast
import inspect
import re
from collections import Counter
from functools import cache
from typing import get_args, get_overloads

import pytest
from mypy import api

from bot.table.base.actions import action, menu_action
from bot.table.buttons import TAPS
from tests.support.paths import ROOT

# Calls whose first argument is a message's key.
SAYING = re.compile(r"note|Refusal|Unclear|(.*\.)?(_?voice|narrator|voice\.label|chronicle\.show(_instead)?)")
HYPHENATED = re.compile(r"[a-z]+(-[a-z_]+)+")
# Hyphenated words that are other programs' or our files', and no keys.
FOREIGN = re.compile(r"utf-.*|verify-(ca|full)|read-(only|write)|prefer-standby|long-work|personal-data|med-kit")
SOURCES = [path for package in ("bot", "rules") for path in (ROOT / package).rglob("*.py")]


@cache
def wording():
    return "\n".join(path.read_text("utf-8") for path in (ROOT / "bot").rglob("*.ftl") if "en" in path.parts[-3:])


@cache
def keys():
    return set(re.findall(r"(?m)^([a-z][\w-]*) *=", wording()))


@cache
def uses():
    return Counter(word for path in SOURCES for word in re.findall(r'"([a-z_-]+)"', path.read_text("utf-8")))


def is_accounted_for(word):
    """A key's end, a variant that the wording selects, or a name that two places in the source agree on."""
    if uses()[word] > 1 or FOREIGN.fullmatch(word) or f"[{word}]" in wording():
        return True
    # A storyteller knows an event by its key less the game's name.
    longer = {*keys(), *uses().keys() - {word}}
    return word.removeprefix("aerial-") in uses().keys() - {word} or any(
        f"-{each}".endswith(f"-{word}") for each in longer
    )


def patterns(node):
    """What an expression may come to, as regular expressions. Anything in an f-string's braces may be anything."""
    match node:
        case ast.Constant(value=str(text)):
            yield re.escape(text)
        case ast.JoinedStr(values=parts):
            yield "".join(re.escape(part.value) if isinstance(part, ast.Constant) else ".+" for part in parts)
        case ast.IfExp(body=first, orelse=second):
            yield from (*patterns(first), *patterns(second))


def unknown_keys(source):
    """Those that a call says, and hyphenated words anywhere, since a key is often handed on before it is said."""
    nodes = list(ast.walk(ast.parse(source)))
    calls = [node for node in nodes if isinstance(node, ast.Call) and node.args]
    said = [call.args[0] for call in calls if SAYING.fullmatch(ast.unparse(call.func))]
    wanted = {pattern for node in said for pattern in patterns(node)} - set(map(re.escape, keys()))
    unknown = {each.replace("\\", "") for each in wanted if not any(map(re.compile(each).fullmatch, keys()))}
    pieces = {id(part) for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values}
    texts = {str(node.value) for node in nodes if isinstance(node, ast.Constant) and id(node) not in pieces}
    return sorted(unknown | {text for text in texts if HYPHENATED.fullmatch(text) and not is_accounted_for(text)})


def test_every_key_in_the_source_has_its_wording():
    found = {str(path.relative_to(ROOT)): unknown_keys(path.read_text("utf-8")) for path in SOURCES}
    assert {path: unknown for path, unknown in found.items() if unknown} == {}


@pytest.mark.parametrize(
    "slip",
    [
        'raise Refusal("expird")',
        'call.voice.label("button-sael")',
        'voice("sealed" if done else "selaed")',
        'voice(f"baord-{group}")',
        'tell_gms(context, "time-is-upp")',
    ],
)
def test_a_misspelt_key_is_found(slip):
    assert len(unknown_keys(slip)) == 1


SLIPS = """
from bot.store.models import Seat
from bot.table.base.actions import action
from bot.table.fight.context import FightContext

def slips(context: FightContext, seat: Seat) -> None:
    print(context.round.phase == "open", context.sealed_order(seat).speech, action("withdraw", 1, 2, 3))
    print(context.round.phase == "opne")
    print(context.sealed_order(seat).spech)
    print(context.game.parse("", context.battle, seat.name).spech)
    print(action("withdraw", 1, 2))
    print(action("withdraw", 1, seat.name, 3))
    print(action("witdhraw", 1, 2, 3))
"""


def test_the_type_checker_finds_each_slip(monkeypatch, tmp_path):
    monkeypatch.chdir(ROOT)
    (tmp_path / "slips.py").write_text(SLIPS)
    # With the project's own settings, in the place of a module that nothing imports.
    report, _, _ = api.run(["--shadow-file", "bot/cli/main.py", str(tmp_path / "slips.py")])
    assert sorted(set(map(int, re.findall(r"main\.py:(\d+): error", report)))) == [8, 9, 10, 11, 12, 13]


@pytest.mark.parametrize("maker", [action, menu_action])
def test_what_a_verb_may_carry_is_what_its_use_case_takes(maker):
    for declared in get_overloads(maker):
        verbs, *carried = inspect.signature(declared).parameters.values()
        for verb in literals(verbs.annotation):
            _, *taken = inspect.signature(TAPS[verb]).parameters.values()
            assert len(carried) <= len(taken), verb
            for given, wanted in zip(carried, taken, strict=False):
                accepted = get_args(wanted.annotation) or [wanted.annotation]
                assert any(issubclass(each, given.annotation) for each in accepted), (verb, wanted.name)
            # Only text can follow, from a menu or a dialog. A seat's id is also picked in a menu.
            missing = [each for each in taken[len(carried) :] if each.default is each.empty]
            assert all("str" in str(each.annotation) or maker is menu_action for each in missing), verb


def test_every_verb_is_declared():
    overloads = (*get_overloads(action), *get_overloads(menu_action))
    assert {verb for each in overloads for verb in literals(each.__annotations__["verb"])} == TAPS.keys()


def literals(annotation):
    return [annotation] if isinstance(annotation, str) else [v for each in get_args(annotation) for v in literals(each)]

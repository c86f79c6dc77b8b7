"""docs/limits.md says what the code does, and going past a limit is refused in words that name it."""

import gzip
import pkgutil
import re
import tomllib

import pytest

from bot import files
from bot.narrative.voice import LANGUAGES, Voice
from bot.table.base.user_text import fighter_name, one_line
from bot.table.gm.squad_text import Address
from rules import homebrew
from rules.dice.notation import parse
from rules.dice.throws import seeded, throw
from rules.durations import DAY, seconds_in
from rules.games import GAMES
from rules.notes import Refusal
from rules.scenario.file import scenario_from
from rules.system import Arrangement
from tests.support.paths import ROOT

ROWS = re.findall(r"^\| (.+) \| ([\d,]+) \| `([\w.]+)` \|$", (ROOT / "docs/limits.md").read_text("utf-8"), re.MULTILINE)
STATED = {constant: int(number.replace(",", "")) for _, number, constant in ROWS}
UNITS = {"KB": 1024, "Days": DAY}
# Rules of a game, inner budgets, and bounds on one field that its own page or refusal gives.
UNLISTED = {
    *("MAX_MISSES", "MAX_MISSED", "MAX_OVERHEAT", "MAX_WORK", "MAX_DIGITS", "MAX_TOTAL", "MAX_PACKED"),
    *("MAX_ROW_NAME", "MAX_INJURIES", "MAX_LANES"),
}
AERIAL, FAIRY = GAMES["aerial"], GAMES["fairy-crisis"]


def test_the_page_gives_the_codes_numbers():
    actual = {name: pkgutil.resolve_name(name) / UNITS.get(what.split()[0], 1) for what, _, name in ROWS}
    assert actual == STATED


def test_the_page_leaves_no_limit_out():
    sources = [path for package in ("table", "narrative") for path in (ROOT / "bot" / package).rglob("*.py")]
    sources += [ROOT / "bot/files.py", *(ROOT / "rules").rglob("*.py")]
    declared = {name for path in sources for name in re.findall(r"^(MAX_\w+) =", path.read_text("utf-8"), re.MULTILINE)}
    assert declared - UNLISTED - {constant.rpartition(".")[2] for constant in STATED} == set()


def battle_of(game, count=2):
    battle = game.start({})
    for number in range(count):
        sheet = {"name": f"Troll {number}" if number else "Anna", "side": "B" if number else "A"}
        battle = battle.joined_by(game.fighter(sheet, game.catalog))
    return battle


def order(game, text):
    return game.parse(text, battle_of(game), "Anna")


def laid_out(arrangements):
    battle = battle_of(FAIRY)
    for arrangement in arrangements:
        battle = FAIRY.arrange(battle, arrangement, FAIRY.catalog).battle


def orbs(entries):
    return homebrew.checked_catalog(
        AERIAL, {"orb": {key: {"throughput": 2, "ceiling": 6} | more for key, more in entries}}
    )


# Each takes a size, and must be accepted at the limit and refused just past it.
TRIALS = {
    "rules.text.MAX_ORDER": lambda size: order(AERIAL, "evade 2".ljust(size)),
    "rules.text.MAX_PROSE": lambda size: order(FAIRY, f'pass "{"a" * size}"'),
    "bot.table.gm.squad_text.MAX_TEXT": lambda size: Address({1: "Troll"}).orders("a" * size, ["Troll"]),
    "rules.aerial.orders.parse.assembly.MAX_ATTACKS": lambda size: order(AERIAL, "attack #1 1; " * size),
    "rules.fairy_crisis.model.order.MAX_ACTIONS": lambda size: order(FAIRY, "punch #1 2; " * size),
    "rules.battle.MAX_FIGHTERS": lambda size: battle_of(AERIAL, size),
    "rules.battle.MAX_NAME": lambda size: fighter_name("я" * size),
    "bot.table.base.user_text.MAX_TITLE": lambda size: one_line("я" * size),
    "rules.durations.LONGEST": lambda size: seconds_in(f"{size}d"),
    "rules.fairy_crisis.model.battle.MAX_PLACES": lambda size: laid_out(Arrangement(f"hill {n}") for n in range(size)),
    "rules.fairy_crisis.gm.terrain.MAX_THINGS": lambda size: laid_out([Arrangement("hill", item="mine")] * size),
    "rules.homebrew.MAX_ENTRIES": lambda size: orbs((f"orb{number}", {}) for number in range(size)),
    "rules.homebrew.MAX_KEY": lambda size: orbs([("a" * size, {"name": "Orb"})]),
    "rules.homebrew.MAX_NAME": lambda size: orbs([("a", {"name": "a" * size})]),
    "rules.dice.notation.MAX_LENGTH": lambda size: parse("d6 #".ljust(size, "a")),
    "rules.dice.notation.MAX_DICE": lambda size: throw(parse(f"{size}d6"), seeded("limits")),
    "rules.dice.notation.MAX_SIDES": lambda size: parse(f"d{size}"),
    "rules.dice.notation.MAX_NUMBER": lambda size: parse(f"d6+{size}"),
    "rules.dice.notation.MAX_NESTING": lambda size: parse(f"{'(' * size}d6{')' * size}"),
    "bot.files.MAX_BYTES": lambda size: files.load(b"{}".ljust(size * 1024), "a.json"),
    "bot.files.MAX_DEPTH": lambda size: files.load(b".".join([b"a"] * size) + b" = 1", "a.toml"),
    "rules.scenario.file.MAX_STEPS": lambda size: scenario_from(
        {"system": "aerial", "fighters": [{}], "steps": [{}] * size}
    ),
}


@pytest.mark.parametrize("constant", TRIALS)
def test_a_limit_is_reached_and_not_passed(constant):
    limit = STATED[constant]
    TRIALS[constant](limit)
    with pytest.raises(Refusal) as refused:
        TRIALS[constant](limit + 1)
    for language in LANGUAGES:
        assert str(limit) in re.findall(
            r"\d+", re.sub(r"(?<=\d)[,\s](?=\d{3})", "", Voice(language).say(refused.value.note))
        )


@pytest.mark.parametrize("shape", ["{} = 1", "[{}]", "[[{}]]", "x = {{ {} = 1 }}", 'x = """\n"""" # "\n{} = 1'])
@pytest.mark.parametrize("part", ["a.", '"a".', "'a' . ", '"\\"".'])
def test_a_long_dotted_key_never_reaches_the_toml_reader(shape, part, monkeypatch):
    """Its work grows as the square of the key's length: a megabyte would take hours."""
    monkeypatch.setattr(tomllib, "loads", pytest.fail)
    with pytest.raises(Refusal, match="file-too-deep"):
        files.load(shape.format(part * 5000 + "a").encode(), "a.toml")


@pytest.mark.parametrize("shape", ['x = "{}"', "x = '{}'", 'x = """\n"{}"""', "x = '''\n'{}'''", "x = 1 # {}"])
def test_dots_in_a_text_are_no_nesting(shape):
    text = shape.format("a." * 100)
    assert files.load(text.encode(), "a.toml") == tomllib.loads(text)


@pytest.mark.parametrize("unit", ["я", ",я", '"', '\\"', "'''"])
def test_a_megabyte_in_one_line_is_refused(unit):
    """A pattern that backtracks over the line would never finish this."""
    with pytest.raises(Refusal, match="file-syntax"):
        files.load(b"x " + unit.encode() * (files.MAX_BYTES // 3 - 1), "a.toml")


async def test_a_small_gzip_cannot_hold_minutes_of_toml(club):
    packed = gzip.compress(b"a = [" + b"1," * files.MAX_BYTES + b"]")
    assert "larger than 1024 KB" in await club.gm.ask("campaign import", file=("saved.toml.gz", packed))

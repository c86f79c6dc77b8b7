"""Every module path and promised name of the first release still works."""

import inspect
import pkgutil
import subprocess
import sys
from importlib import import_module

import pytest

from rules.games import GAMES
from rules.released.old_names import MODULES, NAMES
from rules.scenario.file import joined
from tests.support.paths import ROOT

pytestmark = pytest.mark.filterwarnings("ignore:.* is now :DeprecationWarning")

LINES = (ROOT / "tests/support/released/names.txt").read_text("utf-8").splitlines()[1:]


def test_every_module_path_imports():
    paths = [line for line in LINES if ":" not in line]
    assert len(paths) > 300
    for path in paths:
        present = MODULES.get(path, path)
        # An old path that is now a package stays that package.
        assert import_module(path).__name__ == (path if present.startswith(f"{path}.") else present)


@pytest.mark.parametrize("line", [line for line in LINES if ":" in line])
def test_a_promised_name_resolves_and_takes_its_parameters(line):
    place, _, listed = line.removesuffix(")").partition("(")
    found = pkgutil.resolve_name(place)
    if promised := [name for name in listed.split(", ") if name]:
        parameters = inspect.signature(found).parameters
        assert [name for name in parameters if name in promised] == promised
        added = [each for name, each in parameters.items() if name not in promised]
        assert all(each.default is not each.empty or each.kind >= each.VAR_POSITIONAL for each in added)


def test_the_table_leads_to_what_exists_today():
    for old, new in NAMES.items():
        assert pkgutil.resolve_name(old) is pkgutil.resolve_name(new)
    assert all(import_module(new).__file__ for new in MODULES.values())


def test_setting_an_old_name_sets_the_present_one(monkeypatch):
    present = import_module("bot.table.base.runner")
    usual = present.DMS_AT_ONCE
    monkeypatch.setattr("bot.chat.letters.DMS_AT_ONCE", 5)
    assert present.DMS_AT_ONCE == 5
    monkeypatch.undo()
    assert usual == present.DMS_AT_ONCE


@pytest.mark.parametrize(
    ("program", "warning"),
    [
        ("from rules.aerial.sky import Sky", "rules.aerial.sky.Sky is now rules.aerial.model.battle.AerialBattle"),
        ("import rules.aerial.parse.words", "rules.aerial.parse.words is now rules.aerial.orders.parse.words"),
        ("from rules.scenario import run", "rules.scenario.run is now rules.scenario.file.run"),
        ("from bot.table import campaigns", "bot.table.campaigns is now bot.table.base.access"),
        ("from bot.store.models import Parcel", "bot.store.models.Parcel is now bot.store.models.OutboxMessage"),
        ("from bot.table.base.runner import Table; Table(None, None).new_whim = str", "Table.new_whim is now"),
    ],
)
def test_a_program_that_uses_an_old_name_runs_and_is_told_the_new_one(program, warning):
    run = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True, check=True)
    assert f"<string>:1: DeprecationWarning: {warning}" in run.stderr


@pytest.mark.parametrize(("key", "order"), [("aerial", "evade 2"), ("fairy-crisis", "take cover")])
def test_importing_every_old_path_leaves_the_parsers_working(key, order):
    # Importing a module binds its name in its package, over a function of the same name.
    for path in (line for line in LINES if ":" not in line):
        import_module(path)
    game = GAMES[key]
    sheets = [game.new_sheet(None, game.catalog) | {"name": name, "side": name} for name in ("Anna", "Hans")]
    battle = joined(game, game.stocked(game.start({}), game.catalog), sheets, game.catalog)
    assert game.parse(order, battle, "Anna") != game.blank(battle, "Anna")

"""The fights that the test lines are typed in, and a short notation for what a line means."""

import tomllib

from rules.games import GAMES
from rules.notes import Refusal
from rules.scenario.file import opening, scenario_from
from tests.support.paths import ROOT

AERIAL = GAMES["aerial"]
CASES = ROOT / "tests" / "cases" / "orders"
ROSTER = opening(scenario_from(tomllib.loads((CASES / "roster.toml").read_text("utf-8"))))


def against(*enemies, hidden=()):
    sky = AERIAL.start({}).joined_by(AERIAL.fighter({"name": "Анна", "side": "blue"}, AERIAL.catalog))
    for name in enemies:
        sky = sky.joined_by(AERIAL.fighter({"name": name, "side": "red", "hidden": name in hidden}, AERIAL.catalog))
    return sky


def read(text, sky=ROSTER, previous=None):
    """For example "h e2 >Ганс:1 r1 s2 Ганс:2"; "-" for doing nothing, and "?" for a line that is not taken."""
    try:
        order = AERIAL.parse(text, sky, "Анна", previous)
    except Refusal:
        return "?"
    parts = [
        order.hover and "h",
        order.evade and f"e{order.evade}",
        order.approach and ">{}:{}".format(*order.approach),
        order.retreat and f"r{order.retreat}",
        order.shield and f"s{order.shield}",
        *(f"{target}:{energy}" for target, energy in order.attacks),
    ]
    return " ".join(filter(None, parts)) or "-"


def labelled(path):
    """Each line's text, fight and meaning.

    A line "@ A, B" makes A and B the enemies from there on. A meaning after "~" may be asked about instead.
    """
    sky = ROSTER
    for line in path.read_text("utf-8").splitlines():
        if line.startswith("@ "):
            sky = against(*line[2:].split(", "))
        elif not line.startswith("# "):
            text, _, meaning = line.rpartition(" ⇒ ")
            yield text.replace("⏎", "\n"), sky, meaning

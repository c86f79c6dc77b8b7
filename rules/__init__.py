"""The games. Pure: no Discord, SQL, clock, global randomness or wording.

The names here are the contract that a game is written against: see docs/api.md.
"""

from rules.released import old_imports

# Before anything else is imported, since the hook gives modules their old names as they load.
old_imports.install()

from rules.battle import GM, TABLE, Battle, Declaration, Fighter, Viewer
from rules.catalog import Catalog, look_up
from rules.coach.hooks import Coach, Tip
from rules.events import Chronicle, Event, Outcome
from rules.figures import AttackRoll, Blow, Feat, Figure, Gauge
from rules.forecast import Attempt, Forecast
from rules.homebrew import Kind
from rules.labelled_dice import Dice
from rules.notes import Fact, Label, Lines, Note, Refusal, Unclear, Who, note
from rules.objectives import Task
from rules.oddsmaker import Doubt
from rules.questions import Answer, Deed, Question, Treatment
from rules.system import (
    Arrangement,
    CheckDice,
    Choice,
    Errand,
    Game,
    Guess,
    Json,
    Measure,
    Menu,
    Part,
    System,
    Temperament,
    Thing,
    WordedChoice,
    provides,
)
from rules.text.prose import Prose, split_prose

__all__ = [
    "GM",
    "TABLE",
    "Answer",
    "Arrangement",
    "AttackRoll",
    "Attempt",
    "Battle",
    "Blow",
    "Catalog",
    "CheckDice",
    "Choice",
    "Chronicle",
    "Coach",
    "Declaration",
    "Deed",
    "Dice",
    "Doubt",
    "Errand",
    "Event",
    "Fact",
    "Feat",
    "Fighter",
    "Figure",
    "Forecast",
    "Game",
    "Gauge",
    "Guess",
    "Json",
    "Kind",
    "Label",
    "Lines",
    "Measure",
    "Menu",
    "Note",
    "Outcome",
    "Part",
    "Prose",
    "Question",
    "Refusal",
    "System",
    "Task",
    "Temperament",
    "Thing",
    "Tip",
    "Treatment",
    "Unclear",
    "Viewer",
    "Who",
    "WordedChoice",
    "look_up",
    "note",
    "provides",
    "split_prose",
]

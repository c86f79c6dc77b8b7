from dataclasses import replace

from rules.editing.renaming import renamed_battle
from rules.events import Chronicle
from rules.fairy_crisis.mechanics.damage import Hit, suffer
from rules.figures import Feat
from rules.games import GAMES
from rules.labelled_dice import Dice
from rules.objectives import Mission, Objective
from rules.service.feats import feats_of
from tests.support.fairy_crisis.skirmish import agent, fae, field_of

GAME = GAMES["fairy-crisis"]


def feats_after(field, *hits):
    chronicle = Chronicle(field)
    return feats_of(GAME, field, suffer(field, hits, Dice("feats"), chronicle), chronicle.events)


def test_the_hit_that_fells_is_credited_and_not_the_largest_even_behind_a_veil():
    field = field_of(agent(), agent("Olga"), fae(numbers="none"))
    graze = Hit("Troll", 1_000_000, by="Vera")
    assert feats_after(field, graze, Hit("Troll", 5, by="Olga")) == [Feat("felled", "Olga", "Troll")]


def test_a_hidden_fighter_is_neither_credited_nor_mourned():
    hits = (Hit("Troll", 1_000_000, by="Vera"), Hit("Troll", 5, by="Vera"))
    assert feats_after(field_of(agent(hidden=True), fae()), *hits) == [Feat("felled", None, "Troll")]
    assert feats_after(field_of(agent(), fae(hidden=True)), *hits) == []


def test_a_new_name_reaches_objectives_and_holds_but_not_a_side_spelt_the_same():
    mission = Mission(objectives=(Objective(side="agents", kind="destroy", targets=("troll",)),))
    field = replace(field_of(replace(agent(), held_by="Troll"), replace(fae(), side="Troll")), mission=mission)
    after = renamed_battle(GAME, field, {"Troll": "Grum"})
    assert (after.mission.objectives[0].targets, after["Vera"].held_by) == (("Grum",), "Grum")
    assert (after["Grum"].side, after.sighted) == ("Troll", ("Vera", "Grum"))

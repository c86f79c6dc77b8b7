"""Routes, holds, finds and catalogue entries, as each reader is shown them."""

from dataclasses import fields, replace

import pytest

from bot.narrative.voice import LANGUAGES, Voice
from rules.battle import TABLE, Viewer
from rules.fairy_crisis.model.agent import Hold
from rules.fairy_crisis.model.gear import Effect, plot_item
from rules.fairy_crisis.views.effects import does
from rules.games import GAMES
from rules.homebrew import fields_of
from rules.notes import Label
from tests.support.fairy_crisis.mill import go, mill_of
from tests.support.fairy_crisis.skirmish import after, agent, cast, changed, do, enemy, fae, mine

GAME = GAMES["fairy-crisis"]
SAY = Voice("en", game=GAME)


def briefing(field, name="Vera"):
    return SAY.lines(GAME.briefing(field, name))


def test_the_briefing_s_distances_follow_the_roads():
    text = briefing(mill_of(agent(), fae(place="mill")))
    assert "bridge 22 m, mill 34 m" in text
    assert "Troll · 34 m away" in text


def test_the_way_between_the_next_place_and_the_goal_is_the_runner_s_own():
    field = after(mill_of(agent(), fae()), Vera=do(go("mill", "ford")))
    assert "yard (2 m) → ford → mill" in SAY.lines(GAME.view(field, "Vera", Viewer(frozenset({"Vera"}))))
    assert "yard (2 m) → mill" in SAY.lines(GAME.view(field, "Vera", TABLE))
    assert "ford" not in briefing(field, "Troll").partition("**Targets**")[2]


def test_holds_are_plain_to_see_and_their_numbers_are_the_victim_s():
    snare = Hold(name=Label("snare", "путы"), speed=-7, bind=True)
    field = changed(mill_of(agent(), fae()), "Vera", held_by="Troll", holds=(snare,))
    public = SAY.lines(GAME.view(field, "Vera", TABLE))
    assert "held by Troll, bound, ✨ snare" in public
    assert "−7" not in public
    assert "snare (Speed −7)" in briefing(field)
    assert "Speed **3** of 10" in SAY.lines(GAME.explain(field["Vera"], GAME.catalog))
    assert "Troll" not in SAY.lines(GAME.view(changed(field, "Troll", hidden=True), "Vera", TABLE))


def test_only_whoever_searched_a_body_is_reminded_of_what_is_on_it():
    body = replace(fae(status="dead"), items=(plot_item("letter"),))
    field = mill_of(agent(searched=["Troll"]), agent("Boris"), body)
    assert "On Troll: letter" in briefing(field)
    assert "letter" not in briefing(field, "Boris")


def test_a_mine_that_one_of_a_side_has_found_is_in_the_others_briefings_and_the_summary():
    field = mill_of(agent(), agent("Boris"), fae("Imp"), agent("Olaf", "rivals"), charges=(mine(found_by=("agents",)),))
    assert "**mine** (yard)" in briefing(field, "Boris")
    assert "mine" not in briefing(field, "Olaf")
    assert GAME.summary(field)["mines"] == [{"item": "mine", "place": "yard", "known_to": ["Vera", "Boris", "Imp"]}]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_mage_s_briefing_fits_a_phone(language):
    """A phone shows about 30 lines of 38 letters, of which the heading, the hint and the buttons take seven."""
    squad = [agent(template="mage"), *(agent(name, template="trooper") for name in ("Boris", "Tanya", "Gleb"))]
    foes = [enemy("goblin", f"Goblin {number}", place="mill", numbers="rough") for number in range(1, 7)]
    field = after(mill_of(*squad, *foes), Vera=do(*cast("ward")), Tanya=do(go("mill")), Gleb=do(go("yard")))
    field = changed(changed(field, "Goblin 2", body_damage=60), "Goblin 5", in_cover=True)
    voice = Voice(language, field.fighters, GAME)
    assert sum(-(-len(voice.plain(line)) // 38) for line in GAME.briefing(field, "Vera")) <= 24


@pytest.mark.parametrize("name", [each.name for each in fields(Effect) if each.name != "harm"])
def test_each_field_of_an_effect_shows_in_its_words(name):
    plain = Effect(damage=1, ward=1, stops=("physical",))
    value = {"deals": "energy", "stops": ("energy",)}.get(name, 2)
    for voice in map(Voice, LANGUAGES):
        assert voice.lines(does(replace(plain, **{name: value}))) != voice.lines(does(plain))


@pytest.mark.parametrize("kind", ["item", "element", "spell"])
def test_every_shipped_entry_is_described_in_russian(kind):
    for key in GAME.catalog[kind]:
        text = Voice("ru", game=GAME).lines(GAME.kinds[kind].describe(key, GAME.catalog))
        assert text
        assert not any(letter.isascii() and letter.isalpha() for letter in text), text


@pytest.mark.parametrize("kind", ["item", "element", "spell", "table", "template", "enemy"])
def test_a_shipped_entry_can_be_saved_as_its_form_offers_it(kind):
    declared = GAME.kinds[kind]
    for key, entry in GAME.catalog[kind].items():
        cleaned = declared.clean(key, {**declared.blank, **fields_of(entry)}, GAME.catalog)
        assert declared.refuse_unused(cleaned, GAME.catalog, key) is None


@pytest.mark.parametrize("kind", ["melee", "ranged", "grenade", "mine", "device", "plot"])
def test_the_item_form_s_own_defaults_suit_each_kind(kind):
    declared = GAME.kinds["item"]
    cleaned = declared.clean("x", {**declared.blank, "kind": kind}, GAME.catalog)
    assert declared.refuse_unused(cleaned, GAME.catalog, "x") is None

"""The catalogue's spells and enemies in a round."""

import pytest

from bot.narrative.report import report, rolls
from bot.narrative.voice import LANGUAGES, Voice
from rules.battle import GM, TABLE
from rules.events import heard_by
from rules.figures import Blow
from rules.homebrew import fields_of
from rules.labelled_dice import Dice
from rules.notes import Refusal
from tests.support.aerial.skies import AERIAL, CATALOG, LEARNED_ORB, duel, sky_of

SKY = duel(orb=LEARNED_ORB)


def order(text, sky=SKY, name="Anna"):
    return AERIAL.validate(AERIAL.parse(text, sky, name), sky, name)


def play(anna, hans="hover", sky=SKY, pins=None):
    return AERIAL.resolve(sky, {"Anna": order(anna, sky), "Hans": order(hans, sky, "Hans")}, Dice("seed", pins))


def attacks(outcome):
    return [told.facts for told in heard_by(GM, outcome.events) if told.key == "aerial-roll-attack"]


def against(enemy, **more):
    sheet = fields_of(CATALOG["enemy"][enemy]) | more
    return sky_of({"name": "Anna", "side": "blue"}, {"name": "Hans", "side": "red", **sheet})


def test_an_attack_spell_has_its_own_dice_and_bonus():
    pins = {"Anna/hit/1": [5], "Anna/spell/lance/hit/1": [5], "Anna/spell/lance/damage/1": [8, 7]}
    outcome = play("eagle's eye, attack 1, ice lance", pins=pins)
    bullet, lance = attacks(outcome)
    assert (bullet["total"], lance["total"], lance["damage"]) == (5 + 1 + 2, 5 + 1 + 2 - 1, 15)
    assert AERIAL.blows(heard_by(TABLE, outcome.events)) == [Blow("Anna", "Hans", 2, 2)]


def test_each_spells_defence_counts_once():
    outcome = play("evade 1, illusion, ice lance x2", "attack 1")
    assert attacks(outcome)[-1]["defence"] == 2 + 2 + 2 + 1


@pytest.mark.parametrize(
    ("text", "anna", "key"),
    [
        ("illusion, illusion", {}, "twice"),
        ("shoot Hans, homing shot", {}, "plain-shot"),
        ("ice lance x4", {}, "overheat"),
        ("illusion, fog", {"wounds": ["mortal"]}, "last-spell"),
        ("fog", {"effect": "special_out"}, "effect"),
        ("fog", {"effect": "hover_only"}, "effect"),
        ("hex Anna", {}, "self"),
    ],
)
def test_spells_obey_the_rules_of_orders(text, anna, key):
    with pytest.raises(Refusal, match=f"aerial-illegal-{key}"):
        order(text, duel(orb=LEARNED_ORB, **anna))


def test_special_spells_are_one_kind_to_a_glitch():
    outcome = play("fog, illusion, ice lance x2", pins={"Anna/overheat": [7], "Anna/glitch": [2]})
    assert outcome.battle["Anna"].effect == "special_out"


def test_the_gm_is_asked_and_the_round_does_not_wait():
    (question,) = play("hex Hans").questions
    assert (question.blocking, question.to, question.private_to) == (False, None, None)
    assert "Anna casts Hex at Hans" in Voice("en").say(question.text)


def test_a_hidden_casters_answer_is_private_until_a_spell_is_aimed():
    sky = duel(orb=LEARNED_ORB, hidden=True)
    assert play("fog", sky=sky).questions[0].private_to == "Anna"
    assert not play("hex Hans", sky=sky).battle["Anna"].hidden


def test_a_veiled_casters_numbers_stay_with_the_gm():
    outcome = play(
        "homing shot", sky=duel(orb=LEARNED_ORB, numbers="none"), pins={"Anna/spell/homing_shot/damage/1": [3]}
    )
    assert "Anna → Hans (Homing shot): hit, **3 damage**" in rolls(outcome.events, TABLE, Voice("en"))
    assert "+ 4 spells" in rolls(outcome.events, GM, Voice("en"))


def test_an_older_order_is_priced_anew_and_a_deleted_spell_is_dropped():
    old = order("illusion, fog")
    dearer = CATALOG["spell"]["illusion"] | {"cost": 3}
    sky = AERIAL.stocked(SKY, {"spell": {"illusion": dearer}})
    assert not AERIAL.is_legal(old, sky, "Anna")
    assert [(cast.spell, cast.energy) for cast in AERIAL.suggest(old, sky, "Anna").casts] == [("illusion", 3)]


@pytest.mark.parametrize(("field", "value"), [("orb", "hunter"), ("spells", "flight, Самонаводящийся выстрел")])
def test_a_spell_given_in_mid_round_can_be_cast(field, value):
    sky = AERIAL.override(duel(), "Anna", field, value, CATALOG)
    spells = AERIAL.order_summary(order("homing shot", sky), sky, "Anna")["spells"]
    assert spells == [{"spell": "homing_shot", "target": "Hans", "energy": 2}]


def test_the_form_adds_and_removes_spells():
    def choices(draft):
        menus = AERIAL.form(draft, SKY, "Anna")
        assert len(menus) == 4
        return {Voice("en").plain(each.label): each.order for menu in menus for each in menu.choices}

    draft = choices(order("evade 2"))["Ice lance at Hans (3 energy)"]
    assert draft == order("evade 2, ice lance")
    assert choices(draft)["↩ Remove: Ice lance at Hans"] == order("evade 2")


@pytest.mark.parametrize(("enemy", "text", "energy"), [("aa_gun", "attack Anna 3", 3), ("rifleman", "attack Anna", 0)])
def test_those_on_the_ground_take_orders_and_pay_nothing_to_stay_there(enemy, text, energy):
    sky = against(enemy)
    assert order(text, sky, "Hans").energy == energy
    assert AERIAL.fallback(sky, "Hans") == AERIAL.blank(sky, "Hans")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("face", [1, 4, 8, 10])
def test_a_gun_is_damaged_and_never_wounded(language, face):
    sky, voice = against("aa_gun"), Voice(language)
    pins = {"Anna/damage/1": [2], "Hans/wound": [face], "Hans/hit/1": [1]}
    first = play("attack 1", "attack 1", sky, pins)
    assert not first.battle["Hans"].parting
    told = report(AERIAL, sky, first, TABLE, voice, "seed", 1)
    if first.battle["Hans"].in_fight:
        told += report(AERIAL, first.battle, play("hover", "attack 1", first.battle), TABLE, voice, "seed", 2)
    assert not [word for word in ("wound", "leed", "kill", "dies", "ранен", "кров", "погиб") if word in told]


def test_nobody_falls_from_the_ground():
    outcome = play("evade 2", "attack 4", against("aa_gun"), {"Hans/overheat": [10], "Hans/hit/1": [1]})
    assert not outcome.questions
    assert Voice("en").lines(AERIAL.view(outcome.battle, "Hans", TABLE)) == "🔧 Hans: out of action"

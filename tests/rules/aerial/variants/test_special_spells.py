"""Spells of variable energy, on allies, at several targets, that pierce and that last; and the three that ship."""

import random
from fractions import Fraction

import pytest

from bot.narrative.report import report, rolls
from bot.narrative.voice import LANGUAGES, Voice
from rules.aerial.model.order import Approach, Attack, Cast, Order
from rules.battle import GM, TABLE
from rules.labelled_dice import Dice
from rules.notes import Refusal
from tests.support.aerial.fights import play
from tests.support.aerial.skies import AERIAL
from tests.support.aerial.variants import ADEPT, random_casting, sky_with
from tests.support.frequencies import check, facts

SKY = sky_with(Anna={"orb": ADEPT}, Boris={}, Vera={}, Hans={}, Kurt={})
WING = sky_with(Anna={"orb": "escort"}, Boris={"orb": {"throughput": 2, "ceiling": 6}}, Hans={})
LANCER = sky_with(Anna={"orb": "lancer"}, Hans={})
BAYONET = {"Anna/spell/bayonet/hit/1": [9], "Anna/spell/bayonet/damage/1": [3], "Hans/wound": [2]}


def cast(spell, target="", *others, energy=0, **more):
    return Order(casts=(Cast(spell=spell, target=target, others=others, energy=energy),), **more)


def at(*targets):
    return Order(attacks=tuple(Attack(target, 1) for target in targets))


def shots(outcome):
    keys = ("aerial-roll-attack", "aerial-roll-shot")
    return {(each["who"].name, each["target"].name): each for key in keys for each in facts(outcome, key)}


def story(sky, outcome, language="en", viewer=TABLE):
    return report(AERIAL, sky, outcome, viewer, Voice(language, sky.fighters), "seed", 1)


def fallen(sky=WING):
    """The round in which Boris's orb breaks."""
    return play(sky, {"Boris": Order(shield=5)}, {"Boris/overheat": [10]})


def test_x_sets_the_dice_and_each_target_has_rolls_of_their_own():
    pins = {"Anna/spell/burst/damage/1": [1, 1, 1], "Anna/spell/burst/hit/2": [1]}
    outcome = play(SKY, {"Anna": cast("burst", "Hans", "Kurt", energy=3), "Kurt": Order(evade=2)}, pins)
    assert (outcome.battle["Hans"].shield, outcome.battle["Kurt"].shield) == (8 - 5, 8)
    assert "3d6 `1 1 1` + 2 = **5 damage**" in rolls(outcome.events, TABLE, Voice("en")).replace(",", "")


def test_a_piercing_hit_wounds_and_leaves_the_shield_to_meet_the_rest():
    pins = {"Anna/spell/needle/damage/1": [1], "Boris/damage/1": [6], "Hans/wound": [1]}
    outcome = play(SKY, {"Anna": cast("needle", "Hans", energy=2), "Boris": at("Hans")}, pins)
    assert (outcome.battle["Hans"].shield, outcome.battle["Hans"].wounds) == (2, ("serious",))
    assert facts(outcome, "aerial-roll-wound")[0]["excess"] == 3
    assert "straight through" in story(SKY, outcome)


def test_a_lasting_spell_counts_once_a_round_until_it_ends():
    sky, defences = SKY, []
    for order in (cast("ward", energy=3), cast("ward", energy=2), Order(), Order(), Order()):
        outcome = play(sky, {"Anna": order, "Hans": at("Anna")}, {"Hans/damage/1": [1]})
        defences.append(shots(outcome)["Hans", "Anna"]["defence"])
        sky = outcome.battle
    assert defences == [5, 4, 4, 4, 2]


def test_spells_on_allies_and_foes_work_at_once_and_are_shown_while_they_last():
    casts = (Cast(spell="rally", target="Boris", others=("Vera",)), Cast(spell="glare", target="Hans"))
    outcome = play(SKY, {"Anna": Order(casts=casts), "Vera": at("Hans"), "Hans": at("Boris")})
    fired = shots(outcome)
    assert (fired["Vera", "Hans"]["bonus"], fired["Vera", "Hans"]["defence"]) == (2, 1)
    assert fired["Hans", "Boris"]["penalty"] == 2
    assert "Rally: +2 to attacks, last round" in Voice("en").lines(AERIAL.briefing(outcome.battle, "Boris"))
    assert "Блик: −2 к атакам, −1 к защите" in Voice("ru").lines(AERIAL.view(outcome.battle, "Hans", TABLE))
    assert "defence 1" in Voice("en").lines(AERIAL.read_back(Order(hover=True), outcome.battle, "Hans"))


def test_cover_gives_an_ally_the_defence_that_it_takes_from_the_caster():
    orders = {"Anna": cast("cover", "Boris", energy=2, evade=2), "Hans": at("Anna", "Boris")}
    near, far = (shots(play(WING.moved("Anna", "Boris", each), orders)) for each in ("normal", "long"))
    assert (near["Hans", "Anna"]["defence"], near["Hans", "Boris"]["defence"]) == (6 - 4, 2 + 4)
    assert (far["Hans", "Anna"]["defence"], far["Hans", "Boris"]["defence"]) == (6 - 4, 2)
    assert not play(WING, orders).battle["Boris"].enchantments


def test_a_bayonet_strikes_only_at_the_end_of_a_charge_and_lowers_the_guard():
    charge = cast("bayonet", "Hans", approach=Approach("Hans", 2))
    struck = play(LANCER, {"Anna": charge, "Hans": at("Anna")}, BAYONET)
    assert (struck.battle["Hans"].shield, struck.battle["Hans"].wounds) == (8, ("serious",))
    assert shots(struck)["Hans", "Anna"]["defence"] == 0
    assert not struck.questions
    assert "bayonet" in story(LANCER, struck)
    assert "штык" in story(LANCER, struck, "ru")
    short = play(LANCER, {"Anna": charge, "Hans": Order(retreat=2)}, BAYONET)
    assert not short.battle["Hans"].wounds
    assert "too far away" in story(LANCER, short)


def test_a_falling_ally_is_caught_in_the_next_round_without_the_gm():
    fall = fallen()
    assert not fall.questions
    assert "Boris is falling" in Voice("en").lines(AERIAL.briefing(fall.battle, "Anna"))
    orders = {"Anna": AERIAL.validate(cast("catch", "Boris"), fall.battle, "Anna"), "Hans": Order(hover=True)}
    assert AERIAL.forecast(fall.battle, orders, {}).fighters["Boris"]["status"] == {"rescued": Fraction(1)}
    caught = play(fall.battle, orders)
    assert (caught.battle["Boris"].status, caught.battle["Boris"].catchable, caught.questions) == ("rescued", False, [])


def test_the_gm_is_asked_once_if_nobody_catches_and_at_once_if_nobody_can():
    missed = play(fallen().battle, {})
    assert [each.key for each in missed.questions] == ["Boris/fall"]
    assert not play(missed.battle, {}).questions
    assert not AERIAL.is_legal(cast("catch", "Boris"), missed.battle, "Anna")
    assert [each.key for each in fallen(WING.moved("Anna", "Boris", "long")).questions] == ["Boris/fall"]


def test_a_catch_takes_both_hands_and_a_falling_ally():
    with pytest.raises(Refusal, match="hands-full"):
        AERIAL.validate(cast("catch", "Boris", attacks=(Attack("Hans", 0),)), fallen().battle, "Anna")
    with pytest.raises(Refusal, match="wrong-target"):
        AERIAL.validate(cast("catch", "Boris"), WING, "Anna")


def test_the_gm_can_start_and_settle_a_fall_teach_a_spell_and_lift_one():
    def set_to(sky, name, field, value):
        return AERIAL.override(sky, name, field, value, AERIAL.catalog)

    falling = set_to(WING, "Boris", "status", "falling")
    assert AERIAL.is_legal(cast("catch", "Boris"), falling, "Anna")
    assert not play(set_to(falling, "Boris", "status", "landed"), {}).questions
    assert set_to(WING, "Hans", "spells", "+штык")["Hans"].orb.spells[-2:] == ("artillery", "bayonet")
    assert set_to(WING, "Anna", "spells", "-cover")["Anna"].orb.spells[-2:] == ("artillery", "catch")
    warded = play(SKY, {"Anna": cast("ward")}).battle
    assert "Ward" in Voice("en").say(AERIAL.show_field(warded, "Anna", "enchantments"))
    assert not set_to(warded, "Anna", "enchantments", "none")["Anna"].enchantments
    covered = set_to(warded, "Anna", "enchantments", "+прикрытие")
    assert shots(play(covered, {"Hans": at("Anna")}))["Hans", "Anna"]["defence"] == 2 + 1 + 2
    assert set_to(covered, "Anna", "enchantments", "-cover") == warded
    with pytest.raises(Refusal, match="unknown-choice"):
        set_to(warded, "Anna", "enchantments", "+bayonet")


def test_enemies_catch_cover_and_use_the_bayonet():
    def casts(sky, temperament="cautious"):
        return {each.spell for each in AERIAL.choose(sky, "Anna", temperament, Dice("seed")).casts}

    assert casts(fallen().battle) == {"catch"}
    assert not casts(fallen().battle, "reckless")
    assert casts(LANCER.moved("Anna", "Hans", "melee"), "ace") == {"bayonet"}
    assert not casts(LANCER.moved("Anna", "Hans", "long"), "ace")
    exposed = {"orb": "assault", "shield": 0, "wounds": ["serious"]}
    assert casts(sky_with(Anna={"orb": "escort"}, Boris=exposed, Hans={}), "ace") == {"cover"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_story_names_both_mages(language):
    falling = fallen().battle
    for sky, order in (
        (WING, cast("cover", "Boris")),
        (falling, cast("catch", "Boris")),
        (SKY, cast("rally", "Boris")),
    ):
        sentences = story(sky, play(sky, {"Anna": order}), language).split(".")
        assert any("Anna" in each and "Boris" in each for each in sentences)


def test_only_the_gm_hears_that_a_catch_is_possible():
    assert "one round to catch" in story(WING, fallen(), viewer=GM)
    assert "one round to catch" not in story(WING, fallen())


def observed(mage, outcome):
    after = outcome.battle[mage.name]
    hits = [each for key in ("attack", "shot") for each in facts(outcome, f"aerial-roll-{key}", target=mage)]
    return {
        "damage": sum(each["damage"] for each in hits),
        "shield": after.shield,
        "wound": "".join(after.wounds[len(mage.wounds) :]) or "none",
        "effect": after.effect or "none",
        "status": after.status,
    }


def test_piercing_overheat_and_cover_together_keep_to_the_odds():
    sky = sky_with(Anna={"orb": ADEPT}, Boris={}, Hans={"orb": ADEPT | {"overheat_modifier": 3}, "shield": 6})
    sky = play(sky, {"Hans": cast("ward", energy=2)}).battle.moved("Anna", "Hans", "melee")
    casts = (Cast(spell="bayonet", target="Hans"), Cast(spell="needle", target="Hans"))
    orders = {
        "Anna": Order(casts=(*casts, Cast(spell="cover", target="Boris", energy=2))),
        "Boris": at("Hans", "Hans"),
        "Hans": cast("burst", "Anna", "Boris", energy=4, shield=1),
    }
    orders = {name: AERIAL.validate(order, sky, name) for name, order in orders.items()}
    hans = check(AERIAL, sky, orders, observed, 2000).fighters["Hans"]
    assert hans["shield"][0] < 1 - hans["wound"]["none"]


@pytest.mark.parametrize("seed", range(4))
def test_random_casts_keep_to_the_odds(seed):
    adept, chance = {"orb": ADEPT}, random.Random(seed)
    sky = sky_with(Anna=adept, Boris=adept, Hans=adept, Kurt=adept).moved("Anna", "Hans", "melee")
    orders = {mage.name: random_casting(sky, mage.name, chance) for mage in sky.standing}
    assert any(order.casts for order in orders.values())
    check(AERIAL, sky.moved("Boris", "Kurt", "long"), orders, observed, 300)

"""What a report says: grammar, variety, and nothing that it should not."""

import random
import re
from dataclasses import replace
from itertools import pairwise

import pytest

from bot.narrative.markup import escape, unmark
from bot.narrative.narrator import company
from bot.narrative.report import ending, report, rolls, state, story
from bot.narrative.voice import LANGUAGES, Voice
from rules.aerial.model.order import Approach, Attack, Order
from rules.battle import GM, TABLE
from rules.notes import Who
from tests.support.aerial.fights import GAME, play, random_order, roster, rounds, sky_of, voice_of
from tests.support.wording import wordings


def story_of(language, sky, outcome, number=1):
    return story(GAME, sky, outcome, TABLE, voice_of(language, sky), "seed", number)


@pytest.mark.parametrize(
    ("sheet", "wounded", "killed", "pronoun"),
    [
        ({"name": "Анна"}, "ранена", "погибла", "та"),
        ({"name": "Любовь"}, "ранена", "погибла", "та"),
        ({"name": "Mary", "gender": "feminine"}, "ранена", "погибла", "та"),
        ({"name": "Саша", "gender": "feminine"}, "ранена", "погибла", "та"),
        ({"name": "Илья"}, "ранен", "погиб", "тот"),
        ({"name": "Рыжий"}, "ранен", "погиб", "тот"),
        ({"name": "Егерь 3"}, "ранен", "погиб", "тот"),
        ({"name": "Солнце"}, "ранено", "погибло", "оно"),
    ],
)
def test_russian_agrees_with_a_fighters_gender(sheet, wounded, killed, pronoun):
    sky = sky_of(sheet | {"wounds": ["fatal"]}, "Ганс")
    voice, who = voice_of("ru", sky), Who(sheet["name"])
    assert f"— {who.name} серьёзно {wounded}." in wordings(voice, "aerial-wound-serious", who=who, shielded=1)
    assert f", но {pronoun} уворачивается." in wordings(voice, "aerial-dodged", target=who)
    assert f"💀 {who.name}: {killed}" in state(GAME, sky, TABLE, voice).splitlines()


@pytest.mark.parametrize(
    ("name", "dative", "accusative"),
    [("Анна", "Анне", "Анну"), ("Рыжий", "Рыжему", "Рыжего"), ("Егерь 3", "Егерю 3", "Егеря 3"), ("Hans",) * 3],
)
def test_a_target_is_declined(name, dative, accusative):
    said = wordings(Voice("ru"), "aerial-fires-once", target=Who(name), shots=1)
    assert {f"бьёт по {dative}", f"атакует {accusative}"} <= said


@pytest.mark.parametrize(("shots", "counted"), [(2, "два заряда"), (5, "пять зарядов"), (21, "град зарядов")])
def test_russian_counts_shots(shots, counted):
    assert f"выпускает в Анну {counted}" in wordings(Voice("ru"), "aerial-fires-many", target=Who("Анна"), shots=shots)


def test_the_verb_agrees_with_the_number_of_winners():
    sky = sky_of("Анна", {"name": "Ганс", "status": "dead"})
    assert "остаётся Анна." in ending(sky, Voice("ru"))
    sky = sky_of("Анна", {"name": "Ганс", "status": "dead"}, "Борис")
    assert "остаются Анна и Борис." in ending(sky, Voice("ru"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_ten_rounds_of_the_same_orders_and_dice_do_not_sound_alike(language):
    one, other = roster(language, 2)
    sky = sky_of(one, other)
    orders = {name: Order(evade=2, attacks=(Attack(foe, 2),)) for name, foe in ((one, other), (other, one))}
    outcome = play(sky, orders, {f"{name}/hit/1": [1] for name in orders})
    stories = [story_of(language, sky, outcome, number) for number in range(1, 11)]
    assert len(set(stories)) == 10
    for earlier, later in pairwise(stories):
        assert not set(earlier.split(". ")) & set(later.split(". "))


@pytest.mark.parametrize(("language", "shield"), [("en", "shield"), ("ru", "щит")])
def test_a_shooters_repair_is_told_in_the_same_sentence(language, shield):
    one, other = roster(language, 2)
    sky = sky_of(one, other)
    outcome = play(sky, {one: Order(evade=2, shield=2, attacks=(Attack(other, 2),))}, {f"{one}/hit/1": [1]})
    for number in range(1, 11):
        text = story_of(language, sky, outcome, number)
        assert (text.count(one), text.count(shield)) == (1, 1), text


def test_a_range_that_has_just_changed_is_not_told_again():
    sky = sky_of("Anna", "Hans")
    orders = {"Anna": Order(approach=Approach("Hans", 1), attacks=(Attack("Hans", 1),))}
    ranges = wordings(Voice("en"), "aerial-from-melee")
    closing = play(sky, orders)
    assert not any(f"Hans {words}" in story_of("en", sky, closing) for words in ranges)
    assert any(words in story_of("en", closing.battle, play(closing.battle, orders)) for words in ranges)


@pytest.mark.parametrize("language", LANGUAGES)
def test_coming_back_to_long_range_is_not_told_as_a_parting(language):
    sky = sky_of("Anna", "Hans").moved("Anna", "Hans", "out")
    outcome = play(sky, {"Anna": Order(approach=Approach("Hans", 2))})
    parties = company([Who("Anna")]) | company([Who("Hans")], "others")
    openings = wordings(Voice(language), "aerial-back-in-range", **parties)
    assert len(openings) > 1
    assert story_of(language, sky, outcome).startswith(tuple(openings))


HOSTILE = ["@everyone", "@here", "_Ivan_", "**Bob**", "[a](http://x) [b](http://y)", "# big", "<@1>", "||x||", "`a\\"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("text", [*HOSTILE, "> quote", "- item", "1. first", ":skull:", "{ $who }"])
def test_names_sides_titles_and_speech_stay_text(language, text):
    start = sky_of({"name": text, "side": text}, "Hans")
    assert unmark(escape(text)) == text
    for number, sky, orders, _ in rounds(start, "hostile", limit=3):
        outcome = play(sky, {name: replace(order, speech=(text,)) for name, order in orders.items()})
        voice = voice_of(language, sky)
        shown = report(GAME, sky, outcome, TABLE, voice, "seed", number, text) + rolls(outcome.events, TABLE, voice)
        assert text in unmark(shown)
        live = re.sub(r"\\.", "·", shown)
        assert not re.search(r"@everyone|@here|[_\[\]|]|<@|http:|:skull|\*\*Bob|`a|(?m:^(# |- |1\. |> quote))", live)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("seed", range(6))
def test_a_fighter_who_stays_hidden_is_in_no_public_report(language, seed):
    # The stem, so that a declined name is caught too.
    secret = "Призрак|Lurkers|Shh"
    sky = sky_of(*roster(language, 3), {"name": "Призрак", "side": "Lurkers", "hidden": True})
    chance = random.Random(seed)
    for number in range(1, 6):
        if not sky["Призрак"].in_fight:
            break
        orders = {each.name: random_order(sky, each.name, chance) for each in sky.standing}
        orders["Призрак"] = replace(orders["Призрак"], attacks=(), speech=("Shh",), free_actions=("Shh",))
        outcome, voice = play(sky, orders, seed=f"{seed}/{number}"), voice_of(language, sky)
        public = report(GAME, sky, outcome, TABLE, voice, "seed", number) + rolls(outcome.events, TABLE, voice)
        assert not re.search(secret, public)
        assert re.search(secret, report(GAME, sky, outcome, GM, voice, "seed", number))
        sky = outcome.battle


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hidden_winner_keeps_even_the_sides_name_secret(language):
    sky = sky_of({"name": "Anna", "status": "dead"}, {"name": "Ghost", "side": "Lurkers", "hidden": True})
    assert ending(sky, Voice(language)) == Voice(language)("report-ending-unseen")


@pytest.mark.parametrize("language", LANGUAGES)
def test_an_aside_reaches_only_the_gm(language):
    sky = sky_of("Anna", "Hans")
    outcome = play(sky, {"Anna": Order(speech=("aloud",), asides=("whispered",))})
    public, private = (report(GAME, sky, outcome, each, Voice(language), "seed", 1) for each in (TABLE, GM))
    assert ("aloud" in public, "whispered" in public, "whispered" in private) == (True, False, True)

"""Conditions and spare targets."""

from dataclasses import astuple, replace

import pytest

from rules.notes import Refusal
from rules.posts.conditions import Condition, holds, split_condition
from rules.posts.plans import ANYBODY, Plan, dump_plan, load_plan, settle
from rules.scenario.file import opening, scenario_from


def fight(system, *fighters):
    scenario = scenario_from({"system": system, "fighters": list(fighters)})
    return scenario.game, opening(scenario)


def mage(name, side, **more):
    return {"name": name, "side": side, "orb": "training", **more}


AERIAL, SKY = fight(
    "aerial",
    mage("Анна", "a"),
    mage("Boris", "a"),
    mage("Ганс", "b", numbers="rough"),
    mage("Грета", "b", numbers="none"),
    mage("Призрак", "b", hidden=True),
)
FAIRY, FIELD = fight(
    "fairy-crisis",
    {"name": "Вера", "side": "a", "template": "trooper"},
    {"name": "Boris", "side": "a", "template": "trooper"},
    {"name": "Тролль", "side": "b", "might": 150},
    {"name": "Гоблин", "side": "b", "might": 50},
)
LOW = ("Анна", "shield", "under", 3)


def split(text, game=AERIAL, battle=SKY, name="Анна"):
    found = split_condition(game, text, battle, name)
    return found and (astuple(found.condition), found.then, found.otherwise)


def without(battle, *names):
    return battle.changed(*(replace(battle[name], status="dead") for name in names))


@pytest.mark.parametrize(
    ("words", "condition"),
    [
        ("if my shield is under 3", LOW),
        ("if shield < 3", LOW),
        ("if I have less than three shield", LOW),
        ("unless my shield is at least 3", LOW),
        ("if my shield is 2 or less", ("Анна", "shield", "most", 2)),
        ("если щит меньше 3", LOW),
        ("если у меня щита меньше трёх", LOW),
        ("если щит не меньше 3", ("Анна", "shield", "least", 3)),
        ("если у Ганса нет щита", ("Ганс", "shield", "equal", 0)),
        ("если щит Ганса сбит", ("Ганс", "shield", "equal", 0)),
        ("если у Ганса есть щит", ("Ганс", "shield", "over", 0)),
        ("if Boris's shield is over 4", ("Boris", "shield", "over", 4)),
        ("если ранен", ("Анна", "wounds", "over", 0)),
        ("если я не ранена", ("Анна", "wounds", "equal", 0)),
        ("if Boris is down", ("Boris", "in_fight", "equal", 0)),
        ("если Ганс ещё жив", ("Ганс", "in_fight", "over", 0)),
    ],
)
def test_a_condition_is_read_before_and_after_its_order(words, condition):
    assert split(f"{words}, shield 2, else evade 2") == (condition, "shield 2", "evade 2")
    assert split(f"shield 2, {words}, иначе evade 2") == (condition, "shield 2", "evade 2")
    assert split(f"{words} shield 2") == (condition, "shield 2", "")


@pytest.mark.parametrize(
    ("text", "then", "otherwise"),
    [
        ("evade 2, shield 2 if my shield is under 3", "evade 2\nshield 2", "evade 2"),
        ("shield 2 if my shield is under 3, evade 2", "shield 2\nevade 2", "evade 2"),
        ("щит 2 (если щит меньше 3), уклон 2", "щит 2\nуклон 2", "уклон 2"),
        ("уклон 2, а если щит меньше 3, щит 2", "уклон 2\nщит 2", "уклон 2"),
        ("уклон 2. Если щит меньше 3, то щит 2, если нет — огонь 2", "уклон 2\nщит 2", "уклон 2\nогонь 2"),
        ("evade 2, shield 2 if shield under 3, else evade 1, retreat 1", "evade 2, shield 2", "evade 1, retreat 1"),
        ("если щит меньше 3: уклон 2, щит 2; иначе уклон 1. «Если ранен, уходи»", None, None),
    ],
)
def test_a_condition_governs_its_own_part(text, then, otherwise):
    said = "\n«Если ранен, уходи»"
    assert split(text) == (LOW, then or "уклон 2, щит 2" + said, otherwise or "уклон 1" + said)


@pytest.mark.parametrize(
    "text",
    [
        "атака Ганса 2, если Ганс упадёт, то Грету",
        "уклон 2 «Если щит меньше 3, уходи»",
        "if my shield is under 50%, shield 2",
        "if my shield is under 3 or I am wounded, shield 2",
        "если Призрак жив, щит 2",
        "если Водяной жив, щит 2",
    ],
)
def test_any_other_if_is_left_alone(text):
    assert split(text) is None


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("если у Ганса щит меньше 3, уклон 2", "condition-secret"),
        ("если у Греты нет щита, уклон 2", "condition-secret"),
        ("если ранен, уклон 2; если щит меньше 3, щит 2", "condition-only-one"),
        ("уклон 2, если ранен, щит 2", "condition-which-part"),
    ],
)
def test_what_cannot_be_decided_is_refused(text, key):
    with pytest.raises(Refusal, match=key):
        split(text)


def test_a_number_that_has_become_secret_decides_nothing():
    condition = Condition("Boris", "shield", "under", 99)
    assert holds(AERIAL, condition, SKY, "Анна")
    for change in ({"numbers": "rough"}, {"hidden": True}):
        with pytest.raises(Refusal):
            holds(AERIAL, condition, SKY.changed(replace(SKY["Boris"], **change)), "Анна")


def test_fairy_crisis_has_its_own_measures_and_keeps_its_interrupts():
    empty = ("Вера", "ammo", "equal", 0)
    assert split("если патроны кончились, перезарядка", FAIRY, FIELD, "Вера") == (empty, "перезарядка", "")
    assert split("interrupt Boris: stop if Boris is wounded", FAIRY, FIELD, "Вера") is None
    with pytest.raises(Refusal, match="condition-secret"):
        split("if Boris has no mana, pass", FAIRY, FIELD, "Вера")


@pytest.mark.parametrize(
    ("game", "battle", "name", "text", "first", "second"),
    [
        (AERIAL, SKY, "Анна", "approach {0} 1, attack {0} 2 «Ганс»", "Ганс", "Грета"),
        (FAIRY, FIELD, "Вера", "aim at {0}, shoot {0} «Тролль»", "Тролль", "Гоблин"),
    ],
)
def test_a_spare_takes_the_place_of_a_fallen_target_and_of_no_word(game, battle, name, text, first, second):
    order, instead = (game.parse(text.format(each), battle, name) for each in (first, second))
    for spares in ((second,), (ANYBODY,), ("Boris", second)):
        plan = load_plan(game, dump_plan(game, Plan(order, spares)))
        assert settle(game, plan, battle, name) == order
        assert settle(game, plan, without(battle, first), name) == instead
    assert settle(game, Plan(order, (ANYBODY,)), without(battle, first, second), name) == order

"""The Fairy Crisis rule pages against the catalogue and the parser."""

import re
from dataclasses import replace

import pytest

from bot.narrative.voice import LANGUAGES, Voice
from rules.homebrew import fields_of
from tests.support.fairy_crisis import skirmish
from tests.support.fairy_crisis.skirmishes import CATALOG, GAME, NAMES, field_of


def assumed_lines(language):
    pages = (Voice(language)(f"fairy-crisis-rules-{topic}") for topic in GAME.topics)
    return [line for page in pages for line in page.partition("📐")[2].splitlines()[1:]]


def numbers_given_for(key, language):
    (line,) = (line for line in assumed_lines(language) if f"`{key}`" in line)
    return [float(number.replace(",", ".")) for number in re.findall(r"(?<![\w.,])\d+(?:[.,]\d+)?", line)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pages_give_every_constant_formula_and_table_as_the_catalogue_does(language):
    expected = {
        key: list(fields_of(e).values()) for kind in ("constant", "formula") for key, e in CATALOG[kind].items()
    }
    expected |= {key: [row["upto"] for row in entry["rows"][:-1]] for key, entry in CATALOG["table"].items()}
    expected["c_plus_plus"] = [CATALOG["grade"]["c_plus_plus"]["modifier"]]
    assert {key: numbers_given_for(key, language) for key in expected} == expected


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pages_give_every_grade_and_name_every_kind(language):
    page = Voice(language)("fairy-crisis-rules-assumed")
    assert ", ".join(f"{grade['name'][language]} {grade['modifier']}" for grade in CATALOG["grade"].values()) in page
    assert [kind for kind in CATALOG if f"`{kind}`" not in page] == []


@pytest.mark.parametrize(("language", "places"), [("en", ("gate", "bridge")), ("ru", ("ворота", "мост"))])
def test_the_orders_that_the_pages_show_can_be_typed(language, places):
    anna, hans, boris = NAMES[language][:3]
    sheets = ({"name": anna, "template": "commander", "spells": ["bolt"]}, {"name": hans}, {"name": boris})
    field = field_of(*sheets, places=places)
    examples = re.findall(r"`(.*?)`", Voice(language)("fairy-crisis-rules-orders"))
    assert len(examples) >= 12
    for text in examples:
        assert GAME.is_legal(GAME.parse(text, field, anna), field, anna), text


@pytest.mark.parametrize("topic", ["roads", "mines", "things", "overwatch", "weaving"])
@pytest.mark.parametrize(
    ("language", "names", "places"),
    [
        ("en", ("Anna", "Boris", "Hans", "Goblin"), ("gate", "bridge", "mill")),
        ("ru", ("Анна", "Борис", "Ганс", "Гоблин"), ("ворота", "мост", "мельница")),
    ],
)
def test_a_squads_orders_that_the_pages_show_can_be_typed(language, names, places, topic):
    (anna, boris, hans, goblin), (gate, bridge, mill) = names, places
    field = skirmish.field_of(
        skirmish.agent(anna, items=["pistol", "knife", "medkit"]),
        skirmish.agent(boris, items=["rifle"]),
        skirmish.fae(hans),
        skirmish.fae(goblin, status="dead", items=["bow"]),
        charges=(skirmish.mine(bridge, hidden=False),),
        revised=True,
    )
    field = GAME.stocked(replace(field, places=places, roads={bridge: {gate: 10, mill: 12}}), CATALOG)
    examples = re.findall(r"(?m)^- `(.*?)`", Voice(language)(f"fairy-crisis-rules-{topic}"))
    assert len(examples) >= 2
    for text in examples:
        assert GAME.is_legal(GAME.parse(text, field, anna), field, anna), text

"""An item or a spell that brings its own words to the report."""

import pytest

from rules.editing.own_wording import MAX_WORDING, MAX_WORDINGS, cleaned_story
from rules.games import GAMES
from rules.homebrew import checked_catalog
from rules.notes import Label, Refusal
from tests.support.catalog import add


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("{Who} hits { whom }.", Label("{who} hits {whom}", "")),
        ("{кто} бьёт {кого}|{кто} машет", Label("", "{кто} бьёт {кого} | {кто} машет")),
        ({"en": ["{who} a", "{who} b"], "ru": ""}, Label("{who} a | {who} b", "")),
        ({"en": "", "ru": ""}, None),
    ],
)
def test_a_story_is_tidied_and_belongs_to_the_language_that_it_is_written_in(written, kept):
    assert cleaned_story(written) == kept


@pytest.mark.parametrize(
    ("written", "key"),
    [
        ("{who} hits {target}", "own-wording-unknown"),
        ("{who} hits {whom", "own-wording-unknown"),
        ({"en": "{who} hits {кого}"}, "own-wording-unknown"),
        ("{who} hits | it hits {whom}", "own-wording-nobody"),
        ("|".join(["{who}"] * (MAX_WORDINGS + 1)), "own-wording-many"),
        ("{who}".ljust(MAX_WORDING + 1, "a"), "bad-field"),
        ({"de": "{who}"}, "bad-field"),
        (5, "bad-field"),
    ],
)
@pytest.mark.parametrize(
    ("game", "kind", "fields"),
    [
        ("aerial", "spell", {"cost": 1, "dice": "1d6"}),
        ("fairy-crisis", "spell", {"elements": ["light"]}),
        ("fairy-crisis", "item", {"kind": "melee"}),
    ],
)
def test_a_bad_story_is_refused_with_its_cause(game, kind, fields, written, key):
    with pytest.raises(Refusal) as refused:
        checked_catalog(GAMES[game], {kind: {"whip": fields | {"story": written}}})
    assert refused.value.note.facts["problem"].key == key


@pytest.mark.parametrize(
    ("system", "fields"), [("aerial", "cost = 2\ndice = 1d4"), ("fairy-crisis", "elements = light")]
)
async def test_the_form_takes_a_story_without_quotes_and_says_what_is_wrong_with_one(club, system, fields):
    await club.campaign("ru", system)
    refused = await add(club, "spell", "Icicle", "Сосулька", f"{fields}\nрассказ = {{кто}} целит в {{цель}}")
    assert "{цель}" in refused
    assert "{кому}" in refused
    saved = await add(club, "spell", "Icicle", "Сосулька", f"{fields}\nрассказ.ru = {{кто}} целит, щурясь, в {{кого}}")
    assert 'рассказ.ru = "{кто} целит, щурясь, в {кого}"' in saved


@pytest.mark.parametrize("fields", ["kind = armour\nstops = physical", "kind = grenade\ndamage = 9"])
async def test_a_story_that_would_never_be_told_is_refused(club, fields):
    await club.campaign("en", "fairy-crisis")
    assert "would do nothing" in await add(club, "item", "Pot", "", f"{fields}\nstory = {{who}} hits {{whom}}")


async def test_a_weapon_made_by_form_tells_its_blow_in_the_report(club):
    await club.campaign("en", "fairy-crisis")
    assert "Saved" in await add(club, "item", "whip", "кнут", "kind = melee\nstory = {who} cracks the whip at {whom}")
    assert "Saved" in await add(club, "template", "Drover", "", "items = whip")
    await club.gm.ask("fight open")
    await club["Anna"].ask("character create", name="Anna", template="Drover")
    await club["Anna"].ask("fight join", side="Agents")
    await club.gm.ask("gm npc", squad="Troll")
    await club.gm.ask("fight begin")
    await club.gm.write("pass")
    assert "Sealed" in (await club["Anna"].write("strike Troll 4")).content
    await club.env.advance_time(3)
    assert "Anna cracks the whip at Troll" in club.public

"""A GM's own orbs, spells and enemies."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot import files
from bot.table.homebrew import notation
from tests.support.catalog import add, upload
from tests.support.club import options
from tests.support.paths import ROOT

EXAMPLE = re.search(r"```toml\n(.*?)```", (ROOT / "docs/homebrew.md").read_text("utf-8"), re.S)[1]


def stored(club):
    return {
        (kind, key): json.loads(body) for kind, key, body in club.rows("SELECT kind, key, body FROM catalog_entries")
    }


async def duel(club, orb):
    await club["Anna"].ask("character create", name="Anna", template=orb)
    await club.gm.ask("fight open")
    await club["Anna"].ask("fight join", side="Blue")
    await club["Hans"].ask("character create", name="Hans")
    await club["Hans"].ask("fight join", side="Red")
    await club.gm.ask("fight begin")
    await club.env.advance_time(3)
    return club["Anna"], club["Hans"]


async def test_a_spell_made_by_form_is_cast_and_a_change_waits_for_the_next_round(club):
    await club.campaign()
    assert "Saved" in await add(club, "spell", "Ice lance", "Ледяное копьё", "Cost: 2\ndice = 1д4\nto hit = +10")
    assert "Saved" in await add(club, "orb", "Frost orb", "", "throughput = 2\nceiling = 6\nspells = полёт, Ice lance")
    anna, hans = await duel(club, "Frost orb")
    form = await club.gm.slash("catalog edit", kind="spell", entry="ледяное копье")
    await club.gm.fill(form, "Ice lance", "Ледяное копьё", "cost = 1\ndice = 3d8", private=False)

    assert "(2 energy): 1d4 damage, +10 to hit" in (await anna.write("ice lance at Hans")).content
    await hans.write("evade 2")
    await club.env.advance_time(3)
    assert "Ice lance" in club.reports[0].content
    assert "(1 energy): 3d8 damage" in (await anna.write("бью ледяным копьём")).content
    (what,) = club.rows("SELECT what FROM audit ORDER BY id")[-1]
    assert "lance" not in what
    assert '→ cost = 1; dice = "3d8"' in await club.gm.ask("gm audit")


@pytest.mark.parametrize(("language", "name"), [("en", "Ice lance"), ("ru", "Ледяное копьё")])
async def test_a_sheet_names_the_campaigns_own_spell_in_the_readers_language(club, language, name):
    await club.campaign(language)
    await add(club, "spell", "Ice lance", "Ледяное копьё", "cost = 2\ndice = 1d4")
    await add(club, "orb", "Frost orb", "", "throughput = 2\nceiling = 6\nspells = flight, Ice lance")
    await club["Anna"].ask("character create", name="Anna", template="Frost orb")
    assert name in await club["Anna"].ask("character sheet")


async def test_the_order_form_offers_an_orbs_spells(club):
    await club.campaign()
    anna, _ = await duel(club, "scout")
    form = (await anna.user.slash("order")).response
    assert "Illusion (2 energy)" in options(form)
    assert "+2 to your defence" in (await anna.pick(form, "Illusion")).response.content


@pytest.mark.parametrize(
    ("name", "fields", "problem"),
    [
        ("Gale", "cost = many\ndefence = 1", "**cost**"),
        ("Gale", "cost = 1\n@everyone", "Line 2"),
        ("Illusion", "cost = 1\ndefence = 1", "already belongs"),
    ],
)
async def test_a_bad_form_saves_nothing_and_gives_the_text_back(club, name, fields, problem):
    await club.campaign()
    answer = await add(club, "spell", name, "", fields)
    assert problem in answer
    assert fields.split("\n")[0] in answer
    assert "@everyone" not in answer
    assert stored(club) == {}


async def test_a_file_goes_in_whole_or_not_at_all_and_comes_out_the_same(club):
    await club.campaign()
    assert "**orb.ceiling**" in await upload(club, EXAMPLE.replace("ceiling = 8", "ceiling = 800"))
    assert stored(club) == {}
    assert "file: 5" in await upload(club, EXAMPLE)
    before = stored(club)
    (attached,) = (await club.gm.slash("catalog export")).response.attachments
    exported = (await attached.read()).decode()
    club.rows("DELETE FROM catalog_entries")
    await upload(club, exported)
    assert stored(club) == before


async def test_removing_restores_a_shipped_entry_and_spares_one_in_use(club):
    await club.campaign()
    await upload(club, EXAMPLE + "[orb.training]\nthroughput = 5\nceiling = 9")
    assert "throughput = 5" in await club.gm.ask("catalog show", kind="orb", entry="Training orb")
    assert await club.gm.complete("catalog remove", "entry", kind="orb") == ["training", "frost"]
    assert "is back" in await club.gm.ask("catalog remove", kind="orb", entry="training")
    assert "throughput = 2" in await club.gm.ask("catalog show", kind="orb", entry="training")
    assert "nothing to remove" in await club.gm.ask("catalog remove", kind="orb", entry="training")
    assert "another entry needs it" in await club.gm.ask("catalog remove", kind="spell", entry="fog")
    assert "is removed" in await club.gm.ask("catalog remove", kind="enemy", entry="Ace")
    assert len(stored(club)) == 4


async def test_a_player_changes_nothing_and_never_hears_of_an_enemy(club):
    await club.campaign()
    await upload(club, EXAMPLE)
    before, anna = stored(club), club["Anna"]
    answers = [
        await anna.ask("catalog list"),
        await anna.ask("catalog list", kind="enemy"),
        await anna.ask("catalog show", kind="enemy", entry="nobody"),
        await anna.ask("catalog show", kind="orb", entry="nothing"),
        await anna.ask("catalog add", kind="orb"),
        await anna.ask("catalog edit", kind="enemy", entry="nobody"),
        await anna.ask("catalog remove", kind="enemy", entry="ace"),
        await anna.ask("catalog export"),
        await upload(club, "[orb.mine]\nthroughput = 9\nceiling = 9", person=anna),
    ]
    assert "Frost orb" in answers[0]
    assert not re.search("flak|Ace", "".join(answers).replace("Flak", "flak"))
    assert len(set(answers[4:])) == 1
    assert await anna.complete("catalog show", "kind") == ["constant", "table", "recovery", "spell", "orb"]
    assert await anna.complete("catalog show", "entry", kind="enemy") == []
    assert "flak_tower" in await club.gm.complete("catalog show", "entry", kind="enemy")
    assert stored(club) == before


async def test_a_form_is_refused_to_one_who_is_no_longer_a_gm(club):
    await club.campaign()
    form = await club.gm.slash("catalog add", kind="orb")
    club.rows("DELETE FROM game_masters")
    await club.gm.fill(form, "Late orb", "", "throughput = 2\nceiling = 6", private=False)
    assert stored(club) == {}


KEYS = st.from_regex(r"[a-zя][a-zя0-9_]{0,4}", fullmatch=True)
VALUES = st.recursive(
    st.integers(-99, 99) | st.booleans() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@given(st.dictionaries(KEYS, VALUES, max_size=3))
def test_any_games_fields_survive_the_form_and_the_file(fields):
    assert notation.read("\n".join(notation.written(fields))) == fields
    table = {"weapon": {"меч": fields}}
    assert files.load(notation.document(table).encode(), "catalog.toml") == table

"""The GM's own fighters, and what the table may know of them."""

import re

import pytest

from bot.table.gm.squad_text import Address
from rules.notes import Refusal
from tests.support.club import controls, said

SQUAD = {1: "Jaeger 1", 2: "Jaeger 2", 3: "Jaeger 3", 4: "AA gun", 5: "Егерь 1", 6: "Егерь 2"}
EVERYBODY = list(SQUAD.values())


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("1-3: evade 2; 4: shoot Anna", {1: "evade 2", 2: "evade 2", 3: "evade 2", 4: "shoot Anna"}),
        (
            "1, 3: evade 2; attack Anna 2\n2: hover",
            {1: "evade 2; attack Anna 2", 3: "evade 2; attack Anna 2", 2: "hover"},
        ),
        ("Jaegers: hover. aa gun: pass", {1: "hover.", 2: "hover.", 3: "hover.", 4: "pass"}),
        ("Егеря 1–2: парение", {5: "парение", 6: "парение"}),
        ("Егерь 2, 1: парение", {6: "парение", 5: "парение"}),
        ("**4**: pass; остальные: щит 2", dict.fromkeys(SQUAD, "щит 2") | {4: "pass"}),
        ("evade 2", dict.fromkeys(SQUAD, "evade 2")),
        ('1: hover "Two; 2: fire!"', {1: 'hover "Two; 2: fire!"'}),
        ("1: hover\naction: waves", {1: "hover\naction: waves"}),
    ],
)
def test_one_text_is_shared_out(text, parts):
    assert Address(SQUAD).orders(text, EVERYBODY) == {SQUAD[number]: part for number, part in parts.items()}


@pytest.mark.parametrize(
    "text",
    [
        "1: attack Anna 2, 2: shield 1",
        "1-9: hover",
        "1: hover; 1-2: evade 1",
        "hover; 2: evade 1",
        "all: pass; rest: hover",
    ],
)
def test_an_unclear_address_is_refused(text):
    with pytest.raises(Refusal):
        Address(SQUAD).orders(text, EVERYBODY)


@pytest.mark.parametrize(
    ("squad", "names"),
    [
        ("Jaeger x2, AA gun", ["Jaeger 1", "Jaeger 2", "AA gun"]),
        ("2 jaegers; 2x riflemen", ["Jaeger 1", "Jaeger 2", "Rifleman 1", "Rifleman 2"]),
        ("егерь х2, зенитка", ["Jaeger 1", "Jaeger 2", "AA gun"]),
        ("Jaeger×1, Jaeger", ["Jaeger", "Jaeger 1"]),
    ],
)
async def test_a_squad_is_added_in_one_command(club, squad, names):
    await club.ambush(squad)
    assert [name for (name,) in club.rows("SELECT name FROM seats WHERE user_id IS NULL")] == names


async def test_a_bad_squad_adds_nobody(club):
    await club.ambush("Jaeger")
    assert "dragon" in await club.gm.ask("gm npc", squad="Jaeger x2, dragon")
    assert "at most 60" in await club.gm.ask("gm npc", squad="Jaeger x9999")
    assert club.rows("SELECT count(*) FROM seats") == [(2,)]


async def test_a_hidden_fighter_leaves_no_trace_until_revealed(club):
    (anna,) = await club.ambush("Jaeger x2 hidden, AA gun (hidden), Jaeger x2")
    hidden = [name for (name,) in club.rows("SELECT name FROM seats WHERE user_id IS NULL")][:3]
    await club.gm.write(f'AA gun: do nothing "Hold your fire"; {hidden[0]}: approach Anna 2')
    await club.gm.ask("gm set", fighter="AA gun", field="wounds", value="scratch")
    await club.gm.ask("gm set", fighter="Anna", field="distance:AA gun", value="long")
    await club.pin({"AA gun/hit/1": "3"})
    guesses = [(await anna.write(f"attack {name} 2")).content.replace(name, "") for name in ("AA gun", "BB gun")]
    assert guesses[0].replace("AA", "") == guesses[1].replace("BB", "")
    await anna.tap(anna.dms[0], "Order form")
    seen = [controls(anna.dms[-1]), await anna.ask("fight status"), await anna.complete("fight join", "side")]
    await anna.write("retreat 2")
    seen += [said(await anna.tap(club.reports[0], "Rolls")), anna.dms[-1].content, club.public]
    assert not re.search("|".join([*hidden, "Hold your fire", "Jaeger 3", "Seed", "pinned"]), str(seen))
    assert "Jaeger 1" in club.public

    await club.gm.ask("gm reveal", fighter="AA gun")
    assert "AA gun comes out of hiding" in club.public
    assert re.search("`3` . AA gun", anna.dms[-1].content)
    await club.gm.ask("fight end")
    assert club.rows("SELECT seed FROM rounds WHERE number = 1")[0][0] in await club.released_seeds()


@pytest.mark.parametrize(
    ("numbers", "state", "defence"),
    [("all", "5/8", True), ("rough", "shield worn", False), ("none", "⚪ Jaeger", False)],
)
async def test_the_gm_chooses_how_much_of_the_enemys_numbers_is_seen(club, numbers, state, defence):
    (anna,) = await club.ambush("Jaeger", enemy_numbers=numbers)
    await club.gm.ask("gm set", fighter="Jaeger", field="orb", value="2/7")
    await club.gm.ask("gm set", fighter="Jaeger", field="shield", value="5")
    await club.pin({"Anna/hit/1": "1"})
    await club.gm.write("evade 2, attack Anna 1")
    await anna.write("attack Jaeger 2")
    assert state in club.reports[0].content
    assert state in anna.dms[-1].content
    assert ("ceiling: " in club.public) == defence
    rolls = said(await anna.tap(club.reports[0], "Rolls"))
    assert (rolls.count("🎯"), "defence 6" in rolls) == (2, defence)
    assert "defence 6" in said(await club.gm.tap(club.reports[0], "Rolls"))
    assert ("Seed" in club.public) == defence


async def test_the_squads_orders_stand_and_the_gm_says_whether_to_wait(club):
    (anna,) = await club.ambush("Jaeger x2")
    await anna.write("evade 2, shield 2")
    assert "⏳ the GM" in (await club.board()).content
    await club.gm.write("1: evade 2, shoot Anna; 2: evade 1")
    await anna.write("same again")
    assert len(club.reports) == 1
    await club.gm.ask("campaign settings", wait_for_gm=False)
    await anna.write("same again")
    assert len(club.reports) == 3
    assert "Jaeger 1 → Anna" in said(await anna.tap(club.reports[2], "Rolls"))
    assert "does not wait for you" in club.gm.dms[-1].content


async def test_one_bad_order_spoils_the_whole_message_and_overheating_needs_a_tap(club):
    await club.ambush("Jaeger x2")
    refusal = (await club.gm.write("1: evade 2; 2: attack Anna 9")).content
    assert "**Jaeger 2:**" in refusal
    assert "would be legal" in refusal
    warning = await club.gm.write("1: evade 2; 2: attack Anna 4")
    assert club.rows("SELECT count(*) FROM orders") == [(0,)]
    assert "Jaeger 2:** hover, attack Anna 4" in said(await club.gm.tap(warning, "Take the risk"))


async def test_the_gm_orders_one_enemy_with_the_form(club):
    (anna,) = await club.ambush("Jaeger x2")
    await anna.write("evade 2")
    await club.gm.pick(club.gm.dms[-1], "Jaeger 2")
    await club.gm.pick(club.gm.dms[-1], "Attack 1")
    await club.gm.tap(club.gm.dms[-1], "Seal")
    await club.gm.tap(club.gm.dms[-1], "The squad is ready")
    assert "Jaeger 2 → Anna" in said(await anna.tap(club.reports[0], "Rolls"))


async def test_reinforcements_are_announced_and_need_orders(club):
    (anna,) = await club.ambush("Jaeger x2")
    await club.gm.write("evade 2")
    await club.gm.ask("gm npc", squad="Jaeger x2")
    assert "Jaeger 3, Jaeger 4" in club.posts[-1].content
    assert "`4`" in anna.dms[-1].content
    await anna.write("attack #4 2")
    assert club.reports == []
    await club.gm.write("3-4: evade 1")
    assert len(club.reports) == 1


async def test_the_gm_sees_a_players_order_only_by_asking_and_it_is_logged(club):
    anna, _ = await club.fight()
    await anna.write("retreat 2")
    assert "Retreat 2" in await club.gm.ask("gm peek", why="rules question")
    assert "Looked at the orders of Anna, Hans" in await club.gm.ask("gm audit")
    heard = [await club.gm.ask("gm order", fighter="Anna", text=text) for text in ("same again", "evade 1")]
    assert "etreat" not in str([heard, await club.gm.ask("gm audit")])


async def test_a_forty_fighter_report_is_split_cleanly(club):
    (anna,) = await club.ambush("Егерь x20", ["Анна"], "ru", enemy_numbers="all")
    await club.gm.ask("gm npc", squad="Егерь x19", side="Blue")
    parts = [f"{n}: уклонение 1, атака 2 по цели {n % 19 + 1} «Вперёд!»" for n in range(1, 40)]
    await club.gm.write("\n".join(parts))
    known = len(club.posts)
    await anna.write("уклонение 2")
    report = club.posts[known:-1]
    assert len(report) > 1
    assert all(len(post.content) <= 2000 and post.content.count("**") % 2 == 0 for post in report)
    assert sum(post.content.count("Вперёд!") for post in report) == 39
    assert len(said(await anna.tap(report[-1], "Броски"))) > 2000


async def test_a_hidden_player_alone_hears_of_their_own_round(club):
    anna, boris, hans = await club.fight(Blue=["Anna", "Boris"], Red=["Hans"])
    await club.gm.ask("gm set", fighter="Boris", field="hidden", value="yes")
    for player in (anna, boris, hans):
        await player.write("evade 2, shield 1")
    assert "Boris" in boris.dm_with("for you alone").content
    rolls = [said(await player.tap(club.reports[0], "Rolls")) for player in (boris, hans)]
    assert ["Boris" in each for each in (*rolls, club.reports[0].content)] == [True, False, False]

"""What a fight leaves on record, and what is made of it later."""

import re
from dataclasses import replace

import pytest
from sqlalchemy import event
from sqlalchemy.engine import Engine

from bot.narrative.voice import Voice
from bot.pictures.draw import draw
from bot.pictures.plans import charted_rounds, fight_plan
from rules.games import GAMES
from tests.support.club import labels, said
from tests.support.records import download

FAIRY = GAMES["fairy-crisis"]


async def log_of(person, **given):
    return (await download(await person.slash("fight log", **given)))["md"]


async def resolve(club):
    await club.env.advance_time(11)
    await club.gm.ask("gm resolve")


async def fall(club, anna):
    await club.pin({"Anna/overheat": "10"})
    await anna.write("hover, attack #1 4, shield 2")
    await anna.tap(anna.dms[-1], labels(anna.dms[-1])[0])
    await club.pin({"Anna/hit/1": "1"})
    await resolve(club)


@pytest.mark.parametrize(
    ("system", "kind", "entry", "field", "value", "enemy"),
    [
        ("aerial", "spell", 'cost = 2\ndice = "1d4"', "spells", "flight, shield, own", "Jaeger"),
        ("fairy-crisis", "table", 'rows = [{ upto = 100, result = "nothing" }]', "might", "80", "Troll"),
        ("fairy-crisis", "item", 'kind = "melee"', "items", "+own", "Troll"),
    ],
)
async def test_a_round_reruns_after_an_entry_has_left_the_catalogue(club, system, kind, entry, field, value, enemy):
    await club.campaign(system=system)
    gm = club.gm
    assert "Saved" in await gm.ask("catalog import", file=("own.toml", f"[{kind}.own]\n{entry}".encode()))
    await club.muster(Blue=["Anna"])
    await gm.ask("gm set", fighter="Anna", field=field, value=value)
    await gm.ask("gm npc", squad=enemy)
    await gm.ask("fight begin")
    await gm.ask("catalog remove", kind=kind, entry="own")
    assert club.rows("select * from catalog_entries") == []
    await resolve(club)
    assert "played again" in await gm.ask("gm rerun", fighter="Anna", field="numbers", value="rough")
    await resolve(club)
    assert "✅" in await gm.ask("fight verify")


@pytest.mark.parametrize(
    ("language", "answer", "state"),
    [("en", 0, "Anna: rescued"), ("en", 1, "Anna: on the ground"), ("ru", 0, "Anna: спасена")],
)
async def test_a_fall_ends_as_it_was_ruled(club, language, answer, state):
    anna, _ = await club.ambush("Jaeger", ("Anna", "Boris"), language)
    await fall(club, anna)
    card = club.gm.dm_with("⚖️")
    await club.gm.tap(card, labels(card)[answer])
    await resolve(club)
    assert state in club.reports[-1].content
    assert "✅" in await club.gm.ask("fight verify")
    await club.gm.ask("gm repair", fighter="Anna")
    assert club.fighter("Anna")["status"] == "active"


async def test_a_card_that_the_first_release_dealt_rescues_too(club):
    anna, _ = await club.ambush("Jaeger", ("Anna", "Boris"))
    await fall(club, anna)
    club.rows("update rounds set questions = json_set(questions, '$[0].answers[0].treatment', null) where number = 1")
    await club.gm.tap(club.gm.dm_with("⚖️"), "Caught")
    assert club.fighter("Anna")["status"] == "rescued"


async def test_the_log_holds_all_that_the_table_heard_and_no_more(club):
    anna, boris = await club.ambush("Jaeger", ("Anna", "Boris"))
    gm = club.gm
    await gm.ask("gm set", fighter="Boris", field="distance:Jaeger", value="melee")
    await boris.write("evade 2\naction: I wave\ngm: ASIDEMARK")
    await fall(club, anna)
    known = len(club.posts)
    for answer in ("It works", "It works", "Caught", 1):
        card = gm.dm_with("⚖️")
        await gm.tap(card, answer if isinstance(answer, str) else labels(card)[answer])
    await gm.ask("gm narrate", text="Engines drone.")
    await gm.ask("gm npc", squad="Jaeger x2, AA gun hidden")
    await gm.ask("gm set", fighter="AA gun", field="heat", value="1")
    await club["Clara"].ask("character create", name="Clara")
    await club["Clara"].ask("fight join", side="Blue")
    await gm.ask("gm remove", fighter="Jaeger 2")
    heard = [post.content for post in club.posts[known:] if not post.content.startswith("**Round")]
    assert len(heard) >= 8

    for _ in range(2):
        log = await log_of(boris)
        interval = log.partition("### Round 1")[2].partition("### Round 2")[0]
        for line in (line for post in heard for line in post.splitlines()):
            assert line.removeprefix("-# ") in interval
        assert interval.index("caught") < interval.index("Engines") < interval.index("Joining")
        assert [secret for secret in ("AA gun", "ASIDEMARK") if secret in log] == []
        await resolve(club)
    assert "AA gun" in await log_of(gm, secrets=True)


async def test_the_log_has_last_words_until_their_author_erases_them(club):
    anna, _ = await club.fight()
    await resolve(club)
    await club.gm.ask("gm wound", fighter="Anna", wound="mortal")
    await club.gm.ask("fight end")
    invitation = anna.dms[-1]
    await anna.fill(await anna.tap(invitation, labels(invitation)[0]), "FAREWELL")
    assert (await log_of(club.gm)).rstrip().endswith("“FAREWELL”")
    assert "Last words" not in await club.gm.ask("fight verify")
    shown = (await anna.user.slash("privacy")).response
    warning = (await anna.tap(shown, labels(shown)[1])).response
    await anna.tap(warning, labels(warning)[0])
    assert "FAREWELL" not in await log_of(club.gm) + await club.gm.ask("gm audit")


async def test_the_numbers_on_the_gms_card_are_the_numbers_read(club):
    await club.ambush("Jaeger")
    await club.gm.ask("gm npc", squad="AA gun", side="Blue")
    for change in (None, "Anna"):
        if change:
            await club.gm.ask("gm set", fighter=change, field="side", value="Enemy")
        card = club.gm.dm_with("Targets").content
        for own, name in enumerate(("Jaeger", "AA gun"), 1):
            first = re.search(rf"\*\*Targets\*\* for {name}\n`1` \S+ (Anna|Jaeger|AA gun)", card)[1]
            assert f"attack {first} 2" in await club.gm.ask("gm order", text=f"{own}: attack #1 2")


async def test_a_player_sees_their_own_side_of_each_roll_in_fairy_crisis(club):
    await club.campaign("ru", "fairy-crisis")
    await club.muster(Blue=["Вера"])
    await club.gm.ask("gm npc", squad="Тролль")
    await club.gm.ask("fight begin")
    await club.pin({"Вера/attack/1": "11 12 13", "Вера/attack/1/defence": "91 92 93", "Вера/attack/1/luck": "50"})
    await club.pin({"Тролль/attack/1": "81 82 83", "Тролль/attack/1/defence": "21 22 23"})
    await club.gm.write("punch Вера 2")
    await club["Вера"].write("punch Тролль 2")
    shown = said(await club["Вера"].tap(club.reports[0], "Броски")).partition("📌")[0]
    assert [faces in shown for faces in ("11, 12, 13", "21, 22, 23", "`50`")] == [True] * 3
    assert [faces in shown for faces in ("91, 92", "81, 82")] == [False] * 2
    assert "91, 92, 93" in said(await club.gm.tap(club.reports[0], "Броски"))


@pytest.mark.parametrize(("command", "given"), [("gm revive", {}), ("gm set", {"field": "status", "value": "active"})])
async def test_a_revived_body_is_restored_at_zero(club, command, given):
    await club.campaign("en", "fairy-crisis")
    await club.muster(Blue=["Vera", "Olaf"], Red=["Hans"])
    await club.gm.ask("fight begin")
    await club.gm.ask("gm set", fighter="Vera", field="body_hp", value="-200")
    await club.gm.ask("gm set", fighter="Vera", field="status", value="dead")
    await club.gm.ask(command, fighter="Vera", **given)
    vera = club.fighter("Vera")
    assert (vera["status"], vera["body_hp"] - vera["body_damage"]) == ("active", 0)


def field_of_two():
    field = FAIRY.start({})
    for name in ("Vera", "Olaf"):
        field = field.joined_by(FAIRY.fighter({"name": name, "side": name}, FAIRY.catalog))
    return field


def test_taking_cover_is_no_wound_on_the_chart():
    field = field_of_two()
    covered = field.changed(replace(field["Vera"], in_cover=True))
    row = fight_plan(FAIRY, [field, covered], Voice("en"))["sides"][0]["rows"][0]
    assert (row["changes"], row["marks"]) == ([], [])


def test_a_long_fight_is_charted_from_a_sample_of_its_rounds():
    field, numbers = field_of_two(), charted_rounds(3000)
    fallen = field.changed(replace(field["Olaf"], status="dead"))
    plan = fight_plan(FAIRY, [field if number < 1234 else fallen for number in numbers], Voice("en"), numbers)
    assert (len(numbers), plan["rounds"], charted_rounds(3)) == (31, 3000, [0, 1, 2, 3])
    assert "out by round 1300" in plan["alt"]
    assert draw(plan)[0].startswith(b"\x89PNG")


def lengthen(club, rounds):
    """Repeat the first round, in which nothing happened."""
    columns = [name for _, name, *_ in club.rows("pragma table_info(rounds)") if name not in ("id", "number")]
    listed = ", ".join(f'"{name}"' for name in columns)
    for number in range(2, rounds + 1):
        copy = f"insert into rounds (number, {listed}) select ?, {listed} from rounds where number = 1 returning id"
        ((round_id,),) = club.rows(copy, number)
        club.rows(
            "insert into orders (round_id, seat_id, body, source, revision, written_at)"
            " select ?, seat_id, body, source, revision, written_at from orders"
            " where round_id = (select id from rounds where number = 1)",
            round_id,
        )
    club.rows("update rounds set number = ? where phase = 'open'", rounds + 1)


async def test_nothing_but_the_log_and_verify_reads_every_state_and_they_write_nothing(club, monkeypatch, one_process):
    anna, hans = await club.fight()
    await anna.write("evade 2")
    await hans.write("evade 1")
    await club.env.advance_time(11)
    lengthen(club, 120)
    statements = []

    def note_down(_connection, _cursor, statement, *_):
        statements.append(statement)

    event.listen(Engine, "before_cursor_execute", note_down)
    try:
        assert "Rounds: 120" in await anna.ask("fight verify")
        assert (await log_of(anna)).count("### Round") == 120
        assert [each for each in statements if each.startswith(("INSERT", "UPDATE", "DELETE"))] == []
        statements.clear()
        await club.gm.ask("gm card")
        assert await club.gm.complete("gm rerun", "fighter") == ["Anna", "Hans"]
        await club.gm.ask("gm rerun", fighter="Anna", field="shield", value="3")
        await club.gm.ask("gm undo")
        await club.gm.ask("fight end")
    finally:
        event.remove(Engine, "before_cursor_execute", note_down)
    of_states = [each for each in statements if re.search(r'rounds\.(start|"end")', each.partition("FROM")[0])]
    assert [each for each in of_states if "rounds.fight_id =" in each] == []
    assert len(of_states) < 60
    assert club.rows("select last_order ->> 'evade' from seats") == [(2,), (1,)]
    assert club.posts[-1].attachments


async def test_a_fight_is_found_by_its_label_and_from_another_channel(club):
    anna, _ = await club.fight()
    await resolve(club)
    await club.gm.ask("fight end")
    for language in ("ru", "en"):
        await anna.ask("language", language=language)
        (choice,) = await anna.member.autocomplete(club.channel, "fight log", "fight", "")
        assert "✅" in await club.gm.ask("fight verify", fight=choice["name"])

    # As if it had been fought in a thread that is gone.
    club.rows("update fights set channel_id = 12345")
    for person in (anna, club.gm):
        (choice,) = await person.member.autocomplete(club.channel, "fight log", "fight", "")
        for given in ({}, {"fight": choice["name"]}, {"fight": choice["value"]}):
            assert "### Round 1" in await log_of(person, **given)
    assert await club["bystander"].complete("fight log", "fight") == []

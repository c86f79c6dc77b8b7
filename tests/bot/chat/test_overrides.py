"""The GM overrides anything, and it all lands in the audit."""

import pytest

from bot.chat.commands import commands
from tests.support.club import Person, said

KILL = {"Anna/hit/1": "10", "Anna/damage/1": "6 6", "Hans/wound": "10"}


async def test_every_gm_command_and_its_autocomplete_is_refused_to_a_player(club):
    (anna,) = await club.ambush("Jaeger, AA gun (hidden)")
    await club.gm.ask("gm resolve")
    before = club.rows("SELECT * FROM rounds"), club.rows("SELECT * FROM audit"), club.public
    for command in next(each for each in commands() if each.name == "gm").commands:
        given = {
            option.name: option.choices[0].value if option.choices else "Jaeger"
            for option in command.parameters
            if option.required
        }
        assert "Only this campaign's GM" in await anna.ask(command.qualified_name, **given)
        for option in (each.name for each in command.parameters if each.autocomplete):
            others = {name: value for name, value in given.items() if name != option}
            assert await anna.complete(command.qualified_name, option, **others) == []
    assert (club.rows("SELECT * FROM rounds"), club.rows("SELECT * FROM audit"), club.public) == before


async def test_the_audit_holds_who_what_before_after_and_why(club):
    await club.fight()
    await club.gm.ask("gm set", fighter="hans", field="Щит", value="3", why="hit a *bird*")
    entry = await club.gm.ask("gm audit")
    for part in (f"<@{club.gm.id}>", "round 1", "Hans, shield: 8 → **3**", r"hit a \*bird\*"):
        assert part in entry
    for shield in range(9):
        await club.gm.ask("gm set", fighter="Anna", field="shield", value=str(shield))
    newest = await club.gm.slash("gm audit")
    assert "bird" not in said(newest)
    assert "bird" in said(await club.gm.tap(newest.response, "Older"))


async def test_wound_heal_revive_and_repair(club):
    await club.fight(Blue=["Anna", "Boris"], Red=["Hans"])
    steps = [
        ("wound", {}, "active", ["serious"]),
        ("wound", {"wound": "царапина"}, "active", ["serious", "scratch"]),
        ("wound", {}, "dying", ["serious", "scratch", "mortal"]),
        ("heal", {"wound": "mortal"}, "active", ["serious", "scratch"]),
        ("wound", {"wound": "fatal"}, "dead", ["serious", "scratch", "fatal"]),
        ("revive", {}, "active", ["serious", "scratch"]),
        ("heal", {}, "active", []),
        ("set", {"field": "orb", "value": "broken"}, "falling", []),
        ("repair", {}, "active", []),
    ]
    for command, given, status, wounds in steps:
        await club.gm.ask(f"gm {command}", fighter="Anna", **given)
        assert (club.fighter("Anna")["status"], club.fighter("Anna")["wounds"]) == (status, wounds), command
        assert [kind for (kind,) in club.rows("SELECT kind FROM wounds ORDER BY id")] == wounds
    assert club.fighter("Anna")["shield"] == 8


async def test_distance_side_and_name_are_fields_too(club):
    anna, _, _ = await club.fight(Blue=["Anna", "Boris"], Red=["Hans"])
    (field,) = await club.gm.complete("gm set", "field", "to hans", fighter="Anna")
    await club.gm.ask("gm set", fighter="Anna", field=field, value="long")
    assert "long range" in (await anna.write("attack Hans 2")).content
    await club.gm.ask("gm set", fighter="Boris", field="side", value="red")
    assert club.fighter("Boris")["side"] == "Red"
    await club.gm.ask("fight end")
    await club.gm.ask("gm set", fighter="Anna", field="name", value="Annie")
    assert "Annie" in await anna.ask("character sheet")


async def test_the_gm_writes_and_voids_orders_and_narrates(club):
    anna, hans = await club.fight()
    await club.gm.ask("gm order", fighter="Hans", text="evade 1")
    assert "The GM has written your order" in hans.dms[-1].content
    await club.gm.ask("gm void", fighter="Hans")
    await anna.write("evade 2")
    assert club.reports == []
    await club.gm.ask("gm order", text="Hans: evade 2")
    assert "The GM wrote the order for Hans" in club.reports[0].content
    await club.gm.ask("gm narrate", text="Fog rolls in @everyone")
    assert club.posts[-1].content == "📜 Fog rolls in @\u200beveryone"


async def test_removing_the_last_undeclared_player_resolves_the_round_without_their_order(club):
    anna, boris, hans = await club.fight(Blue=["Anna", "Boris"], Red=["Hans"])
    await boris.write('evade 2 "never heard"')
    await club.gm.ask("gm remove", fighter="Boris")
    await club["Vera"].ask("character create", name="Vera")
    await club["Vera"].ask("fight join", side="Blue")
    await anna.write("evade 2")
    await hans.write("evade 2")
    await club.gm.ask("gm remove", fighter="Vera")
    assert len(club.reports) == 1
    assert "never heard" not in club.public


@pytest.mark.parametrize("others", [[], ["Greta"]], ids=["and the fight ended", "and the fight went on"])
async def test_undoing_a_round_in_which_someone_died_restores_everything(club, others):
    anna, hans, *rest = await club.fight(Blue=["Anna"], Red=["Hans", *others])
    await club.gm.ask("gm wound", fighter="Hans", wound="scratch")
    start = club.rows("SELECT start -> 'fighters', seed FROM rounds WHERE phase = 'open'")
    await club.pin(KILL)
    receipt = await anna.write("attack Hans 2")
    for player in (hans, *rest):
        await player.write("hover")
    assert club.fighter("Hans")["status"] == "dead"
    await anna.write('evade 2 "for the round after"')
    await club.gm.ask("gm undo")
    (reopened,) = club.rows("SELECT start -> 'fighters', seed FROM rounds WHERE phase = 'open' AND pins = '{}'")
    assert (reopened[0] == start[0][0], reopened[1] == start[0][1]) == (True, False)
    assert club.rows("SELECT kind FROM wounds") == [("scratch",)]
    assert "Wounds: scratch" in await hans.ask("character sheet")
    assert "expired" in said(await anna.tap(receipt, "Withdraw"))
    assert "expired" in said(await anna.tap(club.reports[0], "Rolls"))
    await club.gm.ask("gm resolve")
    assert club.reports[-1].content.startswith("### Round 1")
    assert "round after" not in club.public + str(club.rows("SELECT * FROM orders"))


async def test_undo_is_refused_once_a_character_has_moved_on(club):
    anna, _ = await club.fight()
    assert "No round has been played" in await club.gm.ask("gm undo")
    await club.gm.ask("gm resolve")
    await club.gm.ask("fight end")
    club.env.backend.create_thread(club.channel.id, "north", club.gm.id)
    await club.env.settle()
    await club.gm.ask("fight open", where=club.channel.threads[0])
    await anna.ask("fight join", where=club.channel.threads[0])
    assert "another fight" in await club.gm.ask("gm undo")


async def test_a_rerun_can_bring_a_finished_fight_back(club):
    anna, hans = await club.fight()
    await club.pin(KILL)
    await anna.write("attack Hans 2")
    await hans.write("hover")
    assert "dead → **active**" in await club.gm.ask("gm rerun", fighter="Anna", field="damage/1", value="1 1")
    assert (club.fighter("Hans")["shield"], club.rows("SELECT count(*) FROM wounds")) == (6, [(0,)])
    assert "round 2" in hans.dms[-1].content


async def test_a_rerun_keeps_later_changes_and_returns_later_orders_that_it_spoils(club):
    anna, hans, greta = await club.fight(Blue=["Anna"], Red=["Hans", "Greta"])
    await club.pin({"Anna/hit/1": "10", "Anna/damage/1": "4 4", "Hans/wound": "10"})
    for player, order in ((anna, "attack Hans 2"), (hans, "hover"), (greta, "hover")):
        await player.write(order)
    await club.gm.ask("gm wound", fighter="Greta")
    await anna.write("attack Hans 1")
    await greta.write("evade 2")
    await club.gm.ask("gm rerun", fighter="Hans", field="shield", value="2")
    assert (club.fighter("Hans")["status"], club.fighter("Greta")["wounds"]) == ("dead", ["serious"])
    assert "no longer stands" in anna.dms[-2].content
    assert "✉️ Greta\n⏳ Anna" in (await club.board()).content


async def test_a_rerun_puts_an_order_that_it_made_illegal_to_the_gm(club):
    anna, hans = await club.fight()
    await anna.write("evade 2, attack Hans 2")
    await hans.write("evade 2")
    blocked = await club.gm.slash("gm rerun", fighter="Anna", field="effect", value="artillery_out")
    assert "Nothing has changed yet" in said(blocked)
    assert "Correction" not in club.public
    assert "evade 2, shoot Hans" in said(await club.gm.tap(blocked.response, "Rerun with the nearest"))
    assert "Anna: evade 1" in await club.gm.ask("gm rerun", orders="Anna: evade 1")
    assert club.rows("SELECT count(DISTINCT seed), count(*) FROM rounds WHERE number = 1") == [(1, 3)]


async def test_a_character_is_handed_over_without_the_sealed_order(club):
    anna, hans = await club.fight()
    heir = club["heir"]
    receipt = await anna.write("retreat 2")
    assert "another player" in await hans.ask("character give", name="Anna", user=hans.member)
    await club.gm.ask("character give", name="Anna", user=heir.member)
    await heir.tap(club.post_with("waiting for you"), "Accept")
    assert "etreat" not in heir.dms[-1].content
    assert "another player" in said(await anna.tap(receipt, "Change"))
    assert "Sealed** · Anna" in (await heir.write("evade 2")).content


async def test_several_gms_and_a_gm_role(club):
    await club.ambush("Jaeger")
    role = club.guild.create_role("Referees")
    referee, second = Person(club, "referee", [role]), club["second"]
    await club.env.settle()
    assert "Only this campaign's GM" in await referee.ask("campaign gm", role=role)
    await club.gm.ask("campaign gm", role=role, user=second.member)
    await second.tap(club.post_with("made a GM"), "Accept")
    assert "Sealed" in await referee.ask("gm order", text="1: evade 1")
    await referee.ask("gm resolve")
    assert "Sealed" in (await second.write("evade 2")).content
    assert referee.dms == []
    await second.ask("campaign gm", role=role, user=club.gm.member, remove=True)
    assert "Add another first" in await second.ask("campaign gm", user=second.member, remove=True)
    for former in (referee, club.gm):
        assert "Only this campaign's GM" in await former.ask("gm peek")


@pytest.mark.parametrize("pictures", [True, False])
async def test_pictures_come_with_alt_text_and_can_be_switched_off(club, pictures):
    await club.fight(settings={"pictures": pictures})
    await club.gm.ask("gm resolve")
    await club.gm.ask("fight end")
    drawn = [each for post in club.posts for each in post.attachments]
    assert len(drawn) == 2 * pictures
    assert all("Anna" in each.description for each in drawn)

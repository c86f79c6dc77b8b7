"""A side's radio and its shared orders, and that the other side learns of neither."""

import pytest

from bot.table.squad import radio
from tests.support.club import controls, labels, said
from tests.support.records import download

MARKER = "zebra4711"
SIDES = {"Blue": ["Anna", "Boris"], "Red": ["Hans", "Greta"]}
SHARE = "Show to my side"


def inbox(person):
    return "\n".join(f"{each.content}\n{controls(each)}" for each in person.dms)


async def everything_open_to(club, person):
    """All that a player can make the bot show them."""
    seen = [inbox(person), club.public, await person.ask("odds"), said(await person.slash("fight status"))]
    seen.append(str(await person.complete("order", "text")))
    privacy = await person.slash("privacy")
    for result in (
        await person.slash("fight log"),
        await person.slash("character export", name=person.name),
        await person.tap(privacy.response, labels(privacy.response)[0]),
    ):
        seen += [said(result), *(await download(result)).values()]
    return "\n".join(seen)


async def test_the_other_side_never_sees_the_radio_or_a_shared_order(club):
    anna, boris, hans, greta = await club.fight(**SIDES)
    await anna.write(f"radio: {MARKER}")
    receipt = await anna.write("evade 1, attack Greta 1, shield 1")
    await anna.tap(receipt, SHARE)
    shared = boris.dms[-1].content.splitlines()[-1].removeprefix("> ")
    assert "Greta" in shared
    assert MARKER in inbox(boris)
    assert MARKER in inbox(club.gm)
    assert shared not in inbox(club.gm)

    await hans.tap(await club.board(), labels(await club.board())[0])
    seen = await everything_open_to(club, hans)
    assert MARKER not in seen
    assert shared not in seen

    for player in (anna, boris, hans, greta):
        await player.write("evade 2")
    await club.gm.ask("fight end")
    seen = await everything_open_to(club, hans)
    assert "evade 2" in seen
    assert MARKER not in seen
    assert shared not in seen


async def test_each_hears_once_in_their_own_language(club):
    anna, boris, *_ = await club.fight(**SIDES)
    await boris.ask("language", language="ru")
    await club.gm.ask("character create", name="Vera")
    await club.gm.ask("fight join", side="Blue")
    assert "Sent by radio to: Boris, Vera" in (await anna.write(f"radio: **{MARKER}**")).content
    assert boris.dms[-1].content.startswith("📻 **Рация** · Anna · раунд 1")
    assert boris.dms[-1].content.endswith(f"> \\*\\*{MARKER}\\*\\*")
    assert inbox(club.gm).count(MARKER) == 1


async def test_nobody_with_a_fighter_on_another_side_hears(club):
    anna, boris, *_ = await club.fight(**SIDES)
    await club.gm.ask("character create", name="Otto")
    await club.gm.ask("fight join", side="Red")
    await club["Greta"].ask("character give", name="Greta", user=boris.member)
    if offers := [each for each in club.posts if "Accept" in labels(each)]:
        await boris.tap(offers[-1], "Accept")
    assert "no other player" in (await anna.write(f"radio: {MARKER}")).content
    assert SHARE not in labels(await anna.write("evade 2"))
    assert MARKER not in inbox(boris) + inbox(club.gm)


async def test_a_hidden_ally_hears_and_is_not_given_away(club):
    anna, boris, *_ = await club.fight(**SIDES)
    await club.gm.ask("gm set", fighter="Boris", field="hidden", value="yes")
    assert "Boris" not in (await anna.write("radio: anybody there?")).content
    assert "anybody there?" in boris.dms[-1].content
    known = len(anna.dms)
    assert "only a GM" in (await boris.write(f"radio: {MARKER}")).content
    assert SHARE not in labels(await boris.write("evade 2"))
    assert len(anna.dms) == known
    assert MARKER in inbox(club.gm)


async def test_the_fallen_still_hear(club):
    anna, boris, *_ = await club.fight(**SIDES)
    await club.gm.ask("gm wound", fighter="Boris", wound="fatal")
    await anna.write("radio: farewell")
    assert "farewell" in boris.dms[-1].content


async def test_the_radio_is_bounded(club, monkeypatch):
    monkeypatch.setattr(radio, "MAX_RADIO_MESSAGES", 2)
    anna, boris, *_ = await club.fight(**SIDES)
    assert "limit is 1000" in (await anna.write("radio: " + "go " * 400)).content
    await anna.write("radio: left")
    assert "same words" in (await anna.write("radio: left")).content
    await anna.write("radio: right")
    assert "2 messages a round" in (await anna.write("radio: up")).content
    assert inbox(boris).count("📻") == 2
    assert "gone to the GM" in (await anna.write(f"GM: {MARKER}")).content
    assert MARKER in inbox(club.gm)
    assert MARKER not in inbox(boris)


async def test_a_practice_duel_has_nobody_to_tell(club):
    anna = club["Anna"]
    await anna.user.slash("practice")
    assert "nobody to radio" in (await anna.write("radio: hello")).content
    assert "no GM" in (await anna.write("GM: hello")).content


async def test_an_order_is_shown_hidden_and_replaced(club):
    anna, boris, *_ = await club.fight(**SIDES)
    receipt = await anna.write(f'She dives, {MARKER}.\n\nOrder: evade 2, attack Hans 2 "{MARKER}"\nGM: {MARKER}')
    shown = await anna.tap(receipt, SHARE)
    assert "seen by: Boris" in said(shown)
    assert "Hans" in boris.dms[-1].content
    await boris.tap(await club.board(), labels(await club.board())[0])
    squad = boris.dms[-1].content.partition("**Squad**")[2].partition("**Targets**")[0]
    assert "👁️" in squad
    assert "Joint odds" in labels(boris.dms[-1])

    assert "still sealed" in said(await anna.tap(shown.response, "Stop showing"))
    assert "no longer shown" in boris.dms[-1].content
    await anna.tap(receipt, SHARE)
    await anna.write("evade 2")
    assert "replaced or withdrawn" in boris.dms[-1].content
    assert "replaced" in said(await anna.tap(receipt, SHARE))
    assert "no ally is showing" in said(await boris.tap(boris.dm_with("An ally's order**"), "Joint odds"))
    assert MARKER not in inbox(boris)


async def test_joint_odds_count_shared_orders_and_no_others(club):
    anna, boris, vera, hans = await club.fight(Blue=["Anna", "Boris", "Vera"], Red=["Hans"])
    receipt = await anna.write("hover, attack Hans 2")
    shown = await anna.tap(receipt, SHARE)

    async def odds():
        return said(await anna.tap(shown.response, "Joint odds"))

    alone = await odds()
    dealt = [line for line in alone.splitlines() if line.startswith("🎯")]
    assert dealt == [line for line in (await anna.ask("odds")).splitlines() if line.startswith("🎯")]
    second = await boris.write("hover, attack Hans 2")
    await hans.write("evade 2, shield 2")
    assert await odds() == alone
    await boris.tap(second, SHARE)
    together = await odds()
    assert "**Boris:**" in together
    assert not set(dealt) & set(together.splitlines())
    assert SHARE not in labels(await vera.write("evade 2"))


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_campaign_without_odds_has_no_joint_odds(club, language):
    anna, boris, *_ = await club.fight(language, {"odds": False}, **SIDES)
    shown = await anna.tap(await anna.write("evade 2"), {"en": SHARE, "ru": "Показать отряду"}[language])
    assert len(labels(shown.response)) == 1
    assert "👁️" in boris.dms[-1].content
    assert labels(boris.dms[-1]) == []


async def test_a_campaign_switches_both_off(club):
    anna, boris, *_ = await club.fight(settings={"radio": False, "shared_orders": False}, **SIDES)
    assert "switched off" in (await anna.write(f"radio: {MARKER}")).content
    assert SHARE not in labels(await anna.write("evade 2"))
    assert MARKER not in inbox(boris) + inbox(club.gm) + club.public


async def test_a_gms_ruling_is_told_to_the_killed_and_to_those_who_saw_their_order(club):
    anna, boris, *_ = await club.fight(**SIDES)
    await anna.tap(await anna.write("evade 2"), SHARE)
    await club.gm.ask("gm wound", fighter="Anna", wound="fatal")
    assert "💀 Anna" in anna.dm_with("📣").content
    assert "replaced or withdrawn" in inbox(boris)

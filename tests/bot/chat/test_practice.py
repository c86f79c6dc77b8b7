"""A newcomer's first duel: gentle, explained, and followed by a rematch."""

import pytest

from tests.support.club import labels, said


async def fight_to_the_end(player, order="attack #1 2, attack #1 2", offer="Another duel"):
    for _ in range(15):
        await player.write(order)
        if offer in labels(player.dms[-1]):
            return player.dms[-1]
    raise AssertionError("The duel did not end.")


def opponents(club):
    return club.rows("SELECT temperament FROM seats WHERE user_id IS NULL")


@pytest.mark.parametrize(("system", "order"), [("aerial", "парю"), ("fairy-crisis", "без защиты")])
async def test_a_careless_first_order_is_survived_and_explained(club, system, order):
    anna = club["Anna"]
    await anna.ask("language", language="ru")
    await anna.ask("practice", system=system)
    await anna.write(order)
    report = anna.dm_with("👁️").content
    assert "🎲 Вы не атаковали; по вам:" in report
    assert "Попробуйте: **" in report
    assert "раунд 2" in anna.dms[-1].content


async def test_a_rematch_survives_a_restart_and_never_ends_a_later_duel(club):
    anna = club["Anna"]
    await anna.ask("practice")
    offer = await fight_to_the_end(anna)
    assert labels(offer) == ["Another duel", "Harder: cautious"]
    await club.restart()
    await anna.tap(offer, "Harder: cautious")
    assert opponents(club) == [("cautious",)]
    assert "That duel is gone" in said(await anna.tap(offer, "Another duel"))
    assert opponents(club) == [("cautious",)]


async def test_the_ace_is_one_option_away_and_has_nobody_above(club):
    anna = club["Anna"]
    await anna.ask("practice", temperament="ace")
    offer = await fight_to_the_end(anna, "attack #1 2")
    assert labels(offer) == ["Another duel"]
    await anna.tap(offer, "Another duel")
    assert opponents(club) == [("ace",)]

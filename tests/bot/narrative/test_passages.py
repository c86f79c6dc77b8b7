"""Speech stands where it was said."""

from dataclasses import replace

from bot.narrative import report
from bot.narrative.voice import Voice
from rules.aerial.model.order import Attack, Order
from rules.battle import GM, TABLE
from tests.support.aerial.fights import GAME, play, sky_of


def told(viewer=TABLE, retold=None):
    """Anna kills Hans. Everybody has something to say."""
    sky = sky_of("Anna", "Hans", "Boris", "Greta")
    sky = sky.changed(replace(sky["Hans"], shield=0))
    orders = {
        "Anna": Order(hover=True, attacks=(Attack("Hans", 2),), speech=("Got you",), asides=("a secret",)),
        "Hans": Order(hover=True, speech=("Not today",), free_actions=("waves",)),
    }
    outcome = play(sky, orders, {"Anna/hit/1": [10], "Anna/damage/1": [4, 4], "Hans/wound": [10]})
    assert outcome.battle["Hans"].status == "dead"
    return report.passages(GAME, sky, outcome, viewer, Voice("en"), "seed", 1, retold).passages


def test_the_fallen_speak_before_the_story_names_them_and_the_living_after_their_scene():
    passages = told()
    last_words, boast = (next(n for n, each in enumerate(passages) if text in each.text) for text in ("today", "Got"))
    naming = [n for n, each in enumerate(passages) if each.kind == "story" and "Hans" in each.fighters]
    assert last_words == naming[0] - 1
    assert "waves" in passages[last_words].text
    assert passages[boast - 1].kind == "story"
    assert "Anna" in passages[boast - 1].fighters


def test_an_aside_is_the_gms_alone():
    assert ["a secret" in str(told(viewer)) for viewer in (TABLE, GM)] == [False, True]


def test_speech_stands_around_a_story_in_the_gms_own_words():
    passages = told(retold="It is *quick*.")
    assert [(each.kind, each.fighters) for each in passages] == [
        ("speech", ("Hans",)),
        ("story", ()),
        ("speech", ("Anna",)),
    ]
    assert passages[1].text == r"It is \*quick\*."

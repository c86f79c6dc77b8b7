"""The catalogue's spells in typed orders."""

import pytest

from bot.narrative.voice import Voice
from rules.notes import Refusal, Unclear
from tests.support.aerial.skies import AERIAL, LEARNED_ORB, duel

DUEL = duel(orb=LEARNED_ORB)
CROWD = DUEL.joined_by(AERIAL.fighter({"name": "Грета", "side": "red"}, AERIAL.catalog))


def read(text, sky, previous=None):
    return Voice("en").plain(AERIAL.words(AERIAL.parse(text, sky, "Anna", previous)))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("homing shot at Hans", "Homing shot at Hans"),
        ("HOMING Hans 2", "Homing shot at Hans"),
        ("fire a homing shot at Hans", "Homing shot at Hans"),
        ("attack Hans with an ice lance", "Ice lance at Hans"),
        ("homing shots at #2 x2", "Homing shot at Грета, Homing shot at Грета"),
        ("evade 2 illusion attack Hans 2", "evade 2, attack Hans 2, Illusion"),
        ("attack Hans 2, homing shot at him", "attack Hans 2, Homing shot at Hans"),
        ("cast ilusion, shield 2", "shield 2, Illusion"),
        ("eagle’s eye, shoot Hans", "shoot Hans, Eagle's eye"),
        ("hex Hans, fog", "Hex at Hans, Fog"),
        ("стреляю самонаводящимся выстрелом по Грете", "Homing shot at Грета"),
        ("уклонение 2, создаю иллюзию", "evade 2, Illusion"),
        ("щит 1 и 2 на иллюзию", "shield 1, Illusion"),
        ("применяю заклинание туман", "Fog"),
        ("бью Грету ледяным копьем", "Ice lance at Грета"),
        ("чёрным ветром по Грете", "Hex at Грета"),
        ("ice lance Hans, evade 3, shield the rest", "evade 3, shield 3, Ice lance at Hans"),
    ],
)
def test_a_spell_is_read(text, meant):
    assert read(text, CROWD) == meant


@pytest.mark.parametrize(
    ("text", "sky"),
    [
        ("homing shot", CROWD),
        ("homing shot at Hans 1", CROWD),
        ("illusion 1", DUEL),
        ("illusion at Hans", DUEL),
        ("2 homing shots at Hans", DUEL),
        ("fire 2 homing shots at Hans", DUEL),
        ("атакую Hans 2 самонаводящимся выстрелом", DUEL),
        ("homing shot at Hans and Грета", CROWD),
        ("no illusion", DUEL),
        ("illusion or fog", DUEL),
        ("ice at Hans", DUEL),
        ("evade 2\naction: wave, illusion", DUEL),
    ],
)
def test_a_doubtful_spell_is_asked_about(text, sky):
    with pytest.raises(Unclear):
        read(text, sky)


def test_the_only_enemy_is_the_target():
    assert read("самонаводка", DUEL) == "Homing shot at Hans"


def test_same_again_keeps_adds_and_retargets_spells():
    previous = AERIAL.parse("evade 2, homing shot Hans", CROWD, "Anna")
    assert read("same and illusion", CROWD, previous) == "evade 2, Homing shot at Hans, Illusion"
    assert read("same but at Грета", CROWD, previous) == "evade 2, Homing shot at Грета"
    for text in ("same but illusion", "same but attack Hans 2"):
        with pytest.raises(Unclear):
            read(text, CROWD, previous)


def test_a_spell_that_the_orb_lacks_is_refused_by_name():
    with pytest.raises(Refusal) as refused:
        AERIAL.validate(AERIAL.parse("illusion", DUEL, "Hans"), DUEL, "Hans")
    assert Voice("en").say(refused.value.note) == "Hans has no Illusion spell."

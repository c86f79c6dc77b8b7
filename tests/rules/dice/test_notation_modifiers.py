"""What players bring from other rollers is applied or refused, and never taken for a comment."""

import pytest

from bot.narrative.voice import LANGUAGES, Voice
from rules.dice.notation import parse
from rules.notes import Refusal
from tests.support.dice import rolled


@pytest.mark.parametrize(
    ("texts", "faces", "notation", "total"),
    [
        ("4d6k3|4d6 k3|4к6K3|4d6 keep highest 3|4d6, keep the 3 best", [2, 6, 1, 5], "4d6kh3", 13),
        ("4d6d1|4d6 d1|4d6pl1|4d6dl|4d6 drop lowest|4d6 drop the lowest|4к6 без худшего", [2, 6, 1, 5], "4d6dl1", 13),
        ("4d6dh2|4d6ph2|4d6 drop highest 2|4к6 убрать 2 больших", [2, 6, 1, 5], "4d6dh2", 3),
        ("4d6 drop lowest + 2", [2, 6, 1, 5], "4d6dl1 + 2", 15),
        ("2d6!d1", [6, 2, 3], "2d6!dl1", 9),
        ("3d6 e6|3d6e6|3d6 ie6", [6, 6, 1, 2, 3], "3d6!", 18),
        ("6d10 t7|6d10t7", [7, 6, 10, 1, 8, 2], "6d10t7", 3),
        ("2d10 e10 k2 t8 + 1", [10, 9, 8], "2d10!kh2t8 + 1", 3),
        ("4d6ro<2|4d6 ro<2", [1, 1, 2, 1, 6, 3], "4d6ro<2", 12),
        ("2d6ro<=2", [2, 1, 3], "2d6ro<=2", 4),
        ("2d6rr1|2d6rr=1", [1, 1, 4, 2], "2d6rr1", 6),
        ("2d6ro6kl", [6, 5, 4], "2d6ro6kl1", 4),
        ("1d20 advantage|d20 with advantage|к20 с преимуществом|d20adv", [4, 15], "2d20kh1", 15),
        ("d20 с помехой|d20 dis|d20, disadvantage", [4, 15], "2d20kl1", 4),
        ("d20+5 adv|d20 adv + 5", [4, 15], "2d20kh1 + 5", 20),
        ("d20 + d4 advantage", [4, 15, 2], "2d20kh1 + 1d4", 17),
        ("3d6 [fire] + 1d4|3d6[fire]+d4", [1, 2, 3, 4], "3d6[fire] + 1d4", 10),
        ("d6 [cold iron] - 1 [shield]", [4], "1d6[cold iron] - 1[shield]", 3),
    ],
)
def test_a_modifier_is_applied(texts, faces, notation, total):
    for text in texts.split("|"):
        thrown = rolled(text, *faces)
        assert (thrown.notation, thrown.total, thrown.faces, thrown.formula.comment) == (notation, total, faces, "")
        assert parse(thrown.formula.source).term == parse(notation).term


@pytest.mark.parametrize(
    ("text", "totals"),
    [("3 2d6", [3, 7, 11]), ("1d20; 2d6", [1, 5]), ("d20+1 hit;2 1d6 harm;", [2, 2, 3]), ("2 3d6 k1", [3, 6])],
)
def test_each_of_several_rolls_has_its_own_total(text, totals):
    assert [each.total for each in rolled(text, 1, 2, 3, 4, 5, 6).rolls] == totals


def test_the_working_marks_a_rerolled_face():
    assert Voice("en").plain(rolled("2d6ro6!", 6, 6, 1, 2).told()) == "2d6ro6! [(6), 6!, 1, 2] = 9"


REFUSED = """
6d10 t7 f1|4d6 r2|4d6 ir2|4d6 rg5|6d10 tl4|4d10 b|4d10 b1|3d6 e|3d6 ie|3d6 e5|5d6 km3|4d6 k|4d6 k 3|6d10 t 7|6d10 T7
8d6 mi2|8d6mi2|4d6 ma5|2d6 ra1|4d6 cs>4|4d6 sd|d10 cpr|3d6 hsn|4d6 ul|6к10 т7|2к6 х2|8d6 d4|4d6kh3ro1|4d6k3d1|2d6!!
2d6 times 2|2d6 times two|2d6 divided by 2|2d6 plus three|2к6 умножить на 2|2к6 пополам|2d6 halved|2d6 twice|d20 3 times
2d6 fire x2|6d10 stealth t7|d20 attack with advantage|к20 атака с помехой|к20 скрытность, помеха|2d20 advantage
d6 + d8 advantage|d20 adv dis|4d6 for strength, drop lowest|4d6 keep 3|4d6 take the highest|4к6 выкинуть самый меньший
2d6 reroll ones|2к6 с перебросом единиц|3d6 exploding|3d6 explode on 6|2d6 min 3|d20 best of 2|d20 to hit >= 15
d100 wfrp40|d100 wfrp40|5d6 fitd|7d10 cpd|3d3 fudge|6d6 target 4+|5d6 alien
6d10 count successes|d20 [adv]|d6[+2]|4d6 + 1 k3|d20; then 2d6|2 d6|4d6 drop lowest 2d6|d20 vs d20|4d6 drop lowest two
"""


@pytest.mark.parametrize("text", REFUSED.strip().replace("\n", "|").split("|"))
def test_what_is_not_applied_is_refused_in_words(text):
    with pytest.raises(Refusal) as refused:
        parse(text)
    assert all(Voice(language).say(refused.value.note) for language in LANGUAGES)


COMMENTS = """
dmg|goblin2|alien acid|plot twist
fire damage|keep watch|drop the rope|take cover|exploding barrel|x-ray|a lucky shot|I jump|vs 15|DC15|ac15|M4 carbine
throw the F1|AK47|[fire]|disarm|advance|half-elf|double tap|take the high ground|at Jaeger 2|Anna -> 2|max's turn|crit
урон от взрыва|помехи в эфире|с разбега|в Гоблина 2|без оружия|беру большой меч|к бою|attack; 2 goblins|🧙‍♀️|target 2
"""


@pytest.mark.parametrize("comment", COMMENTS.strip().replace("\n", "|").split("|"))
def test_ordinary_words_are_still_a_comment(comment):
    formula = parse(f"2d6 {comment}")
    assert (formula.term, formula.comment) == (parse("2d6").term, comment)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("21 1d6", "too-many-rolls"),
        ("9" * 150 + " 1d6", "too-many-rolls"),
        ("11 10d6", "too-many"),
        ("99d6 + d20 adv", "too-many"),
        ("0 1d6", "zero"),
        ("4d6d4", "drop"),
        ("d6rr<7", "reroll"),
        ("d6ro<1", "reroll"),
        ("d6t7", "target"),
        ("d6rr1", "too-many-rerolls"),
    ],
)
def test_an_impossible_modifier_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal) as refused:
        rolled(text, 1)
    assert refused.value.note.key == f"dice-{cause}"

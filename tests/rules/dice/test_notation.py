"""Dice notation: what is rolled, what is a comment, and what is refused."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.narrative.voice import LANGUAGES, Voice
from rules.dice.notation import parse
from rules.dice.throws import seeded, throw
from rules.notes import Refusal
from tests.support.dice import rolled


@pytest.mark.parametrize(
    ("text", "faces", "notation", "total"),
    [
        ("1D20", [17], "1d20", 17),
        ("1к20", [17], "1d20", 17),
        ("1К20", [17], "1d20", 17),
        ("1д20", [17], "1d20", 17),
        ("д6", [4], "1d6", 4),
        ("Д6", [4], "1d6", 4),
        ("d%", [99], "1d100", 99),
        ("(3к100)/3", [50, 60, 72], "(3d100) / 3", 60),
        ("2d6 + 1 за щит", [3, 4], "2d6 + 1", 8),
        ("d6+2*3", [1], "1d6 + 2 * 3", 7),
        ("(d6+2)×3", [1], "(1d6 + 2) * 3", 9),
        ("10-d6-2", [3], "10 - 1d6 - 2", 5),
        ("-d6/2", [3], "-1d6 / 2", -2),
        ("d20 + -1", [3], "1d20 + -1", 2),
        ("\u00a0d20\u200b\t–\n1 ", [3], "1d20 - 1", 2),
        ("4d6kh3", [2, 6, 2, 5], "4d6kh3", 13),
        ("2к20 KL + 1", [15, 4], "2d20kl1 + 1", 5),
        ("2d6!", [6, 6, 1, 3], "2d6!", 16),
        ("2d6!kh2", [6, 1, 3], "2d6!kh2", 9),
        ("4d6 dl1", [2, 6, 1, 5], "4d6dl1", 13),
        ("d20 adv", [4, 15], "2d20kh1", 15),
    ],
)
def test_notation_is_rolled_as_meant(text, faces, notation, total):
    thrown = rolled(text, *faces)
    assert (thrown.notation, thrown.total) == (notation, total)
    assert [face for fall in thrown.falls for face in fall.faces] == faces


@pytest.mark.parametrize(
    ("text", "comment"),
    [
        ("2d6 + 1 за щит", "за щит"),
        ("2d6 к стене", "к стене"),
        ("2d6 damage", "damage"),
        ("2d6 khopesh", "khopesh"),
        ("d20, attack on Jaeger 2", "attack on Jaeger 2"),
        ("d20 — по Ил-2", "по Ил-2"),
        ("d20 (stealth)", "(stealth)"),
        ("d20 🔥", "🔥"),
        ("d20 # 3 + d6 later", "3 + d6 later"),
        ("d20 shot #2", "shot #2"),
    ],
)
def test_words_after_the_dice_are_a_comment(text, comment):
    assert parse(text).comment == comment


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "none"),
        ("20", "none"),
        ("2d6 + d", "no-sides"),
        ("2d", "no-sides"),
        ("2d6 3", "stray"),
        ("2d6 d8", "stray"),
        ("2 d6", "stray"),
        ("2d6 x 2", "stray"),
        ("2d6 (3)", "stray"),
        ("d20 > 10", "stray"),
        ("d20 плюс 3", "stray"),
        ("2d6 за щит + 1", "stray"),
        ("d8 slashing and 2d6 fire", "stray"),
        ("2d6 +", "unfinished"),
        ("2d6 + щит", "unreadable"),
        ("2d6*1.5", "unreadable"),
        ("2d6*1,5", "unreadable"),
        ("2d6r1", "unreadable"),
        ("4dF", "unreadable"),
        ("(2d6 3)", "unreadable"),
        ("(2d6", "brackets"),
        ("2d6)", "brackets"),
        ("0d6", "zero"),
        ("2d6kh3", "keep"),
        ("2d6kh0", "keep"),
        ("d6/(1-1)", "by-zero"),
    ],
)
def test_a_doubtful_roll_is_refused_with_its_cause(text, cause):
    with pytest.raises(Refusal) as refused:
        rolled(text, 1)
    assert refused.value.note.key == f"dice-{cause}"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("999999d999999", 100),
        ("60d6 + 41d6", 100),
        ("d10001", 10_000),
        ("d0", 10_000),
        ("1d1!", 2),
        pytest.param("(" * 500 + "d6" + ")" * 500, 200, id="500 brackets"),
        ("(" * 11 + "d6" + ")" * 11, 10),
        ("d6 + 1000001", 1_000_000),
    ],
)
def test_a_limit_is_named_before_any_die_is_thrown(text, limit, language):
    with pytest.raises(Refusal) as refused:
        parse(text)
    assert str(limit) in Voice(language).say(refused.value.note).replace(".", " ").split()


@pytest.mark.parametrize(("text", "limit"), [("d6!", 200), ("d6" + "*1000000" * 3, 10**15)])
def test_a_roll_that_runs_away_is_stopped(text, limit):
    with pytest.raises(Refusal) as refused:
        rolled(text, 6)
    assert refused.value.note.facts == {"limit": limit}


def test_the_limits_themselves_are_allowed():
    assert rolled("(" * 10 + "100d10000" + ")" * 10 + "+1000000", 1).total == 1_000_100


def test_the_working_marks_dropped_and_exploded_dice():
    told = rolled("3d6!kh2 + 1 for luck", 6, 2, 1, 5).told()
    assert Voice("en").plain(told) == "3d6!kh2 [6!, (2), (1), 5] + 1 = 12 — for luck"


def test_seeded_dice_fall_evenly():
    die = seeded("even")
    counts = Counter(die(6) for _ in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(880 < count < 1120 for count in counts.values())


PIECES = ["d6", "2к20", "3Д4!", "d", "kh", "kl2", "0", "7", "999", "٣", "²", "за", *"+-*/()!%# "]
PIECES += ["k2", "d1", "ro<2", "rr1", "t3", " adv", " drop lowest", "[fire]", "; ", "2 "]
TERMS = st.recursive(
    st.sampled_from(["d6", "3d8", "2d4!", "4d6kh3", "0", "7"]),
    lambda inner: st.builds("({})".format, inner) | st.builds("{}{}{}".format, inner, st.sampled_from("+-*/"), inner),
    max_leaves=8,
)


@settings(max_examples=400, deadline=None)
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=10).map("".join) | TERMS)
def test_any_text_is_rolled_or_refused_in_words(text):
    try:
        formula = parse(text)
        thrown = throw(formula, seeded("fuzz"))
    except Refusal as refusal:
        assert all(0 < len(Voice(language).say(refusal.note).encode()) < 500 for language in LANGUAGES)
    else:
        assert parse(formula.source).term == parse(thrown.notation).term == formula.term
        assert f"**{thrown.total}**" in Voice("ru").say(thrown.told())

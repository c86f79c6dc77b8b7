"""Names as a phone spells them, and as friends shorten them."""

import pytest

from bot.table.base.user_text import one_line
from rules.battle import Battle, Fighter
from rules.catalog import look_up
from rules.games import GAMES
from rules.homebrew import bilingual, checked_catalog
from rules.names import fold
from rules.notes import Refusal
from rules.text.short_names import meant_by

CAST = ["Таня Дегуршафф", "Отто фон Кёниг", "Sean O'Hara", 'Ганс "Ястреб"', "Anna", "Anna-Maria", "Action Man", "Ил-2"]


@pytest.mark.parametrize(
    "spellings",
    [
        "O'Hara|O’Hara|O‘Hara|OʼHara|O`Hara|O´Hara|O′Hara",
        "Ил-2|Ил–2|Ил‑2|Ил—2",
        '«Ас»|"Ас"|“Ас”|„Ас“',
        "Та́ня|Таня",
        "❤️a|❤a",
    ],
)
def test_spellings_that_look_alike_are_one_name(spellings):
    assert len(set(map(fold, spellings.split("|")))) == 1


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("таня", ["Таня Дегуршафф"]),
        ("Дегуршафф", ["Таня Дегуршафф"]),
        ("Отто Кениг", ["Отто фон Кёниг"]),
        ("o’hara", ["Sean O'Hara"]),
        ("Ястреб", ['Ганс "Ястреб"']),
        ("anna", ["Anna"]),
        ("Maria", ["Anna-Maria"]),
        *((typed, []) for typed in ("фон", "Тан", "Hara", "2", "", "Action", "Таня стреляет")),
    ],
)
def test_a_short_name_is_whole_words_of_a_name(typed, meant):
    assert meant_by(typed, CAST) == meant


def test_stored_twins_are_told_apart_by_their_spelling():
    twins = ["O'Hara", "O’Hara"]
    battle = Battle()
    for name in twins:
        battle = battle.joined_by(Fighter(name=name, side="blue"))
    assert [battle.find(name.lower()).name for name in twins] == twins
    assert [meant_by(name.upper(), twins) for name in twins] == [[name] for name in twins]
    assert [battle.side_named(side) for side in ("BLUE", "Red")] == ["blue", "Red"]
    assert meant_by("O`Hara", twins) == twins
    orbs = {key: {"name": name, "throughput": 2, "ceiling": 6} for key, name in zip("ab", twins, strict=True)}
    catalog = checked_catalog(GAMES["aerial"], {"orb": orbs})
    assert [look_up(catalog, "orb", name)[0] for name in twins] == ["a", "b"]


@pytest.mark.parametrize(
    "emoji", ["🧙‍♀️", "👨‍👩‍👧", "🏳️‍🌈", "👩🏽‍✈️", "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"]
)
def test_an_emoji_stays_whole_while_other_invisible_characters_go(emoji):
    typed = f"{emoji}\u202e Witch\U000e0061\n"
    assert bilingual(typed, "name", 28)["ru"] == one_line(typed) == f"{emoji} Witch"


def test_joiners_alone_are_no_name():
    with pytest.raises(Refusal):
        bilingual("\u200d \u200d", "name", 28)

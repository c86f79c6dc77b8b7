"""Turns of speech that the grammar takes, and their near neighbours that it must ask about."""

import pytest

from rules.notes import Unclear
from tests.support.aerial.lines import AERIAL, against, read

SKY = against("Лев", "Kurt", "Егерь 1", "Егерь 2")
for _ally in ("Виша", "Борис", "Max"):
    SKY = SKY.joined_by(AERIAL.fighter({"name": _ally, "side": "blue"}, AERIAL.catalog))


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("У2 А2 Щ2, цель Лев", "e2 s2 Лев:2"),
        ("Evade 2 -> Kurt 2 -> Лев 1", "e2 Kurt:2 Лев:1"),
        ("Парение. Лев: 2, 2, 1.", "h Лев:2 Лев:2 Лев:1"),
        ("атака 3 по Льву, перегрев осознаю", "Лев:3"),
        ("уклонение 2, и если хватит энергии, то щит 2", "e2 s2"),
        ("retreat 2, even if they chase me", "r2"),
        ("уклонение 2, обоим егерям по 1", "e2 Егерь 1:1 Егерь 2:1"),
        ("стреляю по два раза в Льва и Курта на 1", "Лев:1 Лев:1 Kurt:1 Kurt:1"),
        ("уворачиваюсь на 2 и столько же в щит", "e2 s2"),
        ("уклонение 2, атак не будет, щит чинить не буду", "e2"),
        ("shield (cost 2), evade 1", "e1 s2"),
        ("Вишу, щит 2", "h s2"),
        ("shield max", "s2"),
    ],
)
def test_a_certain_meaning_is_taken(text, meaning):
    assert read(text, SKY) == meaning


@pytest.mark.parametrize(
    "text",
    [
        "уклонение 3, щит 2, если хватит энергии",
        "атака 3 по Льву без перегрева",
        "уклонение 2, даже если далеко стреляю в Льва",
        "стреляю два раза по 1 в Льва и Курта",
        "атака 2 по обоим егерям",
        "уклонение 1, атака 2 по Льву, столько же в щит",
        "уклонение 2, цель Лев",
        "attack Kurt 1 -> 2",
        "атака 2 по Курту, даже если Лев убегает, сближение с ним 2",
        "shield Max",
    ],
)
def test_its_doubtful_neighbour_is_asked_about(text):
    assert read(text, SKY) == "?"


@pytest.mark.parametrize("text", ["щит 2 на Вишу, атака 2 по Льву", "щит 2 на Бориса атака 2", "shield Борис 2"])
def test_a_shield_for_an_ally_is_asked_about(text):
    with pytest.raises(Unclear) as asked:
        AERIAL.parse(text, SKY, "Анна")
    assert asked.value.note.key == "aerial-ask-shield-for"

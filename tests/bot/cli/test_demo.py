import re

import pytest

from tests.support.demo import demo


@pytest.mark.parametrize(
    ("language", "order", "expected"),
    [
        ("en", "attack Hans 2", ["DM: only you", "Channel: everyone", "Sealed", "The fight is over"]),
        ("ru", "атака 2 по Гансу", ["Личные сообщения", "Канал", "Заявка принята", "Бой окончен"]),
    ],
)
def test_a_duel_is_played_to_its_end(language, order, expected):
    played = demo([order] * 12, "--lang", language)
    assert played.stderr == ""
    assert [text for text in expected if text not in played.stdout] == []


def test_the_form_is_played_by_numbers():
    played = demo(["2", "5", "/rules", "/odds attack Hans 2", "what?", "/quit", "evade 1"], "--lang", "en")
    assert "Evade 2: defence 6" in played.stdout
    assert "%" in played.stdout
    assert "Not understood" in played.stdout
    assert "Sealed" not in played.stdout


def test_a_duel_is_explained_and_followed_by_a_harder_one():
    orders = ["attack Hans 2, attack Hans 2"] * 6
    first = demo(orders, "--lang", "en").stdout
    assert [text for text in ("sparring partner", "🎓", "Hans had ordered", "You hit") if text not in first] == []
    harder = re.findall(r"\[(\d+)\] Harder: cautious", first)[-1]
    second = demo([*orders, harder, harder], "--lang", "en").stdout
    assert second.count("Your opponent: cautious") == 1
    assert "That offer was for an earlier duel" in second


def test_the_opponent_can_be_named(cli):
    assert "Your opponent: ace" in cli("demo", "--temperament", "ace", "--lang", "en").out
    assert "sparring, rookie" in cli("demo", "--temperament", "boss", "--lang", "en").err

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
    played = demo(["2", "5", "/rules", "what?", "/quit", "evade 1"], "--lang", "en")
    assert "Evade 2: defence 6" in played.stdout
    assert "Not understood" in played.stdout
    assert "Sealed" not in played.stdout

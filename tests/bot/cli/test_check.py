"""`sealed-orders check`."""

import pytest

from tests.support.paths import ROOT

ROSTER = ROOT / "tests" / "cases" / "orders" / "roster.toml"


@pytest.fixture
def check(cli):
    return lambda stdin, *options: cli("check", ROSTER, "--as", "анна", *options, stdin=stdin)


def test_an_overheating_order_is_ok(check):
    assert check("evade 3, attack Ганс 2".encode(), "--json").answers == [
        {
            "status": "ok",
            "hover": False,
            "evade": 3,
            "approach": None,
            "retreat": 0,
            "shield": 0,
            "attacks": [["Ганс", 2]],
            "overheat": 1,
        }
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1251", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("ending", ["", "\r\n"])
def test_every_line_has_its_answer(check, encoding, ending):
    lines = ["attack Ганс 2", "", "xyzzy", "evade 6", "attack Борис 1", "hover"]
    result = check(("\r\n".join(lines) + ending).encode(encoding), "--json")
    assert [answer["status"] for answer in result.answers] == ["ok", "ask", "ask", "refused", "ask", "ok"]
    assert all(answer["message"] for answer in result.answers[1:5])
    assert result.status == 0


def test_a_line_that_is_not_text_spoils_no_other(check):
    answers = check(b"hover\n\xff\x00\x98\nhover\n", "--json").answers
    assert [answer["status"] for answer in answers] == ["ok", "ask", "ok"]


def test_no_input_has_no_answer(check):
    assert check(b"", "--json") == (0, "", "")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_refusal_suggests_an_order_that_can_be_typed_back(check, language):
    (refused,) = check("evade 6, attack Грета 2".encode(), "--json", "--lang", language).answers
    (again,) = check(refused["message"].rpartition(": ")[2].encode(), "--json").answers
    assert (again["status"], again["evade"], again["attacks"]) == ("ok", 2, [["Грета", 2]])


def test_without_json_each_answer_is_a_line_of_words(check):
    lines = check(b"evade 3\nxyzzy\nevade 6\n", "--lang", "ru").out.splitlines()
    assert [line.split()[0] for line in lines] == ["[принято]", "[неясно]", "[отказ]"]


def test_an_unknown_fighter_exits_2_and_lists_the_known(cli):
    result = cli("check", ROSTER, "--as", "Nobody")
    assert result.status == 2
    assert "Мюллер" in result.err

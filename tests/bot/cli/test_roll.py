"""`sealed-orders roll`."""

import pytest


def test_a_roll_shows_its_working_and_comment(cli):
    assert cli("roll", "(3к1)*5/2 за *щит*") == (0, "(3d1 [1, 1, 1]) * 5 / 2 = 7 — за *щит*\n", "")


def test_the_words_need_no_quotes(cli):
    assert cli("roll", "2d1", "-1", "for", "luck").out == "2d1 [1, 1] - 1 = 1 — for luck\n"


def test_json_holds_every_face(cli):
    (answer,) = cli("roll", "4d6kh3 + 2 strength", "--json").answers
    (dice,) = answer["dice"]
    assert (answer["expression"], answer["comment"], dice["sides"]) == ("4d6kh3 + 2", "strength", 6)
    assert len(dice["faces"]) == 4
    assert sorted(dice["kept"]) == sorted(dice["faces"])[1:]
    assert answer["total"] == sum(dice["kept"]) + 2


def test_json_lists_all_faces_in_order_with_the_dropped(cli):
    (answer,) = cli("roll", "4d6k3 + 2d1 + d100", "--json").answers
    assert answer["faces"] == [face for dice in answer["dice"] for face in dice["faces"]]
    assert (len(answer["faces"]), answer["faces"][4:6]) == (7, [1, 1])


def test_json_gives_each_roll_of_several(cli):
    (answer,) = cli("roll", "2 2d1; d1 + 5 to hit", "--json").answers
    assert [(each["total"], each["comment"]) for each in answer["rolls"]] == [(2, ""), (2, ""), (6, "to hit")]
    assert (answer["total"], answer["faces"]) == (10, [1] * 5)


def test_each_roll_is_new(cli):
    assert cli("roll", "20d100").out != cli("roll", "20d100").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["999999d999999"], "at most 100 dice"),
        (["1d1!", "--json"], "at least 2 sides"),
        (["2d6", "3"], "“3” is not joined"),
        (["2d6", "--jsno"], "jsno"),
        (["2d6 + d", "--lang", "ru"], "сколько у кубика граней"),
        ([], "EXPR is missing"),
    ],
)
def test_a_bad_roll_is_bad_input(cli, arguments, cause):
    status, out, err = cli("roll", *arguments)
    assert (status, out) == (2, "")
    assert cause in err

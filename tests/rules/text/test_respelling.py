"""Names and orders as phones and people spell them, tried with another game's words."""

import subprocess
import sys

import pytest

from rules.battle import Fighter
from rules.notes import Unclear
from rules.posts.respelling import respellings, sound_alikes, with_names
from rules.text.common_words import COMMON_WORDS
from rules.text.roster import roster_of
from rules.text.terms import readings
from rules.text.vocabulary import Sense, Vocabulary

VOCABULARY = Vocabulary(COMMON_WORDS | {Sense("verb", "hover"): "вишу shield~ атака~ take_cover"})
NAMES = "Пётр,Anson,Puck,Kate,Mary Sue,Борис,Татьяна,Лев,Тролль,Чёрный Пёс,Гоблин 1,Гоблин 2,Виша,William,Greta"


def cast(names=NAMES):
    return [Fighter(name=name, side="red") for name in names.split(",")]


def meanings(text, names=NAMES):
    return [[term.value for term in each.terms] for each in readings(text, VOCABULARY, roster_of(cast(names)))]


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("Пётр", "Peter,Петю,Петьке"),
        ("Anson", "Энсону"),
        ("Puck", "Пака"),
        ("Kate", "Кейт,Катю,Katherine"),
        ("Mary Sue", "Мэри,Мэри Сью,MS"),
        ("Борис", "Боре,Борьку"),
        ("Татьяна", "Танюхе,Tanya"),
        ("Лев", "Лёву"),
        ("William", "Bill,Биллу"),
        ("Тролль", "troll"),
        ("Чёрный Пёс", "black dog"),
        ("Гоблин 2", "второго гоблина,goblin two,гоблин-2,2-го гоблина,2nd goblin,гоблина номер два"),
    ],
)
def test_a_name_is_found_however_it_is_said(name, spellings):
    for typed in spellings.split(","):
        assert meanings(typed) == [[name]], typed


@pytest.mark.parametrize(("typed", "names"), [("Саша", "Александр,Александра"), ("гоблина два раза", NAMES)])
def test_words_that_fit_two_fighters_are_asked_about(typed, names):
    with pytest.raises(Unclear, match="ask-which-name"):
        meanings(typed, names)


def test_an_exact_name_wins_over_a_diminutive():
    assert meanings("Саша", "Александр,Саша") == [["Саша"]]


def test_a_name_after_a_preposition_is_no_verb():
    assert meanings("на вишу") == [["at", "Виша"]]


@pytest.mark.parametrize("verb", ["shi eld", "takecover", "отака", "hsield"])
def test_a_mistyped_verb(verb):
    assert meanings(verb) == [["hover"]]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("gfhtybt? fnfrf gj gtnhe 2? obn 2", "парение, атака по петру 2, щит 2"),
        (",tue r vjcne", "бегу к мосту"),
        ("erkjy 2 атака по Боре", "уклон 2 атака по Боре"),
        ("умфву 2 ыршудв 2", "evade 2 shield 2"),
        ("strelyau 4erez most, potom v ukrytie", "стреляю через мост, потом в укрытие"),
        ("уклон два запятая щит два точка отправить", "уклон два, щит два."),
        ("shoooot Puck comma reload", "shoot Puck, reload"),
        ("бегу вукрытие", "бегу в укрытие"),
        ("стреляю в г2", "стреляю в Гоблин 2"),
        ("schit 2 «privet, tochka»", "щит 2 «privet, tochka»"),
    ],
)
def test_respelling(typed, meant):
    assert meant in respellings(typed, cast())


@pytest.mark.parametrize("text", ["щит два точка пять", "shield 2, do not send", "щит 2 «точка»", "Варенье, щит 2"])
def test_what_is_not_certain_is_not_respelt(text):
    assert list(respellings(text, cast())) == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Варенье, щит 2", "парение, щит 2"), ("shield too", "shield 2"), ("атака по Греции", "атака по greta")],
)
def test_sound_alikes(typed, meant):
    assert meant in sound_alikes(typed, cast())


def test_nicknames_stand_only_for_listed_fighters_and_leave_names_and_speech_alone():
    nicknames = {"рыжий": "Anson", "призрак": "Морвен", "лев": "Puck"}
    typed = "по Рыжему, в призрака, в Льва «эй, рыжий»"
    assert with_names(typed, nicknames, cast()) == "по Anson, в призрака, в Льва «эй, рыжий»"


def test_an_english_order_loads_no_russian_dictionary():
    script = (
        "import sys; from rules.battle import Fighter; from rules.posts.respelling import respellings, sound_alikes;"
        "cast = [Fighter(name='Kate', side='red')]; text = 'shoot at Katie comma then hide';"
        "[*respellings(text, cast), *sound_alikes(text, cast)]; sys.exit('pymorphy3' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0

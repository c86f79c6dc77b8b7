import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.narrative.voice import LANGUAGES, Voice
from rules.aerial.model.order import Approach, Attack, Order
from rules.aerial.orders.parse.words import AERIAL_WORDS
from rules.notes import Refusal, Unclear, Who
from rules.text.common_words import COMMON_WORDS
from tests.support.aerial.lines import AERIAL, CASES, ROSTER, against, labelled

_NAMES = (
    "Hans|Greta|Ганс|Гоблин|Гоблин 1|Гоблин 10|Jaeger|Jaeger 2|Max|Shield|Щит|Атака|Hover|Will|Ян|Яна|Александр|"
    "Александра|Красный Барон|Барон|Ганс фон Штайн|O'Brien|Jean-Luc|R2-D2|_Ivan_|Dr. No|Мюллер|Миллер|Лев|Любовь|"
    'Второй|Two|Or|Пас|Ёж|Зенитка №3|Ace "Red" Baron|@everyone|Who?|The Enemy|Fox 🦊|7th Son|李明|Анна-Мария|Ли|X|# big'
)
NAMES = _NAMES.split("|")
WORDS = [
    word.rstrip("~").replace("_", " ") for words in (COMMON_WORDS | AERIAL_WORDS).values() for word in words.split()
]
CLEAR = [line for line in labelled(CASES / "model-labelled-1.txt") if line[2] != "?" and not set(line[0]) & set('"«:')]


@st.composite
def orders(draw):
    names = draw(st.lists(st.sampled_from(NAMES), min_size=1, max_size=12, unique=True))
    target, energy = st.sampled_from(names), st.integers(0, 3)
    return against(*names), Order(
        hover=draw(st.booleans()),
        evade=draw(energy),
        approach=draw(st.none() | st.builds(Approach, target, st.integers(1, 3))),
        retreat=draw(energy),
        shield=draw(energy),
        attacks=tuple(draw(st.lists(st.builds(Attack, target, st.integers(1, 10)), max_size=4))),
    )


def typed_back(order, sky, language):
    return AERIAL.parse(Voice(language, sky.fighters).plain(AERIAL.words(order)), sky, "Анна")


@settings(max_examples=200)
@given(orders(), st.sampled_from(LANGUAGES))
def test_an_order_in_words_is_read_back_as_itself(drawn, language):
    sky, order = drawn
    assert typed_back(order, sky, language) == order


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", NAMES)
def test_every_name_can_be_typed_back_alone_and_in_a_crowd(name, language):
    for sky in (against(name), against(*NAMES)):
        for attacks in ([0], [1], [2, 1]):
            order = Order(approach=Approach(name, 2), shield=1, attacks=tuple(Attack(name, each) for each in attacks))
            assert typed_back(order, sky, language) == order
        example = Voice(language, sky.fighters).label("aerial-example", target=Who(name))
        assert AERIAL.parse(example, sky, "Анна") == Order(evade=2, shield=2, attacks=(Attack(name, 2),))


@settings(max_examples=400)
@given(st.text() | st.lists(st.sampled_from(WORDS) | st.sampled_from(["1", "2", "0", "Ганс", ",", "\n"])).map(" ".join))
def test_any_text_is_an_order_or_a_question_in_both_languages(text):
    try:
        order = AERIAL.parse(text, ROSTER, "Анна", Order(evade=1))
    except Refusal as refusal:
        assert all(Voice(language).say(refusal.note) for language in LANGUAGES)
    else:
        assert AERIAL.orders.validate_python(AERIAL.dump_order(order)) == order


@settings(max_examples=300)
@given(st.sampled_from(CLEAR), st.sampled_from(["xyzzy", "banana", "завтра", "фывапр", "not", "если"]), st.data())
def test_an_unknown_word_anywhere_asks(line, word, data):
    text, sky, _ = line
    words = text.split(" ")
    words.insert(data.draw(st.integers(0, len(words))), word)
    with pytest.raises(Unclear):
        AERIAL.parse(" ".join(words), sky, "Анна")

"""Orders with spells of variable energy, on allies, and at several targets."""

from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.narrative.voice import LANGUAGES, Voice
from rules.aerial.mechanics.casting import cast_of
from rules.aerial.model.order import Attack, Order
from rules.aerial.model.spell import Spell
from rules.notes import Label, Refusal, Unclear
from rules.posts.plans import with_spares
from rules.posts.reader import read_post
from tests.support.aerial.skies import AERIAL, sky_of

OWN = {
    "storm": Spell(name=Label("Storm", "Буря"), cost=1, variable=True, dice="Xd6+2", piercing=True, targets=3),
    "blessing": Spell(name=Label("Blessing", "Благословение"), cost=2, to_hit=1, target="ally", targets=2, rounds=3),
    "haze": Spell(name=Label("Haze", "Марево"), cost=2, variable=True, defence_per_energy=1),
    "curse": Spell(name=Label("Curse", "Порча"), cost=1, defence=-1, target="foe", targets=2, range="normal"),
}
SPELLS = ("cover", "catch", "bayonet", *OWN)


def fight(allies, enemies, spells=SPELLS):
    """Анна's, in which Борис has just begun to fall."""
    sheets = [{"name": name, "side": "blue"} for name in ("Анна", *allies)]
    sky = sky_of(*sheets, *({"name": name, "side": "red"} for name in enemies))
    orb = replace(sky["Анна"].orb, throughput=3, ceiling=9, spells=("flight", "shield", "artillery", *spells))
    sky = replace(sky, spells=sky.spells | OWN).changed(replace(sky["Анна"], orb=orb))
    return sky.changed(replace(sky["Борис"], status="falling", catchable=True)) if "Борис" in sky else sky


CROWD = fight(["Виша", "Олег", "Борис"], ["Ганс", "Грета"])
TRIO = fight(["Виша"], ["Ганс"])
UNTAUGHT = fight(["Виша"], ["Ганс"], spells=())


def words(order):
    return Voice("en").plain(AERIAL.words(replace(order, hover=False)))


def heard(text, sky=CROWD, previous=None):
    (intent,) = read_post(AERIAL, text, sky, "Анна", previous=previous).intents
    return intent


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        *(
            (text, "Cover 2 for Виша")
            for text in (
                "прикрываю Вишу 2",
                "Прикрываю вишу на 2",
                "щит 2 на Вишу",
                "2 в прикрытие Виши",
                "Вишу прикрываю на 2",
                "прикрываю Вишу щитом на 2",
                "cover Visha 2",
                "cover Visha, 2",
                "shield 2 for Visha",
                "прикрываю Олега 2, нет, Вишу",
            )
        ),
        ("щит на Вишу 2, щит 1", "shield 1, Cover 2 for Виша"),
        ("уклонение 3, атака 3 по Гансу, остальное на прикрытие Виши", "evade 3, attack Ганс 3, Cover 3 for Виша"),
        ("Анна бросается наперерез.\n\nЗаявка: прикрываю Вишу 2, уклонение 1", "evade 1, Cover 2 for Виша"),
        ("ловлю Бориса", "Catch for Борис"),
        ("ловлю падающего Бориса, не стреляю", "Catch for Борис"),
        ("щит 2 Бориса ловлю", "shield 2, Catch for Борис"),
        ("catch", "Catch for Борис"),
        ("в штыки на Ганса", "Bayonet at Ганс"),
        ("иду в штыки на Ганса", "Bayonet at Ганс"),
        ("сближение с Гансом 2, бью его штыком", "approach Ганс 2, Bayonet at Ганс"),
        ("буря 2 по Гансу и Грете", "Storm 2 at Ганс and Грета"),
        ("storm #1, #2 for max", "Storm 3 at Ганс and Грета"),
        ("буря 2 по Гансу, атака 1 по Грете", "attack Грета 1, Storm 2 at Ганс"),
        ("благословение Олегу и Више", "Blessing for Олег and Виша"),
        ("порча на Ганса и Грету", "Curse at Ганс and Грета"),
        ("3 на марево", "Haze 3"),
    ],
)
def test_an_order_is_read(text, meant):
    assert words(AERIAL.validate(heard(text).plan.order, CROWD, "Анна")) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("cover 2", "Cover 2 for Виша"),
        ("прикрываю Вишу 2, атака 2", "attack Ганс 2, Cover 2 for Виша"),
        ("прикрываю 2 Вишу атака 2", "attack Ганс 2, Cover 2 for Виша"),
        ("прикрываю Вишу 1, сближаюсь с ней 1", "approach Виша 1, Cover 1 for Виша"),
    ],
)
def test_the_only_ally_and_the_only_enemy_are_not_taken_for_each_other(text, meant):
    assert words(heard(text, TRIO).plan.order) == meant


@pytest.mark.parametrize(
    ("text", "sky", "question"),
    [
        ("прикрываю Вишу 0", CROWD, "aerial-illegal-too-little"),
        ("прикрываю Вишу и Олега 2", CROWD, "aerial-illegal-many-targets"),
        ("чиню щит 2 Олегу", CROWD, "aerial-ask-shield-for"),
        ("щит 2 Олега атакую 2", CROWD, "aerial-ask-shield-for"),
        ("Виша прикрывает Олега 2", CROWD, "ask-unknown"),
        ("буря 2 по Гансу, 1 по Грете", CROWD, "ask-loose-target"),
        ("2 storms at Hans", CROWD, "aerial-ask-spell-energy"),
        ("прикрываю 2 Вишу атака 2", fight(["Виша"], ["Ганс", "Грета"]), "aerial-ask-ally"),
        ("прикрываю Вишу 1, сближение 1", TRIO, "ask-target"),
        ("cover Visha 1, attack her 2", TRIO, "ask-target"),
        ("take cover 2", TRIO, "ask-unknown"),
        ("ловлю", TRIO, "aerial-illegal-no-ally"),
        ("щит 2 на Вишу", UNTAUGHT, "aerial-ask-shield-for"),
        ("прикрываю Вишу 2", UNTAUGHT, "aerial-illegal-no-spell"),
    ],
)
def test_a_doubtful_order_is_not_sealed_and_no_proposal_fires_at_an_ally_to_be_helped(text, sky, question):
    intent = heard(text, sky)
    assert (intent.plan, intent.doubt.note.key) == (None, question)
    assert all(Voice(language).say(intent.doubt.note) for language in LANGUAGES)
    if text.startswith(("прикрываю Вишу", "щит 2 на")):
        assert all(attack.target == "Ганс" for each in intent.proposals for attack in each.plan.order.attacks)


@pytest.mark.parametrize(
    ("text", "buttons"),
    [
        ("прикрываю Вишу", {"1", "2", "3", "4"}),
        ("щит на Вишу", {"1", "2", "3", "4"}),
        ("марево", {"2", "3", "4"}),
        ("прикрываю 2", {"Виша", "Олег"}),
        ("в штыки", {"Ганс", "Грета"}),
        ("storm 2", {"Ганс", "Грета"}),
    ],
)
def test_a_missing_target_or_amount_is_a_row_of_buttons(text, buttons):
    assert {Voice("ru").plain(each.choice) for each in heard(text).choices} == buttons


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("пикирую и ловлю Бориса", "Catch for Борис"),
        ("прикрываю Вишу 2 от Ганса", "Cover 2 for Виша"),
        ("колю Ганса штыком", "Bayonet at Ганс"),
        ("буря 2 по всем", "Storm 2 at Ганс and Грета"),
        ("буря 2 по Гансу, 1 по Грете", "Storm 2 at Ганс, Storm 1 at Грета"),
    ],
)
def test_a_loose_wording_is_proposed(text, meant):
    assert words(heard(text).proposals[0].plan.order) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("то же", "attack Ганс 2, Cover 2 for Виша"),
        ("то же, но Олега", "attack Ганс 2, Cover 2 for Олег"),
        ("то же, но по Грете", "attack Грета 2, Cover 2 for Виша"),
        ("same but cover Oleg", "attack Ганс 2, Cover 2 for Олег"),
        ("same but cover 1", "attack Ганс 2, Cover 1 for Виша"),
        ("same but attack 1", "attack Ганс 1, Cover 2 for Виша"),
        ("same and haze 2", "attack Ганс 2, Cover 2 for Виша, Haze 2"),
    ],
)
def test_same_again_keeps_what_it_does_not_change(text, meant):
    previous = heard("прикрываю Вишу 2, атака 2 по Гансу").plan.order
    assert words(heard(text, previous=previous).plan.order) == meant


@pytest.mark.parametrize(
    ("text", "suggested"),
    [
        ("буря 9 по Гансу и Грете", "Storm 3 at Ганс and Грета"),
        ("буря 1 по Гансу, ловлю Бориса, атака 2 по Гансу", "Catch for Борис"),
        ("благословение на Вишу и Ганса", "Blessing for Виша"),
        ("марево 1", "Haze 2"),
        ("ловлю Вишу, щит 2", "shield 2"),
    ],
)
def test_an_illegal_order_gets_the_nearest_legal_one(text, suggested):
    wish = heard(text).plan.order
    with pytest.raises(Refusal):
        AERIAL.validate(wish, CROWD, "Анна")
    assert words(AERIAL.validate(AERIAL.suggest(wish, CROWD, "Анна"), CROWD, "Анна")) == suggested


def test_a_spare_stands_in_for_any_of_a_spells_targets():
    sky = fight([], ["Ганс", "Грета", "Курт"])
    order = heard("буря 2 по Гансу и Грете", sky).plan.order
    later = sky.changed(replace(sky["Грета"], status="dead"))
    assert words(with_spares(AERIAL, order, ("Курт",), later, "Анна")) == "Storm 2 at Ганс and Курт"


def test_a_campaigns_older_spell_keeps_a_name_that_a_shipped_one_has_too():
    sky = fight([], ["Ганс"], spells=("screen",))
    sky = replace(sky, spells=sky.spells | {"screen": Spell(name=Label("Cover", "Прикрытие"), cost=1, defence=1)})
    assert [cast.spell for cast in heard("прикрытие", sky).plan.order.casts] == ["screen"]


def test_the_read_back_gives_each_cost_and_warns_of_a_target_out_of_reach():
    order = AERIAL.validate(heard("cover Visha 2, storm 3 at Hans and Greta, bayonet Hans").plan.order, CROWD, "Анна")
    told = Voice("en").lines(AERIAL.read_back(order, CROWD, "Анна"))
    assert "for Виша (2 energy): +4 to the target's defence, −4 to your defence" in told
    assert "at Ганс and Грета (3 energy): 3d6+2 damage, past the shield" in told
    assert "Ганс is too far" in told
    assert "too far" not in Voice("en").lines(AERIAL.read_back(order, CROWD.moved("Анна", "Ганс", "melee"), "Анна"))
    storm = {"spell": "storm", "target": "Ганс", "targets": ["Ганс", "Грета"], "energy": 3}
    assert storm in AERIAL.order_summary(order, CROWD, "Анна")["spells"]


def test_the_form_builds_every_shape_of_cast():
    order = Order()
    for label in ("Storm at Ганс (2 energy)", "Storm: add Грета", "Cover for Олег (1 energy)", "Haze (3 energy)"):
        choices = [each for menu in AERIAL.form(order, CROWD, "Анна") if menu.key == "attack" for each in menu.choices]
        assert len({each.key for each in choices}) == len(choices)
        offered = {Voice("en").plain(each.label): each.order for each in choices}
        assert [each for each in offered if each.startswith("Catch")] == ["Catch for Борис (2 energy)"]
        order = AERIAL.validate(offered[label], CROWD, "Анна")
    assert words(order) == "Storm 2 at Ганс and Грета, Cover 1 for Олег, Haze 3"


_NAMES = [
    "Виша",
    "Hans",
    "Гоблин",
    "Гоблин 1",
    "Гоблин 2",
    "Jaeger 2",
    "Max",
    "Shield",
    "Щит",
    "Атака",
    "Hover",
    "Will",
    "Ян",
    "Яна",
    "Красный Барон",
    "Барон",
    "O'Brien",
    "R2-D2",
    "Dr. No",
    "Лев",
    "Любовь",
    "Второй",
    "Two",
]


@st.composite
def orders(draw, among=_NAMES):
    names = draw(st.lists(st.sampled_from(among), min_size=2, max_size=8, unique=True))
    allies, enemies = names[::2], names[1::2]
    sky, casts = fight(allies, enemies), []
    for key in draw(st.lists(st.sampled_from(SPELLS), min_size=1, max_size=3)):
        spell = sky.spells[key]
        open_to = st.sampled_from(allies if spell.for_allies else enemies)
        first, *others = draw(st.lists(open_to, min_size=1, max_size=spell.targets, unique=True))
        casts.append(cast_of(key, sky, first, draw(st.integers(spell.cost, 4)), others))
    attacks = draw(st.lists(st.builds(Attack, st.sampled_from(enemies), st.integers(0, 3)), max_size=1))
    energy = st.integers(0, 2)
    return sky, Order(evade=draw(energy), shield=draw(energy), attacks=tuple(attacks), casts=tuple(casts))


@settings(max_examples=120)
@given(orders(), st.sampled_from(LANGUAGES))
def test_an_order_in_words_is_read_back_as_itself(drawn, language):
    sky, order = drawn
    assert AERIAL.parse(Voice(language, sky.fighters).plain(AERIAL.words(order)), sky, "Анна") == order


@settings(max_examples=60)
@given(orders(["Штык", "Буря", "Cover", "Storm", "Catch", "Hans"]), st.sampled_from(LANGUAGES))
def test_a_fighter_named_like_a_spell_may_be_asked_about_but_is_never_cast(drawn, language):
    sky, order = drawn
    with suppress(Unclear):
        assert AERIAL.parse(Voice(language, sky.fighters).plain(AERIAL.words(order)), sky, "Анна") == order


@settings(max_examples=60)
@given(orders())
def test_a_suggestion_is_always_legal(drawn):
    sky, order = drawn
    assert AERIAL.is_legal(AERIAL.suggest(order, sky, "Анна"), sky, "Анна")

"""Routes, scouting, loot, grapples, overwatch and new spells: typed, told back, and built in the form."""

from dataclasses import replace

import pytest

from bot.narrative.voice import LANGUAGES, Voice
from rules.fairy_crisis.game import FairyCrisis
from rules.fairy_crisis.model.battle import Charge
from rules.fairy_crisis.model.gear import plot_item
from rules.fairy_crisis.model.order import Magical, Order, Physical
from rules.fairy_crisis.orders.parse import parse
from rules.fairy_crisis.sheet import item_from, stocked
from rules.notes import Unclear
from rules.posts.reader import read_post
from tests.support.fairy_crisis.ordering import CATALOG, field_of, is_legal, labelled
from tests.support.paths import ROOT

GAME = FairyCrisis()


def crossing():
    """The goblin lies unsearched with a letter, and Vera has searched the leshy, who has a key."""
    gear = ["rifle", "knife", "grenade", "medkit"]
    field = field_of(
        {"name": "Вера", "side": "agents", "items": gear, "spells": ["bolt", "shockwave", "snare"]},
        {"name": "Борис", "side": "agents", "items": ["pistol"]},
        *({"name": name, "side": "fae"} for name in ("Тролль", "Гончая", "Гоблин", "Леший")),
        places=("двор", "мост", "мельница", "брод"),
    )
    vera = field["Вера"]
    field = field.changed(
        replace(vera, items=(*vera.items, plot_item("старая карта")), searched=("Леший",)),
        replace(field["Гоблин"], status="dead", items=(plot_item("письмо"),)),
        replace(field["Леший"], status="dead", items=(plot_item("медный ключ"),)),
    )
    roads = {"двор": {"мост": 8, "брод": 5}, "мельница": {"мост": 12, "брод": 40}}
    mine = Charge(item=item_from("mine", CATALOG), place="мост", side="fae", hidden=True, found_by=("agents",))
    return stocked(replace(field, revised=True, roads=roads, charges=(mine,)), CATALOG)


FIELD = crossing()
LINES = labelled(ROOT / "tests" / "cases" / "squad_orders" / "fairy-crisis.txt")


def notation(order):
    parts = []
    for each in order.actions:
        item = "+".join(each.elements) or ("new" if each.item.startswith("woven-") else each.item)
        via = each.via and f"via {','.join(each.via)}"
        parts.append([each.verb, each.target, item, each.place, via, each.amount, each.text])
    parts += [[f"!{each.target}", each.kind, each.when] for each in order.interrupts]
    parts += [[f"spares={','.join(order.shift_fire)}"]] * bool(order.shift_fire)
    return "; ".join(" ".join(str(each) for each in part if each) for part in parts) or "pass"


def typed(text, field=FIELD):
    return parse(text, field, "Вера")


def posted(text):
    (intent,) = read_post(GAME, text, FIELD, "Вера").intents
    return intent


def offered(draft, field=FIELD):
    return [each for menu in GAME.form(draft, field, "Вера") for each in menu.choices if is_legal(each.order, field)]


def tapped(*labels):
    draft = Order()
    for label in labels:
        (draft,) = (each.order for each in offered(draft) if Voice("en").plain(each.label) == label)
    return draft


def assert_reads_back(order, field=FIELD):
    for language in LANGUAGES:
        assert typed(Voice(language, field.fighters).plain(GAME.words(order)), field) == order


@pytest.mark.parametrize(("text", "meant"), LINES)
def test_a_typed_order_means_its_label_and_is_told_back(text, meant):
    if meant == "?":
        with pytest.raises(Unclear):
            typed(text)
        return
    order = typed(text)
    assert notation(order) == meant
    assert_reads_back(replace(order, speech=()))
    assert posted(text).plan.order == order


def test_an_unsearched_body_keeps_its_secret():
    empty = FIELD.changed(replace(FIELD["Гоблин"], items=()))
    for text in ("забираю письмо у гоблина", "обыскиваю гоблина и беру письмо"):
        one, other = (read_post(GAME, text, field, "Вера").intents[0] for field in (FIELD, empty))
        assert (one.doubt.note, one.proposals) == (other.doubt.note, other.proposals)
        assert notation(one.proposals[0].plan.order) == "search Гоблин; take Гоблин"
    assert GAME.form(Order(), FIELD, "Вера") == GAME.form(Order(), empty, "Вера")


def test_a_fight_under_the_earlier_rulings_keeps_its_words():
    earlier = replace(FIELD, revised=False, elements=())
    assert notation(typed("крадусь к мосту", earlier)) == "move мост"
    with pytest.raises(Unclear):
        typed("прикрываю мост", earlier)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("ну я тихонечко покрадусь-ка в сторону моста", "sneak мост"),
        ("прикрою ребят, держу этот чёртов мост под прицелом", "overwatch мост"),
        ("бегу со всех ног к мельнице через брод, авось пронесёт", "move мельница via брод"),
        ("целюсь в мост", "overwatch мост"),
        ("переношу огонь на гончую", "shoot Гончая"),
        ("плету из света и дальности и жахаю этим тролля", "weave light+reach"),
    ],
)
def test_a_loose_order_is_proposed(text, meant):
    assert any(notation(each.plan.order).startswith(meant) for each in posted(text).proposals)


@pytest.mark.parametrize(
    ("text", "spare"),
    [
        ("shoot the hound; if it's down, the troll", "Тролль"),
        ("shoot the hound, when it drops switch to the troll", "Тролль"),
        ("стреляю в гончую, пока не упадёт, потом в тролля", "Тролль"),
        ("Вера целится.\n\nЗаявка: стреляю в гончую, если убью, то в тролля", "Тролль"),
        ("стреляю в гончую, если упадёт — в следующего", ""),
        ("стреляю в гончую, если упадёт, переношу огонь", ""),
    ],
)
def test_spare_targets_shift_fire(text, spare):
    plan = posted(text).plan
    assert (notation(plan.order), plan.spares) == (f"shoot Гончая; spares={spare}", (spare,))


PIXIES = field_of(
    {"name": "Вера", "side": "agents", "items": ["rifle"]},
    *({"name": name, "side": "fae"} for name in ("Тролль", "Гончая", "Пикси 1", "Пикси 2")),
)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("стреляю в первого пикси, во второго", "shoot Пикси 1; shoot Пикси 2"),
        ("стреляю в первого и второго пикси", "shoot Пикси 1; shoot Пикси 2"),
        ("shoot the first pixie, then the second", "shoot Пикси 1; shoot Пикси 2"),
        ("стреляю в первого пикси, если упадёт — во второго", "shoot Пикси 1; spares=Пикси 2"),
        ("стреляю в первого пикси, во второго врага", "shoot Пикси 1; shoot Гончая"),
        ("стреляю в четвёртого", "shoot Пикси 2"),
        ("стреляю в первого пикси, в третьего", None),
        ("стреляю в тролля, во второго", None),
    ],
)
def test_a_bare_ordinal_is_sealed_only_in_its_one_sense(text, meant):
    (intent,) = read_post(GAME, text, replace(PIXIES, revised=True), "Вера").intents
    assert (intent.plan and notation(intent.plan.order)) == meant


def test_an_ordinal_of_two_senses_is_offered_in_both():
    (intent,) = read_post(GAME, "стреляю во второго", PIXIES, "Вера").intents
    assert [notation(each.plan.order) for each in intent.proposals[:2]] == ["shoot Пикси 2", "shoot Гончая"]


def test_speech_is_not_reworded():
    assert typed("пас «Стреляю в любого, кто выйдет на мост!»").speech == ("Стреляю в любого, кто выйдет на мост!",)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("запускаю луч в тролля", "weave bolt; fill bolt; launch Тролль bolt"),
        ("забираю всё у гоблина", "search Гоблин; take Гоблин"),
        ("бегу к мельнице и там занимаю укрытие", "move мельница"),
    ],
)
def test_an_illegal_order_has_a_suggestion(text, meant):
    assert notation(GAME.suggest(typed(text), FIELD, "Вера")).startswith(meant)


def test_the_read_back_gives_the_route_its_mine_and_a_new_spell():
    order = typed("к мельнице через мост, плету из света и дальности")
    text = Voice("ru", FIELD.fighters).lines(GAME.read_back(order, FIELD, "Вера"))
    for part in ("Маршрут: мост → мельница", "известная вам мина", "**Свет-Дальность**: Произв."):
        assert part in text


def test_the_form_offers_every_verb_in_words_that_can_be_typed():
    held = FIELD.changed(replace(FIELD["Вера"], held_by="Тролль"))
    holding = FIELD.changed(replace(FIELD["Тролль"], held_by="Вера"))
    verbs = set()
    for draft, field in ((Order(), FIELD), (typed("к мельнице"), FIELD), (Order(), held), (Order(), holding)):
        for choice in offered(draft, field):
            new = {action.verb for action in choice.order.actions} - verbs
            verbs |= new
            if new - {"operate"}:
                assert_reads_back(choice.order, field)
    # These need another weapon, a device, a move under way, spent shots or mana, a thing dropped, or no body.
    absent = {"strike", "activate", "release", "turn", "stop", "reload", "absorb", "pick_up", "return"}
    assert verbs >= {*Physical.__args__, *Magical.__args__} - absent


def test_the_form_weaves_element_by_element():
    draft = tapped("✨ new spell: Light…", "➕ add Reach")
    (naming,) = (each for each in offered(draft) if each.key == "name")
    assert naming.worded("Игла") == typed("плету заклинание «Игла»: свет + дальность")
    cast = tapped("✨ new spell: Light…", "➕ add Reach", "cast Light-Reach on Тролль")
    assert cast == typed("плету из света и дальности, в тролля")

"""The standing words of a squad's orders. `Vocabulary` explains the notation."""

from rules.fairy_crisis.orders.parse.lexicon.word_forms import each, forms
from rules.text.vocabulary import Sense

_MINES = "mines a_mine traps hidden_mines an_ambush"

_VERBS = {
    "sneak": "sneak~ красться~ прокрасться~ подкрадываться~ подкрасться~ прокрадываться~ крадучись "
    + each("иду пробираюсь двигаюсь перемещаюсь", "крадучись")
    + each("крадучись", "иду пробираюсь двигаюсь перемещаюсь")
    + "скрытное_движение подбираться~ подобраться~ stealth "
    + forms("sneak sneak_up sneak_over creep creep_up tiptoe move_stealthily"),
    "look": "осматриваться~ осмотреться~ оглядеться~ осматривать~ осмотреть~ осмотр разведка разведывать~ разведать~ "
    + each("осматриваюсь оглядываюсь смотрю", "вокруг по_сторонам кругом")
    + each("осматриваю осмотреть", "местность окрестности")
    + each("ищу ищет поищу искать высматриваю поиск", "мины мин мину ловушки засаду")
    + each(forms("look_for check_for search_for scan_for"), _MINES)
    + forms("look_around look_round look_about scout scout_out scout_ahead scan_the_area take_a_look_around")
    + each("веду провожу", "разведку осмотр")
    + forms("look_at examine inspect scan survey")
    + "оглядываться~ озираться~ recon",
    "disarm": "disarm~ defuse~ обезвреживать~ обезвредить~ обезвреживание разминировать~ разминирую~ разминирование "
    + each("обезвреживаю обезвредить снимаю", "ловушку растяжку")
    + each("деактивирую убираю", "мину")
    + each(forms("clear deactivate remove"), "the_mine")
    + each(forms("disarm defuse"), "the_trap")
    + forms("disarm defuse demine"),
    "avoid": "avoid~ обходить~ обойти~ огибать~ обогнуть~ обход в_обход минуя перешагивать~ переступать~ "
    + "перешагиваю_через переступаю_через не_наступая_на "
    + forms("step_over")
    + forms("avoid step_around step_round go_around go_round walk_around skirt bypass"),
    "give": "give~ отдавать~ отдать~ передавать~ передать~ вручать~ вручить~ протягивать~ дать передача сую делюсь_с "
    "делюсь " + forms("give hand_over") + "hand hands",
    "take": "забирать~ забрать~ изымать~",
    "search": "search~ обыскивать~ обыскать~ обыскиваю~ обыск обшаривать~ обшарить~ шмонаю "
    + each("проверяю обыскиваю обшариваю выворачиваю", "карманы")
    + "шарю_по_карманам "
    + forms("search frisk pat_down"),
    "loot": "loot loots looting лутаю залутаю облутаю обирать~ обобрать~ обчищать~ обчистить~",
    "grapple": "grapple~ скручивать~ скрутить~ заламывать~ заломать~ в_захват "
    "захватывать~ вцепляться~ вцепиться~ борюсь_с "
    + each("беру берет возьму взять иду", "в_захват")
    + forms("grab_hold_of get_hold_of")
    + forms("grapple grapple_with wrestle seize pin_down"),
    "break_free": "вырываться~ вырваться~ высвобождаться~ высвободиться~ освобождаться~ освободиться~ "
    + each(
        "вырываюсь вырваться вырывается вырвусь освобождаюсь высвобождаюсь выкручиваюсь",
        "из_захвата из_хватки",
    )
    + each(forms("break struggle wriggle"), "free loose")
    + each(forms("escape break break_out_of break_free_of break_free_from"), "the_grapple the_hold"),
    "let_go": each("отпускаю отпускает отпущу отпустить разжимаю разжать", "захват хватку")
    + each(forms("let"), "go him_go her_go")
    + each(forms("release end"), "the_grapple the_hold my_grip"),
    "overwatch": "overwatch~ овервотч прикрывать~ прикрыть~ караулить~ сторожить~ простреливать~ под_прицелом "
    "под_прицел на_прицеле на_мушке дозор контролировать~ "
    + each("прикрываю прикрывает прикрою", "огнем")
    + each("встаю становлюсь ухожу", "в_овервотч в_дозор")
    + each("держу", "сектор")
    + each(forms("keep"), "watch watch_over")
    + each("держу держит держать беру берет взять возьму", "под_прицелом под_прицел на_прицеле на_мушке")
    + each(forms("keep set go_on stay_on hold"), "overwatch")
    + "on_overwatch",
    "toss": "перебрасывать~ перебросить~ перекидывать~",
    "shift": each(forms("shift"), "fire")
    + "переношу_огонь переносит_огонь перенесу_огонь "
    + "spare_target spare_targets запасная_цель запасные_цели с_переносом_огня",
}

# Beside a move, these make it a sneak. Anywhere else they say nothing. «Тихо» is as often mere colour.
STEALTHILY = (
    *("скрытно", "украдкой", "незаметно", "бесшумно", "ползком"),
    *("stealthily", "silently", "sneakily"),
)

SQUAD: dict[Sense, str] = {
    **{Sense("verb", verb): words for verb, words in _VERBS.items()},
    Sense("anybody"): "anybody anyone whoever_is_left любой любая любую любого кто_угодно кого_угодно",
    Sense("verb", "weave"): "соединять~ комбинировать~ смешивать~ собираю_заклинание составляю_заклинание "
    "новое_заклинание combine combines mix blend new_spell",
    Sense("filler"): " ".join(STEALTHILY) + " тихонько внимательно тщательно за_горло за_шкирку за_руку",
    Sense("rest"): "находки найденное что_найду все_что_найду все_,_что_найду whatever_i_find",
    Sense("body"): "corpse труп трупа трупу тела телу",
    Sense("lead", "from"): "у",
    Sense("lead", "with"): "via through by_way_of across сквозь",
}

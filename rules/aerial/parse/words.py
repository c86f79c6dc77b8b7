"""The words of the aerial game."""

from rules.text.common_words import COMMON_WORDS
from rules.text.vocabulary import Sense, Vocabulary

AERIAL_WORDS: dict[Sense, str] = {
    Sense("verb", "hover"): "hover~ hovers hovering~ hov hover_in_place hold_position hold_still stay_put stay_still "
    "stay_in_place float парение~ парить~ парю парит паря пар висеть~ вишу зависать~ зависаю~ зависнуть~ зависание~ "
    "ховер~ на_месте стою_на_месте остаюсь_на_месте",
    Sense("verb", "evade"): "evade~ evades evading~ evasion~ evasive dodge~ dodges dodging~ ev eva evd jink weave "
    "take_evasive_action evasive_action уклонение~ уклоняться~ уклониться~ уклоняюсь~ уклон~ укл ук уворот~ "
    "уворачиваться~ уворачиваюсь~ увернуться~ увор ув уклонения додж~ доджу эвейд маневрирую",
    Sense("verb", "shield"): "shield~ shields shielding sh shd shld repair~ repairs repairing recharge~ restore~ "
    "reinforce~ mend щит~ щита щиту щ шит шилд барьер~ чинить~ чиню починить~ починка~ подлатать~ латать~ "
    "восстанавливать~ восстанавливаю~ восстановить~ восстановление~ укреплять~ укрепляю~ укрепить~ укрепление~ "
    "ремонт~ реген",
    Sense("verb", "approach"): "approach~ approaches approaching~ appr app close close_in closes_in closing_in "
    "closing closer get_closer close_distance close_the_distance advance~ chase pursue~ сближение~ сближаться~ "
    "сблизиться~ сближаюсь~ сбл сближ приближение~ приближаться~ приблизиться~ приближаюсь~ подлетать~ подлететь~ "
    "подлет подхожу догонять~ догнать~ преследовать~ сокращаю_дистанцию сократить_дистанцию ближе",
    Sense("verb", "retreat"): "retreat~ retreats retreating~ ret retr flee flees fleeing withdraw~ disengage~ escape~ "
    "run run_away away get_away back_off back_away fall_back pull_back pull_away break_off удаление~ удаляться~ "
    "удаляюсь~ удалиться~ удал отход~ отходить~ отхожу отойти~ отступление~ отступать~ отступаю~ отступить~ отступ "
    "отст отх отлетать~ улетать~ улететь~ убегать~ сбегать~ бегу бегство валю сваливать~ отдаляться~ отдаление~ "
    "отрываюсь драпаю удирать~ прочь назад из_боя выхожу_из_боя выход_из_боя разрываю_дистанцию "
    "увеличиваю_дистанцию",
    Sense("verb", "attack"): "attack~ attacking~ atk att atck fire fires firing open_fire hit hits strike~ blast~ "
    "shot shell artillery~ arty атака~ атаку~ атаковать~ атакую~ атк ат атка бить~ бью ударить~ удар~ стрелять~ "
    "стреляю~ стрельба~ выстрел~ выстрелить~ палить~ палю огонь открываю_огонь залп~ арта арту артой арт "
    "артиллерия~ артиллерийское_заклинание артиллерийским_заклинанием луплю шмаляю жахаю всаживаю пуля~",
    # After a number these count attacks, and do not give their energy.
    Sense("verb", "attacks"): "attacks~ shots strikes blasts shells атаки атак атаками выстрела выстрелов выстрелы "
    "выстрелами удара ударов ударами залпа залпов залпами пули пулями",
    # With no energy, the plain shot.
    Sense("verb", "shoot"): "shoot~ shoots shooting~",
    Sense("verb", "plain"): "plain unenchanted unpowered unboosted basic_shot normal_shot regular_shot ordinary_shot "
    "free_shot bullet rifle without_energy no_energy простой простым простую обычный~ неусиленный~ без_усиления "
    "без_энергии без_магии из_винтовки",
    # What follows says where.
    Sense("go"): "go goes going fly flies flying move moves moving head rush иду идет лечу летит двигаюсь перехожу "
    "рвусь",
    Sense("go", "retreat"): "ухожу уходит уйти уходим уход",
    Sense("letter", "evade"): "у e",
    Sense("letter", "attack"): "а a",
    Sense("letter", "shield"): "s",
    Sense("badge", "shield"): "🛡",
    Sense("heading"): "manoeuvre manoeuvres maneuver maneuvers flight movement маневр маневры маневром полет",
    Sense("unit"): "energy power strength point points pts en энергия энергии энергию энергией эн ед единицы единиц "
    "очко очка очков силой силы мощностью мощности",
    Sense("die"): "d д к",
    Sense("amount", "max"): "max maximum full_power макс максимум максимуму максимально максимальное максимальный "
    "максимальная на_полную",
    Sense("amount", "rest"): "rest remainder remaining everything_else what's_left остальное остаток оставшееся "
    "остатки все_остальное оставшуюся остальную",
}

VOCABULARY = Vocabulary(COMMON_WORDS | AERIAL_WORDS)

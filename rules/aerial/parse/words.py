"""The words of the aerial game."""

from rules.text.common_words import COMMON_WORDS
from rules.text.vocabulary import Sense, Vocabulary

AERIAL_WORDS: dict[Sense, str] = {
    Sense("verb", "hover"): "float floating hang_in_the_air hold_my_position hold_position hold_still hov "
    "hover_in_place hover_in_the_air hover_still hovering~ hovers hover~ remain_in_place stand_still stay_in_place "
    "stay_put stay_still stay_where_i_am висеть~ виснуть~ висю вишу держусь_на_месте зависание~ зависать~ зависаю~ "
    "зависнуть~ замереть замираю остаюсь_на_месте пар парение~ парит парить~ парю парю_на_месте паря повисеть~ "
    "стою_на_месте ховер~",
    Sense("verb", "evade"): "dodg dodges dodge~ dodging~ ev eva evades evade~ evading~ evasion~ evasive "
    "evasive_action evd jink jinking sidestep swerve take_evasive_action weave weaving zigzag виляю додж~ доджить "
    "доджу маневрирование~ маневрировать~ маневрирую петляю ув увернуться~ уверты увертываться~ увор уворачиваться~ "
    "уворачиваюсь~ уворот~ увороты ук укл уклон~ уклонение~ уклонением уклонения уклоненье уклониться~ уклонка "
    "уклоны уклоняться~ уклоняюсь~ уходить_от_огня ухожу_от_огня ухожу_с_линии_огня эвейд эвэйд",
    Sense("verb", "shield"): "barrier~ bolster boost boosting charge_my_shield charge_shield charge_the_shield fix "
    "fixing heal_my_shield heal_shield heal_the_shield mend mending patch patch_up raise_my_shield raise_shield "
    "raise_shields rebuild recharges recharge~ recharging refill regen regenerate~ reinforces reinforce~ reinforcing "
    "repairing repairs repair~ replenish~ restores restore~ restoring sh shd shield_back_up shield_charge shield_up "
    "shielding shields shields_up shield~ shld strengthen~ top_up барьер~ восст восстанавливать~ восстанавливаю~ "
    "восстановить~ восстановление~ зарядить_щит зарядка_щита заряжаю_щит латать~ лечу_щит обновляю_щит подзарядить~ "
    "подзарядка~ подзаряжаю подлатать~ подлатываю поднимаю_щит подновить~ поднять_щит подпитка~ подпитывать~ "
    "пополнение~ пополнить~ пополнять~ починить~ починка~ реген регенерация~ регенерировать~ регеню ремонт~ "
    "ремонтировать~ себе_щит укрепить~ укрепление~ укреплять~ укрепляю~ усиление_щита усиливаю_щит усилить_щит "
    "хилю_щит чинить~ чиню шиит шилд шит щ щит_себе щит~ щита щиток~ щиту щти щыт",
    Sense("verb", "approach"): "advance~ advancing app appr approaches approaching~ approach~ chase chase_after "
    "chases chasing close close_distance close_in close_the_distance close_the_gap closer closes closes_in closing "
    "closing_in come_closer draw_closer fly_after fly_at get_closer go_after move_in move_in_on pursue~ pursuing "
    "rush_at ближе гонюсь догнать~ догонять~ зближение~ лечу_за навстречу нагонять~ поближе погоня~ подбираюсь "
    "подлет подлетать~ подлететь~ подойти~ подходить~ подхожу преследование~ преследовать~ приближаться~ "
    "приближаюсь~ приближение~ приблиз приблизиться~ сбл сближ сближ_. сближаться~ сближаюсь~ сближение~ сближенье "
    "сблизиться~ сократить_дистанцию сокращает_дистанцию сокращаю_дистанцию сокращаю_расстояние сокращение_дистанции",
    Sense("verb", "retreat"): "away back_away back_off backing_away backing_off break_away break_off bug_out "
    "disengage~ disengaging escape~ escaping fall_back falling_back flee fleeing flees from_combat from_the_battle "
    "from_the_fight gain_distance get_away get_out increase_distance leave_the_fight make_a_run_for_it "
    "open_the_distance pull_away pull_back pull_out ret retr retreating~ retreats retreat~ run run_away run_for_it "
    "running running_away runs withdrawing withdraw~ бегство бегу бежать~ валим валить валю выход_из_боя "
    "выхожу_из_боя драпаю из_боя набираю_дистанцию назад отдаление~ отдалиться~ отдаляться~ отлетать~ отлететь~ "
    "отойти~ оторваться~ отрыв отрываюсь отст отступ отступать~ отступаю~ отступить~ отступление~ отх отход~ "
    "отходить~ отхожу побег подальше покидаю_бой прочь разорвать_дистанцию разрыв_дистанции разрываю_дистанцию "
    "ретируюсь сбегать~ сбежать~ сваливать~ свалить~ сматываюсь смываюсь тикаю убегать~ убежать~ "
    "увеличиваю_дистанцию увеличить_дистанцию удал удаление~ удалиться~ удаляться~ удаляюсь~ удирать~ удрать~ "
    "улетать~ улететь~",
    Sense("verb", "attack"): "artillery_shot artillery_spell artillery~ arty atck atk att attacking~ attack~ "
    "blasting blast~ bolt bombard enchanted explosive fire fire_off fires firing hit hitting let_loose open_fire "
    "salvo shell shelling shot smash snipe strike~ striking volley zap арт арта арте артиллерийский~ "
    "артиллерийским_заклинанием артиллерийское_заклинание артиллерия~ артой арту артудар арты ат атака~ атакнуть "
    "атаковать~ атаку~ атакую~ атакуя атачу атк атка бахаю бахнуть~ бить~ бью вдарить~ веду_огонь "
    "взрывное_заклинание взрывной~ взрывным_заклинанием выстрел~ выстреливать~ выстрелить~ долблю жахаю жахнуть~ "
    "залп~ заряд~ зачарованный~ лупить~ луплю мочу обстрел~ обстреливать~ обстрелять~ огонь открываю_огонь "
    "открыть_огонь отстреливаться~ палить~ пальба~ пальнуть~ палю поливаю пуля~ разрывной разрывным расстреливать~ "
    "снаряд~ стрельба~ стрельнуть~ стрелять~ стреляю~ удар~ ударить~ усиленный~ фигачу херачу шмальнуть~ шмаляю",
    # After a number these count attacks, and do not give their energy.
    Sense("verb", "attacks"): "all_attacks attacks~ blasts bolts hits shells shots strikes атак атаками атаки "
    "все_атаки выстрела выстрелами выстрелов выстрелы залпа залпами залпов заряда зарядами зарядов пули пулями "
    "снаряда снарядами снарядов удара ударами ударов",
    # With no energy, the plain shot.
    Sense("verb", "shoot"): "shooting~ shoots shoot~",
    Sense("verb", "plain"): ",_no_energy ,_без_усиления basic_shot bullet free_attack free_shot mundane no_energy "
    "non_-_magical normal_shot ordinary ordinary_shot plain regular regular_shot rifle simple_shot unboosted "
    "unenchanted unenchanted_shot unenhanced unpowered unpowered_attack unpowered_shot with_no_energy "
    "without_a_spell without_enchantment without_energy without_magic базовый~ без_заклинания без_затрат_энергии "
    "без_зачарования без_магии без_усиления без_энергии бесплатный~ винтовкой из_винтовки незачарованный~ "
    "неусиленный~ обычный~ простая простого простой простой_пулей простую простым",
    # Only beside a word for hovering: «я на месте» alone is no order.
    Sense("still"): "in_place in_the_air motionless stationary в_воздухе на_месте неподвижно",
    # The plain shot, or the usual spell with its energy forgotten?
    Sense("unknown", "usual"): "ordinary_attack regular_attack обычная_атака обычной_атакой обычную_атаку",
    # What follows says where.
    Sense("go"): "dive dives enter flies fly flying glide go goes going head move moves moving rush бросаюсь войти "
    "вхожу двигаюсь движусь идет идти иду кидаюсь лететь летит лечу мчусь направляюсь несусь перехожу пикирую пойду "
    "полечу рвусь устремляюсь",
    Sense("go", "retreat"): "уйду уйти уход уходим уходит уходить уходя ухожу",
    Sense("letter", "evade"): "e у",
    Sense("letter", "attack"): "a а",
    Sense("letter", "shield"): "s",
    Sense("badge", "shield"): "🛡",
    Sense("heading"): "flight maneuver maneuvers manoeuvre manoeuvres movement маневр маневром маневры полет",
    Sense("unit"): "en energy nrg point points power pt pts strength ед ед_. единиц единицами единицы мощности "
    "мощность мощностью очка очками очко очков сила силой силу силы эн эн_. эне энерг энергией энергии энергий "
    "энергию энергия",
    Sense("die"): "d д к",
    Sense("amount", "max"): "full_power max max_power maximal maximum maximum_power макс максималках максималку "
    "максимальная максимально максимальное максимальной максимальную максимальный максимум максимуму на_полную "
    "на_полную_мощность",
    Sense("amount", "rest"): "everything_else leftover remainder remaining rest rest_of_my_energy rest_of_the_energy "
    "what's_left what_is_left whatever's_left whatever_is_left все_остальное оставшееся оставшиеся оставшуюся "
    "остальное остальную остатки остаток остаток_энергии что_осталось",
}

VOCABULARY = Vocabulary(COMMON_WORDS | AERIAL_WORDS)

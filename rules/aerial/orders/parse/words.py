"""The words of the aerial game."""

from rules.aerial.orders.parse.idioms.denials import DENIALS
from rules.text.common_words import COMMON_WORDS
from rules.text.vocabulary import Sense, Vocabulary

AERIAL_WORDS: dict[Sense, str] = {
    Sense("verb", "hover"): "float floating hang hang_in_place hang_in_the_air hang_motionless hang_still hang_there "
    "hold_in_place hold_my_position hold_position hold_steady hold_still holding_position holding_steady "
    "holding_still holds_position hov hover_in_place hover_in_the_air hover_steady hover_still hovering~ hovers "
    "hover~ remain_in_place remain_stationary sit_still stand_still stay_hovering stay_in_place stay_in_the_air "
    "stay_put stay_stationary stay_still stay_where_i_am staying_in_place staying_put staying_still stays_put "
    "stop_dead висеть~ висим виснуть~ висю вишу держусь_на_месте завис зависаем зависание~ зависать~ зависаю~ зависну "
    "зависнуть~ замереть замираю замру оставаясь_на_месте остается_на_месте останусь_на_месте остаюсь_висеть "
    "остаюсь_на_месте остаюсь_парить пар парение~ парим парит парить~ парю парю_на_месте паря повисаю повисеть~ "
    "повишу стою_на_месте стоя_на_месте ховер~",
    Sense("verb", "evade"): "barrel_roll bob_and_weave dive_aside dodg dodge_around dodge_roll dodges dodge~ dodging~ "
    "duck ev eva evades evade~ evading~ evaid evasion~ evasive evasive_action evasive_flying evasive_maneuvers "
    "evasive_manoeuvres evd fly_evasively flying_evasively jink jinking juke juking sidestep swerve "
    "take_evasive_action weave weaving zig_-_zag zigzag zigzagging верчусь виляю выкручиваюсь делаю_бочку додж~ "
    "доджить доджу закладываю_вираж зигзагом иду_зигзагом иду_змейкой изворачиваюсь кручу_бочку кручу_виражи кручусь "
    "кувыркаюсь лечу_зигзагом лечу_змейкой маневрирование~ маневрировать~ маневрирую маневрирую_,_уклоняясь "
    "маневрируя петляю противозенитный_маневр ув увернусь увернуться~ увертка уверты увертываться~ увор уворачиваемся "
    "уворачиваться~ уворачиваюсь~ уворачиваясь уворот~ увороты ук укл уклн уклон~ уклонение~ уклонением уклонения "
    "уклоненка уклоненье уклониться~ уклонка уклоны уклонюсь уклоняемся уклоняться~ уклоняюсь~ уклоняясь "
    "уходить_от_огня ухожу_в_вираж ухожу_зигзагом ухожу_из_-_под_обстрела ухожу_из_-_под_огня ухожу_от_атак "
    "ухожу_от_выстрелов ухожу_от_обстрела ухожу_от_огня ухожу_с_линии_огня финчу эвейд эвэйд",
    Sense("verb", "shield"): "barrier~ bolster boost boosting buff_my_shield buff_shield charge_my_shield "
    "charge_shield charge_the_shield fix fixing fortify heal_my_shield heal_shield heal_the_shield heal_up_my_shield "
    "mend mending patch patch_myself_up patch_up patching power_up_my_shield raise_my_shield raise_shield "
    "raise_shields rebuild recharges recharge~ recharging recover_my_shield recover_shield refill refresh regen "
    "regenerate~ reinforces reinforce~ reinforcing renew repairing repairs repairs_her_shield repairs_his_shield "
    "repair~ replenish~ reshield restores restores_her_shield restores_his_shield restore~ restoring sh shd "
    "shield_back_up shield_charge shield_myself shield_regen shield_self shield_up shielding shields shields_up "
    "shield~ shld shore_up strengthen~ top_off top_up topping_up барьер~ восполнение~ восполнить~ восполняю~ восст "
    "восстанавливать~ восстанавливаю~ восстановить~ восстановление~ докачиваю_щит закрываюсь_щитом закрываясь_щитом "
    "залатать~ заливаю_щит зарядить_щит зарядка_щита заряжаю_щит заряжу_щит защитный_барьер качаю_щит латать~ латаю "
    "латаюсь лечу_щит на_себя_щит накачиваю_щит наращиваю_щит обновить_щит обновляю_щит отхил_щита поддерживаю_щит "
    "подзарядить~ подзарядка~ подзаряжаю подзаряжу подкачать_щит подкачаю_щит подкачиваю_щит подлатать~ подлатаю "
    "подлатаюсь подлатываю подлечиваю_щит подлечить_щит поднимаю_щит подниму_щит подновить~ подновляю поднять_щит "
    "подпитка~ подпитывать~ подпитываю~ подправляю_щит подхиливаю_щит подхилю_щит подчиниваю подчиню подштопаю "
    "пополнение~ пополнить~ пополнять~ починить~ починка~ починюсь прикроюсь_щитом прикрываюсь_щитом "
    "прикрываясь_щитом реген регенерация~ регенерировать~ регеню ремонт~ ремонтировать~ себе_-_щит себе_щит "
    "себе_—_щит укрепить~ укрепление~ укреплять~ укрепляю~ укрываюсь_щитом усиление_щита усиливаю_щит усилить_щит "
    "усилю_щит хил_щита хилю_щит чинить~ чиню чинюсь шиит шилд шит штопаю щ щит_на_себя щит_себе щит~ щита щиток~ "
    "щиту щитуюсь щт щти щыт",
    Sense("verb", "approach"): "advance~ advancing app appr approaches approaching~ approach~ catch_up catch_up_to "
    "catch_up_with charge_toward charge_towards chase chase_after chases chasing close close_distance "
    "close_in close_on close_range_with close_the_distance close_the_gap close_with closer closes closes_in closing "
    "closing_in closing_on come_closer dive_at dive_on draw_closer fly_after fly_at fly_closer gain_on get_close "
    "get_close_to get_closer get_in_close get_into_melee get_near go_after go_into_melee move_closer move_in "
    "move_in_on pursue~ pursuing rush_at rush_toward rush_towards ближе в_погоню вдогонку вплотную гонюсь догнать~ "
    "догоню догонять~ зближение~ иду_в_ближний_бой иду_в_рукопашку иду_в_рукопашную иду_на_перехват иду_на_сближение "
    "лечу_в_рукопашную лечу_за навстречу нагонять~ настигаю перехожу_в_рукопашную пикирую_на поближе погоня~ "
    "подбираюсь поджимаю подкрадываюсь подлет подлетать~ подлететь~ подлечу подойти~ подходить~ подхожу "
    "преследование~ преследовать~ приближаться~ приближаюсь~ приближение~ приближусь приблиз приблизиться~ рывок_к "
    "сажусь_на_хвост сбл сближ сближ_. сближаться~ сближаюсь~ сближаясь сближение~ сближенье сближусь сблизиться~ "
    "сократить_дистанцию сокращает_дистанцию сокращаю_дистанцию сокращаю_расстояние сокращение_дистанции",
    Sense("verb", "retreat"): "away back_away back_off back_out backing_away backing_off bail bail_out bailing "
    "break_away break_contact break_off breaking_away breaking_off bug_out bugging_out create_distance disengages "
    "disengage~ disengaging escape~ escaping fall_back falling_back flee flee_the_fight fleeing flees fly_off "
    "from_combat from_the_battle from_the_fight gain_distance gain_some_distance get_away get_clear get_out "
    "get_out_of_here get_outta_here get_some_distance get_the_hell_out gtfo increase_distance leave_combat "
    "leave_the_battle leave_the_fight leg_it make_a_run_for_it make_distance open_the_distance peel_away peel_off "
    "pull_away pull_back pull_out pulling_away pulling_back pulling_out put_distance ret retr retreat_from_combat "
    "retreat_from_the_fight retreating~ retreats retreat~ run run_away run_for_it running running_away runs "
    "widen_the_gap withdrawing withdraws withdraw~ бегство бегу бегу_нафиг бегу_с_поля_боя бежать~ валим валить валю "
    "валю_нафиг выйду_из_боя выйти_из_боя выход_из_боя выхожу_из_боя даю_деру делаю_ноги драпаю из_боя линяю "
    "набираю_дистанцию назад от_боя отваливаю отдаление~ отдалиться~ отдаляться~ отдаляюсь откатываюсь отлет "
    "отлетать~ отлететь~ отлечу отойду отойти~ оторваться~ оторвусь отползаю отрыв отрываться отрываюсь отскакиваю "
    "отст отступ отступать~ отступаю~ отступить~ отступление~ отх отход~ отходить~ отхожу побег подальше покидаю_бой "
    "покинуть_бой прочь разорвать_дистанцию разорву_дистанцию разрыв_дистанции разрываю_дистанцию разрываю_расстояние "
    "рву_дистанцию ретируюсь с_поля_боя сбегать~ сбежать~ сваливать~ сваливаю сваливаю_нафиг свалить~ сматываюсь "
    "смываюсь съебываю тикаю убегать~ убежать~ убираюсь увеличение_дистанции увеличиваю_дистанцию "
    "увеличиваю_расстояние увеличить_дистанцию удал удаление~ удалиться~ удаляться~ удаляюсь~ удирать~ удираю удрать~ "
    "улепетываю улетать~ улететь~ уматываю уношу_ноги",
    Sense("verb", "attack"): "artillery_shot artillery_spell artillery_strike artillery~ arty atck atk att attacking~ "
    "attack~ barrage blast_away blasting blasting_away blast~ bolt bombard counterattack~ enchanted explosion "
    "explosive explosive_round explosive_shot finish_off fire fire_away fire_back fire_off fireball~ fires firing "
    "first_attack first_shot focus_fire focus_fire_on fry hammer hit hit_back hitting hurl last_attack lay_into "
    "let_loose light_up lob missile nail nuke open_fire pelt pepper pew plink pop pummel pump_a_round return_fire "
    "returning_fire salvo second_attack second_shot shell shelling shoot_back shot slam smack smash smite snipe spray "
    "strafe strike~ striking switch_fire switch_fire_to take_a_crack third_attack third_shot unload volley whack zap "
    "арт арта артатака~ арте артзаклинание~ артиллерийский~ артиллерийским_заклинанием артиллерийское_заклинание "
    "артиллерия~ артобстрел~ артой арту артудар арты ат атака~ атакнем атакнуть атаковать~ атаку~ атакуем атакую~ "
    "атакуя атачу атк атка бабахну бахаю бахну бахнуть~ бить~ бомбить~ бомблю бьем бью вдарить~ вдарю веду_огонь "
    "взрыв взрываю взрывное_заклинание взрывной~ взрывным_заклинанием взрывом влепить~ влеплю влупить влуплю вмажу "
    "вмазать~ врежу врезать~ всадить~ всажу вторая_атака второй_выстрел выстрел~ выстреливать~ выстрелить~ гашу "
    "добивать добиваю добить долбануть~ долбить~ долблю ебашу жарю жахаю жахну жахнуть~ залп~ заряд~ засадить~ засажу "
    "зачарованный~ контратака контратакую концентрирую_огонь лупить~ луплю луплю_из_винтовки мочу накрываю обстрел~ "
    "обстреливать~ обстрелять~ обстреляю огонь огрызаться~ огрызаюсь ответный_огонь открываю_огонь открыть_огонь "
    "отстреливаться~ отстреливаюсь_от отстреливаюсь~ отстреливаясь_от очередь очередью палить~ пальба~ пальну "
    "пальнуть~ палю первая_атака первый_выстрел перевожу_огонь переношу_огонь пиу поливаю приложу пульнуть~ пуля~ "
    "пулять~ пуляю разрывной разрывным расстреливать~ садану снаряд~ сосредотачиваю_огонь стрельба~ стрельну "
    "стрельнуть~ стреляем стрелять~ стреляю~ третий_выстрел третья_атака угощаю удар~ ударить~ усиленный~ фаербол~ "
    "фаерболом файербол~ файерболом фигачить фигачу херачить херачу хреначить хреначу хуярю шандарахаю шандарахну "
    "шарахаю шарахнуть шарахнуть~ шмальну шмальнуть~ шмалять~ шмаляю",
    # After a number these count attacks, and do not their energy.
    Sense("verb", "attacks"): "all_attacks attacks~ blasts bolts fireballs hits salvos shells shots strikes volleys "
    "атак атаками атаки все_атаки выстрела выстрелами выстрелов выстрелы залпа залпами залпов заряда зарядами зарядов "
    "очереди пули пулями снаряда снарядами снарядов удара ударами ударов",
    # With no energy, the plain shot.
    Sense("verb", "shoot"): "shooting~ shoots shoot~",
    Sense("verb", "plain"): ",_no_energy ,_без_усиления basic_shot bullet free_attack free_plain_shot free_rifle_shot "
    "free_shot mundane no_boost no_energy no_magic no_spell non_-_magical normal_bullet normal_round normal_shot "
    "ordinary ordinary_shot plain plain_bullet pot_shot potshot regular regular_shot rifle rifle_shot simple_shot "
    "unboosted unbuffed uncharged unenchanted unenchanted_shot unenhanced unpowered unpowered_attack unpowered_shot "
    "with_no_energy without_a_boost without_a_spell without_enchantment without_energy without_magic базовый~ "
    "без_вливания_энергии без_вложений без_заклинания без_затрат без_затрат_энергии без_зачарования без_магии "
    "без_маны без_усиления без_чар без_энергии безусиления бесплатный~ винтовкой из_винтовки незачарованный~ "
    "неусиленный~ обычной_пулей обычный~ обычным_патроном простая простого простой простой_пулей простую простым "
    "простым_патроном",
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
    Sense("heading"): "flight maneuver maneuvers manoeuvre manoeuvres move_: movement moves_: движение_: маневр "
    "mv_: ман_: маневром маневры перемещение_: полет",
    Sense("unit"): "ap en energy level lvl mana nrg point points power pt pts strength unit units ед ед_. единиц "
    "единицами единицы маной ману маны мощности мощность мощностью од очка очками очко очков поинт поинта пункт "
    "пункта пунктов сила силой силу силы уровня эн эн_. эне энерг энергией энергии энергий энергию энергия энки энку",
    Sense("die"): "d д к",
    Sense("amount", "max"): "as_hard_as_i_can full_power full_speed full_strength max max_power max_safe maximal "
    "maximum maximum_power safe_max safe_maximum top_speed в_полную_силу до_упора макс максималках максималку "
    "максимальная максимально максимальное максимальной максимальную максимальный максимум максимуму "
    "на_всю_пропускную на_максимум_сферы на_полной_скорости на_полном_ходу на_полную на_полную_мощность на_пределе "
    "по_максимуму по_полной",
    # Only before evading: a full shield is a strength to reach, and no energy.
    Sense("full"): "all_-_out full полное полный",
    Sense("likewise"): "the_same_amount same_amount столько_же",
    Sense("figure", "1"): "однушка однушку однушке",
    Sense("figure", "3"): "трешка трешку трешке трешкой",
    Sense("figure", "2"): "a_couple_of_points двушка двушке двушки двушкой двушку пару_единиц пару_очков",
    Sense("amount", "rest"): "all_that's_left all_the_rest anything_left everything_else everything_left leftover "
    "remainder remaining rest rest_of_my_energy rest_of_the_energy what's_left what_i_have_left what_is_left "
    "what_remains whatever's_left whatever_i_have_left whatever_is_left whatever_remains весь_остаток "
    "все_,_что_осталось все_,_что_останется все_оставшееся все_остальное все_что_осталось все_что_останется "
    "всю_оставшуюся на_сдачу оставшееся оставшиеся оставшуюся остальное остальную остатки остатком остаток "
    "остаток_энергии сдачу сколько_останется что_осталось что_останется",
    Sense("enemy"): "aim_at aiming_at bandit dude enemy_mage guy mage take_aim_at taking_aim_at беру_на_прицел "
    "вражеского_мага вражескому_магу мага магу прицеливаюсь_в целюсь_в целясь_в "
    "tgt основная_цель main_target primary_target",
    Sense("lead", "with"): "going_with w w_/ with_my_last with_my_remaining with_the_last with_the_remaining "
    "с_затратой ценой",
    Sense("filler"): "-_ка a_big a_quick a_solid accepting_overheat actions_: angrily as_a_parting_gift as_always "
    "as_i as_i_go as_i_leave as_normal as_planned as_usual at_all attempt attempting attempts blindly boldly "
    "cautiously cheers continuing decides_to definitely done end_of_turn end_turn fingers_crossed first_,_i first_i "
    "for_good_measure for_my_life for_this_turn frantically from_everyone from_the_enemies from_the_hip "
    "from_the_others from_the_rest gently gg gimme give going_for good_luck got_to gotta hastily have_to "
    "hoping_for_the_best i'd i'll_be i'm_going_to i'mma ill imma immediately in_response in_the_back in_the_face "
    "it's_time_to just_in_case line_up mid_-_air need_to nice nice_and_steady nothing_else nothing_more of_course "
    "on_my_way_out on_the_fly on_the_way on_the_way_in on_the_way_out over_and_out over_my_shoulder overheating "
    "parting plz proceed_to promptly put_me_down_for quick quietly rapidly really right_away sign_me_up_for slowly "
    "solid steadily still straight_away thank_you thanks that's_all that_is_all thats_all thats_it this_time thx "
    "time_to to_be_safe tries tries_to try trying turn_and turn_around_and ty will_be wish_me_luck with_overheat "
    "without_aiming аж банально больше_ничего быстренько в_конце в_лицо в_лоб в_ответ в_полете в_спину "
    "в_текущем_раунде в_этот_раунд в_этот_ход вбухаю вбухиваю вдогон вешаю вкидываю вкину вкладываем вкладываюсь "
    "вкладываясь вливаем вливая вообще вот все_еще все_равно все_так_же вслед выделю выполню выполняет выпускает "
    "выпуская выпустить давая дает дам даю действия_: действия_на_раунд действия_на_ход делаем для_верности докину "
    "естественно закачиваю закладываю заливаю записывай запиши запишите затратив затрачивая заявка_на_раунд "
    "заявка_на_ход заявку и_больше_ничего иду_на_перегрев изо_всех_сил использую_заклинание ка как_водится как_всегда "
    "как_обычно как_следует кидаем кидает кладем классически конец_хода конечно лихорадочно метко молча на_бегу "
    "на_всякий_случай на_лету на_отходе на_подлете на_поражение на_прощание на_ходу на_это на_этом_ходу на_этот_раз "
    "на_этот_ход навскидку нагло накину наконец нанести нанесу наношу напоследок наскоро начну не_глядя не_мудрствуя "
    "не_раздумывая не_спеша не_целясь недолго_думая немного немножко ничего_больше обязательно осторожно от_бедра "
    "от_врагов от_всех от_души от_остальных от_противников отвечает отвечаю отдам отдаю отправлю отправляет отсюда "
    "параллельно_с_этим пж пжл пихаю пиши пишите плиз по_-_прежнему по_дороге по_классике по_пути по_стандарту "
    "по_старинке по_традиции под_конец пока_просто понемногу попробуем пора поспешно посылает потихонечку потихоньку "
    "придется применю прими примите приходится пробует продолжаем продолжая продолжу произведу производит производя "
    "прошу прошу_принять пускаем пытаясь развернувшись разворачиваюсь_и разумеется решает решил решила решительно "
    "рискну рискую с_богом с_перегревом с_разворота с_ходу само_собой скромненько скромно слегка сливаю смело сначала "
    "со_всей_дури совершает совершу совсем спасибо сперва спс ставим стандартно старается стараясь судорожно сую "
    "сходу тем_временем тоже традиционно тратим тратя_на_это тупо удачи_мне уделяю уж уж_точно упорно хладнокровно "
    "ход_: хорошенько через_плечо честно чуточку чуть чуть_-_чуть швыряю этого этой этому эту "
    "падающего падающую",
    # Says what the order leaves out, and so only confirms the rest of it.
    Sense("without", "attack"): "attack_:_no attack_:_none attacks_:_no attacks_:_none don't_attack don't_shoot "
    "hold_fire hold_my_fire holding_fire i_don't_attack no_attack no_attacks no_firing no_shooting no_shots "
    "not_attacking not_firing not_shooting without_attacking without_firing without_shooting won't_attack атак_нет "
    "атака_:_нет атаки_:_нет атаки_нет атаковать_не_буду без_атак без_атаки без_выстрелов без_огня без_стрельбы "
    "не_атакую не_атакуя не_буду_атаковать не_буду_стрелять не_бью не_стреляю не_стреляя никого_не_атакую "
    "огонь_не_открываю стрелять_не_буду",
    Sense("without", "shield"): "no_repair no_repairs no_shield no_shields shield_:_no shield_:_none "
    "без_щита щит_:_нет щит_не_восстанавливаю щит_не_нужен щит_не_трогаю щит_не_чиню",
    Sense("without", "evade"): "no_dodge no_dodging no_evade no_evasion not_dodging not_evading без_уклонения "
    "не_уклоняюсь не_уклоняясь уклонение_:_нет",
    Sense("count", "2"): "a_couple_of a_pair_of both_attacks both_shots дуплетом оба_выстрела обе_атаки парой пару",
    Sense("spare"): "пока_не_трогаю",
    Sense("pause"): "and_also and_finally n on_top_of_that to_finish а_еще а_сам а_сама а_также в_довесок "
    "вдобавок_к_этому до_кучи между_делом на_закуску ну_а ну_и под_занавес поэтому так_что",
    # What follows is the enemy's action.
    Sense("unknown", "reply"): "in_response_to в_ответ_на",
    Sense("lead", "at"): "на_все",
    Sense("lead", "for"): "для",
    # Only before a number that is spent: "the last 1 into shield".
    Sense("remaining"): "last остальные последние последнюю последняя",
    Sense("opener"): "full_defence full_defense playing_it_safe все_в_защиту глухая_оборона ухожу_в_оборону",
    Sense("without", "move"): "don't_move not_moving не_двигаюсь не_двигаясь",
}


def _merged() -> dict[Sense, str]:
    tables = (COMMON_WORDS, AERIAL_WORDS, DENIALS)
    listed = {sense: " ".join(table.get(sense, "") for table in tables) for each in tables for sense in each}
    return {sense: " ".join(dict.fromkeys(words.split())) for sense, words in listed.items()}


VOCABULARY = Vocabulary(_merged())

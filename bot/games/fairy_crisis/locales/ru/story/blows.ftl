### Удары. Фраза собирается из коротких частей, и каждая меняется сама по себе: глагол, средство, счёт.
### Числа пишутся словами и никогда не стоят сразу после имени: имя тоже может кончаться числом.

## Каркасы

fc-frame-active = { $hits ->
        [1] { $verb } { $means }
       *[other] { $times } { $verb } { $means }
    }
fc-frame-weapon = { $hits ->
        [1] { $weapon } { $verb }
       *[other] { $weapon } { $times } { $verb }
    }
fc-lands = обрушивает { $blows } на { $target_acc }
fc-lands-shot = всаживает { $blows } в { $target_acc }
    .b = посылает { $blows } точно в { $target_acc }
    .c = вгоняет { $blows } в { $target_acc }
fc-hit-times = { $hits ->
        [2] дважды
        [3] трижды
        [4] четырежды
       *[other] раз за разом
    }
    .b = { $hits ->
        [2] дважды
       *[other] снова и снова
    }
    .c = { $hits ->
        [2] дважды
        [3] трижды
       *[other] раз за разом
    }
fc-scores-once = и попадает
    .b = и { $count ->
        [1] не промахивается
       *[other] один раз попадает
    }
    .c = и добивается попадания
    .d = — { $count ->
        [1] точно в цель
       *[other] одно попадание
    }
    .e = — есть попадание
    .f = и { $count ->
        [1] попадает с первого раза
       *[other] всё же попадает
    }
fc-scores = и { fc-hit-times } попадает
    .b = и попадает { fc-hit-times }
    .c = — { fc-hit-count }
    .d = и попадает не раз
fc-hit-count = { $hits ->
        [1] одно попадание
        [2] два попадания
        [3] три попадания
        [4] четыре попадания
       *[other] попадание за попаданием
    }
fc-suffers = { $target } получает { $blows }
    .b = { $target } пропускает { $blows }
fc-from = { $blows } от { $who_gen }
fc-under-attack = { $target } оказывается под ударами { $names_gen }
    .b = { $target_dat } достаётся от { $names_gen }
    .c = { $names } сообща достают { $target_acc }
    .d = атаки { $names_gen } настигают { $target_acc }
    .e = { $names } разом бьют по { $target_dat }
    .f = по { $target_dat } попадают { $names }
    .g = { $names } вместе берутся за { $target_acc } и попадают
    .h = удары { $names_gen } сыплются на { $target_acc }
fc-chain = { $who } { $verb } { $means }, { $others }
fc-chain-link = { $who } — { $means }
fc-chain-verb = достаёт { $target_acc }
    .b = бьёт { $target_acc }
    .c = поражает { $target_acc }
    .d = попадает по { $target_dat }
    .e = бьёт по { $target_dat }
    .f = настигает { $target_acc }
    .g = попадает в { $target_acc }
fc-adds = , а { $who } добавляет { $blows }
    .b = . { $who } прибавляет к этому { $blows }
    .c = ; следом { $who } добавляет { $blows }
fc-adds-own = , а затем добавляет { $blows }
    .b = , да ещё добавляет { $blows }
fc-own-hit = — и { $target_he } получает { fc-hit-count }
    .b = , и { $target_he_dat } достаётся
fc-own-miss = , но в { $target_he_acc } не попадает
    .b = , но { $target_he_acc } не задевает

## Связки

fc-lead-answer = в ответ
    .b = в тот же миг
    .c = тем временем
    .d = в ту же секунду
    .e = зато
    .f = одновременно
    .g = в свой черёд
    .h = между тем
    .i = со своей стороны
    .j = но и
    .k = тут же
fc-lead-felled = напоследок
    .b = мгновением раньше
    .c = за миг до этого
    .d = перед этим
    .e = ещё до падения
    .f = в последний свой миг
    .g = чуть раньше
fc-lead-meanwhile = тогда же
    .b = в это же время
    .c = в этой же схватке
    .d = в те же мгновения
fc-lead-watching = дождавшись движения,
    .b = подкараулив цель,
    .c = поймав нужный миг,
    .d = выждав,
fc-then-object = , и { fc-the-target } { $deed }
    .b = — { fc-the-target } { $deed }
    .c = . { fc-the-target-first } { $deed }
    .d = ; { fc-the-target } { $deed }
    .e = — и { fc-the-target } { $deed }
    .f = , отчего { fc-the-target } { $deed }
fc-but-object = , но { fc-the-target } { $deed }
    .b = , однако { fc-the-target } { $deed }
fc-then-subject = — и { $deed }
    .b = . { $target_he } { $deed }
fc-then-last = , и { fc-the-target } { $deed }
    .b = — { fc-the-target } { $deed }
    .c = . { fc-the-target-first } { $deed }
fc-then-named = . { $target_he } { $deed }
fc-then-self = и { $deed }
fc-link-and = , и { $result }
    .b = — { $result }
    .c = ; { $result }
    .d = . { $capitalised }
    .e = — и { $result }
fc-link-after = . { $capitalised }
fc-link-also = { $first }, а { $second }
    .b = { $first }; { $second }
fc-link-but = , но { $result }
    .b = , однако { $result }
    .c = . Впрочем, { $result }
    .d = , да только { $result }
    .e = . Но { $result }
    .f = , правда, { $result }
fc-link-finish = { $first }, а { $second }
    .b = { $first }, и тут { $second }
    .c = { $first }; { $second }
    .d = { $first } — и { $second }

## Попадание, чем бы оно ни кончилось

fc-hits-shot = попадает в { $target_acc }
    .b = достаёт { $target_acc }
    .c = поражает { $target_acc }
    .d = попадает по { $target_dat }
    .e = метко бьёт по { $target_dat }
fc-hits-blade = достаёт { $target_acc }
    .b = задевает { $target_acc }
    .c = бьёт { $target_acc }
    .d = полосует { $target_acc }
    .e = настигает { $target_acc }
    .f = дотягивается до { $target_gen }
    .g = режет { $target_acc }
fc-hits-point = колет { $target_acc }
    .b = достаёт { $target_acc }
    .c = тычет в { $target_acc }
    .d = поражает { $target_acc }
    .e = дотягивается до { $target_gen }
fc-hits-claws = цепляет { $target_acc }
    .b = достаёт { $target_acc }
    .c = бьёт { $target_acc }
fc-hits-blunt = бьёт { $target_acc }
    .b = достаёт { $target_acc }
    .c = прикладывает { $target_acc }
    .d = попадает по { $target_dat }
    .e = ударяет { $target_acc }
    .f = настигает { $target_acc }
    .g = дотягивается до { $target_gen }
    .h = колотит { $target_acc }
fc-hits-strike = бьёт { $target_acc }
    .b = достаёт { $target_acc }
    .c = ударяет { $target_acc }
    .d = поражает { $target_acc }
    .e = настигает { $target_acc }
fc-hits-spell = поражает { $target_acc }
    .b = достаёт { $target_acc }
    .c = бьёт { $target_acc }
    .d = настигает { $target_acc }
    .e = накрывает { $target_acc }
    .f = хлещет { $target_acc }
    .g = попадает в { $target_acc }
    .h = ударяет по { $target_dat }
    .i = бьёт по { $target_dat }
fc-finds-mark = настигает { $target_acc }
    .b = находит { $target_acc }
    .c = достаёт { $target_acc }
    .d = попадает в { $target_acc }
    .e = врезается в { $target_acc }
    .f = приходится по { $target_dat }

## Попадание, которое ранило живое тело

fc-wounds-shot = ранит { $target_acc }
    .b = прошивает { $target_acc }
    .c = подстреливает { $target_acc }
    .d = дырявит { $target_acc }
fc-wounds-blade = режет { $target_acc }
    .b = ранит { $target_acc }
    .c = рассекает { $target_acc }
    .d = пускает { $target_dat } кровь
    .e = вспарывает { $target_acc }
    .f = полосует { $target_acc }
    .g = сечёт { $target_acc }
    .h = кромсает { $target_acc }
fc-wounds-point = пронзает { $target_acc }
    .b = ранит { $target_acc }
    .c = протыкает { $target_acc }
    .d = пускает { $target_dat } кровь
fc-wounds-claws = рвёт { $target_acc }
    .b = раздирает { $target_acc }
    .c = полосует { $target_acc }
    .d = терзает { $target_acc }
    .e = впивается в { $target_acc }
fc-wounds-blunt = крепко бьёт { $target_acc }
    .b = больно достаёт { $target_acc }
    .c = с размаху ударяет { $target_acc }
    .d = крепко прикладывает { $target_acc }
    .e = молотит { $target_acc }
    .f = охаживает { $target_acc }
    .g = лупит { $target_acc }
fc-wounds-strike = ранит { $target_acc }
    .b = больно бьёт { $target_acc }
    .c = крепко достаёт { $target_acc }
    .d = ощутимо задевает { $target_acc }
fc-wounds-spell = ранит { $target_acc }
    .b = больно хлещет { $target_acc }
    .c = поражает { $target_acc }
    .d = крепко достаёт { $target_acc }

## Удар, который убил тело или разбил машину

fc-kills-shot = убивает { $target_acc }
    .b = укладывает { $target_acc }
    .c = сражает { $target_acc }
    .d = валит { $target_acc } замертво
    .e = снимает { $target_acc }
    .f = бьёт { $target_acc } насмерть
    .g = кладёт { $target_acc } наповал
fc-kills-blade = убивает { $target_acc }
    .b = сражает { $target_acc }
    .c = приканчивает { $target_acc }
    .d = валит { $target_acc } замертво
    .e = разделывается с { $target_ins }
    .f = насмерть сечёт { $target_acc }
    .g = укладывает { $target_acc }
    .h = расправляется с { $target_ins }
fc-kills-point = закалывает { $target_acc }
    .b = насмерть пронзает { $target_acc }
    .c = убивает { $target_acc }
    .d = сражает { $target_acc }
fc-kills-claws = задирает { $target_acc }
    .b = насмерть рвёт { $target_acc }
    .c = убивает { $target_acc }
    .d = приканчивает { $target_acc }
fc-kills-blunt = сокрушает { $target_acc }
    .b = убивает { $target_acc }
    .c = валит { $target_acc } замертво
    .d = насмерть забивает { $target_acc }
    .e = укладывает { $target_acc } наповал
    .f = приканчивает { $target_acc }
fc-kills-strike = убивает { $target_acc }
    .b = сражает { $target_acc }
    .c = валит { $target_acc } замертво
    .d = приканчивает { $target_acc }
fc-kills-spell = убивает { $target_acc }
    .b = сражает { $target_acc }
    .c = губит { $target_acc }
    .d = валит { $target_acc } замертво
fc-finishes = добивает { $target_he_acc }
    .b = довершает дело
    .c = приканчивает { $target_he_acc }
    .d = ставит точку
fc-wrecks = разбивает { $target_acc }
    .b = разносит { $target_acc }
    .c = уничтожает { $target_acc }
    .d = превращает { $target_acc } в обломки
    .e = доламывает { $target_acc }

## Чем

fc-with-gun = из { $item_gen }
fc-with-bow = из { $item_gen }
    .b = стрелой
fc-with-shot = из { $item_gen }
fc-with-blade = { $item_ins }
fc-with-point = { $item_ins }
fc-with-claws = { $item_ins }
fc-with-blunt = { $item_ins }
fc-with-strike = { $item_ins }
fc-with-punch = кулаком
fc-with-kick = ногой
fc-with-slam = с разгона
    .b = тараном
    .c = всей массой
fc-with-throw = броском { $item_gen }
fc-with-spell = { $item_ins }
    .b = заклинанием «{ $bare }»
    .c = { $item_ins }
fc-with-device = разрядом { $item_gen }
    .b = разрядом из { $item_gen }
fc-with-last-gun = выстрелом из { $item_gen }
    .b = пулей из { $item_gen }
    .c = метким выстрелом
    .d = из { $item_gen }
fc-with-last-bow = стрелой
    .b = выстрелом из { $item_gen }
    .c = меткой стрелой
fc-with-last-blade = ударом { $item_gen }
    .b = { $item_ins }
    .c = взмахом { $item_gen }
    .d = точным ударом { $item_gen }
fc-with-last-blunt = ударом { $item_gen }
    .b = { $item_ins }
    .c = тяжёлым ударом { $item_gen }
fc-with-last-punch = ударом кулака
    .b = голыми руками
    .c = кулаком

## Подлежащее — само оружие

fc-subject-item = { $who_his } { $item }{ $who_of }
fc-subject-gun = { $who_his } пуля
    .b = { $who_his } выстрел
fc-subject-bow = { $who_his } стрела
    .b = { $who_his } выстрел
fc-subject-shot = { $who_his } выстрел
fc-subject-punch = { $who_his } кулак
fc-subject-device = { $who_his } разряд
    .b = разряд из { $item_gen } { $who_gen }
fc-subject-spell = { $who_his } { $item }{ $who_of }
    .b = { $who_his } заклинание
    .c = { $who_his } магия

## Сколько, в винительном падеже

fc-strokes = { $hits ->
        [1] удар
        [2] два удара
        [3] три удара
        [4] четыре удара
       *[other] град ударов
    }
fc-shots = { $hits ->
        [1] выстрел
        [2] два выстрела
        [3] три выстрела
        [4] четыре выстрела
       *[other] град выстрелов
    }
fc-counted-gun = { $hits ->
        [1] пулю
        [2] две пули
        [3] три пули
        [4] четыре пули
       *[other] град пуль
    }
    .b = { $hits ->
        [1] пулю
        [2] пару пуль
       *[other] несколько пуль
    }
fc-counted-bow = { $hits ->
        [1] стрелу
        [2] две стрелы
        [3] три стрелы
       *[other] несколько стрел
    }
fc-counted-shot = { fc-shots } из { $item_gen }
    .b = { fc-shots }
fc-counted-blade = { fc-strokes } { $item_ins }
    .b = { $hits ->
        [1] удар
        [2] пару ударов
       *[other] серию ударов
    } { $item_gen }
    .c = { $hits ->
        [1] один удар
        [2] двойной удар
       *[other] несколько ударов
    } { $item_ins }
    .d = { $hits ->
        [1] быстрый удар
        [2] два быстрых удара
       *[other] целую связку ударов
    } { $item_gen }
    .e = { $hits ->
        [1] выпад
        [2] два выпада
       *[other] удар за ударом
    } { $item_ins }
fc-counted-point = { fc-strokes } { $item_ins }
    .b = { $hits ->
        [1] укол
        [2] два укола
       *[other] серию уколов
    } { $item_ins }
fc-counted-claws = { fc-strokes } { $item_ins }
    .b = { $hits ->
        [1] удар
        [2] пару ударов
       *[other] серию ударов
    } { $item_ins }
fc-counted-blunt = { fc-strokes } { $item_ins }
    .b = { $hits ->
        [1] удар
        [2] пару ударов
       *[other] серию ударов
    } { $item_gen }
fc-counted-strike = { fc-strokes } { $item_ins }
fc-counted-punch = { fc-strokes } кулаком
    .b = { $hits ->
        [1] удар
        [2] пару ударов
       *[other] серию ударов
    } кулаком
fc-counted-kick = { fc-strokes } ногой
    .b = { $hits ->
        [1] пинок
        [2] два пинка
       *[other] несколько пинков
    }
fc-counted-slam = { fc-strokes } с разгона
fc-counted-throw = { $hits ->
        [1] меткий бросок
       *[other] меткие броски
    } { $item_gen }
fc-counted-spell = { fc-strokes } { $item_ins }
    .b = { $hits ->
        [1] удар
        [2] пару ударов
       *[other] несколько ударов
    } { $item_ins }
fc-counted-device = { $hits ->
        [1] разряд
        [2] два разряда
        [3] три разряда
       *[other] серию разрядов
    } { $item_gen }
    .b = { $hits ->
        [1] разряд
        [2] пару разрядов
       *[other] несколько разрядов
    } { $item_gen }

## Попытка, исход которой назван следом

fc-tries-gun = стреляет в { $target_acc }
    .b = палит по { $target_dat }
    .c = открывает огонь по { $target_dat }
    .d = бьёт из { $item_gen } по { $target_dat }
    .e = берёт { $target_acc } на мушку, стреляет
    .f = стреляет из { $item_gen } в { $target_acc }
    .g = ведёт огонь по { $target_dat }
    .h = наводит { $item_acc } на { $target_acc }, стреляет
fc-tries-bow = пускает стрелу в { $target_acc }
    .b = стреляет из { $item_gen } в { $target_acc }
    .c = шлёт стрелу в { $target_acc }
    .d = бьёт из { $item_gen } по { $target_dat }
    .e = метит стрелой в { $target_acc }
fc-tries-shot = стреляет в { $target_acc } из { $item_gen }
    .b = бьёт из { $item_gen } по { $target_dat }
    .c = стреляет по { $target_dat }
fc-tries-blade = замахивается на { $target_acc } { $item_ins }
    .b = метит { $item_ins } в { $target_acc }
    .c = атакует { $target_acc } { $item_ins }
    .d = заносит { $item_acc } над { $target_ins }
    .e = пробует достать { $target_acc } { $item_ins }
fc-tries-point = делает выпад { $item_ins } в { $target_acc }
    .b = метит { $item_ins } в { $target_acc }
    .c = атакует { $target_acc } { $item_ins }
fc-tries-claws = пускает в ход { $item_acc } против { $target_gen }
    .b = метит { $item_ins } в { $target_acc }
    .c = кидается на { $target_acc }
    .d = набрасывается на { $target_acc }
fc-tries-blunt = замахивается { $item_ins } на { $target_acc }
    .b = заносит { $item_acc } над { $target_ins }
    .c = метит в { $target_acc } { $item_ins }
    .d = атакует { $target_acc } { $item_ins }
fc-tries-strike = замахивается на { $target_acc } { $item_ins }
    .b = атакует { $target_acc } { $item_ins }
    .c = метит в { $target_acc } { $item_ins }
fc-tries-punch = замахивается на { $target_acc } кулаком
    .b = идёт на { $target_acc } с кулаками
    .c = метит кулаком в { $target_acc }
    .d = атакует { $target_acc } голыми руками
    .e = лезет в драку с { $target_ins }
    .f = бросается на { $target_acc } врукопашную
fc-tries-kick = метит ногой в { $target_acc }
    .b = пробует пнуть { $target_acc }
    .c = замахивается на { $target_acc } ногой
fc-tries-slam = идёт на { $target_acc } тараном
    .b = с разгона налетает на { $target_acc }
    .c = пытается сбить { $target_acc }
fc-tries-throw = швыряет в { $target_acc } { $item_acc }
    .b = метает в { $target_acc } { $item_acc }
fc-tries-spell = посылает { $item_acc } в { $target_acc }
    .b = метит в { $target_acc } { $item_ins }
    .c = направляет { $item_acc } на { $target_acc }
    .d = атакует { $target_acc } { $item_ins }
    .e = пускает в { $target_acc } { $item_acc }
    .f = обращает против { $target_gen } { $item_acc }
    .g = швыряет { $item_acc } в { $target_acc }
    .h = обрушивает на { $target_acc } { $item_acc }
    .i = выпускает { $item_acc } по { $target_dat }
fc-tries-device = наводит { $item_acc } на { $target_acc }
    .b = бьёт из { $item_gen } по { $target_dat }
    .c = направляет на { $target_acc } { $item_acc }
    .d = разряжает { $item_acc } в { $target_acc }
    .e = целит из { $item_gen } в { $target_acc }

## Промахи

fc-missed-dodge = , но { fc-the-target } уворачивается
    .b = , однако { fc-the-target } ускользает
    .c = — мимо
    .d = , но { fc-the-target } успевает пригнуться
    .e = , да только { fc-the-target } быстрее
    .f = . { fc-the-target-first } уходит в сторону
    .g = , но промахивается
    .h = — { fc-the-target } уклоняется
    .i = , но { fc-the-target } начеку
    .j = . { fc-the-target-first } отскакивает
    .k = — впустую
    .l = , однако не попадает
    .m = , но цель уходит
    .n = . { fc-the-target-first } вовремя отшатывается
    .o = — безуспешно
fc-missed-parry = , но { fc-the-target } парирует
    .b = , но натыкается на блок
    .c = , однако { fc-the-target } отбивается
    .d = . { fc-the-target-first } отводит удар
    .e = — { fc-the-target } успевает закрыться
    .f = , но защиту не пробивает
fc-missed-cover = , но попадает лишь в укрытие
    .b = , однако укрытие не подводит
    .c = . Всё достаётся укрытию
    .d = — мешает укрытие
fc-missed-none = , но всё впустую
    .b = , но не попадает
    .c = — мимо
    .d = — без толку
    .e = , однако промахивается
fc-missed-wide = , но бросок уходит в сторону
    .b = , но второпях промахивается
fc-all-miss = { $names } атакуют { $target_acc }, но без толку
    .b = { $names } не могут попасть по { $target_dat }
    .c = { $names } тщетно пытаются достать { $target_acc }
    .d = атаки { $names_gen } не задевают { $target_acc }
    .e = { $names } метят в { $target_acc } — и всё мимо
    .f = { $names } напрасно тратят силы на { $target_acc }

### Рассказ о раунде «Фейского Кризиса». Атрибуты сообщения — другие способы сказать то же самое.
### Предложения собираются из частей; часть, которая начинается со знака препинания, примыкает без пробела.
### Перед именами и названиями нет предлогов «с» и «к»: их форма зависела бы от следующего слова.

## Названия и согласование

fc-name = { $form ->
        [item-acc] предмет «{ $name }»
        [weapon-ins] оружием «{ $name }»
        [weapon-gen] оружия «{ $name }»
        [magic-ins] чарами «{ $name }»
        [place-acc] точку «{ $name }»
        [place-gen] точки «{ $name }»
       *[declined] { $declined }
    }
fc-near = {" "}{ $towards ->
        [1] в сторону
       *[0] у
    } { $place }
fc-ending = { $plural ->
        [1] ют
       *[0] ет
    }
fc-pronoun = { $who_gender ->
        [feminine] она
        [neuter] оно
       *[masculine] он
    }
fc-the-target = { $target_gender ->
        [feminine] та
        [neuter] оно
       *[masculine] тот
    }
fc-times = { $count ->
        [2] дважды
        [3] трижды
        [4] четырежды
        [few] { $count } раза
       *[other] { $count } раз
    } { $deed }
fc-hit-count = { $hits ->
        [1] одно попадание
        [2] два попадания
        [3] три попадания
        [one] { $hits } попадание
        [few] { $hits } попадания
       *[other] { $hits } попаданий
    }
fc-lull = Проходит секунда, но никто не двигается.
    .b = Каждый ждёт, что начнёт другой.
    .c = Одну долгую секунду ничего не происходит.
    .d = Все замерли и выжидают.

## Прерывания и заклинания без поддержки

fc-spots-mine = { $who } замечает { $item }{ $place }.
    .b = { $who } вовремя различает { $item }{ $place }.
fc-interrupt-stop = «Стой!» — кричит { $who }, { $obeyed ->
        [1] и { $target } замирает
       *[0] но { $target } не слушает
    }.
    .b = { $who } окликает { $target_acc }, { $obeyed ->
        [1] и { fc-the-target } застывает на месте
       *[0] но { fc-the-target } и ухом не ведёт
    }.
    .c = «Не двигайся!» — командует { $who }. { $obeyed ->
        [1] { $target } тут же останавливается
       *[0] { $target } поступает по-своему
    }.
    .d = { $who } велит { $target_dat } остановиться, { $obeyed ->
        [1] и { fc-the-target } подчиняется
       *[0] но { fc-the-target } только отмахивается
    }.
fc-interrupt-grab = { $who } хватает { $target_acc } за руку и не пускает.
    .b = { $who } рывком останавливает { $target_acc }.
    .c = { $who } удерживает { $target_acc } силой — тут не поспоришь.
fc-interrupt-retarget = { $who } указывает на { $to_acc }, { $obeyed ->
        [1] и { $target } меняет цель
       *[0] но у { $target_gen } свои планы
    }.
    .b = { $who } требует сперва заняться { $to_ins }, { $obeyed ->
        [1] и { $target } подчиняется
       *[0] но { $target } цели не меняет
    }.
    .c = { $who } называет новую цель: { $to }. { $obeyed ->
        [1] { $target } разворачивается
       *[0] { $target } пропускает это мимо ушей
    }.
fc-interrupt-self = { $who } в последний миг останавливается.
    .b = { $who } спохватывается и замирает.
    .c = { $who } застывает на полушаге.
fc-spell-falters = { $who } больше не может поддерживать заклинание «{ $item }», и оно начинает мерцать.
    .b = Заклинание { $who_gen } «{ $item }» дрожит и держится на остатках силы.
fc-spell-collapses = { $who } больше не может удерживать заклинание «{ $item }», и оно рассыпается.
    .b = Заклинание { $who_gen } «{ $item }» остаётся без подпитки и рассыпается.

## Предложение о бойце: начало, в котором перечислены сказуемые

fc-opening-first = { $who } { $deeds }
fc-opening-then = Затем { fc-pronoun } { $deeds }
    .b = Не теряя времени, { $who } { $deeds }
    .c = Следом { fc-pronoun } { $deeds }
    .d = Тут же { $who } { $deeds }
fc-opening-resume = А { $who } уже { $deeds }
    .b = { $who } тем временем { $deeds }
    .c = Не останавливаясь, { $who } { $deeds }
fc-opening-answer = В тот же миг { $who } { $deeds }
    .b = { $who } в ответ { $deeds }
    .c = Тем временем { $who } { $deeds }
    .d = { $who } { $deeds }
    .e = Не оставаясь в долгу, { $who } { $deeds }
    .f = В ту же секунду { $who } { $deeds }
fc-opening-felled = Уже падая, { $who } { $deeds }
    .b = Последним усилием { $who } { $deeds }
    .c = За миг до этого { $who } { $deeds }
fc-on-the-way = бежит в сторону { $place }
    .b = движется в сторону { $place }
    .c = спешит в сторону { $place }
    .d = пробирается в сторону { $place }
fc-arrives = добирается до { $place }
    .b = добегает до { $place }
    .c = оказывается у { $place }
    .d = достигает { $place }
fc-stops = останавливается
    .b = резко тормозит
    .c = замирает на месте
fc-takes-cover = занимает укрытие
    .b = ныряет в укрытие
    .c = уходит с линии огня
    .d = прячется за укрытием
fc-returns = возвращается в своё тело
    .b = снова открывает глаза в собственном теле
fc-drops = бросает { $item } под ноги
    .b = выпускает из рук { $item }
fc-picks-up = подбирает { $item }
    .b = подхватывает { $item }
    .c = поднимает { $item }
fc-swaps = выхватывает { $item }
    .b = берётся за { $item }
    .c = достаёт { $item }
    .d = берёт в руки { $item }
fc-operates = работает с устройством («{ $text }»)
    .b = возится с управлением («{ $text }»)
fc-lays-mine = незаметно ставит { $item }{ $place }
    .b = прячет { $item }{ $place }
fc-reloads = перезаряжает { $item }
    .b = заново заряжает { $item }
    .c = снова готовит { $item } к бою
    .d = торопливо перезаряжается
fc-aims = прицеливается
    .b = готовит следующий выстрел
    .c = ловит цель в прицел
fc-takes-aim = тщательно целится
    .b = задерживает дыхание
    .c = ловит момент
    .d = выверяет прицел
fc-throws = бросает { $item }{ $place }
    .b = швыряет { $item }{ $place }
    .c = метает { $item }{ $place }
    .d = с размаху кидает { $item }{ $place }
fc-throw-wide = , но промахивается.
    .b = , но бросок наспех уходит далеко в сторону.
    .c = , но второпях не попадает.
fc-throw-fuse = . Запал уже горит.
    .b = . Слышно, как шипит запал.
    .c = . Отсчёт пошёл.
    .d = . До взрыва считаные секунды.
fc-absorbs = вбирает ману
    .b = тянет ману из воздуха
    .c = поглощает свободную ману
    .d = копит ману
fc-weaves = плетёт заклинание
    .b = нить за нитью собирает чары
    .c = трудится над плетением
    .d = готовит заклинание
fc-releases = снимает заклинание «{ $item }»
    .b = отпускает чары «{ $item }»
fc-uses = { $own ->
        [1] творит
       *[0] направляет на { $target_acc }
    } заклинание «{ $item }»
    .b = { $own ->
        [1] запускает
       *[0] обращает на { $target_acc }
    } чары «{ $item }»
    .c = { $own ->
        [1] завершает
       *[0] нацеливает на { $target_acc }
    } плетение «{ $item }»
fc-uses-item = { $verb ->
        [activate] активирует
       *[use] использует
    } { $item }{ $own ->
        [1] {""}
       *[0] {" "}на { $target_pre }
    }
    .b = пускает в ход { $item }{ $own ->
        [1] {""}
       *[0] {" "}для { $target_gen }
    }
fc-together-on-the-way = { $names } бегут в сторону { $place }.
    .b = { $names } движутся в сторону { $place }.
    .c = { $names } спешат в сторону { $place }.
fc-together-arrives = { $names } добираются до { $place }.
    .b = { $names } одновременно оказываются у { $place }.
fc-together-takes-cover = { $names } занимают укрытия.
    .b = { $names } ныряют в укрытия.
fc-together-aims = { $names } прицеливаются.
    .b = { $names } ловят цели в прицел.
fc-together-weaves = { $names } плетут заклинания.
    .b = { $names } заняты плетением.

## Атака и её исход

fc-attack = { $verb ->
        [shoot] стреляет в { $target_acc } из { $item }
        [spell] бьёт по { $target_dat } { $item }
        [strike] бьёт { $target_acc } { $item }
        [punch] бьёт { $target_acc } кулаком
        [kick] бьёт { $target_acc } ногой
       *[slam] таранит { $target_acc }
    }
    .b = { $verb ->
        [shoot] бьёт из { $item } по { $target_dat }
        [spell] атакует { $target_acc } { $item }
        [strike] замахивается на { $target_acc } { $item }
        [punch] замахивается на { $target_acc } кулаком
        [kick] пробует достать { $target_acc } ногой
       *[slam] бросается на { $target_acc } всем телом
    }
    .c = { $verb ->
        [shoot] стреляет по { $target_dat }
        [spell] метит в { $target_acc } { $item }
        [strike] атакует { $target_acc } { $item }
        [punch] метит кулаком в { $target_acc }
        [kick] метит ногой в { $target_acc }
       *[slam] налетает на { $target_acc } плечом
    }
    .d = { $verb ->
        [shoot] палит по { $target_dat }
        [spell] пробует достать { $target_acc } { $item }
        [strike] пробует достать { $target_acc } { $item }
        [punch] пробует достать { $target_acc } кулаком
        [kick] пинает { $target_acc }
       *[slam] идёт на { $target_acc } тараном
    }
    .e = { $verb ->
        [shoot] стреляет из { $item } по { $target_dat }
        [spell] ударяет по { $target_dat } { $item }
        [strike] метит в { $target_acc } { $item }
        [punch] атакует { $target_acc } голыми руками
        [kick] атакует { $target_acc } ударом ноги
       *[slam] пытается сбить { $target_acc } с ног
    }
fc-pulls-trigger = пытается выстрелить в { $target_acc }
    .b = берёт на мушку { $target_acc }
fc-result-hit = — и попадает.
    .b = — точно в цель.
    .c = : есть попадание.
    .d = — и не промахивается.
    .e = . Попадание.
    .f = — без промаха.
fc-result-all = — и { $count ->
        [2] оба раза
       *[other] каждый раз
    } попадает.
    .b = , ни разу не промахнувшись.
    .c = — и всё в цель.
    .d = : { fc-hit-count }.
fc-result-some = : { fc-hit-count }.
    .b = — и { $hits ->
        [1] один раз
        [2] дважды
        [few] { $hits } раза
       *[other] { $hits } раз
    } попадает.
    .c = , но в итоге лишь { fc-hit-count }.
    .d = . Итог — { fc-hit-count }.
fc-result-dodge = , но { fc-the-target } уворачивается.
    .b = , но { fc-the-target } уходит в сторону.
    .c = — мимо.
    .d = , но { fc-the-target } вовремя пригибается.
    .e = , но { fc-the-target } оказывается быстрее.
    .f = , однако { fc-the-target }{ $count ->
        [1] {""}
       *[other] {" "}всякий раз
    } ускользает.
fc-result-parry = , но { fc-the-target } парирует.
    .b = , но { fc-the-target } отводит { $count ->
        [1] удар
       *[other] удары
    }.
    .c = , но натыкается на блок.
    .d = , однако { fc-the-target } отбивает { $count ->
        [1] атаку
       *[other] все атаки
    }.
fc-result-cover = , но попадает лишь в укрытие.
    .b = , но укрытие не подводит.
    .c = . Всё достаётся укрытию.
fc-result-none = , но всё впустую.
    .b = , но ни разу не попадает.
    .c = . Ни одного попадания.
fc-result-jam = , но оружие клинит.
    .b = , но выстрела нет: заклинило.
fc-then-jams = А потом оружие клинит.
    .b = Следующего выстрела нет: заклинило.
fc-weapon-worn = Оружие { $who_gen } ({ $item }) { $broken ->
        [1] ломается
       *[0] страдает от удара
    }.
fc-weapon-wears = Даром такой удар не проходит: { $item } { $who_gen } получа{ fc-ending } вмятину.
    .b = От удара { $item } { $who_gen } покрыва{ fc-ending }ся трещинами.
    .c = Удар слишком силён, и { $item } { $who_gen } начина{ fc-ending } сдавать.
fc-weapon-breaks = От такой силы { $item } { $who_gen } разлета{ fc-ending }ся на куски.
    .b = На этом { $item } { $who_gen } лома{ fc-ending }ся.
fc-lost = { $who } { $cause ->
        [reach] не достаёт до цели
        [throw-range] не может добросить так далеко
        [not-here] тянется за вещью, которой уже нет
        [on-the-move] не может сделать остальное на ходу
       *[other] отказывается от части задуманного
    }.
    .b = { $who } { $cause ->
        [reach] оказывается слишком далеко от цели
        [throw-range] оказывается слишком далеко для броска
        [not-here] не успевает поднять вещь: её уже забрали
        [on-the-move] на бегу не успевает остального
       *[other] не успевает сделать остальное
    }.

## Взрывы

fc-explodes = { $mine ->
        [1] Щелчок под ногой — и{ $place } срабатывает { $item }
       *[0] С грохотом срабатывает { $item }{ $place }
    }.
    .b = { $mine ->
        [1] Один лишний шаг — и{ $place } рвётся { $item }
       *[0] Вспышка, грохот{ $place }: это { $item }
    }.
    .c = { $mine ->
        [1] Земля{ $place } встаёт дыбом: это { $item }
       *[0] Земля{ $place } вздрагивает: срабатывает { $item }
    }.
fc-blast-catches = Взрыв накрывает { $names_acc }.
    .b = Под удар { $names_size ->
        [1] попадает
       *[other] попадают
    } { $names }.
    .c = Ударная волна настигает { $names_acc }.
fc-blast-empty = Кажется, никого не задело.
    .b = Похоже, рядом никого.

## Урон

fc-unharmed = { $who_dat } это не вредит.
    .b = { $who } этого будто не замечает.
    .c = Для { $who_gen } всё обходится без последствий.
fc-armour-soaks = Защита { $who_gen } ({ $item }) { $broken ->
        [1] принимает удар и разрушается
       *[0] принимает удар
    }.
fc-ward-soaks = Заклинание «{ $item }» на { $who_pre } { $broken ->
        [1] принимает удар и рассыпается
       *[0] принимает удар
    }.
fc-armour-holds = Удар принима{ fc-ending } { $item } { $who_gen }.
    .b = Впрочем, { $item } { $who_gen } выдержива{ fc-ending }.
    .c = На этот раз { $who_acc } выруча{ fc-ending } { $item }.
    .d = Но { $item } { $who_gen } справля{ fc-ending }ся.
fc-armour-yields = Тут { $item } { $who_gen } уже не спаса{ fc-ending }.
    .b = Этого { $item } { $who_gen } уже не выдержива{ fc-ending }.
    .c = На этот раз { $item } { $who_gen } не справля{ fc-ending }ся.
fc-armour-spent = В последний раз { $who_acc } выруча{ fc-ending } { $item }.
    .b = Больше { $item } { $who_gen } ни от чего не защища{ fc-ending }.
fc-ward-holds = Чары «{ $bare }» вокруг { $who_gen } вспыхивают и держат удар.
    .b = Заклинание «{ $bare }» прикрывает { $who_acc }.
    .c = Защитные чары { $who_gen } идут рябью, но держатся.
fc-ward-yields = Чары «{ $bare }» вокруг { $who_gen } лопаются.
    .b = Заклинание «{ $bare }» на { $who_pre } разлетается, как стекло.
fc-ward-spent = Заклинание «{ $bare }» спасает { $who_acc } и гаснет.
    .b = Чары «{ $bare }» вокруг { $who_gen } отдают последнее.
fc-gear-hit = По чистой случайности достаётся и оружию { $who_gen } ({ $item }): оно { $jammed ->
        [1] больше не стреляет
       *[0] { $broken ->
            [1] ломается
           *[0] повреждено
        }
    }.
    .b = Вдобавок шальное попадание { $jammed ->
        [1] заклинивает
       *[0] { $broken ->
            [1] ломает
           *[0] портит
        }
    } оружие { $who_gen } ({ $item }).
fc-body-hurt = { $who } { $state ->
        [critical] на пределе: следующий удар может стать последним
        [bad] получает тяжёлую рану
       *[light] выдерживает удар
    }.
    .b = { $who } { $state ->
        [critical] держится на одном упрямстве
        [bad] шатается, истекая кровью
       *[light] морщится от боли
    }.
    .c = { $who } { $state ->
        [critical] едва стоит на ногах
        [bad] с трудом удерживает равновесие
       *[light] в крови, но темпа не сбавляет
    }.
    .d = { $who } { $state ->
        [critical] вот-вот рухнет
        [bad] долго так не протянет
       *[light] только стискивает зубы
    }.
    .e = { $who } { $state ->
        [critical] качается, почти ничего не видя
        [bad] сгибается от боли
       *[light] отделывается лёгкой раной
    }.
    .f = { $who } { $state ->
        [critical] уже не чувствует собственного тела
        [bad] быстро теряет кровь
       *[light] { $who_gender ->
            [feminine] ранена
            [neuter] ранено
           *[masculine] ранен
        }, но не тяжело
    }.
fc-critical = { $who } { $result ->
        [death] падает
        [injury] получает увечье
       *[shock] едва может пошевелиться
    }: { $injury }.
    .b = { $who } { $result ->
        [death] валится замертво
        [injury] вскрикивает
       *[shock] бледнеет
    }: { $injury }.
    .c = { $who } { $result ->
        [death] оседает на землю
        [injury] уже не оправится без помощи
       *[shock] на миг цепенеет
    }: { $injury }.
fc-aura-hurt = Аура { $who_gen } { $state ->
        [no-magic] изорвана так, что больше не проводит ману
        [critical] рвётся
       *[light] мерцает
    }.
    .b = Аура { $who_gen } { $state ->
        [no-magic] немеет: магии больше не будет
        [critical] расходится по швам и теряет силу
       *[light] тускнеет
    }.
    .c = Аура { $who_gen } { $state ->
        [no-magic] выгорает, а с ней и магия
        [critical] начинает распадаться
       *[light] вздрагивает, но держится
    }.
    .d = Аура { $who_gen } { $state ->
        [no-magic] уже не удержит ни одного заклинания
        [critical] трескается до самой сердцевины
       *[light] обожжена
    }.
fc-becomes-disembodied = Тело мертво, но { $who } — нет: аура отделяется и продолжает бой.
    .b = Над телом поднимается бледный силуэт: аура { $who_gen } его пережила.
fc-becomes-coma = Аура { $who_gen } почти гаснет, и { fc-pronoun } впадает в кому.
    .b = Взгляд { $who_gen } пустеет: это кома.
fc-becomes-dead = { $body ->
        [1] Больше { fc-pronoun } не встанет
       *[0] Аура { $who_gen } рассыпается, и спасать больше некого
    }.
    .b = { $body ->
        [1] Для { $who_gen } всё кончено
       *[0] Аура { $who_gen } осыпается пеплом. Это смерть
    }.
    .c = { $body ->
        [1] Так погибает { $who }
       *[0] Аура распадается, и { $who } умирает
    }.
fc-healed = Помогает { $item }: { $restored ->
        [1] тело { $who_gen } срастается и снова дышит
       *[0] { $woken ->
            [1] { $who } приходит в себя
           *[0] { $who_dat } становится легче
        }
    }.
    .b = { $restored ->
        [1] В тело { $who_gen } возвращается жизнь
       *[0] { $woken ->
            [1] { $who } открывает глаза
           *[0] { $who } дышит свободнее
        }
    } — это действует { $item }.

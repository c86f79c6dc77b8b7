### Рассказ о раунде «Фейского Кризиса». Атрибуты сообщения — другие способы сказать то же самое.
### Предложения собираются из частей; часть, которая начинается со знака препинания, примыкает без пробела.
### Удары, урон и магия — в папке story.

## Названия и согласование

fc-name = { $form ->
        [item-acc] предмет «{ $name }»
        [item-gen] предмета «{ $name }»
        [item-ins] предметом «{ $name }»
        [weapon-nom] оружие «{ $name }»
        [weapon-acc] оружие «{ $name }»
        [weapon-gen] оружия «{ $name }»
        [weapon-ins] оружием «{ $name }»
        [magic-nom] заклинание «{ $name }»
        [magic-acc] заклинание «{ $name }»
        [magic-gen] заклинания «{ $name }»
        [magic-ins] заклинанием «{ $name }»
        [ward-nom] заклинание «{ $name }»
        [device-nom] устройство «{ $name }»
        [device-acc] устройство «{ $name }»
        [device-gen] устройства «{ $name }»
        [device-ins] устройством «{ $name }»
        [armour-nom] защита «{ $name }»
        [armour-acc] защиту «{ $name }»
        [armour-gen] защиты «{ $name }»
        [mine-acc] мину «{ $name }»
        [charge-nom] заряд «{ $name }»
        [place-acc] точку «{ $name }»
        [place-gen] точки «{ $name }»
        [place-dat] точке «{ $name }»
       *[other] { $declined }
    }
fc-near = {" "}{ $towards ->
        [1] в сторону
       *[0] у
    } { $place }
fc-ending = { $plural ->
        [1] ют
       *[0] ет
    }
fc-the-target = { $target_gender ->
        [feminine] та
        [neuter] оно
       *[masculine] тот
    }
fc-the-target-first = { $target_gender ->
        [feminine] Та
        [neuter] Оно
       *[other] Тот
    }
fc-times = { $count ->
        [2] дважды
        [3] трижды
        [4] четырежды
       *[other] раз за разом
    } { $deed }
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
fc-opening-again = { $who_he } { $deeds }
fc-opening-then = затем { $who_he } { $deeds }
    .b = следом { $who_he } { $deeds }
    .c = после этого { $who_he } { $deeds }
    .d = заодно { $who_he } { $deeds }
fc-opening-felled = перед падением { $who } ещё { $deeds }
    .b = мгновением раньше { $who } { $deeds }
    .c = напоследок { $who } { $deeds }
fc-on-the-way = бежит в сторону { $place }
    .b = движется к { $place_dat }
    .c = спешит к { $place_dat }
    .d = пробирается в сторону { $place }
    .e = направляется к { $place_dat }
    .f = держит путь к { $place_dat }
    .g = устремляется к { $place_dat }
    .h = рвётся к { $place_dat }
    .i = приближается к { $place_dat }
fc-arrives = добирается до { $place }
    .b = добегает до { $place }
    .c = оказывается у { $place }
    .d = достигает { $place }
    .e = выходит к { $place_dat }
    .f = подбегает к { $place_dat }
    .g = поспевает к { $place_dat }
fc-stops = останавливается
    .b = резко тормозит
    .c = замирает на месте
fc-takes-cover = занимает укрытие
    .b = ныряет в укрытие
    .c = уходит с линии огня
    .d = прячется за укрытием
    .e = укрывается
    .f = находит укрытие
    .g = залегает в укрытии
    .h = пригибается за укрытием
    .i = отступает в укрытие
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
fc-throws = бросает { $item }{ $place }
    .b = швыряет { $item }{ $place }
    .c = метает { $item }{ $place }
    .d = с размаху кидает { $item }{ $place }
fc-throw-wide = , но промахивается
    .b = , но бросок уходит в сторону
    .c = , но второпях не попадает
fc-throw-fuse = . Запал уже горит
    .b = . Слышно, как шипит запал
    .c = . Отсчёт пошёл
    .d = — до взрыва считаные секунды
    .e = . Скоро рванёт
    .f = ; взрыв ещё впереди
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
fc-uses = { $who } применяет «{ $item }».
fc-together-on-the-way = { $names } бегут в сторону { $place }
    .b = { $names } движутся к { $place_dat }
    .c = { $names } спешат к { $place_dat }
    .d = { $names } направляются к { $place_dat }
    .e = к { $place_dat } устремляются { $names }
fc-together-arrives = { $names } добираются до { $place }
    .b = { $names } оказываются у { $place }
    .c = к { $place_dat } выходят { $names }
fc-together-takes-cover = { $names } занимают укрытия
    .b = { $names } ныряют в укрытия
    .c = { $names } укрываются
fc-together-aims = { $names } прицеливаются
    .b = { $names } выбирают цели
fc-together-weaves = { $names } плетут заклинания
    .b = { $names } заняты плетением

## События сами по себе: так их показывают, когда раунд не удаётся рассказать

fc-attack = { $who } атакует { $target_acc }: { $outcome ->
        [hit] попадание
        [jam] оружие клинит
       *[other] мимо
    }.
fc-weapon-worn = Оружие { $who_gen } ({ $item }) { $broken ->
        [1] ломается
       *[0] страдает от удара
    }.
fc-lost = { $who_dat } не удаётся часть задуманного.

fc-armour-soaks = Защита { $who_gen } ({ $item }) { $broken ->
        [1] принимает удар и разрушается
       *[0] принимает удар
    }.
fc-ward-soaks = Заклинание «{ $item }» на { $who_pre } { $broken ->
        [1] принимает удар и рассыпается
       *[0] принимает удар
    }.
fc-gear-hit = Достаётся и оружию { $who_gen } ({ $item }).
fc-body-hurt = { $who } получает рану.
fc-critical = { $who }: { $injury }.
fc-aura-hurt = Аура { $who_gen } повреждена.
fc-becomes-disembodied = Тело { $who_gen } мертво, но аура продолжает бой.
fc-becomes-coma = { $who } впадает в кому.
fc-becomes-dead = { $who } погибает.
fc-healed = { $who } { $restored ->
        [1] оживает
       *[other] { $woken ->
            [1] приходит в себя
           *[other] чувствует себя лучше
        }
    }: действует «{ $item }».
    .b = Благодаря средству «{ $item }» { $who } { $restored ->
        [1] снова дышит
       *[other] { $woken ->
            [1] открывает глаза
           *[other] понемногу поправляется
        }
    }.

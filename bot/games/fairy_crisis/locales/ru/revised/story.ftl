### Рассказ: маршруты, разведка, засада и вещи. Названия здесь уже стоят в нужном падеже.

## Сказуемые

fc-told-passes = минует { $places }
    .b = оставляет позади { $places }
fc-told-sneaks = { $arrived ->
        [1] крадучись добирается до
       *[0] крадётся в сторону
    } { $place }
    .b = { $arrived ->
        [1] бесшумно добирается до
       *[0] осторожно пробирается в сторону
    } { $place }
fc-told-looks = осматривается
    .b = вглядывается в дорогу
    .c = внимательно оглядывает окрестности
fc-told-watches = ждёт движения{ $place }, держа оружие наготове
    .b = высматривает цель{ $place }
    .c = караулит противника{ $place }
fc-told-shifts-fire = меняет цель
    .b = выбирает новую цель
fc-told-casts-at-place = направляет { $spell ->
        [1] заклинание
       *[0] устройство
    } «{ $item }» в сторону { $place }
    .b = { $spell ->
        [1] посылает чары
       *[0] наводит устройство
    } «{ $item }» в сторону { $place }
fc-told-searches = обыскивает { $target_acc }
    .b = наскоро перебирает вещи { $target_gen }
fc-told-takes = забирает { $named ->
        [1] {""}
       *[0] у { $target_gen }{" "}
    }{ $items }
    .b = берёт { $named ->
        [1] себе
       *[0] у { $target_gen }
    } { $items }
fc-told-takes-nothing = не находит { $named ->
        [1] {""}
       *[0] у { $target_gen }{" "}
    }того, что ищет
fc-told-gives = протягивает { $target_dat } { $item }
    .b = передаёт { $target_dat } { $item }
fc-told-tosses = перебрасывает { $target_dat } { $item }
    .b = кидает { $target_dat } { $item }
fc-told-not-kept = , но вещь падает на землю
fc-told-disarms = обезвреживает { $item }{ $place }
    .b = аккуратно снимает { $item }{ $place }

## Целые предложения

fc-together-sneaks = { $names } { $arrived ->
        [1] крадучись добираются до
       *[other] крадутся в сторону
    } { $place }
fc-together-looks = { $names } осматриваются
    .b = { $names } вглядываются в дорогу
fc-together-watches = { $names } ждут движения{ $place }, держа оружие наготове
    .b = { $names } караулят противника{ $place }
fc-told-finds-mine = 🔎 { $who } замечает{ $place } { $item }. Теперь об этом знает весь отряд.
fc-told-finds-things = 🔎 { $who } видит неподалёку на земле { $items }.
fc-told-finds = 🎒 { $who } находит у { $target_gen } { $items }.
fc-told-avoids = { $who } обходит мины у { $places }.
fc-told-disarm-fails = { $who_dat } не удаётся обезвредить { $item }{ $place }: взрыватель по-прежнему на взводе.
fc-told-mine-revealed = Магия высвечивает { $item }{ $place }.

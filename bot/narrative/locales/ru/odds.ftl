### Точные шансы: /шансы, кнопка и `sealed-orders odds`.

command-odds = Точные шансы заявки. Ответ видите только вы
    .name = шансы
option-odds-order = Заявка на пробу, она не подаётся. Без неё — шансы уже поданной
    .name = заявка
option-odds = Можно ли игрокам узнавать шансы своих заявок
    .name = шансы
setting-odds = Игрокам доступны шансы: { $state }
button-odds = Шансы

## Числа

odds-decimal = { $minus ->
        [1] −
       *[0] {""}
    }{ $whole }{ $part ->
        [none] {""}
       *[other] ,{ $part }
    }
odds-percent = { $bound ->
        [under] <
        [over] >
       *[about] {""}
    }{ $number }%
odds-range = от { $low } до { $high }

## Отказы

odds-off = Мастер отключил подсчёт шансов в этой кампании.
odds-which = Чьи шансы считать? Начните с имени: `/шансы` «{ $name }: …». Одно имя — шансы поданной заявки. Ваши бойцы: { $names }.
odds-too-large = Слишком много кубиков для точного расчёта: шагов вышло бы больше { $limit }. Попробуйте меньше атак или атаки послабее.
odds-sparring-refused =
    { $cause }
    -# Вы сейчас не в бою, поэтому я считаю учебный поединок. Ваш противник — { $foe }.
odds-no-round = первым шагом должен быть раунд, с `orders`.
odds-one-side = разыгрывать нечего: в бою меньше двух сторон.
odds-pins-ignored = заданные значения кубиков не учитываются: это шансы до первого броска.

## Любая игра

odds-heading = 🎲 **{ $heading }**
odds-order = > { $order }
odds-not-sealed = -# Эта заявка не подана.
odds-no-order = -# Заявки у вас пока нет, поэтому здесь запасной план. Командой `/шансы` можно примерить любую.
odds-more-targets = -# Не показано целей: { $count }.
odds-name-own = Анна
odds-name-foe = Ганс

## Командная строка

odds-line = { $what }: { $chances }
odds-share = { $outcome } ({ $chance })
odds-mean = в среднем { $mean }, от { $low } до { $high }
odds-attempt = { $label } по { $target_dat }
odds-of-hits = Получено попаданий
odds-of-damage = Получено урона
odds-of-status = Состояние
odds-attempt-hit = попадание
odds-is-nothing = без последствий

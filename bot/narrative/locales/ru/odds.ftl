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
odds-fc-entangled = Эти шансы посчитать нельзя: защита или лечение у { $who_gen } зависят от того, не откажет ли перед этим оружие.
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

## Воздушный бой

odds-sparring-aerial = Поединок на учебных сферах
odds-hint-aerial = -# Примерьте свою заявку: `/шансы` «парение, атака 2 по { $foe_dat }, щит 2».
odds-aerial-if = **Если { $names } { $names_count ->
        [1] { $evading ->
            [1] уклоняется
           *[0] парит
        }
       *[other] { $evading ->
            [1] уклоняются
           *[0] парят
        }
    }**
odds-aerial-plan = -# { $who }: { $order }
odds-aerial-fire = { $count ->
        [0] простой выстрел по вам
        [1] атака { $energy } по вам
        [one] { $count } атака по вам, всего на { $energy }
        [few] { $count } атаки по вам, всего на { $energy }
       *[many] { $count } атак по вам, всего на { $energy }
    }
odds-aerial-dealt = 🎯 По { $target_dat }: попадание { $hit }, средний урон { $damage }. { $harm }
odds-aerial-risked = 💥 По вам: попадание { $hit }, средний урон { $damage }. { $harm }
odds-aerial-harm = Ранение **{ $wound }**, смертельное или гибель **{ $grave }**
odds-aerial-unharmed = Без ранений
odds-aerial-dying = Уже при смерти
odds-aerial-shield = 🛡️ От вашего щита в среднем останется { $shield } из { $cap }
odds-aerial-distance = ↔️ { $who }: { $moved ->
        [1] теперь
       *[0] по-прежнему
    } { $distance }
odds-aerial-escape = 💨 Вы уходите из боя: **{ $chance }**
odds-aerial-heat = 🔥 **Перегрев { $heat }:** перейдёт дальше { $carried }, сбой на раунд { $hampered }, поломка сферы **{ $broken }**
odds-aerial-assumed = -# Числа { $who_gen } скрыты, поэтому беру условные: Пропускная способность { $throughput }, Потолок { $ceiling }, щит { $shield }.
odds-aerial-basis = -# Огонь остальных не учтён. Настоящие чужие заявки в расчёт не идут.

## Фейский Кризис

odds-sparring-fairy-crisis = Поединок двух бойцов с винтовками
odds-hint-fairy-crisis = -# Примерьте свою заявку: `/шансы` «целюсь, стреляю в { $foe_acc }». Или встречный бросок по модификаторам: «60 против 50».
odds-fc-if = { $defending ->
        [1] **Если цель тратит на защиту все ОД**
       *[0] **Если цель не защищается**
    }
odds-fc-dealt = 🎯 По { $target_dat }: { $parts }
odds-fc-hit = попадание **{ $chance }**
odds-fc-damage = в среднем пройдёт урона { $damage }
odds-fc-critical = крит { $chance }
odds-fc-down = выход из строя **{ $chance }**
odds-fc-jam = 🔧 Оружие заклинит при выстреле: { $chance }
odds-fc-gear = 🍀 Удачное попадание по снаряжению: до { $chance } на атаку
odds-fc-wide = 💨 Бросок без прицела уйдёт мимо: { $chance }
odds-fc-risked = 🛡️ ОД хватит на защиту от { $count } { $count ->
        [one] атаки
       *[other] атак
    }. Удар { $who_gen } при этом пройдёт в **{ $blow }** случаев, выстрел — в **{ $shot }**, без учёта прицела и веса оружия
odds-fc-open = 💥 { $count ->
        [0] На защиту ОД не остаётся:
       *[other] Сверх этого
    } { $covered ->
        [1] любой удар попадает, а выстрел достаёт вас в укрытии в **{ $shot }** случаев
       *[0] любая атака попадает без броска
    }
odds-fc-assumed = -# Числа { $who_gen } скрыты, поэтому беру условные: Подвижность { $mobility }, Наблюдательность { $perception }, { $ap } ОД, тело { $body }, аура { $aura }, без брони и барьеров{ $travelling ->
        [1] , на полпути.
       *[0] {"."}
    }
odds-fc-basis = -# Прерывания, мины и горящие запалы не учтены. Настоящие чужие заявки в расчёт не идут.
odds-fc-opposed =
    🎲 **Встречный бросок: { $attack } против { $defence }**
    Побеждает атакующий: **{ $won }**
    Побеждает защитник: **{ $held }**, считая ничьи ({ $tied })

## Командная строка

odds-line = { $what }: { $chances }
odds-share = { $outcome } ({ $chance })
odds-mean = в среднем { $mean }, от { $low } до { $high }
odds-attempt = { $label } по { $target_dat }
odds-attempt-hit = попадание
odds-attempt-dodge = уклонение
odds-attempt-parry = парирование
odds-attempt-cover = спасает укрытие
odds-attempt-jam = оружие клинит
odds-attempt-lost = атаки не будет
odds-attempt-gear = задето и снаряжение
odds-attempt-wide = мимо
odds-of-hits = Получено попаданий
odds-of-damage = Получено урона
odds-of-shield = Остаток щита
odds-of-wound = Ранение
odds-of-overheat = Перегрев
odds-of-heat = Перенесённый перегрев
odds-of-effect = Сбой в следующем раунде
odds-of-status = Состояние
odds-of-body_hp = Здоровье тела
odds-of-aura_hp = Здоровье ауры
odds-of-aura_critical = Критический урон ауре
odds-of-criticals = Бросков на крит
odds-of-worst_critical = Худший крит
odds-is-nothing = без последствий
odds-is-carried = переходит дальше
odds-is-glitch = отказ заклинания
odds-is-broken = поломка сферы
odds-is-shock = шок
odds-is-injury = травма
odds-is-death = смерть

### Точные шансы.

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
odds-of-shield = Остаток щита
odds-of-wound = Ранение
odds-of-overheat = Перегрев
odds-of-heat = Перенесённый перегрев
odds-of-effect = Сбой в следующем раунде
odds-is-carried = переходит дальше
odds-is-glitch = отказ заклинания
odds-is-broken = поломка сферы

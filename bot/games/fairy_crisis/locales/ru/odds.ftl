### Точные шансы.

odds-fc-entangled = Эти шансы посчитать нельзя: защита или лечение у { $who_gen } зависят от того, не откажет ли перед этим оружие.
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
odds-fc-joint-basis = -# Учтены только эти заявки, без прерываний, мин и горящих запалов.
odds-fc-opposed =
    🎲 **Встречный бросок: { $attack } против { $defence }**
    Побеждает атакующий: **{ $won }**
    Побеждает защитник: **{ $held }**, считая ничьи ({ $tied })
odds-attempt-dodge = уклонение
odds-attempt-parry = парирование
odds-attempt-cover = спасает укрытие
odds-attempt-jam = оружие клинит
odds-attempt-lost = атаки не будет
odds-attempt-gear = задето и снаряжение
odds-attempt-wide = мимо
odds-of-body_hp = Здоровье тела
odds-of-aura_hp = Здоровье ауры
odds-of-aura_critical = Критический урон ауре
odds-of-criticals = Бросков на крит
odds-of-worst_critical = Худший крит
odds-is-shock = шок
odds-is-injury = травма
odds-is-death = смерть

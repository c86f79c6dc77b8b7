### Числа правил как записи каталога.

kind-constant = число
kind-table = таблица
preset-author = авторский
preset-tuned = выверенный (наш, не авторский)
aerial-die = д{ $sides }
aerial-constant = { $meaning }: **{ $value }**{ $changed ->
        [1] {" "}(у автора — { $authors })
       *[0] {""}
    }
aerial-constant-hit_die = Бросок на попадание
aerial-constant-damage_die = Урон за единицу энергии атаки
aerial-constant-repair_die = Восстановление щита за единицу энергии
aerial-constant-wound_die = Бросок ранения, к нему прибавляется урон сверх щита
aerial-constant-overheat_die = Бросок перегрева, к нему прибавляется сам перегрев
aerial-constant-base_defence = Защита без уклонения
aerial-constant-shield_per_throughput = Предел щита за единицу Пропускной способности
aerial-constant-hover_bonus = Прибавка к атакам парящего
aerial-constant-evade_defence = Защита за единицу уклонения
aerial-constant-evade_penalty = Штраф к своим атакам за единицу уклонения
aerial-constant-long_range = Поправка к атакам на дальней дистанции
aerial-constant-max_overheat = Наибольший перегрев за раунд
aerial-constant-plain_shot_damage = Урон простого выстрела
aerial-span = { $low }–{ $high }
aerial-span-upto = { $high } и меньше
aerial-span-from = { $low } и больше
aerial-span-any = Любой итог
aerial-table-row = { $span }: { $result }
aerial-table-authors = -# У автора: { $rows }
aerial-entry-rows-order = в строке { $row } стоит «до { $upto }», а предыдущая уже доходит до { $above }. Итоги должны расти от строки к строке.
aerial-entry-unused = поле **{ $field }** ни на что не повлияет: { $reason ->
        [attack] заклинание с уроном — это атака, и дальше выстрела оно не действует.
        [no_dice] заклинание не наносит урона.
        [no_target] у заклинания нет цели.
        [no_modifiers] заклинание не меняет ни атак, ни защиты.
        [no_defence] заклинание не даёт защиты другому.
        [catches] подхват только спасает падающего союзника.
        [no_flight] сфера не умеет летать.
       *[no_x] в заклинании ничто не зависит от X.
    }

## Типовые ситуации для двух учебных сфер

aerial-exchange-hovering = Две атаки по { $energy } из парения, цель парит
aerial-exchange-guarded = Те же атаки, у цели «уклонение { $energy }, щит { $energy }»
aerial-exchange-evading = Атака на { $energy }, у обоих «уклонение { $energy }, щит { $energy }»
aerial-exchange-far = Атака на { $energy } из парения с дальней дистанции, у цели «уклонение 1»
aerial-exchange-bare = Простой выстрел по парящему без щита
aerial-exchange-overheat-least = Наименьший перегрев
aerial-exchange-overheat-most = Наибольший перегрев
aerial-exchange-never-hits = С учебной сферой не попасть даже по парящему: бой может не кончиться никогда.
aerial-exchange-only-scratches = Любое ранение — царапина, так что сбить никого нельзя.
aerial-figure-hit = шанс попасть
aerial-figure-damage = средний урон
aerial-figure-shield = средний остаток щита
aerial-figure-scratch = царапина
aerial-figure-serious = серьёзное ранение
aerial-figure-mortal = смертельное ранение
aerial-figure-fatal = гибель на месте
aerial-figure-heat = перегрев

## Поля и значения в форме. Атрибуты — другие способы их набрать

entry-field-value = значение
entry-field-rows = строка
entry-field-upto = до
entry-field-result = исход
entry-field-cost = цена
    .b = стоимость
entry-field-variable = переменная цена
entry-field-dice = урон
    .b = кости
    .c = кубики
entry-field-piercing = сквозь щит
entry-field-to_hit = попадание
entry-field-defence = защита
entry-field-to_hit_per_energy = попадание за энергию
entry-field-defence_per_energy = защита за энергию
entry-field-target = цель
entry-field-targets = число целей
    .b = целей
entry-field-range = дальность
entry-field-rounds = раундов
    .b = длительность
entry-field-exposes = открывает мага
entry-field-catches = подхватывает
entry-field-gm_resolves = решает мастер
entry-field-aimed = с целью
entry-field-text = описание
    .b = текст
entry-field-words = слова
entry-field-throughput = пропускная способность
    .b = Пр
entry-field-ceiling = потолок
    .b = По
entry-field-overheat_modifier = поправка перегрева
entry-field-max_evasion = предел уклонения
entry-field-spells = заклинания
entry-field-orb = сфера
entry-field-machine = техника
entry-field-shield = щит
entry-field-wounds = ранения
entry-value-scratch = царапина
entry-value-serious = серьёзное
    .b = серьёзное ранение
entry-value-mortal = смертельное
    .b = смертельное ранение
entry-value-fatal = гибель
    .b = смерть
    .c = гибель на месте
entry-value-nothing = обошлось
    .b = ничего
    .c = без последствий
entry-value-carried = сохраняется
    .b = перегрев сохраняется
entry-value-throughput_down = падает Пр
    .b = Пр -1
    .c = Пр −1
entry-value-glitch = отказ заклинания
    .b = отказ
    .c = сбой
entry-value-hover_only = только парение
entry-value-broken = поломка
    .b = сфера ломается
entry-value-self = на себя
    .b = себя
    .c = сам
entry-value-ally = союзник
entry-value-foe = противник
    .b = враг
entry-value-melee = вплотную
entry-value-normal = нормальная
entry-value-long = дальняя
entry-value-flight = полёт
entry-value-shield = щит
entry-value-artillery = артиллерия

## Заклинание на странице /rules

aerial-spell-line = > - **{ $name }** ({ $cost }): { $effects }.
aerial-spell-more = > - И ещё { $count }: см. `/каталог список`.
aerial-spell-cost = цена { $cost }
aerial-spell-cost-variable = цена X, от { $cost }
aerial-spell-dice = урон { $count }д{ $sides }
aerial-spell-piercing = сквозь щит
aerial-spell-to_hit = { $by } к попаданию
aerial-spell-defence = { $by } к защите
aerial-spell-own-defence = { $by } к вашей защите
aerial-spell-ally = на союзника
aerial-spell-foe = на противника
aerial-spell-targets = целей — до { $count }
aerial-spell-melee = только вплотную
aerial-spell-normal = не дальше нормальной дистанции
aerial-spell-rounds = раундов — { $count }
aerial-spell-exposes = а вы столько же теряете
aerial-spell-catches = спасает союзника, который только начал падать, вместо атак
aerial-spell-gm_resolves = исход решает мастер

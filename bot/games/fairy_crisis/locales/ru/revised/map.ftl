### Карта, слова для состояния и эффектов.

fc-map-body = тело { $who_gen }

## Записи каталога

fc-entry-magic = { $cost }{ $effects_count ->
        [0] {""}
       *[other] {" "}→ { $effects }
    }
fc-entry-range = дальность { $amount } м
fc-entry-elements = Элементы: { $elements }.
fc-entry-no-range = Дальности нет: цель должна быть рядом.
fc-entry-criticals = Таблица: { $table }.
fc-entry-durability = прочность { $amount }
fc-entry-melee = Вес { $weight }. Урон указан для Мощи { $might }.
fc-entry-innate = Часть тела: не бросить и не забрать.
fc-entry-count = В комплекте: { $amount } шт.
fc-entry-concealment = Маскировка { $amount } против Наблюдательности.
fc-entry-kind-melee = Оружие ближнего боя
fc-entry-kind-ranged = Стрелковое оружие
fc-entry-kind-grenade = Граната
fc-entry-kind-mine = Мина
fc-entry-kind-armour = Броня
fc-entry-kind-shield = Щит
fc-entry-kind-device = Устройство
fc-entry-kind-plot = Сюжетный предмет

## Эффекты

fc-does-change = { $name } { $up ->
        [1] +
       *[0] −
    }{ $amount }
fc-does-bind = не даёт сойти с места
fc-does-reveal = выявляет скрытое { $everywhere ->
        [1] везде, куда достаёт
       *[0] в одном месте
    }

## Состояние

fc-where-onward = { $road } → { $place }
fc-mark-sneaking = крадётся
fc-mark-held = в захвате
fc-mark-held-by = в захвате у { $who_gen }
fc-line-plot = 📜 **{ $item }**
fc-brief-bound-for = → { $place }
fc-brief-also = `{ $number }`{"\u00A0"}{ $who }
fc-brief-found = 🔎 У { $who_gen }: { $items }
fc-brief-sustained = 🔆 **{ $item }**{ $details_count ->
        [0] {""}
       *[other] : { $details }
    }
fc-brief-ward = щит { $amount }
fc-brief-upkeep = Произв. −{ $amount }
fc-mark-bound = не может уйти
fc-condition-hold = ✨ { $item }{ $changes_count ->
        [0] {""}
       *[other] {" "}({ $changes })
    }
fc-scene-spell = ✨ **{ $item }**{ $at }

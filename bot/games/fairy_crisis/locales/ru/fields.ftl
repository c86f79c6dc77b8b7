### Поля и ключевые слова форм, файлов и анкет. Атрибуты — другие их написания.

entry-field-modifier = модификатор
entry-field-value = значение
entry-field-base = основа
    .b = база
entry-field-rows = строки
entry-field-upto = до
entry-field-result = исход
entry-field-might = Мощь
    .b = Сила
entry-field-mobility = Подвижность
entry-field-perception = Наблюдательность
    .b = Восприятие
entry-field-intellect = Интеллект
entry-field-luck = Удача
entry-field-capacity = Ёмкость
entry-field-performance = Производительность
entry-field-conductivity = Проводимость
entry-field-stability = Стабильность
entry-field-absorption = Поглощение
entry-field-ap = ОД
    .b = очки действия
    .c = очки действий
entry-field-speed = скорость
entry-field-body_hp = HP тела
    .b = максимум HP тела
    .c = ХП тела
    .d = здоровье тела
entry-field-aura_hp = HP ауры
    .b = максимум HP ауры
    .c = ХП ауры
    .d = здоровье ауры
entry-field-max_mana = максимум маны
    .b = запас маны
entry-field-magic_slots = магические действия
entry-field-efficiency = КПД
    .b = эффективность
entry-field-commander = командир
entry-field-separable = аура отделима
entry-field-items = снаряжение
    .b = предметы
    .c = инвентарь
    .d = экипировка
    .e = оружие
    .f = броня
entry-field-hand = оружие в руках
    .b = в руках
entry-field-spells = заклинания
entry-field-template = шаблон
    .b = класс
entry-field-mana = мана
entry-field-hidden = скрыт
    .b = в укрытии
entry-field-numbers = видимость чисел
entry-field-machine = техника
entry-field-forms = падежи
entry-field-elements = элементы
entry-field-grade = ранг
entry-field-kind = вид
    .b = тип
entry-field-damage = урон
entry-field-deals = вид урона
    .b = тип урона
entry-field-harm = таблица травм
entry-field-range = дальность
entry-field-area = по площади
entry-field-heal_body = лечит тело
entry-field-heal_aura = лечит ауру
entry-field-mend_body = снимает травмы
entry-field-mend_aura = снимает критический урон ауре
entry-field-restore_body = восстанавливает тело
entry-field-ward = барьер
entry-field-stops = защищает от
entry-field-upkeep = поддержание
entry-field-delay = держится без поддержания
    .b = задержка
entry-field-judged = решает мастер
entry-field-bind = сковывает
entry-field-reveal = обнаруживает
entry-field-durability = прочность
entry-field-max_durability = максимум прочности
entry-field-count = количество
entry-field-innate = часть тела
entry-field-weight = вес
entry-field-extra_ap = лишние ОД
entry-field-power = процент урона
entry-field-wear = износ
entry-field-shoot_ap = ОД на выстрел
entry-field-aim_ap = ОД на прицел
entry-field-aim_bonus = бонус прицела
entry-field-reload_ap = ОД на перезарядку
entry-field-magazine = магазин
entry-field-ammo = заряжено
entry-field-spare = боезапас
entry-field-jammed = заклинило
entry-field-fuse = запал
entry-field-concealment = маскировка
entry-field-use_ap = ОД на применение
entry-field-recovery = ускоряет восстановление

entry-value-physical = физический
    .b = физического
entry-value-energy = энергетический
    .b = энергетического
entry-value-melee = ближний бой
    .b = холодное оружие
    .c = холодное
entry-value-ranged = стрелковое
    .b = дальний бой
entry-value-grenade = граната
entry-value-mine = мина
entry-value-armour = броня
entry-value-shield = щит
entry-value-device = устройство
entry-value-plot = сюжетный
entry-value-nothing = ничего
    .b = обошлось
entry-value-jam = осечка
    .b = клинит
entry-value-gear = снаряжение
entry-value-shock = шок
entry-value-injury = травма
entry-value-death = смерть
    .b = гибель
entry-value-all = { value-all }
entry-value-rough = { value-rough }
entry-value-none = { value-none }

fc-not-a-grade = **{ $field }**: «{ $value }» — не число и не ранг. Ранги: { $known }.

## Таблица словами

fc-entry-table = { $luck ->
        [1] Бросок к100 при каждой атаке.
       *[0] Бросок к100 при крите, с прибавкой за глубину раны.
    }
fc-entry-span = { $only ->
        [1] всегда
       *[0] { $last ->
            [1] выше
           *[0] до { $upto }
        }
    }
fc-entry-row = `{ $span }` { $result ->
       *[nothing] ничего
        [jam] осечка
        [gear] удар задевает и снаряжение
        [shock] { $name }, на раунд
        [injury] { $name }
        [death] 💀 { $name }
    }{ $losses_count ->
        [0] {""}
       *[other] : { $losses }
    }

### «Фейский Кризис»: что мастер задаёт, расставляет и добавляет в каталог, и игровое время.

house-rule-luck-true = Удача бросается при каждой атаке: оружие может заклинить, а попадание — задеть оружие цели
house-rule-luck-false = Удача не бросается

## Поля

field-body_hp = HP тела
field-aura_hp = HP ауры
field-life_force = жизненная сила
field-mana = мана
field-aura_critical = критический урон ауре
field-body = тело
field-place = место
field-cover = за укрытием
field-hand = оружие в руках
field-items = снаряжение
field-sustained = поддерживаемые заклинания
field-injuries = травмы
field-refuses = чьи прерывания отклоняет
field-accepts = от кого принимает смену цели
field-might = Мощь
field-mobility = Подвижность
field-perception = Наблюдательность
field-intellect = Интеллект
field-luck = Удача
field-capacity = Ёмкость
field-performance = Производительность
field-conductivity = Проводимость
field-stability = Стабильность
field-absorption = Поглощение
field-max_body_hp = максимум HP тела
field-max_aura_hp = максимум HP ауры
field-max_mana = максимум маны
field-ap = ОД
field-speed = скорость
field-magic_slots = магические действия
field-efficiency = КПД
field-commander = командир
field-separable = аура отделима
field-durability = прочность ({ fc-field-item })
field-ammo = заряжено ({ fc-field-item })
field-spare = боезапас ({ fc-field-item })
field-jammed = заклинило ({ fc-field-item })
field-count = количество ({ fc-field-item })
# Поле знает только ключ предмета.
fc-field-item = { $of ->
        [knife] нож
        [sword] меч
        [hammer] молот
        [club] дубина
        [claws] когти
        [pistol] пистолет
        [rifle] винтовка
        [bow] лук
        [grenade] граната
        [mine] мина
        [vest] бронежилет
        [hide] шкура
        [amulet] амулет
        [medkit] аптечка
        [wand] жезл
        [stabiliser] стабилизатор
       *[other] { $of }
    }

value-coma = кома
value-disembodied = без тела
value-living = живо
value-lifeless = мертво
value-formula = по формуле
value-body = тело
value-aura = аура
value-life_force = жизненная сила
fc-value-on-the-way = в { $metres } м от места «{ $place }»

fc-gm-no-coma = { $who } не может впасть в кому: Стабильность кончится не позже Производительности, а это смерть.
fc-gm-not-listed = В этом списке нет «{ $name }», убирать нечего.
fc-gm-has-already = «{ $name }» окажется в списке дважды. Чтобы выдать больше предметов, задайте их количество.
fc-gm-not-lasting = У заклинания «{ $name }» нет ни цены поддержания, ни защиты: поддерживать нечего.
fc-gm-beyond-reach = { $status ->
        [dead] { $who_gen } нет в живых. Сначала `/gm revive`.
       *[left] { $who } уже вне боя.
    }
fc-gm-bad-hit = Не понимаю «{ $value }» как попадание. Укажите урон и не больше одного вида: `35`, `35 энергетический`, `35 режущий`. Таблицы критов: { $known }.

## Поле боя

fc-gm-new-place = 📍 Новое место: **{ $place }**.{ $first ->
        [1] {" "}Отсюда все начинают.
       *[0] {""}
    }
fc-gm-road = 📍 Между местами «{ $place }» и «{ $other }» — { $metres } м.
fc-gm-placed = 📍 { $who } теперь здесь: { $place }.
fc-gm-item = 📍 { $place }: на земле лежит { $item }.
fc-gm-mine = 🔒 { $place }: скрыто от игроков — { $item }.
fc-gm-cleared = 📍 { $place }: убрано — { $items }.
fc-gm-no-place = Места «{ $name }» нет.{ $known_count ->
        [0] {""}
       *[other] {" "}Есть такие: { $known }.
    }
fc-gm-bad-place = В названии места должна быть хотя бы одна буква, а длина — не больше { $limit } знаков.
fc-gm-many-places = Мест в бою может быть не больше { $limit }.
fc-gm-many-things = Предметов на поле может быть не больше { $limit }.
fc-gm-bad-road = Чтобы задать расстояние, укажите и другое место, и сколько до него метров.

## Игровое время

fc-rest-recovers = **{ $who }**: { $gains }.
fc-rest-body = HP тела { $before } → { $after } из { $most }
fc-rest-aura = HP ауры { $before } → { $after } из { $most }
fc-rest-life = жизненная сила { $before } → { $after } из { $most }
fc-rest-critical = критический урон ауре { $before } → { $after }
fc-rest-penalty = штраф к Стабильности, Производительности и Проводимости { $before } → { $after }
fc-rest-shock = проходит { $injury }
fc-rest-wakes = { $who } выходит из комы.
fc-rest-spell-ends = { $who } перестаёт поддерживать заклинание «{ $item }», и оно рассеивается.
fc-rest-food = 🍞 { $who_dat } за это время нужно поесть { $count } { $count ->
        [few] раза
       *[other] раз
    }.

## Каталог

kind-grade = ранг
kind-constant = константа
kind-formula = формула
kind-table = таблица
kind-item = предмет
kind-element = элемент
kind-template = шаблон
fc-entry-in-field = **{ $field }**: { $problem }
fc-entry-unused = правила такой записью не воспользуются. Измените через `/catalog edit` одну из этих: { $known }.

kind-spell = заклинание
rerun-choose = Возьмите ближайшую допустимую или повторите команду со своей в поле `заявки`, например `Анна: уклонение 2`.
die-attack = атака
die-defence = защита
die-luck = удача
die-critical = крит
die-throw = бросок
field-spells = заклинания
value-dead = гибель

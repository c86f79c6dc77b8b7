### Заявки «Фейского Кризиса»: текстом, в пересказе и в форме.

fairy-crisis-example = в укрытие, стреляю в { $target_acc }, защита 4

## Заявка словами. Каждую из этих строк бот умеет прочесть обратно.

fc-words-pass = пас
fc-words-with = { $has_item ->
        [1] {" "}({ $item })
       *[0] {""}
    }
fc-words-item = { $has_item ->
        [1] {" "}{ $object }
       *[0] {""}
    }
fc-words-at = { $towards ->
        [target] {" "}в { $target_acc }
        [place] {" "}→ { $place }
       *[none] {""}
    }
fc-words-on = { $towards ->
        [target] {" "}на { $target_acc }
        [place] {" "}→ { $place }
       *[none] {""}
    }
fc-words-move = движение → { $place }
fc-words-turn = поворот → { $place }
fc-words-stop = остановиться
fc-words-drop = выронить{ $has_item ->
        [1] { fc-words-item }
       *[0] {" "}оружие
    }
fc-words-operate = взаимодействие: { $text }
fc-words-cover = занять укрытие
fc-words-throw = { $aimed ->
        [1] прицельно метнуть
       *[0] метнуть
    } { $object }{ fc-words-at }
fc-words-pick-up = подобрать { $object }
fc-words-swap = сменить оружие на { $object }
fc-words-use = использовать { $object }{ fc-words-on }
fc-words-aim = прицелиться{ fc-words-at }{ fc-words-with }
fc-words-reload = перезарядить{ $has_item ->
        [1] { fc-words-item }
       *[0] {" "}оружие
    }
fc-words-shoot = выстрел в { $target_acc }{ fc-words-with }
fc-words-strike = удар{ fc-words-with } по { $target_dat } на { $amount }
fc-words-punch = удар кулаком по { $target_dat } на { $amount }
fc-words-kick = удар ногой по { $target_dat } на { $amount }
fc-words-slam = удар корпусом по { $target_dat } на { $amount }
fc-words-return = вернуться в тело
fc-words-absorb = поглотить { $amount }
fc-words-activate = активировать { $object }{ fc-words-on }
fc-words-weave = сплести { $object }
fc-words-fill = наполнить { $object }{ $amount ->
        [0] {""}
       *[other] {" "}на { $amount }
    }
fc-words-launch = запустить { $object }{ fc-words-on }
fc-words-release = развеять { $object }
fc-words-via = { $words } через { $places }
fc-words-sneak = красться → { $place }
fc-words-look = осмотреться
fc-words-disarm = обезвредить мину{ fc-words-at }
fc-words-avoid = обойти мины
fc-words-count = { $amount ->
        [0] {""}
       *[other] {" "}×{ $amount }
    }
fc-words-give = передать { $target_dat } { $has_item ->
        [1] { $object }
       *[0] оружие
    }{ fc-words-count }
fc-words-take = забрать у { $target_gen } { $has_item ->
        [1] { $object }{ fc-words-count }
       *[0] всё
    }
fc-words-search = обыскать { $target_acc }
fc-words-toss = { $aimed ->
        [1] прицельно бросить
       *[0] бросить
    } { $object } { $target_dat }
fc-words-grapple = взять в захват { $target_acc }
fc-words-break-free = вырваться из захвата
fc-words-let-go = отпустить захват
fc-words-overwatch = держать под прицелом{ $towards ->
        [target] {" "}{ $target_acc }
        [place] {" "}→ { $place }
       *[none] {""}
    }{ fc-words-with }
fc-words-weave-new = сплести{ $named ->
        [1] {" "}заклинание «{ $text }»:
       *[0] {""}
    } { $elements }
fc-words-spare = запасная цель: { $anybody ->
        [1] любая
       *[0] { $target }
    }
fc-words-interrupt = прервать { $target_acc }: { $kind ->
        [grab] схватить
        [retarget] перенацелить на { $to_acc }
       *[stop] стоп
    }{ $when ->
        [mine] , если рядом мина
        [asked] , если { $text }
       *[always] {""}
    }
fc-words-saving = беречь силы
fc-words-defence = { $ap ->
        [0] без защиты
       *[other] защита { $ap }
    }
fc-words-guard = { $guard ->
        [parry] парировать
       *[dodge] уклоняться
    }
fc-words-self-interrupts = самопрерывания { $ap }
fc-words-priority = приоритет прерываний
fc-words-list = { $kind ->
        [refuse] не слушаться { $target_gen }
        [accept] принимать цели от { $target_gen }
       *[heed] слушаться { $target_gen }
    }

## Пересказ

fc-read-action = ▸ **{ $words }** ({ $cost }){ $damage ->
        [0] {""}
       *[other] : урон { $damage }
    }
fc-read-cost-ap = { $ap } ОД
fc-read-cost-mana = до { $mana } ед. маны
fc-read-cost-performance = { $performance ->
        [0] без затрат
       *[other] Производительность { $performance }
    }
fc-read-wear = { $left ->
        [0] ⚠️ Если удар попадёт или будет парирован, оружие ({ $item }) сломается.
       *[other] ⚠️ Этот удар отнимет у оружия ({ $item }) { $wear } ед. прочности, останется { $left }.
    }
fc-read-on-the-way = К концу раунда вы ещё в пути: до точки «{ $place }» { $metres } м.
fc-read-arrives = { $steered ->
        [1] Вы доберётесь до точки «{ $place }» в этом раунде.
       *[0] Вы продолжаете путь и доберётесь до точки «{ $place }» в этом раунде.
    }
fc-read-route = Маршрут: { $route }.
fc-read-mined = ⚠️ В точке «{ $place }» известная вам мина. Чтобы её обойти, допишите `обхожу мины`.
fc-read-overwatch = Выстрел достанется противнику, который покажется в этом раунде.
fc-read-spares = Если цель падёт, оставшиеся атаки получит: { $names }.
fc-read-anybody = ближайший противник
fc-read-fuse = Взрыв ({ $item }) — { $fuse ->
        [1] в следующем раунде
        [one] через { $fuse } раунд
        [few] через { $fuse } раунда
       *[many] через { $fuse } раундов
    }.
fc-read-interrupt = ✋ **{ $words }** ({ $ap } ОД, только если сработает){ $when ->
        [asked] : условие оценит мастер
       *[other] {""}
    }
fc-read-list = С этого раунда { $kind ->
        [refuse] вы не принимаете прерываний от { $target_gen }, хотя захват вас всё равно удержит.
        [accept] { $target } может менять вашу цель без спроса.
       *[heed] прерывания от { $target_gen } действуют как обычно.
    }
fc-read-lapse = { $ends ->
        [1] ⚠️ Заклинание «{ $item }» нечем поддерживать: оно развеется в этом раунде.
       *[0] ⚠️ Заклинание «{ $item }» нечем поддерживать: пока оно держится, но скоро развеется.
    }
fc-read-ap = ОД: { $ap } из { $budget }. { $saving ->
        [1] Экономия сил: Мощь считается за { $might }, ЖС ({ $life_force }) не тратятся.
       *[0] ЖС: { $life_force } → { $left }.
    }
fc-read-magic = Производительность: { $performance } из { $budget }. Магические действия: { $slots } из { $max_slots }. Мана: { $mana } → { $left }.
fc-read-woven = Заклинание «{ $item }» ждёт запуска, маны в нём { $filled } из { $needed }.
fc-read-defence = { $count ->
        [0] 🛡️ Без защиты: ни уклонений, ни парирований.
       *[other] 🛡️ На защиту остаётся { $ap } ОД: хватит, чтобы { $guard ->
            [dodge] уклониться
            [parry] парировать
           *[best] уклониться или парировать
        } { $count } { $count ->
            [few] раза
           *[other] раз
        }.
    }
fc-read-self-interrupts = На то, чтобы самому остановиться перед опасностью, отложено { $ap } ОД.
fc-read-priority = Остановиться перед опасностью важнее, чем защищаться.
fc-risk-blast = ⚠️ Взрыв заденет всех в том месте, в том числе своих: { $names }.

## Форма

fc-form-attack = Атака или отмена действия
fc-form-move = Движение и снаряжение
fc-form-magic = Магия
fc-form-guard = Защита и прерывания
fc-pick-undo = ↩ Отменить: { $words }
fc-pick-cast = сотворить { $object }{ $own ->
        [1] {""}
       *[0] {" "}на { $target_acc }
    }
fc-pick-cast-cost = Производительность { $performance }, мана { $mana }{ $upkeep ->
        [0] {""}
       *[other] , поддержание { $upkeep } за раунд
    }
fc-pick-cast-at = сотворить { $object } → { $place }
fc-pick-operate = взаимодействовать с чем-то рядом…
fc-pick-operate-box = С чем и что вы делаете?
fc-pick-new-spell = ✨ новое заклинание: { $item }…
fc-pick-element = ➕ добавить элемент: { $item }
fc-pick-unelement = ↩ Убрать последний элемент
fc-pick-name = ✏️ дать заклинанию имя…
fc-pick-name-box = Название заклинания
fc-pick-no-spares = ↩ Без запасных целей
fc-pick-defence-all = все свободные ОД — на защиту
fc-pick-guard = { $guard ->
        [dodge] предпочитать уклонение
        [parry] предпочитать парирование
       *[best] уклоняться или парировать, как выгоднее
    }
fc-pick-saving = { $on ->
        [1] беречь силы
       *[0] действовать в полную силу
    }
fc-pick-no-pool = без отдельного пула на самопрерывания
fc-pick-priority = { $priority ->
        [interrupts] самопрерывания важнее защиты
       *[defence] защита важнее самопрерываний
    }
fc-pick-interrupt-cost = { $ap } ОД, только если сработает
fc-pick-list = { $kind ->
        [refuse] не принимать прерываний от { $target_gen }
        [accept] разрешить { $target_dat } менять мою цель
       *[heed] слушаться { $target_gen } как обычно
    }

## Вопросы о заявке

-fc-order = `укрытие, выстрел в №1, защита 2`

fc-ask-unknown = Не удалось разобрать «{ $words }». Заявка выглядит так: { -fc-order }. Реплики берите в кавычки.
ask-unknown = { fc-ask-unknown }
ask-ambiguous = «{ $words }» можно понять по-разному. Перечислите действия по одному, через запятую: { -fc-order }.
ask-whole-number = «{ $words }» не подходит: ОД и мана — целые числа, например `удар кулаком по №1 на 3`.
ask-negation = Не берусь гадать, к чему относится «{ $words }». Напишите только то, что делаете: { -fc-order }.
ask-condition = Условие («{ $words }») бывает только у прерывания: `прервать Бориса: стоп, если рядом мина`. Всё остальное происходит одновременно.
ask-choice = «{ $words }» оставляет выбор за мной. Выберите что-то одно: { -fc-order }.
ask-question = Это похоже на вопрос, а не на заявку. Загляните в /rules и /help или пришлите заявку: { -fc-order }.
ask-correction = Это похоже на поправку («{ $words }»). Пришлите всю заявку заново: { -fc-order }.
ask-which-name = «{ $words }» — это кто: { $names }? Напишите имя полностью или номер цели: `выстрел в №1`.
ask-open-quote = Не закрыта кавычка: { $words }. Например: `укрытие «Ложись!»`.
fc-ask-target = { $enemies_count ->
        [0] Противников не видно. Можно двигаться, `занять укрытие` или написать `пас`.
       *[other] Кто цель? Ваши противники: { $enemies }. Укажите имя или номер, например `№1`.
    }
fc-ask-whom = К кому относится «{ $words }»? Укажите имя: `аптечку на Бориса` или `прервать Бориса: стоп`.
fc-ask-ap = Сколько ОД вложить в удар? Можно от { $least } до { $most }: `{ $example }`.
fc-ask-mana = Сколько маны поглотить? За раунд можно до { $most }: `поглотить { $most }`.
fc-ask-shots = Число в «{ $words }» — это выстрелы, ОД или цель? Цена выстрела постоянна: пишите `выстрел в №1` или `два выстрела в №1`.
fc-ask-how = В руках нет оружия. Как вы атакуете? Например: `кулаком по №1 на 4`, `ногой по №1 на 6` или `корпусом по №1 на 8`.
fc-ask-place = { $places_count ->
        [0] В этом бою все в одном месте и достают друг до друга: идти некуда.
       *[other] Куда именно? Есть такие места: { $places }.
    }
fc-ask-item = { $things_count ->
        [0] Для «{ $words }» под рукой нет ничего подходящего.
       *[other] О каком предмете речь в «{ $words }»? Назовите один: { $things }.
    }
fc-ask-spell = { $things_count ->
        [0] Для «{ $words }» у вас нет подходящего заклинания.
       *[other] О каком заклинании речь в «{ $words }»? Назовите одно: { $things }.
    }
fc-ask-body = { $names_count ->
        [0] Павших нет, обыскивать некого. Чтобы взять вещь у товарища, назовите его: `беру аптечку у Бориса`.
       *[other] Чьё тело? Павшие: { $names }.
    }
fc-ask-watch = Из «{ $words }» неясно, что вы держите под прицелом. Назовите место или противника (`держу под прицелом №1`) или напишите просто `прикрываю`.
fc-ask-look-far = Точку «{ $place }» отсюда не разглядеть: осмотреться можно на { $range } м. Подойдите ближе или напишите `осматриваюсь`.
fc-ask-no-way-round = Обходной дороги до точки «{ $place }» нет, так что «{ $words }» не выйдет. Назовите другой путь или только цель.
fc-ask-operate = С чем вы взаимодействуете? Например: `взаимодействие: пульт`.
fc-ask-contradiction = Одна часть заявки противоречит другой. Напишите только то, что делаете: { -fc-order }.
fc-ask-action = Что вы делаете в этом раунде? Например: { -fc-order } или `пас`.
fc-ask-no-previous = Повторять пока нечего: прошлой заявки нет. Напишите её целиком: { -fc-order }.
fc-ask-change = Непонятно, что именно поменять в прошлой заявке. Напишите её целиком: { -fc-order }.
fc-ask-only-prose = Здесь есть слова, но нет заявки. Пришлите всё вместе: `укрытие «Ложись!»`. Если больше ничего не делаете, начните со слова `пас`.
fc-ask-action-in-prose = «{ $words }» похоже на действие по правилам, но стоит в свободном действии или в записке мастеру. Такие действия пишите первыми: `укрытие, действие: машу рукой`.
fc-ask-too-many = Слишком длинная заявка. Предел: действий — { $actions }, прерываний — { $interrupts }.

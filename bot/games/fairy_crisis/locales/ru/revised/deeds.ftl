### «Фейский Кризис»: передача вещей, обыск, броски, захват, огонь из засады и перенос огня.

## Домашние правила

house-rule-wear-rated = Оружие изнашивает энергия удара сверх его исходной прочности
house-rule-wear-current = Оружие изнашивает энергия удара сверх оставшейся прочности
house-rule-strike_cap-all = Самый сильный удар любым оружием — вдвое сильнее слабейшего
house-rule-strike_cap-light = Предел силы удара есть только у лёгкого оружия

## Передача вещей

fc-stack = { $item } ×{ $count }
fc-gives = { $kept ->
        [1] { $who } передаёт { $target_dat } из рук в руки: **{ $item }**.
       *[0] { $who } протягивает вещь { $target_dat }, но она падает на землю: **{ $item }**.
    }
    .b = { $kept ->
        [1] { $target } получает от { $who_gen }: **{ $item }**.
       *[0] { $target } не может принять вещь от { $who_gen }, и она падает: **{ $item }**.
    }
fc-tosses = { $kept ->
        [1] { $who } бросает, { $target } ловит: **{ $item }**.
       *[0] { $who } бросает, но { $target } не ловит. На земле остаётся **{ $item }**.
    }
fc-searches = { $who } обыскивает { $target_acc }.
    .b = { $who } наскоро перебирает вещи { $target_gen }.
fc-finds = 🎒 { $items_count ->
        [0] { $who } ничего не находит у { $target_gen }.
       *[other] { $who } находит у { $target_gen }: { $items }.
    }
fc-takes = { $who } забирает у { $target_gen }: **{ $items }**.
    .b = { $who } берёт у { $target_gen }: **{ $items }**.
fc-leaves = 🎒 Такое уже есть или больше не унести, и { $who } оставляет у { $target_gen }: { $items }.
fc-takes-nothing = { $who } ищет нужную вещь у { $target_gen }, но её там нет.
fc-keeps-hold = { $who } тянется за чужой вещью, но { $target } её не отдаёт.
fc-hurls = { $who } целит в { $target_acc }: летит **{ $item }**{ $outcome ->
        [hit] . Попадание!
        [cover] , но укрытие выдерживает.
        [wide] , но далеко мимо.
       *[dodge] , но { $target } уворачивается.
    }
    .b = Из рук { $who_gen } вылетает **{ $item }**{ $outcome ->
        [hit] {" "}и попадает в { $target_acc }.
        [cover] , но { $target_acc } спасает укрытие.
        [wide] {" "}и падает в стороне от { $target_gen }.
       *[dodge] , но { $target } успевает пригнуться.
    }

## Захват

fc-grapples = { $outcome ->
        [held] { $who } хватает { $target_acc } и не отпускает.
        [resisted] { $who } пытается схватить { $target_acc }, но получает отпор.
       *[missed] { $who } не успевает схватить { $target_acc }.
    }
    .b = { $outcome ->
        [held] { $who } берёт { $target_acc } в захват.
        [resisted] { $who } идёт в захват, но { $target } выворачивается.
       *[missed] { $who } пробует схватить { $target_acc }, но момент упущен.
    }
fc-breaks-free = { $won ->
        [1] { $who } вырывается из захвата { $target_gen }.
       *[0] { $who } рвётся, но { $target } держит крепко.
    }
    .b = { $won ->
        [1] { $who } сбрасывает с себя { $target_acc }.
       *[0] { $who } напрасно бьётся в хватке { $target_gen }.
    }
fc-lets-go = { $who } отпускает { $target_acc }.
fc-hold-ends = { $target } больше не держит { $who_acc }.
fc-roll-grapple = 🤼 { $who } → { $target }: { $verb ->
        [grapple] захват
       *[break_free] попытка вырваться
    } `{ $faces }`/3 + { $modifier } = { $total } против `{ $defence_faces }`/3 + { $defence_modifier } = { $defence_total }, { $won ->
        [1] **успех**
       *[0] неудача
    }
fc-roll-grapple-veiled = 🤼 { $who } → { $target }: { $verb ->
        [grapple] захват
       *[break_free] попытка вырваться
    }, { $won ->
        [1] **успех**
       *[0] неудача
    }
die-grapple = захват
die-break_free = освобождение

## Огонь из засады и перенос огня

fc-watches = { $who } ждёт движения{ $place }, держа оружие наготове.
    .b = { $who } высматривает цель{ $place }, но пока не стреляет.
fc-watch-fires = Ожидание { $who_gen } не напрасно: под выстрел попадает { $target }.
    .b = Не зря { $who } держит оружие наготове: на линии огня оказывается { $target }.
fc-shifts-fire = { $who } не тратит сил на упавшего и переключается на { $target_acc }.
    .b = Первая цель выбыла, и остальное от { $who_gen } достаётся { $target_dat }.

## Отказы

fc-illegal-name-item = В руках у вас пусто. Назовите предмет.
fc-illegal-not-yet = Взятое у другого станет вашим со следующего раунда. Тогда им и воспользуйтесь.
fc-illegal-too-few = Столько нет («{ $item }»): всего { $count }. Назовите число поменьше.
fc-illegal-cannot-receive = { $target } сейчас ничего не может взять. Назовите того, кто на ногах.
fc-illegal-no-room = У { $target_gen } уже есть такой предмет («{ $item }») или больше не унести. Можно бросить его на землю.
fc-illegal-not-fallen = { $target } ещё на ногах. Обыскать можно только павшего, а взять вещь — у павшего или у союзника.
fc-illegal-take-what = { $target } ещё сражается. Назовите один предмет, который берёте.
fc-illegal-unsearched = Сначала обыщите { $target_acc }; забрать вещи можно той же заявкой. Без обыска можно взять только оружие из рук.
fc-illegal-nothing-on = У { $target_gen } ничего нет. Уберите это действие.
fc-illegal-not-on = У { $target_gen } нет предмета «{ $name }». Назовите то, что там есть.
fc-illegal-held = Вы в захвате. Можно вырываться, колдовать или бить того, кто держит: рукой, ногой или лёгким оружием.
fc-illegal-holding = У вас заняты руки: можно колдовать или бить того, кого держите, рукой, ногой или лёгким оружием. Для остального сначала отпустите: это бесплатно.
fc-illegal-one-try = На это даётся одна попытка за раунд. Уберите вторую.
fc-illegal-cannot-hold = { $target_acc } не схватить: в захват берут только того, кто в теле и на ногах.
fc-illegal-held-already = { $target_acc } уже держат, и от вас не уклониться. Лучше атакуйте.
fc-illegal-not-held = Вас никто не держит. Уберите это действие.
fc-illegal-not-holding = Вы никого не держите. Уберите это действие.
fc-illegal-watch-mate = На прицеле держат противника, а { $target } на вашей стороне. Назовите противника или место.
fc-illegal-watch-range = До этого места ({ $place }) { $metres } м, а оружие бьёт на { $range } м. Сначала подойдите ближе.
fc-illegal-watch-left = Кто ждёт с оружием наготове, остаётся на месте и не выпускает его из рук. Поставьте это действие в конец заявки.
fc-gm-unknown-item = { $cause } Сюжетному предмету запись не нужна: возьмите название в кавычки, например +«{ $name }».
fc-gm-plot-name = В названии сюжетного предмета от 1 до { $limit } знаков.

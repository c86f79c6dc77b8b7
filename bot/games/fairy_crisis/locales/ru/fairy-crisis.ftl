### «Фейский Кризис»: состояние, вводная, лист, отказы, броски и вопросы.

system-fairy-crisis = Фейский Кризис

## Термины

fc-stat-might = Мощь
fc-stat-mobility = Подвижность
fc-stat-perception = Наблюдательность
fc-stat-intellect = Интеллект
fc-stat-luck = Удача
fc-stat-capacity = Ёмкость
fc-stat-performance = Производительность
fc-stat-conductivity = Проводимость
fc-stat-stability = Стабильность
fc-stat-absorption = Поглощение
fc-stat-ap = ОД
fc-stat-speed = Скорость
fc-stat-body_hp = Тело
fc-stat-aura_hp = Аура
fc-stat-max_mana = Мана
fc-stat-magic_slots = Магических действий
fc-gauge-body = тело
fc-gauge-aura = аура
fc-decimal = { $whole },{ $part }
fc-at = {" "}({ $place })
fc-amount-rounds = { $amount } { $amount ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
fc-damage-kinds = { $stops ->
        [physical] физического урона
        [energy] энергетического урона
       *[both] любого урона
    }

## Состояние

fc-state-active = { $light } { $who } { $bar } { $left }/{ $most } · { $aura }
fc-state-at = { $state } · { $where }
fc-state-aura = аура { $left }/{ $most }
fc-state-rough = { $light } { $who }: { $level ->
        [3] ни царапины
        [2] лёгкие раны
        [1] тяжёлые раны
       *[0] едва держится
    } · { $aura }
fc-state-aura-rough = аура { $level ->
        [3] цела
        [2] потускнела
        [1] едва светится
       *[0] пробита
    }
fc-state-disembodied = 👻 { $who }: вне тела{ $veiled ->
        [1] {""}
       *[0] {" "}· { $aura }
    }
fc-state-coma = 💤 { $who }: в коме
fc-state-dead = 💀 { $who }: { $who_gender ->
        [feminine] погибла
        [neuter] погибло
       *[masculine] погиб
    }
fc-state-left = 🚪 { $who }: вне боя
fc-mark-coma = кома
fc-mark-disembodied = вне тела
fc-mark-dead = смерть
fc-mark-left = вне боя
fc-mark-cover = в укрытии
fc-mark-commander = командир
fc-where-place = 📍 { $place }
fc-where-road = { $halted ->
        [1] стоит на пути
       *[0] в пути
    } → { $place }{ $metres ->
        [0] {""}
       *[other] {" "}({ $metres } м)
    }
fc-condition-critical = крит. урон ауре { $critical }
fc-condition-no-magic = без магии
fc-condition-tired = { $left ->
        [0] силы на исходе
       *[other] ЖС { $left }
    }
fc-condition-count = { $item } { $left }/{ $most }
fc-condition-held = { $item }{ $state ->
        [broken] {" "}(поломка)
        [jammed] {" "}(заклинило)
       *[whole] {""}
    }
fc-condition-armour = { $item } { $left }
fc-condition-spell = ✨ { $item }{ $ward ->
        [0] {""}
       *[other] {" "}{ $ward }
    }
fc-scene-grenade = 💣 **{ $item }**{ $at }: взрыв { $rounds ->
        [1] в конце ближайшего раунда
        [one] через { $rounds } раунд
        [few] через { $rounds } раунда
       *[other] через { $rounds } раундов
    }
fc-scene-mine = ⚠️ **{ $item }**{ $at }{ $hidden ->
        [1] : известно не всем
       *[0] {""}
    }
fc-scene-ground = 🎒 На земле{ $at }: { $items }
fc-scene-body = ⚰️ Тело { $who_gen }{ $at }{ $dead ->
        [1] {""}
       *[0] : восстановлено, можно вернуться
    }

## Снаряжение и заклинания

fc-line-item = { $held ->
        [1] ✋
       *[0] ▫️
    } **{ $item }**{ $count ->
        [0] {""}
       *[other] {" "}×{ $count }
    }: { $details }
fc-line-spell = ✨ **{ $item }**: { $details }
fc-line-sustained = 🔆 Поддерживается заклинание **{ $item }**: { $details }
fc-line-weave = 🧵 Сплетено: **{ $item }**, маны { $filled }/{ $mana }
fc-line-commander = 🎖️ Командир: прерывания идут первыми и могут сменить цель союзника
fc-line-refuses = 🙉 Чьи прерывания не принимает: { $names }
fc-line-accepts = 🤝 Кому позволяет менять цель: { $names }
fc-does-damage = { $deals ->
        [energy] энергоурон
       *[physical] урон
    } { $amount }
fc-does-ward = поглощает { $amount } { fc-damage-kinds }
fc-does-stop = защита от { fc-damage-kinds }
fc-does-heal_body = тело +{ $amount }
fc-does-heal_aura = аура +{ $amount }
fc-does-mend_body = лечит { $amount } { $amount ->
        [one] травму
        [few] травмы
       *[other] травм
    }
fc-does-mend_aura = крит. урон ауре −{ $amount }
fc-does-range = { $amount } м
fc-does-upkeep = поддержание { $amount } за раунд
fc-does-delay = { $amount ->
        [0] без поддержки гаснет сразу
       *[other] без поддержки держится { fc-amount-rounds }
    }
fc-does-area = бьёт по площади
fc-does-restore_body = восстанавливает мёртвое тело
fc-does-judged = эффект определяет мастер
fc-does-strike = { $least }–{ $most } ОД, урон { $weakest }–{ $strongest }
fc-does-wear = износ от { $ap } ОД
fc-does-ammo = { $ammo }/{ $magazine } (+{ $spare })
fc-does-shoot = выстрел { $shoot } ОД, прицел { $aim } (+{ $bonus }), перезарядка { $reload }
fc-does-fuse = { $amount ->
        [0] без задержки
       *[other] запал { fc-amount-rounds }
    }
fc-does-use = { $amount } ОД
fc-does-activate = Производительность { $amount }
fc-does-recovery = крит. урон ауре проходит быстрее (×{ $amount })
fc-does-broken = **поломка**
fc-does-jammed = **заклинило**: перезарядите
fc-does-durability = прочность { $left }/{ $most }
fc-does-cost = Произв. { $performance }, мана { $mana }
fc-does-on = на { $target_pre }

## Вводная

fc-brief-ap = ⚡ **{ $ap } ОД** · ЖС { $left }/{ $most } · { $speed } м за раунд
fc-brief-spent = 😮‍💨 ЖС кончилась: вы экономите силы и бьёте с Мощью { $might }.
fc-brief-magic = 🔮 **Произв. { $performance }** · Провод. { $conductivity } · действий { $slots } · мана { $mana }/{ $most } (+{ $absorb })
fc-brief-efficiency = 📉 КПД { $efficiency }: на него умножается эффект заклинаний.
fc-brief-no-magic = 🚫 Проводимость равна 0: магия недоступна.
fc-brief-aim = прицел взят
fc-brief-aim-at = на прицеле { $target }
fc-brief-roads = 🧭 { $roads }
fc-brief-road = { $place } { $metres } м
fc-brief-metres = { $metres ->
        [0] рядом
       *[other] в { $metres } м
    }
fc-brief-state = { $light } { $who }{ $parts_count ->
        [0] {""}
       *[other] : { $parts }
    }
fc-brief-body = { $left }/{ $most }
fc-brief-body-rough = { $level ->
        [2] лёгкие раны
        [1] тяжёлые раны
       *[0] едва держится
    }
fc-brief-shot = выстрел { $shoot } ОД, прицел { $aim }
fc-brief-carried = 🎒 { $items }
fc-brief-item = { $item }{ $count ->
        [0] {""}
       *[other] {" "}×{ $count }
    }
fc-brief-spells = ✨ Произв./мана: { $spells }
fc-brief-spell = **{ $item }**{"\u00A0"}{ $performance }/{ $mana }
recap-fc-body-hurt = { $state ->
        [critical] Вы едва держитесь.
        [bad] Тяжёлая рана.
       *[light] Лёгкая рана.
    }
recap-fc-aura-hurt = { $state ->
        [no-magic] Аура больше не проводит ману.
        [critical] Аура порвана.
       *[light] Аура задета.
    }
recap-fc-critical = Крит: { $injury }.
recap-fc-armour-soaks = { $broken ->
        [1] Больше не защищает: { $item }.
       *[0] {""}
    }
recap-fc-ward-soaks = { $broken ->
        [1] Больше не защищает: { $item }.
       *[0] {""}
    }
recap-fc-spell-collapses = Заклинание «{ $item }» рассыпалось.
recap-fc-healed = Вам помогли: { $item }.
recap-fc-lost = Часть заявки выполнить не удалось.

## Лист

fc-heading-harm = **Состояние**
fc-heading-gear = **Снаряжение**
fc-heading-spells = **Заклинания**
fc-sheet-row = { $icon } { $stats }
# A number does not wrap away from its name.
fc-sheet-stat = { $name }{"\u00A0"}{ $form ->
        [gauge] **{ $now }**/{ $whole }
        [raised] **{ $now }** вместо { $whole }
        [lowered] **{ $now }** из { $whole }
       *[whole] **{ $now }**
    }{ $assumed ->
        [1] °
       *[0] {""}
    }
fc-sheet-life = ЖС **{ $left }**/{ $most }
fc-sheet-efficiency = КПД **{ $efficiency }**
fc-sheet-assumed = -# ° По условной формуле, не авторской. Мастер может её заменить.
fc-sheet-span = { $hours ->
        [0] { $minutes } мин
       *[other] { $hours } ч{ $minutes ->
            [0] {""}
           *[other] {" "}{ $minutes } мин
        }
    }
fc-sheet-loss = { $name } −{ $amount }
fc-sheet-injury = 🩸 **{ $injury }**{ $losses_count ->
        [0] {""}
       *[other] : { $losses }
    }. { $shock ->
        [1] Пройдёт через раунд.
       *[0] Лечится только заклинанием или снаряжением.
    }
fc-sheet-below-zero = ⚠️ HP тела ниже 0: каждое физическое попадание вызывает критический бросок.
fc-sheet-body-rest = ❤️ HP тела восстановятся через { $span } без новых повреждений.
fc-sheet-separated = 👻 Вне тела: Мощь 0, Подвижность и Наблюдательность вдвое ниже. Доступны только движение, укрытие, защита, прерывания и магия. { $dead ->
        [1] Чтобы вернуться, тело нужно восстановить.
       *[0] Тело восстановлено: подойдите к нему и вернитесь.
    }
fc-sheet-critical = 💔 Критический урон ауре **{ $critical }**: сопротивляемость от Поглощения отключена{ $penalty ->
        [0] {""}
       *[other] ; Стабильность, Производительность и Проводимость −{ $penalty }
    }{ $steps ->
        [0] {""}
       *[other] ; КПД −{ $lost }
    }.
fc-sheet-critical-rest = ⏳ Ослабнет вместе со штрафами через { $step }, пройдёт совсем через { $span }.
fc-sheet-coma = 💤 Кома: Производительность равна 0. Начнёт возвращаться через { $span }.
fc-sheet-no-magic = 🚫 Магия недоступна: Проводимость равна 0. Начнёт возвращаться через { $span }.
fc-sheet-aura-rest = ✨ HP ауры восстановятся через { $span }.
fc-sheet-life-rest = ⚡ { $spent ->
        [1] Без ЖС Мощь и ОД — как при экономии сил.{" "}
       *[0] {""}
    }ЖС восстановится через { $span }.

## Отказы

fc-unfit = { $who } { $status ->
        [dead] больше не может сражаться: вернуть к жизни способен только мастер
        [coma] в коме и не вступит в бой, пока не вернётся Производительность: мастер может вылечить ауру или промотать время
       *[other] не может вступить в бой, пока мастер не изменит статус
    }.
fc-item-twice = «{ $name }» встречается дважды. Оставьте одну запись с полем **count** или назовите вторую иначе.
fc-illegal-out = { $who } { $status ->
        [dead] больше не сражается
        [coma] в коме
       *[left] вне боя
    } и заявок не подаёт.
fc-illegal-ap = На это нужно { $needed } ОД, а в этом раунде у вас { $budget }. Уберите действие или ослабьте удар.
fc-illegal-life-force = На это нужно { $needed } ОД, каждое стоит 1 ЖС, а её осталось { $budget }. Сделайте меньше или экономьте силы.
fc-illegal-pools = Пулы берутся из неизрасходованных ОД: вы отложили { $needed }, а осталось { $budget }. Уменьшите пул или уберите действие.
fc-illegal-no-item = У вас нет предмета «{ $name }». Снаряжение перечислено в листе персонажа.
fc-illegal-broken = «{ $item }»: прочность 0, а сломанный предмет не работает. Возьмите что-нибудь другое.
fc-illegal-target = Сейчас в бою нет никого по имени { $name }. Выберите кого-нибудь из вводной.
fc-illegal-reach = До { $target_gen } { $metres } м, а { $range ->
        [0] для этого нужно стоять рядом
       *[other] дальность — { $range } м
    }. Сначала подойдите ближе.
fc-illegal-self = С собой так поступить нельзя. Назовите кого-нибудь другого.
fc-illegal-no-body = Аура без тела может только двигаться, укрываться, защищаться, прерывать окриком и колдовать. Остальное — после возвращения в тело.
fc-illegal-not-mate = Прерывания действуют внутри отряда, а { $target } не из вашего. Назовите союзника.
fc-illegal-retarget-mate = Атаку нельзя перенаправить на своих, а { $target } на вашей стороне. Назовите противника.
fc-illegal-needs-target = «{ $item }» наносит урон, поэтому нужна цель. Назовите её.
fc-illegal-drop = Бросить под ноги можно только то, что в руках. Сначала возьмите это в руки.
fc-illegal-not-here = Там, где вы стоите, не лежит «{ $name }». Сначала дойдите до нужного места.
fc-illegal-carries = «{ $item }» не взять: такой предмет у вас уже есть или больше не унести. Сначала что-нибудь бросьте.
fc-illegal-swap = Сменить оружие можно только на другое оружие, а «{ $item }» — не оружие или уже в руках. Уберите смену из заявки.
fc-illegal-no-use = У предмета «{ $item }» нет физического интерфейса. Оружием бьют или стреляют, гранату бросают, магическое устройство активируют.
fc-illegal-on-the-road = Мину ставят на месте, а вы в пути. Сначала дойдите.
fc-illegal-place = Места «{ $name }» нет. { $known_count ->
        [0] Всё поле боя — одно место, и до любого можно дотянуться.
       *[other] Выберите из этих: { $known }.
    }
fc-illegal-one-move = Движение — одно за раунд. Смените направление или отложите его до следующего раунда.
fc-illegal-not-moving = Свернуть или остановиться можно только в пути, а вы стоите. Начните движение или уберите это действие.
fc-illegal-already-there = Вы уже здесь: { $place }. Уберите движение или назовите другое место.
fc-illegal-on-the-move = На ходу этого не сделать. Сначала остановитесь (1 ОД) или сделайте это до начала движения.
fc-illegal-in-cover = Вы уже в укрытии, и оно действует, пока вы не сдвинетесь. Уберите это действие.
fc-illegal-has-body = Вернуться в тело может только отделившаяся аура, а вы и так в теле. Уберите это действие.
fc-illegal-body-dead = В мёртвое тело не вернуться. Сначала его нужно восстановить заклинанием или снаряжением.
fc-illegal-body-far = Нужно быть там, где лежит тело. Сначала доберитесь до него.
fc-illegal-gear-left = Снаряжение осталось при теле, и до него не дотянуться. Сначала вернитесь к телу.
fc-illegal-needs-melee = Для такого удара нужно оружие ближнего боя в руках. Смените оружие (4 ОД) или бейте рукой, ногой, всем телом.
fc-illegal-needs-ranged = Для этого нужно стрелковое оружие в руках. Сначала смените оружие (4 ОД).
fc-illegal-not-in-hand = «{ $item }» не в руках. Сначала смените оружие (4 ОД).
fc-illegal-blow = Удар { $verb ->
        [punch] рукой
        [kick] ногой
        [slam] всем телом
       *[strike] этим оружием
    } стоит от { $least } до { $most } ОД. Выберите число в этих пределах.
fc-illegal-jammed = Оружие заклинило ({ $item }). Перезарядите его.
fc-illegal-empty = На этот выстрел не хватит боеприпасов ({ $item }). Сначала перезарядите.
fc-illegal-no-spare = Запасных боеприпасов не осталось ({ $item }). Смените оружие.
fc-illegal-loaded = Оружие и так заряжено ({ $item }). Уберите перезарядку.
fc-illegal-not-grenade = Метать можно только гранаты, а «{ $item }» — не граната. Предмет можно бросить под ноги или описать бросок мастеру.
fc-illegal-throw-range = Дотуда { $metres } м, а бросок — не дальше { $range } м. Сначала подойдите ближе.
fc-illegal-no-magic = При нулевой Проводимости магия недоступна. Пока аура не восстановится, остаются физические действия.
fc-illegal-slots = Ваш предел одновременных магических действий — { $slots }, считая поддерживаемые заклинания. Уберите одно или снимите заклинание.
fc-illegal-performance = На это нужно { $needed } Производительности вместе с поддержанием, а у вас { $budget } за раунд. Плетите меньше или снимите заклинание.
fc-illegal-conductivity = Нужно провести { $needed } маны, а Проводимость позволяет { $budget } за раунд. Влейте часть сейчас, остальное — в следующем раунде.
fc-illegal-absorb = За раунд можно поглотить не больше Поглощения / 10, у вас это { $most }. { $most ->
        [0] Уберите это действие.
       *[other] Выберите число от 1 до { $most }.
    }
fc-illegal-no-activate = У предмета «{ $item }» нет аурного интерфейса, активировать его нельзя. Используйте его вручную.
fc-illegal-no-spell = Вы не знаете заклинания «{ $name }». Ваши заклинания перечислены в листе персонажа.
fc-illegal-woven = Структура «{ $item }» уже сплетена. Наполните и запустите её или снимите.
fc-illegal-not-woven = Структура «{ $name }» не сплетена. Шагов три: сначала сплетите, потом наполните и запустите.
fc-illegal-overfill = В структуру «{ $item }» войдёт ещё только { $lacking } маны. Больше не вливайте.
fc-illegal-mana = На это нужно { $needed } маны, а у вас { $budget }. Поглотите ещё или наполняйте заклинание несколько раундов.
fc-illegal-not-filled = В структуре «{ $item }» { $filled } маны из { $needed }, а запустить можно только полную. Продолжайте наполнять, а запустите позже.

## Броски

fc-roll-opposed = ⚔️ { $who } → { $target }: `{ $faces }`/3 + { $modifier } = { $total } против { $way ->
        [parry] парирования
        [cover] укрытия
       *[dodge] уклонения
    } `{ $defence_faces }`/3 + { $defence_modifier } = { $defence_total }, { $hit ->
        [1] **попадание, урон { $damage }**
       *[0] промах
    }
fc-roll-undefended = ⚔️ { $who } → { $target }: без защиты и без броска, **попадание, урон { $damage }**
fc-roll-own-attack = ⚔️ { $who } → { $target }: `{ $faces }`/3 + { $modifier } = { $total }, { $hit ->
        [1] **попадание, урон { $damage }**
       *[0] промах
    }
fc-roll-own-defence = ⚔️ { $who } → { $target }: { $way ->
        [parry] парирование
        [cover] укрытие
       *[dodge] уклонение
    } `{ $faces }`/3 + { $modifier } = { $total }, { $hit ->
        [1] **попадание**
       *[0] промах
    }
fc-roll-own-undefended = { fc-roll-undefended }
fc-roll-own-luck = 🍀 { $who } → { $target }: Удача к100 `{ $face }`, { $result ->
        [jam] **стрелковое оружие клинит**
        [gear] **попадание заденет снаряжение**
       *[nothing] ничего
    }
fc-roll-veiled = ⚔️ { $who } → { $target }: { $hit ->
        [1] **попадание**
       *[0] промах
    }
fc-roll-luck = 🍀 { $who } → { $target }: Удача к100 `{ $face }`{ $shift ->
        [0] {""}
       *[other] {" "}+ ({ $shift }) = { $total }
    }, { $result ->
        [jam] **стрелковое оружие клинит**
        [gear] **попадание заденет снаряжение**
       *[nothing] ничего
    }
fc-roll-felling-blow = 🎯 { $target }: решающий удар наносит { $who }
fc-roll-felling-harm = 🎯 { $target }: это попадание стало решающим
fc-roll-wear = 🔨 { $who }: { $item } теряет { $wear } прочности, остаётся **{ $left }**
fc-roll-throw = 💣 { $who }: бросок без прицеливания, к100 `{ $face }` против { $chance }%, { $wide ->
        [1] **мимо**
       *[0] **в цель**
    }
fc-roll-damage = { $deals ->
        [energy] ✨
       *[physical] 🩸
    } { $who }: урон { $damage }{ $soaked ->
        [0] {""}
       *[other] {" "}− { $soaked } защита
    }{ $resisted ->
        [0] {""}
       *[other] {" "}− { $resisted } сопротивляемость
    } → прошло { $taken }, { $deals ->
        [energy] аура **{ $left }**{ $critical ->
            [0] {""}
           *[other] , критический урон **{ $critical }**
        }
       *[physical] тело **{ $left }**
    }
fc-roll-critical = ☠️ { $who }: критический бросок к100 `{ $face }` + { $shift } за глубину = { $total }, **{ $result ->
        [nothing] без последствий
       *[other] { $injury }
    }**

## Вопросы

question-fc-action = 🎛️ { $who }: «{ $text }». Правила этого не считают. Получается?
fc-question-condition = ✋ { $who } прерывает { $target_acc } при условии: «{ $text }». Оно выполняется в этом раунде?
fc-question-mine = ⚠️ На пути { $target_gen } скрытая угроза: { $item }. { $who } следит за дорогой. Замечает?
fc-question-retarget = 🎯 { $who } просит { $target_acc } сменить цель и атаковать { $to_acc }. { $target } соглашается?
fc-question-critical = ☠️ { $who } получает критическое повреждение: **{ $injury }**. Оставляем?
fc-answer-stands = Оставить
fc-answer-overrule = Отменить
fc-judged-overruled = 🩹 { $who_dat } везёт: мастер отменяет критическое повреждение ({ $injury }).

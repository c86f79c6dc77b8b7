### Воздушный бой: всё, кроме рассказа и страниц правил.

system-aerial = Воздушный бой магов
aerial-example = уклонение 2, щит 2, атака 2 по { $target_dat }

## Термины

aerial-spell-flight = полёт
aerial-spell-shield = щит
aerial-spell-artillery = артиллерия
aerial-distance-melee = вплотную
aerial-distance-normal = нормальная дистанция
aerial-distance-long = дальняя дистанция
aerial-distance-out = вне досягаемости
aerial-effect-throughput_down = Пропускная способность ниже на 1
aerial-effect-flight_out = не работает полёт — можно только парить, за 1 энергию и без бонуса
aerial-effect-shield_out = не работает заклинание щита — восстановить щит нельзя
aerial-effect-artillery_out = не работает артиллерия — из атак остаётся простой выстрел
aerial-effect-hover_only = заклинания не создаются — остаются парение и простой выстрел
aerial-row-nothing = без последствий
aerial-row-carried = перегрев переходит на следующий раунд
aerial-row-throughput_down = Пропускная способность −1 на раунд
aerial-row-glitch = одно из использованных заклинаний отказывает на раунд
aerial-row-hover_only = раунд без заклинаний, только парение
aerial-row-broken = сфера ломается, маг падает

## Состояние

aerial-wounded = { $who_gender ->
        [feminine] ранена
        [neuter] ранено
       *[masculine] ранен
    }
aerial-killed = { $who_gender ->
        [feminine] погибла
        [neuter] погибло
       *[masculine] погиб
    }
aerial-state-active = { $light } { $who } { $bar } { $shield }/{ $cap }
aerial-state-rough = { $light } { $who }: щит { $level ->
        [3] цел
        [2] задет
        [1] слабеет
       *[0] сбит
    }
aerial-state-unshielded = { $light } { $who }: без щита
aerial-state-dying = 🩸 { $who }: смертельно { aerial-wounded }
aerial-state-dead = 💀 { $who }: { aerial-killed }
aerial-state-falling = 🪂 { $who }: падает
aerial-state-rescued = 🤝 { $who }: { $who_gender ->
        [feminine] спасена
        [neuter] спасено
       *[masculine] спасён
    }
aerial-state-landed = 🪂 { $who }: на земле, { $who_gender ->
        [feminine] жива
        [neuter] живо
       *[masculine] жив
    }
aerial-state-escaped = 💨 { $who }: { $who_gender ->
        [feminine] ушла
        [neuter] ушло
       *[masculine] ушёл
    } от противника
aerial-state-left = 🚪 { $who }: { $who_gender ->
        [feminine] покинула
        [neuter] покинуло
       *[masculine] покинул
    } бой
aerial-condition-serious = серьёзно { aerial-wounded }
aerial-condition-broken = сфера сломана
aerial-condition-heat = перегрев { $heat }
aerial-condition-throughput_down = Пропускная способность −1
aerial-condition-flight_out = отказ полёта
aerial-condition-shield_out = отказ щита
aerial-condition-artillery_out = отказ артиллерии
aerial-condition-hover_only = может только парить
aerial-condition-distance = { $distance } ({ $others })

## Перед заявкой

aerial-brief-limits = ⚡ Энергия: до **{ $throughput }** на заклинание (Пр), до **{ $ceiling }** за раунд (Потолок).
aerial-brief-dying = { $broken ->
        [1] **Это ваш последний раунд.** Сфера сломана: остались только слова.
       *[0] **Это ваш последний раунд:** пара слов и одно заклинание. На то, чтобы держаться в воздухе, энергия не нужна.
    }
aerial-brief-serious = ⚠️ Серьёзное ранение: второе станет смертельным. Если выйти из боя сейчас, можно дотянуть до медика.
aerial-brief-heat = 🔥 Сфера не остыла: перегрев { $heat } идёт в счёт этого раунда.
aerial-brief-effect = 🔧 В этом раунде { $effect }.

## Лист персонажа

aerial-orb = { $name }: Пропускная способность { $throughput }, Потолок { $ceiling }{ $modifier ->
        [none] {""}
       *[other] , { $modifier } к броскам перегрева
    }{ $broken ->
        [1] {" "}(сломана)
       *[0] {""}
    }
aerial-orb-named = { $name }{ $broken ->
        [1] {" "}(сломана)
       *[0] {""}
    }
aerial-orb-unnamed = Особая сфера
aerial-sheet-orb = 🔮 { $orb }
aerial-sheet-shield = 🛡️ { $cap ->
        [0] Щита нет
       *[other] Щит: до { $cap }
    }
aerial-sheet-wounds = 🩹 Ранения: { $wounds }

## Заявка в том виде, в каком её можно набрать

aerial-words-hover = парение
aerial-words-evade = уклонение { $energy }
aerial-words-approach = сближение с { $target_ins } { $energy }
aerial-words-retreat = удаление { $energy }
aerial-words-shield = щит { $energy }
aerial-words-attack = { $energy ->
        [0] простой выстрел по { $target_dat }
       *[other] атака { $energy } по { $target_dat }
    }

## Расшифровка заявки

aerial-read-hover = 🕊️ **Парение** (1 энергия): { $bonus ->
        [0] без бонуса к атакам
       *[other] +{ $bonus } к вашим атакам
    }, защита { $defence }
aerial-read-evade = 🌀 **Уклонение { $energy }**: защита { $defence }, { $penalty ->
        [0] без штрафа к атакам
       *[other] −{ $penalty } к вашим атакам
    }
aerial-read-approach = ⏩ **Сближение { $energy }**: курс на { $target_acc }
aerial-read-retreat = ⏪ **Удаление { $energy }**: от всех противников
aerial-read-shield = 🛡️ **Щит { $energy }**: восстановит { $energy }д{ $die }
aerial-read-attack = { $energy ->
        [0] 🎯 **Простой выстрел** по { $target_dat }: урон { $plain }
       *[other] 💥 **Атака { $energy }** по { $target_dat }: урон { $energy }д{ $die }
    }{ $distance ->
        [long] {" "}(сейчас дальняя дистанция: { $long_range } к попаданию)
        [out] {" "}(сейчас вне досягаемости: без сближения пропадёт)
       *[other] {""}
    }
aerial-read-energy = ⚡ Энергия **{ $energy }/{ $ceiling }**{ $left ->
        [0] {""}
       *[other] , в запасе { $left }
    }
aerial-read-heat = 🔥 Перегрев **{ $heat }**{ $carried ->
        [0] {""}
       *[other] , в том числе { $carried } с прошлого раунда
    }
aerial-risk-overheat = ⚠️ **Эта заявка перегреет сферу** (перегрев { $heat }). Шансы в конце раунда:
aerial-risk-row = `{ $percent }%` { $row }

## Форма: не длиннее 100 знаков, без разметки

aerial-form-evade = Парение или уклонение
aerial-form-attack = Добавить атаку
aerial-form-shield = Восстановить щит
aerial-form-move = Изменить дистанцию
aerial-pick-evade = { $energy ->
        [0] { $moving ->
            [0] Без уклонения, на месте
           *[other] Без уклонения
        }
       *[other] Уклонение { $energy }
    }
aerial-pick-evade-detail = Защита { $defence }, { $penalty ->
        [0] без штрафа к атакам
       *[other] −{ $penalty } к вашим атакам
    }
aerial-pick-shield = { $energy ->
        [0] Не восстанавливать щит
       *[other] Щит { $energy }: +{ $energy }д{ $die }
    }
aerial-pick-undo = ↩ Убрать последнюю атаку
aerial-pick-attack = { $energy ->
        [0] Простой выстрел по { $target_dat }
       *[other] Атака { $energy } по { $target_dat } ({ $energy }д{ $die })
    }
aerial-pick-distance = Сейчас: { $distance }
aerial-pick-stay = Не менять дистанцию
aerial-pick-retreat = Удаление { $energy }
aerial-pick-approach = Сближение { $energy }: { $target }

## Отказы

aerial-illegal-out = { $who } { $status ->
        [dead] { aerial-killed }
        [falling] падает
       *[other] уже вне боя
    } и заявок больше не подаёт.
aerial-illegal-hover = Парить — значит висеть на месте: парение не сочетается с уклонением, сближением и удалением.
aerial-illegal-two-moves = Дистанцию меняют раз за раунд: либо сближение, либо удаление.
aerial-illegal-self = Нельзя выбрать целью себя.
aerial-illegal-target = Цели по имени { $name } сейчас в бою нет.
aerial-illegal-plain-shot = Простой выстрел делают один раз и только в раунде без других атак.
aerial-illegal-broken = Сфера сломана: ни заклинаний, ни выстрелов. Говорить ещё можно.
aerial-illegal-no-spell = У { $who_gen } нет заклинания «{ $spell }».
aerial-illegal-effect = Сфера перегрелась: в этом раунде { $effect }.
aerial-illegal-last-spell = После смертельного ранения остаётся одно заклинание: одна атака, щит или манёвр.
aerial-illegal-overheat = Выходит перегрев { $heat }, а предел — { $limit }. Перегрев — это энергия сверх Пропускной способности ({ $throughput }) в каждом заклинании плюс вся энергия сверх Потолка ({ $ceiling }){ $carried ->
        [0] {""}
       *[other] {" "}плюс { $carried } с прошлого раунда
    }.
aerial-unfit-dead = { $who } { $status ->
        [dying] при смерти
       *[dead] { aerial-killed }
    } и не может вступить в бой, пока мастер не решит иначе.
aerial-unfit-broken = У { $who_gen } сломана сфера: вступить в бой нельзя, пока мастер её не починит.

## Броски

aerial-roll-distance = ↔️ { $who } { $move ->
        [approach] догоняет { $other_acc }
       *[retreat] уходит от { $other_gen }
    }: энергия { $energy } { $won ->
        [1] ≥ { $needed }, **успех**
       *[0] < { $needed }, **неудача**
    }
aerial-roll-attack = 🎯 { $who } → { $target }{ $spell }: д10 `{ $face }`{ $hover ->
        [0] {""}
       *[other] {" "}+ { $hover } парение
    }{ $evade ->
        [0] {""}
       *[other] {" "}− { $evade } уклонение
    }{ $range ->
        [0] {""}
       *[other] {" "}− { $range } дистанция
    }{ $bonus ->
        [0] {""}
       *[other] {" "}+ { $bonus } заклинания
    }{ $penalty ->
        [0] {""}
       *[other] {" "}− { $penalty } заклинания
    } = { $total } { $damage ->
        [0] < защита { $defence }, промах
       *[other] ≥ защита { $defence }, попадание: { $dice ->
            [0] простой выстрел,
           *[other] { $dice }д{ $sides } `{ $faces }` =
        } **урон { $damage }**
    }
aerial-roll-attack-on-veiled = 🎯 { $who } → { $target }{ $spell }: д10 `{ $face }`, с поправками { $total }, { $damage ->
        [0] промах
       *[other] попадание: { $dice ->
            [0] простой выстрел,
           *[other] `{ $faces }` =
        } **урон { $damage }**
    }
aerial-roll-attack-by-veiled = 🎯 { $who } → { $target }{ $spell }: { $damage ->
        [0] промах
       *[other] попадание, **урон { $damage }**
    }
aerial-roll-shield = 🛡️ { $who }: щит { $start }{ $energy ->
        [0] {""}
       *[other] {" "}+ { $energy }д4 `{ $faces }`
    }{ aerial-roll-shield-sum }
aerial-roll-shield-sum = { $wasted ->
        [0] {""}
       *[other] {" "}− { $wasted } сверх предела
    }{ $damage ->
        [0] {""}
       *[other] {" "}− { $damage } урон
    } = **{ $net }** (предел { $cap })
aerial-roll-wound = 🩸 { $who }: { $machine ->
        [1] повреждение
       *[0] ранение
    }, д10 { aerial-roll-wound-sum }
aerial-roll-wound-sum = `{ $face }` + { $excess } превышение = { $total }, **{ $wound ->
        [scratch] царапина
        [serious] серьёзное
        [mortal] { $machine ->
            [1] неустранимое
           *[0] смертельное
        }
       *[fatal] { $machine ->
            [1] уничтожение
           *[0] мгновенная смерть
        }
    }**{ $second ->
        [1] {" "}(второе серьёзное)
       *[0] {""}
    }
aerial-roll-overheat = 🔥 { $who }: д10 { aerial-roll-overheat-sum }
aerial-roll-overheat-sum = `{ $face }` + { $heat } перегрев{ $modifier ->
        [0] {""}
       *[other] {" "}+ ({ $modifier }) сфера
    } = { $total }, **{ $row ->
        [nothing] { aerial-row-nothing }
        [carried] { aerial-row-carried }
        [throughput_down] { aerial-row-throughput_down }
        [glitch] { aerial-row-glitch }
        [hover_only] { aerial-row-hover_only }
        [jammed] { aerial-row-jammed }
        [wrecked] { aerial-row-wrecked }
       *[broken] { aerial-row-broken }
    }**
aerial-roll-glitch = 🔧 { $who }: отказ заклинания, д{ $sides } `{ $face }`, **{ $spell ->
        [flight] { aerial-spell-flight }
        [shield] { aerial-spell-shield }
        [special] { aerial-spell-special }
       *[artillery] { aerial-spell-artillery }
    }**

## Что может задать мастер. Эти слова он может набрать сам, поэтому они короткие и в пределах поля не совпадают.

field-shield = щит
field-wounds = ранения
field-orb = сфера
field-heat = перегрев
field-effect = эффект
field-throughput = пропускная способность
field-ceiling = потолок
field-overheat_modifier = модификатор перегрева
field-spells = заклинания
field-distance = дистанция до { $of_gen }
value-melee = вплотную
value-normal = нормальная
value-long = дальняя
value-out = вне досягаемости
value-repaired = исправна
value-broken = сломана
value-dying = при смерти
value-dead = гибель
value-falling = падение
value-rescued = спасение
value-landed = на земле
aerial-wounds-of = { $wound } ×{ $count }
value-escaped = отход
value-scratch = царапина
value-serious = серьёзное
value-mortal = смертельное
value-fatal = смерть
value-throughput_down = снижение Пр
value-flight_out = отказ полёта
value-shield_out = отказ щита
value-artillery_out = отказ артиллерии
value-hover_only = только парение

## Домашние правила

house-rule-shield_cap-after = Предел щита действует после урона: укреплять целый щит полезно
house-rule-shield_cap-before = Предел щита действует до урона: всё сверх предела пропадает
house-rule-failed_shield-holds = При отказе щита его нельзя восстановить, но остаток держится
house-rule-failed_shield-drops = При отказе щита он падает до нуля

## Решения мастера

aerial-treat-dead = { $who } { aerial-killed }. Сначала `/мастер оживить`.
aerial-question-fall = 🪂 { $who } падает. Чем это кончится?
aerial-answer-caught = Подхватили
aerial-answer-lands = Жёсткая посадка
aerial-answer-dies = Гибель
aerial-judged-caught = 🪂 { $who_acc } подхватывают у самой земли.
aerial-judged-lands = 🪂 { $who } приземляется жёстко, но остаётся в живых.
aerial-judged-dies = 🪂 { $who } разбивается насмерть.
aerial-question-melee = 🗡️ { $who } и { $other } сошлись вплотную. Чей-нибудь удар достиг цели?
aerial-answer-no-blows = Ничей
aerial-answer-blow = { $who } ранит { $target_acc }
aerial-judged-blow = 🗡️ В ближнем бою { $who } серьёзно ранит { $target_acc }.

## Техника и те, кто на земле

aerial-state-crippled = 🔥 { $who }: повреждения неустранимы
aerial-state-destroyed = 💥 { $who }: { $who_gender ->
        [feminine] уничтожена
        [neuter] уничтожено
       *[masculine] уничтожен
    }
aerial-state-disabled = 🔧 { $who }: { $who_gender ->
        [feminine] выведена
        [neuter] выведено
       *[masculine] выведен
    } из строя
aerial-mark-crippled = не починить
aerial-mark-destroyed = обломки
aerial-mark-disabled = вне строя
aerial-condition-damaged = серьёзно { $who_gender ->
        [feminine] повреждена
        [neuter] повреждено
       *[masculine] повреждён
    }
aerial-condition-jammed = только простой выстрел
aerial-effect-jammed = доступен только простой выстрел
aerial-row-jammed = раунд только с простым выстрелом
aerial-row-wrecked = поломка и выход из боя
aerial-brief-crippled = **Это последний раунд:** одна атака, щит или манёвр.

## Особые заклинания

aerial-spell-special = особые заклинания
aerial-effect-special_out = не работают особые заклинания — остаются полёт, щит и артиллерия
aerial-condition-special_out = отказ особых заклинаний
value-special_out = отказ особых заклинаний
aerial-sheet-spells = ✨ Заклинания: { $spells }
aerial-brief-spell = ✨ **{ $spell }** (энергия { $energy }): { $effects }
aerial-does-damage = урон { $dice }д{ $sides }
aerial-does-hit = { $modifier } к попаданию
aerial-does-aim = { $modifier } к { $whose ->
        [target] атакам цели
       *[own] вашим атакам
    }
aerial-does-defence = { $modifier } к { $whose ->
        [target] защите цели
       *[own] вашей защите
    }
aerial-does-judged = исход решает мастер
aerial-at-target = { $aimed ->
        [1] {" "}по { $target_dat }
       *[0] {""}
    }
aerial-words-cast = { $spell }{ $energy ->
        [0] {""}
       *[other] {" "}{ $energy }
    }{ $aim }
aerial-read-cast = ✨ **{ $spell }**{ $aim } (энергия { $energy }): { $effects }{ $distance ->
        [long] {" "}(сейчас дальняя дистанция: { $long_range } к попаданию)
        [out] {" "}(сейчас вне досягаемости: без сближения пропадёт)
       *[other] {""}
    }
aerial-form-cast = Добавить атаку или заклинание
aerial-pick-cast = { $spell }{ $aim } (энергия { $energy })
aerial-pick-uncast = ↩ Убрать: { $cast }
aerial-roll-spell = {" "}({ $spell })
aerial-ask-price = У заклинания «{ $spell }» постоянная цена: { $energy }. Напишите его без числа — столько раз, сколько применяете.
aerial-illegal-unaimed = Заклинанию «{ $spell }» нужна цель.
aerial-illegal-twice = Заклинание «{ $spell }» можно применить только раз за раунд.
aerial-question-spell = ✨ { $who } применяет заклинание «{ $spell }»{ aerial-at-target }. Получается? { $text }
aerial-judged-spell-works = ✨ { $who }: «{ $spell }». **Получается.**
aerial-judged-spell-fails = ✨ { $who }: «{ $spell }». **Не выходит.**

## Записи каталога

aerial-unknown-spell = **spells**: заклинания «{ $name }» нет. Есть: { $known }.
aerial-entry-many-spells = заклинаний в каталоге может быть не больше { $limit }, считая готовые.
aerial-entry-idle = оно ничего не делает. Задайте **урон** (dice), **попадание** (to_hit), **защиту** (defence) или **решает мастер** (gm_resolves).
aerial-entry-aimed = **с целью** (aimed): цель без урона бывает только у заклинания, исход которого решает мастер.
aerial-entry-dice = **урон** (dice): «{ $value }» не подходит. Нужны кости вида 2д6, 1д8+1 или Xд6+2: числом до { $dice }, граней от 2 до { $sides }, прибавка до { $flat }.
aerial-entry-untypable = **{ $field }**: «{ $word }» игрокам придётся набирать в заявках, поэтому годятся только буквы, пробелы и дефисы.
aerial-entry-word-taken = **{ $field }**: «{ $word }» в заявке уже означает другое. Выберите иное название.

## Что запрос заявки говорит о прошлом раунде

recap-aerial-shield = { $outcome ->
        [held] Щит выдержал.
        [cracked] Щит треснул.
        [gone] Щит сбит.
        [pierced] Щит пробит.
        [bare] Удар застал вас без щита.
       *[mended] {""}
    }
recap-aerial-wound = { $wound ->
        [scratch] Царапина.
        [serious] **Серьёзное ранение.**
        [mortal] **Смертельное ранение.**
       *[fatal] **Смерть на месте.**
    }
recap-aerial-overheat = { $outcome ->
        [broken] **Сфера сломалась.**
        [nothing] Сфера выдержала перегрев.
       *[other] Сфера перегрелась.
    }
recap-aerial-out-of-range = До { $target_gen } вы не достали.

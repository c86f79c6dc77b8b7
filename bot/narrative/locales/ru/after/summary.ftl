### Разбор, которым кончается бой.

summary-heading = {"###"} Разбор боя
summary-outcome = { $result ->
        [won] 🏆 Победа стороны **«{ $side }»**
        [drawn] 🏁 Победителя нет
        [stopped] 🏁 Бой остановлен, победителя нет
       *[ended] 🏁 Бой окончен
    } · { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
summary-turn = ⚡ **Перелом** — раунд { $round }: { $deed }{ $chance ->
        [0] {""}
       *[other] {" "}(шанс был { $chance }%)
    }.
summary-turn-felled = { $who } выводит из строя { $other_acc }
summary-turn-felled-unseen = { $other } выходит из строя
summary-turn-rescued = { $who } спасает { $other_acc }
summary-turn-rescued-unseen = к { $other_dat } приходит помощь
summary-turn-wounded = { $who } ранит { $other_acc }
summary-turn-wounded-unseen = { $other } получает рану
summary-turn-objective = сторона «{ $side }» { $state ->
        [failed] проваливает
       *[met] выполняет
    } задачу
summary-turn-survived = { $who } остаётся в строю
summary-turn-escaped = { $who } уходит от погони
summary-corrected = -# Этот разбор заменяет прежний: мастер исправил последний раунд.
summary-reopened = Этот бой снова идёт. Новый разбор будет, когда он закончится.

## Дела

summary-deeds = { $subject }{ $alone ->
        [1] :
       *[0] . На всех:
    } { $deeds }
summary-fighter = { $fate ->
       *[fighting] 🟢
        [dying] 🩸
        [unconscious] 💤
        [dead] 💀
        [fallen] 🔻
        [escaped] 💨
        [left] ⚪
        [vanished] ❔
    } **{ $who }**{ $fate ->
        [fighting] {""}
       *[other] {" "}({ $state })
    }
summary-crowd = 👥 { $others ->
        [1] Остальные: { $fates }
       *[0] Отряд: { $fates }
    }
summary-fate = { $state } — { $count }
summary-state = { $fate ->
       *[fighting] в строю
        [dying] при смерти
        [unconscious] без сознания
        [dead] убито
        [fallen] выведено из строя
        [escaped] удалось уйти
        [left] вне боя
        [vanished] вне поля зрения
    }
summary-hits = { $attacks ->
        [0] без атак
       *[other] { $hits } из { $attacks } в цель
    }
summary-victories = { $count } { $count ->
        [one] победа
        [few] победы
       *[other] побед
    } ({ $names }{ $more ->
        [0] {""}
       *[other] {" "}и ещё { $more }
    })
summary-rescues = { $count } { $count ->
        [one] спасение
        [few] спасения
       *[other] спасений
    }
summary-wounds = { $count } { $count ->
        [one] ранение
        [few] ранения
       *[other] ранений
    }

## Удача

summary-verdict = { $luck ->
        [great] 🍀 Очень везло
        [good] 🍀 Везло
       *[even] 🎲 Удача средняя
        [bad] 🌧️ Не везло
        [awful] 🌧️ Страшно не везло
    }
summary-luck-odds = -# { $verdict }: { $figures }.
summary-luck-dealt = попаданий { $hits } при ожидаемых { $odds }
summary-luck-taken = пропущено { $hits } при ожидаемых { $odds }
summary-luck-dice = -# { $verdict }: на кубиках в среднем { $average } при ожидаемых { $usual }.

## Кнопки

button-debrief = Дела и удача
button-log = Журнал и повтор
button-seeds = Зёрна
button-more-seeds = Следующие раунды
summary-field-seeds = -# Зёрна раундов, сыгранных после победы, тоже открыты.
summary-seeds = **Зёрна кубиков**
summary-seed =
    Раунд { $round }{ $undone ->
        [1] , отменён
       *[0] {""}
    }: `{ $seed }`
    -# 🔒 { $hash }
summary-seeds-check = Под каждым зерном — его SHA-256, объявленный ещё до первой заявки.{ $duel ->
        [1] {""}
       *[0] {" "}`/бой проверить` пересчитает все кубики.
    }

## Кнопка «Броски»

rolls-own = **Ваши атаки**
rolls-suffered = **Что выпало вам**
rolls-others = **Остальные**
rolls-routine = **Без бросков**
rolls-why = -# ↳ { $why }
rolls-veiled = -# Числа некоторых бойцов мастер скрывает, поэтому их часть броска не показана.

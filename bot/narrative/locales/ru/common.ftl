### Общее для всех игр.

as-is = { $text }
detail = -# { $text }
words-nothing = ничего не делать
kind-enemy = противник

## Отказы

bad-field = **{ $field }**: { $cause ->
        [missing] это поле обязательно.
        [unknown] такого поля нет.
        [small] { $value } — слишком мало, нужно не меньше { $limit }.
        [large] { $value } — слишком много, можно не больше { $limit }.
        [empty] значение не может быть пустым.
        [long] слишком длинно, предел — { $limit }.
        [choice] «{ $value }» не подходит. Варианты: { $limit }.
        [whole] «{ $value }» — не целое число.
        [number] «{ $value }» — не число.
        [switch] нужно true или false, а не «{ $value }».
        [text] здесь нужен текст, а не { $value }.
        [list] здесь нужен список, а не «{ $value }».
        [table] здесь нужна таблица полей, а не «{ $value }».
       *[other] значение «{ $value }» сюда не подходит.
    }
too-many-fighters = Мест нет: участников в бою может быть не больше { $limit }.
name-taken = Имя { $name } в этом бою уже занято или неотличимо от занятого.
name-fits-several = Под «{ $name }» подходят несколько имён: { $names }. Напишите имя полнее.
not-in-catalog = В каталоге нет записи «{ $name }» ({ $kind }).{ $known_count ->
        [0] {""}
       *[other] {" "}Есть: { $known }.
    }

## Заявки

brief-targets = **Цели**
brief-no-targets = Противника не видно.
brief-target = `{ $number }` { $state }{ $more ->
        [0] {""}
       *[other] {" "}· { $details }
    }
risk-friendly-fire = ⚠️ { $target } — на вашей стороне.

## Сводка

speech = > **{ $who }:** «{ $text }»
free-action = > 🎭 **{ $who }:** { $text }
aside = > 🔒 **{ $who }** — мастеру: { $text }
report-heading = ### Раунд { $number }
report-heading-titled = ### Раунд { $number }. { $title }
report-side = **{ $side }**
report-no-rolls = Открытых бросков в этом раунде не было.
report-and = { $first } и { $last }
report-name = { $case ->
        [gen] { $who_gen }
        [dat] { $who_dat }
        [acc] { $who_acc }
        [ins] { $who_ins }
       *[pre] { $who_pre }
    }
report-ending-won = 🏁 **Бой окончен. Побеждает сторона «{ $side }».** { $count ->
        [0] Победа досталась дорого.
        [1] В строю остаётся { $names }.
       *[other] В строю остаются { $names }.
    }
report-ending-unseen = 🏁 **Бой окончен.**
report-ending-nobody = 🏁 **Бой окончен. Праздновать победу некому.**
report-ending-stopped = 🏁 **Мастер завершает бой.**
revealed = Из укрытия появляется { $who }.
state-veiled = ⚪ { $who }

## Свободные действия

question-free-action = 🎭 { $who }, у всех на виду: { $text }
question-aside = 🔒 { $who }, только для вас: { $text }
answer-works = Получается
answer-fails = Не выходит
judged-works = 🎭 { $who }: «{ $text }». **Получается.**
judged-fails = 🎭 { $who }: «{ $text }». **Не выходит.**

## Вопросы о заявке. Каждый говорит, что осталось неясным, и показывает образец.

ask-enemy = №{ $number } { $who }
ask-too-long = Заявка слишком длинная. Предел в символах — { $limit }.
ask-too-much-prose = Реплики, свободные действия и записки мастеру слишком длинные. Общий предел в символах — { $limit }.

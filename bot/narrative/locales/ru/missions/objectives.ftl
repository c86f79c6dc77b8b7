## An objective in words

objective-line =
    { $state ->
        [met] ✅
        [failed] ❌
       *[open] 🎯
    } { $side } — { $goal }{ $detailed ->
        [0] { "" }
       *[1] { " " }({ $details })
    }
objective-goal-destroy =
    { $count ->
        [0] уничтожить: { $targets }
       *[other] уничтожить { $count } из списка: { $targets }
    }
objective-goal-protect = сберечь: { $targets }
objective-goal-survive =
    продержаться { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
objective-goal-escape =
    уйти с поля боя{ $placed ->
        [0] { "" }
       *[1] { " " }через точку «{ $place }»
    }{ $named ->
        [0] { "" }
       *[1] : { $targets }
    }
objective-goal-reach =
    добраться до точки «{ $place }»{ $named ->
        [0] { "" }
       *[1] : { $targets }
    }
objective-goal-task =
    { $name }{ $placed ->
        [0] { "" }
       *[1] , в точке «{ $place }»
    }
objective-unseen = кто-то, кого пока не видно
objective-progress = { $done } из { $needed }
objective-deadline = до конца раунда { $round }
objective-optional = необязательно
objective-hidden = секретно

## What became of it

objective-set = 🎯 Новая цель стороны «{ $side }» — { $goal }.
objective-now-met = ✅ Сторона «{ $side }» достигла цели — { $goal }.
objective-now-failed = ❌ Сторона «{ $side }» не достигла цели — { $goal }.
objective-now-open = 🎯 Цель стороны «{ $side }» снова в силе — { $goal }.
objective-withdrawn = Цель стороны «{ $side }» снята — { $goal }.

## Tasks

task-unknown = У вашей стороны нет открытой задачи «{ $name }».
task-twice = Задачу «{ $name }» можно выполнять раз за раунд.
task-hint =
    -# 📌 Для задачи «{ $name }» напишите в заявке «{ $word }»{ $cost ->
        [0] .
       *[other] . Цена: { $cost }.
    }
task-words = { $name }
task-ask-cost = Задача «{ $name }» стоит ровно { $cost }. Напишите её без числа.
no-tasks = В этой игре нет задач. Дайте стороне цель другого вида.
no-leaving = В этой игре нет приказа покинуть поле боя.
task-pick =
    { $declared ->
        [1] Отменить: { $name }
       *[0] 🎯 { $name }
    }

## The ending

ending-objectives-met = 🏁 **Бой окончен. Побеждает сторона «{ $side }»:** задание выполнено.
ending-objectives-denied = 🏁 **Бой окончен. Побеждает сторона «{ $side }»:** другая сторона не справилась с заданием.
ending-no-winner = 🏁 **Бой окончен, и победителя в нём нет.**
ending-standing = В строю: { $names }.
ending-escaped = Удалось уйти: { $names }.

## A mission that is badly written

mission-in-objective = Цель { $number }: { $cause }
mission-in-wave = Волна { $number }: { $cause }
mission-field-lacking = Цели вида «{ $kind }» нужно поле **{ $field }**.
mission-field-unused = Цели вида «{ $kind }» поле **{ $field }** ни к чему. Её поля: { $known }.
mission-unknown-side = Стороны «{ $name }» нет. Есть такие: { $known }. Сторона игроков задаётся в поле **party**.
mission-unknown-fighter = В миссии нет бойца «{ $name }». Есть такие: { $known }.
mission-unknown-place = В миссии нет места «{ $name }». Есть такие: { $known }.
mission-no-places = В этом бою нет мест, поэтому нет и места «{ $name }».
mission-unknown-objective = Она ждёт цель { $number }, а целей, которых можно ждать, всего { $count }.
mission-count-too-high = В **count** стоит { $count }, а имён в **targets** всего { $targets }.
mission-deadline-too-soon = Раундов нужно { $rounds }, а в **by_round** стоит { $deadline }.
mission-twin-objective = Точно такая цель уже есть.
mission-twin-word = «{ $word }» уже означает другую задачу этой стороны.
mission-twin-name = «{ $name }» встречается дважды.
mission-word-no-letters = В «{ $word }» нет букв: в заявке это не отличить от числа.
mission-word-is-name = «{ $word }» — имя бойца, и означать задачу оно не может.
mission-too-many-objectives = Целей в миссии может быть не больше { $limit }, считая цели из волн.
mission-no-trigger = Её ничто не вызывает. Задайте **round**, **fallen**, **losses**, **met** или **failed**.
mission-losses-lacking = К **losses_of** нужно **losses**: сколько бойцов должно пасть.
mission-first-round = Волна приходит между раундами, поэтому её **round** не меньше 2. Кто в бою с самого начала, тех впишите в **fighters**.
mission-empty-wave = Она ничего не приносит. Задайте **text**, **fighters**, **reveal** или **objectives**.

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
task-words = { $name }
task-ask-cost = Задача «{ $name }» стоит ровно { $cost }. Напишите её без числа.
no-tasks = В этой игре нет задач. Дайте стороне цель другого вида.
no-leaving = В этой игре нет приказа покинуть поле боя.
task-pick =
    { $declared ->
        [1] Отменить: { $name }
       *[0] 🎯 { $name }
    }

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
        [0] destroy { $targets }
       *[other] destroy { $count } of: { $targets }
    }
objective-goal-protect = protect { $targets }
objective-goal-survive =
    hold out for { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }
objective-goal-escape =
    get away{ $placed ->
        [0] { "" }
       *[1] { " " }by way of { $place }
    }{ $named ->
        [0] { "" }
       *[1] : { $targets }
    }
objective-goal-reach =
    reach { $place }{ $named ->
        [0] { "" }
       *[1] : { $targets }
    }
objective-goal-task =
    { $name }{ $placed ->
        [0] { "" }
       *[1] , at { $place }
    }
objective-unseen = somebody not yet seen
objective-progress = { $done } of { $needed }
objective-deadline = by the end of round { $round }
objective-optional = optional
objective-hidden = secret

## What became of it

objective-set = 🎯 A new objective for { $side } — { $goal }.
objective-now-met = ✅ Objective met by { $side } — { $goal }.
objective-now-failed = ❌ Objective failed by { $side } — { $goal }.
objective-now-open = 🎯 An objective of { $side } is open again — { $goal }.
objective-withdrawn = An objective of { $side } is withdrawn — { $goal }.

## Tasks

task-unknown = Your side has no open task “{ $name }”.
task-twice = “{ $name }” can be done once a round.
task-words = { $name }
task-ask-cost = “{ $name }” costs { $cost }, no more and no less. Write it without a number.
no-tasks = This game has no tasks. Give the side another kind of objective.
no-leaving = This game has no order to leave the field.
task-pick =
    { $declared ->
        [1] Take back: { $name }
       *[0] 🎯 { $name }
    }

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
task-hint =
    -# 📌 To work at “{ $name }”, write “{ $word }” in your order{ $cost ->
        [0] .
       *[other] . It costs { $cost }.
    }
task-words = { $name }
task-ask-cost = “{ $name }” costs { $cost }, no more and no less. Write it without a number.
no-tasks = This game has no tasks. Give the side another kind of objective.
no-leaving = This game has no order to leave the field.
task-pick =
    { $declared ->
        [1] Take back: { $name }
       *[0] 🎯 { $name }
    }

## The ending

ending-objectives-met = 🏁 **The fight is over. Victory goes to { $side }:** the mission is accomplished.
ending-objectives-denied = 🏁 **The fight is over. Victory goes to { $side }:** the other side has failed its mission.
ending-no-winner = 🏁 **The fight is over, and nobody has won it outright.**
ending-standing = Still standing: { $names }.
ending-escaped = Safely away: { $names }.

## A mission that is badly written

mission-in-objective = Objective { $number }: { $cause }
mission-in-wave = Wave { $number }: { $cause }
mission-field-lacking = A “{ $kind }” objective needs **{ $field }**.
mission-field-unused = A “{ $kind }” objective has no use for **{ $field }**. Its own fields are: { $known }.
mission-unknown-side = There is no side “{ $name }”. There are: { $known }. The side that players join is given as **party**.
mission-unknown-fighter = The mission has no fighter “{ $name }”. It has: { $known }.
mission-unknown-place = The mission has no place “{ $name }”. It has: { $known }.
mission-no-places = This fight has no places, so there is no “{ $name }”.
mission-unknown-objective = It waits for objective { $number }, and there are only { $count } that it could wait for.
mission-count-too-high = **count** is { $count }, and **targets** lists only { $targets }.
mission-deadline-too-soon = It takes { $rounds } rounds, and **by_round** is { $deadline }.
mission-twin-objective = It is the same as an earlier objective.
mission-twin-word = “{ $word }” already means another task of this side.
mission-twin-name = “{ $name }” is listed twice.
mission-word-no-letters = “{ $word }” has no letters, so an order could not tell it from a number.
mission-word-is-name = “{ $word }” is a fighter's name, so it cannot also mean a task.
mission-too-many-objectives = A mission can have { $limit } objectives, counting those of its waves.
mission-no-trigger = Nothing sets it off. Give it **round**, **fallen**, **losses**, **met** or **failed**.
mission-losses-lacking = **losses_of** needs **losses**: how many must fall.
mission-first-round = A wave comes between rounds, so its **round** is 2 or later. Whoever is there from the start goes in **fighters**.
mission-empty-wave = It brings nothing. Give it **text**, **fighters**, **reveal** or **objectives**.

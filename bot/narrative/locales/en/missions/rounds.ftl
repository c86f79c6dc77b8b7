wave-text = { $text }
wave-arrives =
    { $count ->
        [one] { $names } joins the fight.
       *[other] { $names } join the fight.
    }
task-done = { $who } works at the task: { $name }.

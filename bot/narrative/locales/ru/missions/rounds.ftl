wave-text = { $text }
wave-arrives =
    { $count ->
        [1] В бой вступает { $names }.
       *[other] В бой вступают { $names }.
    }
task-done = { $who } выполняет задачу: { $name }.

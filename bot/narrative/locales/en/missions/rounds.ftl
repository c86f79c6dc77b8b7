wave-text = { $text }
wave-arrives =
    { $count ->
        [one] { $names } joins the fight.
       *[other] { $names } join the fight.
    }

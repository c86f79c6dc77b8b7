aerial-volley = { $who } стреляет по { $target_dat } (попаданий: { $hits }).
aerial-out-of-range = { $who } стреляет, но { $target } вне досягаемости.
aerial-distance = Дистанция между { $who_ins } и { $other_ins } меняется.
aerial-distance-held = Дистанция между { $who_ins } и { $other_ins } не меняется.
aerial-shield = Щит { $who_gen } мерцает.
aerial-wound = { $who } { aerial-wounded }.
aerial-overheat = { $who } перегревает сферу.
aerial-last-breath = { $who } умирает.
aerial-escaped = { $who } выходит из боя.
aerial-last-words = **{ $who }, рация ещё работает. { $spell ->
        [1] Пара слов и одно заклинание.
       *[0] Есть время на пару слов.
    }**

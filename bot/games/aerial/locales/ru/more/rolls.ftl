### Броски, в которых назван кубик. Броски авторских кубиков — в aerial.ftl: так они записаны в прошлых боях.

aerial-roll-wound-die = 🩸 { $who }: { $machine ->
        [1] повреждение
       *[0] ранение
    }, д{ $die } { aerial-roll-wound-sum }
aerial-roll-overheat-die = 🔥 { $who }: д{ $die } { aerial-roll-overheat-sum }
aerial-roll-shield-die = 🛡️ { $who }: щит { $start }{ $energy ->
        [0] {""}
       *[other] {" "}+ { $energy }д{ $die } `{ $faces }`
    }{ aerial-roll-shield-sum }
aerial-roll-shot = 🎯 { $who } → { $target }{ $spell }: д{ $die } `{ $face }`{ $hover ->
        [0] {""}
       *[other] {" "}+ { $hover } парение
    }{ $evade ->
        [0] {""}
       *[other] {" "}− { $evade } уклонение
    }{ $range ->
        [0] {""}
       *[other] {" "}− { $range } дистанция
    }{ $range_bonus ->
        [0] {""}
       *[other] {" "}+ { $range_bonus } дистанция
    }{ $bonus ->
        [0] {""}
       *[other] {" "}+ { $bonus } заклинания
    }{ $penalty ->
        [0] {""}
       *[other] {" "}− { $penalty } заклинания
    } = { $total } { $hit ->
        [0] < защита { $defence }, промах
       *[other] ≥ защита { $defence }, попадание: { $dice ->
            [0] простой выстрел,
           *[other] { $dice }д{ $sides } `{ $faces }`{ aerial-plus-flat } =
        } **урон { $damage }**
    }
aerial-roll-shot-on-veiled = 🎯 { $who } → { $target }{ $spell }: д{ $die } `{ $face }`, с поправками { $total }, { $hit ->
        [0] промах
       *[other] попадание: { $dice ->
            [0] простой выстрел,
           *[other] `{ $faces }`{ aerial-plus-flat } =
        } **урон { $damage }**
    }
aerial-roll-shot-by-veiled = 🎯 { $who } → { $target }{ $spell }: { $hit ->
        [0] промах
       *[other] попадание, **урон { $damage }**
    }
aerial-plus-flat = { $flat ->
        [0] {""}
       *[other] {" "}+ { $flat }
    }

## Почему выстрел не попал

aerial-miss = { $possible ->
        [0] Нужно было { $needed } — столько на кубике нет.
       *[1] Нужно было от { $needed } ({ $chance }), выпало { $face }.
    } { $cause }
aerial-miss-decided = { $causes_count ->
        [1] Всё решила одна помеха: { $causes }.
       *[other] Попали бы, не будь любой из помех: { $causes }.
    }
aerial-miss-together = Помехи сложились: { $causes }.
aerial-miss-die = Так не попасть и в неподвижную цель.
aerial-miss-evade = собственное уклонение (−{ $points })
aerial-miss-range = дистанция (−{ $points })
aerial-miss-penalty = заклинания (−{ $points })
aerial-miss-guard = усиленная защита цели (+{ $points })
aerial-miss-on-veiled = Защита цели была выше { $total }. { $enough ->
        [1] По неподвижной хватило бы { $base }: цель спасло уклонение или заклинание.
       *[0] Даже по неподвижной нужно { $base }.
    }

### Rolls that name their die. Those of the author's dice are in aerial.ftl, as stored fights hold them.

aerial-roll-wound-die = 🩸 { $who }: wound d{ $die } { aerial-roll-wound-sum }
aerial-roll-overheat-die = 🔥 { $who }: overheat d{ $die } { aerial-roll-overheat-sum }
aerial-roll-shield-die = 🛡️ { $who }: shield { $start }{ $energy ->
        [0] {""}
       *[other] {" "}+ { $energy }d{ $die } `{ $faces }`
    }{ aerial-roll-shield-sum }
aerial-roll-shot = 🎯 { $who } → { $target }{ $spell }: d{ $die } `{ $face }`{ $hover ->
        [0] {""}
       *[other] {" "}+ { $hover } hover
    }{ $evade ->
        [0] {""}
       *[other] {" "}− { $evade } evading
    }{ $range ->
        [0] {""}
       *[other] {" "}− { $range } range
    }{ $range_bonus ->
        [0] {""}
       *[other] {" "}+ { $range_bonus } range
    }{ $bonus ->
        [0] {""}
       *[other] {" "}+ { $bonus } spells
    }{ $penalty ->
        [0] {""}
       *[other] {" "}− { $penalty } spells
    } = { $total } { $hit ->
        [0] < defence { $defence }, miss
       *[other] ≥ defence { $defence }, hit: { $dice ->
            [0] plain shot,
           *[other] { $dice }d{ $sides } `{ $faces }`{ aerial-plus-flat } =
        } **{ $damage } damage**
    }
aerial-roll-shot-on-veiled = 🎯 { $who } → { $target }{ $spell }: d{ $die } `{ $face }`, { $total } with modifiers, { $hit ->
        [0] miss
       *[other] hit: { $dice ->
            [0] plain shot,
           *[other] `{ $faces }`{ aerial-plus-flat } =
        } **{ $damage } damage**
    }
aerial-roll-shot-by-veiled = 🎯 { $who } → { $target }{ $spell }: { $hit ->
        [0] miss
       *[other] hit, **{ $damage } damage**
    }
aerial-plus-flat = { $flat ->
        [0] {""}
       *[other] {" "}+ { $flat }
    }

## Why a shot missed

aerial-miss = { $possible ->
        [0] It needed { $needed }, more than the die has.
       *[1] It needed { $needed } or more ({ $chance }) and rolled { $face }.
    } { $cause }
aerial-miss-decided = { $causes_count ->
        [1] It would have hit but for { $causes }.
       *[other] It would have hit without any one of these: { $causes }.
    }
aerial-miss-together = These added up: { $causes }.
aerial-miss-die = That would miss even a still target.
aerial-miss-evade = the shooter's own evading (−{ $points })
aerial-miss-range = the range (−{ $points })
aerial-miss-penalty = spells (−{ $points })
aerial-miss-guard = the target's raised defence (+{ $points })
aerial-miss-on-veiled = The target's defence was above { $total }. { $enough ->
        [1] A still target needs only { $base }: evading or a spell made the difference.
       *[0] Even a still target needs { $base }.
    }

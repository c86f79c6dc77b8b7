### Special spells in orders: a cast in words, questions about one, the form and the catalogue.

aerial-cast-aim = {" "}{ $helps ->
        [1] for
       *[0] at
    } { $names }
aerial-cast-target = { $target }
aerial-cast-targets = { $first } and { $others }

aerial-ask-spell-energy = How much energy goes into { $spell }? Put { $least } or more after its name: `{ $spell } { $least }`.
aerial-ask-ally = Whom is { $spell } for: { $allies }? Put the name after the spell's.
aerial-illegal-no-ally = There is nobody to cast { $spell } on: { $falling ->
        [1] no ally within its reach has just begun to fall.
       *[0] you have no ally in the fight.
    }

aerial-does-pierce = past the shield
aerial-does-catch = saves them from the fall, but you cannot attack that round
aerial-does-last = for { $rounds } rounds{ $exposes ->
        [1] {" "}(your own loss is for one)
       *[0] {""}
    }
aerial-takes-targets = { $most ->
        [1] { $whom ->
            [ally] on an ally
           *[foe] on an enemy
        }
       *[other] on up to { $most } { $whom ->
            [ally] allies
           *[foe] enemies
        } at once
    }
aerial-takes-range = { $range ->
        [melee] in melee only
       *[normal] no further than normal range
    }
aerial-read-beyond = ⚠️ { $target } is too far for it now. It is lost on them unless this round's moves end { $range ->
        [melee] in melee.
        [normal] at normal range or closer.
       *[long] within range.
    }
aerial-read-far = -# { $target } is now at long range: { $long_range } to hit.

aerial-pick-also = { $spell }: add { $target }
aerial-pick-also-detail = Up to { $most } targets for the same energy

aerial-spell-entry = Energy { $variable ->
        [1] X, from { $cost }
       *[0] { $cost }
    }: { $summary }.
aerial-spell-entry-order = In an order: `{ $cast }{ $whom ->
        [ally] {" "}for Anna
        [foe] {" "}at Hans
       *[nobody] {""}
    }`.
aerial-spell-entry-words = It also goes by: { $words }.

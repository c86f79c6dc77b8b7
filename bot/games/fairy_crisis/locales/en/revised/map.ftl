### The map, and the words for state and effects.

fc-map-body = { $who }’s body

## Catalogue entries

fc-entry-magic = { $cost }{ $effects_count ->
        [0] {""}
       *[other] {" "}→ { $effects }
    }
fc-entry-range = range { $amount } m
fc-entry-elements = Elements: { $elements }.
fc-entry-no-range = It has no range: the target must be within reach.
fc-entry-criticals = Critical table: { $table }.
fc-entry-durability = durability { $amount }
fc-entry-melee = Weight { $weight }. The damage is for Might { $might }.
fc-entry-innate = A part of the body: it cannot be dropped or taken.
fc-entry-count = Comes as ×{ $amount }.
fc-entry-concealment = Concealment { $amount }, set against Perception.
fc-entry-kind-melee = Melee weapon
fc-entry-kind-ranged = Ranged weapon
fc-entry-kind-grenade = Grenade
fc-entry-kind-mine = Mine
fc-entry-kind-armour = Armour
fc-entry-kind-shield = Shield
fc-entry-kind-device = Device
fc-entry-kind-plot = Plot item

## Effects

fc-does-change = { $name } { $up ->
        [1] +
       *[0] −
    }{ $amount }
fc-does-bind = holds the target in place
fc-does-reveal = reveals what is hidden { $everywhere ->
        [1] at every place in range
       *[0] at one place
    }

## State

fc-where-onward = { $road } → { $place }
fc-mark-sneaking = sneaking
fc-mark-held = held
fc-mark-held-by = held by { $who }
fc-line-plot = 📜 **{ $item }**
fc-brief-bound-for = → { $place }
fc-brief-also = `{ $number }`{"\u00A0"}{ $who }
fc-brief-found = 🔎 On { $who }: { $items }
fc-brief-sustained = 🔆 **{ $item }**{ $details_count ->
        [0] {""}
       *[other] : { $details }
    }
fc-brief-ward = soaks { $amount }
fc-brief-upkeep = upkeep { $amount }
fc-mark-bound = bound
fc-condition-hold = ✨ { $item }{ $changes_count ->
        [0] {""}
       *[other] {" "}({ $changes })
    }
fc-scene-spell = ✨ **{ $item }**{ $at }

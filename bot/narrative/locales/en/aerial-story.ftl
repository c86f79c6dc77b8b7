aerial-volley = { $who } fires at { $target } (hits: { $hits }).
aerial-out-of-range = { $who } fires, but { $target } is out of range.
aerial-distance = The distance between { $who } and { $other } changes.
aerial-distance-held = The distance between { $who } and { $other } holds.
aerial-shield = The shield around { $who } flickers.
aerial-wound = { $who } is hit.
aerial-overheat = { $who } overheats the orb.
aerial-last-breath = { $who } dies.
aerial-escaped = { $who } escapes.
aerial-last-words = **{ $who }, the radio still works. { $spell ->
        [1] A few words and one spell.
       *[0] Any last words?
    }**

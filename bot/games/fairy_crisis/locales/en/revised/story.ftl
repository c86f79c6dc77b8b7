### The story: routes, scouting, overwatch and things changing hands. Names come with their articles.

## Predicates

fc-told-passes = passes { $places }
    .b = leaves { $places } behind
fc-told-sneaks = creeps { $arrived ->
        [1] up to
       *[0] towards
    } { $place }
    .b = steals { $arrived ->
        [1] up to
       *[0] on towards
    } { $place }
fc-told-looks = looks around
    .b = studies the ground ahead
    .c = takes a careful look round
fc-told-watches = waits for movement{ $place }, weapon ready
    .b = watches for a target{ $place }
    .c = lies in wait for anybody{ $place }
fc-told-shifts-fire = switches targets
    .b = picks a new target
fc-told-casts-at-place = { $spell ->
        [1] casts
       *[0] points the
    } { $item } at { $place }
    .b = turns the { $item }{ $spell ->
        [1] {" "}spell
       *[0] {""}
    } on { $place }
fc-told-searches = searches { $target }
    .b = quickly goes through { $target }’s things
fc-told-takes = takes { $items }{ $named ->
        [1] {""}
       *[0] {" "}from { $target }
    }
    .b = { $named ->
        [1] comes away with
       *[0] relieves { $target } of
    } { $items }
fc-told-takes-nothing = does not find what was wanted{ $named ->
        [1] {""}
       *[0] {" "}on { $target }
    }
fc-told-gives = holds out { $item } to { $target }
    .b = hands { $item } to { $target }
fc-told-tosses = tosses { $item } to { $target }
    .b = throws { $item } across to { $target }
fc-told-not-kept = , but it falls to the ground
fc-told-disarms = disarms { $item }{ $place }
    .b = carefully makes { $item }{ $place } safe

## Whole sentences

fc-together-sneaks = { $names } creep { $arrived ->
        [1] up to
       *[other] towards
    } { $place }
fc-together-looks = { $names } look around
    .b = { $names } study the ground ahead
fc-together-watches = { $names } wait for movement{ $place }, weapons ready
    .b = { $names } watch for a target{ $place }
fc-told-finds-mine = 🔎 { $who } spots { $item }{ $place }. The whole squad now knows of it.
fc-told-finds-things = 🔎 { $who } sees { $items } on the ground nearby.
fc-told-finds = 🎒 { $who } finds { $items } on { $target }.
fc-told-avoids = { $who } steps round the mines at { $places }.
fc-told-disarm-fails = { $who } cannot disarm { $item }{ $place }. It is still live.
fc-told-mine-revealed = Magic lights up { $item }{ $place }.

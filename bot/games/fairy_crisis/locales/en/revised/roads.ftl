## Routes

fc-passes = { $who }’s way leads past { $places }.
    .b = Behind { $who } now: { $places }.
fc-sneaks = { $arrived ->
        [1] { $who } creeps up to { $place }.
       *[0] { $who } creeps towards { $place }.
    }
    .b = { $arrived ->
        [1] Keeping low, { $who } reaches { $place }.
       *[0] Keeping low, { $who } makes for { $place }.
    }
fc-illegal-cannot-leave = Something holds you where you are. Get free first.
fc-illegal-long-route = A route passes at most { $limit } places. Name fewer on the way.
fc-illegal-earlier-rulings = This fight began under earlier rulings, which have no routes or scouting. A new fight will have them.

## Scouting

fc-looks = { $who } looks around.
    .b = { $who } studies the ground ahead.
    .c = { $who } takes a careful look round.
fc-finds-mine = 🔎 { $who } finds something hidden at { $place }: { $item }. The whole squad now knows of it.
fc-finds-foe = 🔎 { $who } picks out { $target } and warns the others.
fc-finds-nothing = 🔎 { $who } notices nothing suspicious.
fc-finds-things = 🔎 { $who } sees on the ground nearby: { $items }.
fc-avoids = { $who } steps round the mines at { $places }.
fc-disarms = { $who } disarms the { $item } at { $place }.
    .b = { $who } works at the { $item } at { $place } until it is harmless.
fc-disarm-fails = { $who } cannot disarm the { $item } at { $place }. It is still live.
fc-disarm-slips = { $who } bends over a mine, and a finger slips.
fc-disarm-late = { $who } finds nothing left to disarm.
fc-roll-scouting = 🔎 { $who }, { $verb ->
        [look] looking around
       *[disarm] disarming
    }: `{ $faces }`/3 + { $modifier } = { $total }
fc-roll-scouting-against = 🔒 Against { $who }: `{ $faces }`/3 = { $total }, plus { $verb ->
        [look] the concealment of whatever is hidden
       *[disarm] the disarming difficulty
    }
fc-roll-disarm-luck = 🍀 { $who }: Luck, d100 `{ $face }`, { $bad ->
        [1] **the mine goes off**
       *[0] the mine stays quiet
    }
fc-illegal-no-known-mine = You know of no mine within reach. It must be at your place or the next one along the road, within { $range } m. Look around, or come closer.
fc-illegal-avoid-still = Mines are avoided on the move. Say where you are going too.
fc-illegal-scouts-once = { $verb ->
        [look] You can look around
        [disarm] You can disarm a mine
       *[avoid] You need to declare avoiding mines
    } only once a round.

## The GM's mines and plot items

fc-gm-mine-side = 🔒 { $state ->
        [own] The mine at { $place } belongs to “{ $side }”: that side knows of it and does not set it off.
        [empty] The mine at { $place } belongs to “{ $side }”. Nobody is on that side yet, so for now anybody sets it off.
        [unclaimed] You have no enemies in the fight yet, so the mine at { $place } belongs to “{ $side }”, the side that they will join by default.
       *[nobody] The mine at { $place } is nobody's: anybody sets it off, your fighters too.
    }
fc-gm-whose-mine = Your fighters are on several sides: { $sides }. Say whose mine it is with `side`, or `none` for nobody's.
fc-gm-side-no-mine = Only a mine has a side. Leave `side` out, or lay a mine here.
fc-gm-bad-side = A side's name holds at most { $limit } characters.
fc-gm-plot-item = 🔒 “{ $item }” is a plot item: it can be carried and handed over, and has no numbers.
fc-gm-near-item = The catalogue has no “{ $name }”. Did you mean “{ $item }”? Nothing was left. For a plot item of just that name, put the name in quotes.
fc-gm-bad-thing = An item's name needs a letter, and holds at most { $limit } characters.
option-gm-place-side = Whose mine it is: by default your fighters'. none: nobody's

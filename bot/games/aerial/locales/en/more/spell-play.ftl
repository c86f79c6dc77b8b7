### Special spells in play: refusals, the story and the state.

aerial-illegal-too-little = { $spell } takes at least { $least } energy.
aerial-illegal-many-targets = { $spell } takes { $most ->
        [1] one target.
       *[other] up to { $most } targets, each named once.
    }
aerial-illegal-wrong-target = { $spell } cannot be cast on { $target }: it is for { $wanted ->
        [ally] an ally
        [foe] an enemy
       *[falling] an ally who has just begun to fall
    }.
aerial-illegal-too-far = { $target } is falling too far away for { $spell } to reach.
aerial-illegal-hands-full = { $spell } takes both hands: you cannot attack in the same round, even with the plain shot.

aerial-casts-on-ally = { $who } casts { $spell } on { $target }.
    .b = { $who } spares some power for { $target }: { $spell }.
aerial-covers = { $who } cuts in front of { $target } to draw the fire.
    .b = { $who } screens { $target }, and is left wide open.
aerial-out-of-reach = { $who } tries { $spell }, but { $target } is too far away.
aerial-catches = { $who } dives after { $target } and makes the catch just short of the ground.
    .b = { $who } plunges down and snatches { $target } out of the fall.
aerial-awaits-catch = An ally has one round to catch { $who }. If nobody does, the GM says how the fall ends.
aerial-thrusts = lunges at { $target } ({ $spells })
    .b = strikes at { $target } hand to hand ({ $spells })
aerial-thrust-lands = , and connects.
    .b = , and there is no getting out of the way.
aerial-thrust-misses = , but strikes only air.
    .b = . The blow falls a hand's breadth short.
aerial-shield-bypassed = The blow goes straight through { $named ->
        [1] { $who }'s shield
       *[0] the shield
    }
aerial-roll-pierced = 🗡️ { $who }: **{ $damage } damage** goes past the shield

aerial-enchantment = { $spell }: { $effects }, { $rounds ->
        [1] last round
       *[other] { $rounds } more rounds
    }
aerial-enchantment-hit = { $modifier } to attacks
aerial-enchantment-defence = { $modifier } defence
aerial-brief-enchantment = ⏳ { $enchantment }.
aerial-brief-catch = 🪂 **{ $target } is falling.** This round is your one chance: `{ $spell } { $target }`, with no attacks.
aerial-brief-max-evasion = 🌀 A heavy orb: evasion above { $most } adds no defence.
aerial-orb-heavy = { $orb }, evasion up to { $most }

field-max_evasion = evasion limit
field-enchantments = spells in effect

doubt-aerial-only-helps-foe = it only helps the enemy on whom it is cast.
doubt-aerial-only-hinders-ally = it only hinders the ally on whom it is cast.

### Special spells in play: refusals and the state.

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

### Exact odds: /odds, its button, and `sealed-orders odds`.

command-odds = The exact odds of an order, for your eyes only
option-odds-order = An order to try, which is not sealed. Without it, your sealed order
option-odds = Whether players may ask for the odds of their orders
setting-odds = Players may ask for odds: { $state }
button-odds = Odds

## Numbers

odds-decimal = { $minus ->
        [1] −
       *[0] {""}
    }{ $whole }{ $part ->
        [none] {""}
       *[other] {"."}{ $part }
    }
odds-percent = { $bound ->
        [under] <
        [over] >
       *[about] {""}
    }{ $number }%
odds-range = { $low } to { $high }

## Refusals

odds-off = The GM has switched odds off in this campaign.
odds-which = Whose odds? Start with the name, as in `/odds` “{ $name }: …”, or give the name alone for the sealed order. You play: { $names }.
odds-too-large = That is too many dice to work out exactly: it would take more than { $limit } steps. Try fewer or smaller attacks.
odds-fc-entangled = These odds cannot be worked out: what { $who } does to defend or heal depends on whether a weapon jams or breaks first.
odds-sparring-refused =
    { $cause }
    -# You are in no fight, so this is a training duel against { $foe }.
odds-no-round = the first step must be a round, with `orders`.
odds-one-side = there is no round to play: fewer than two sides are in the fight.
odds-pins-ignored = pinned dice are ignored: these are the chances before any die is thrown.

## Any game

odds-heading = 🎲 **{ $heading }**
odds-order = > { $order }
odds-not-sealed = -# This order is not sealed.
odds-no-order = -# You have no order yet, so this is the fallback. Give `/odds` any order to try it.
odds-more-targets = -# Targets not shown: { $count }.
odds-name-own = Anna
odds-name-foe = Hans

## Aerial combat

odds-sparring-aerial = A duel on training orbs
odds-hint-aerial = -# Try your own order: `/odds` “hover, attack { $foe } 2, shield 2”.
odds-aerial-if = **If { $names } { $names_count ->
        [1] { $evading ->
            [1] evades
           *[0] hovers
        }
       *[other] { $evading ->
            [1] evade
           *[0] hover
        }
    }**
odds-aerial-plan = -# { $who }: { $order }
odds-aerial-fire = { $count ->
        [0] a plain shot at you
        [1] attack { $energy } at you
       *[other] { $count } attacks at you, { $energy } energy in all
    }
odds-aerial-dealt = 🎯 At { $target }: { $hit } to hit, average damage { $damage }. { $harm }
odds-aerial-risked = 💥 At you: { $hit } to hit, average damage { $damage }. { $harm }
odds-aerial-harm = Wound **{ $wound }**, mortal or worse **{ $grave }**
odds-aerial-unharmed = No wound
odds-aerial-dying = Dying already
odds-aerial-shield = 🛡️ Your shield ends at { $shield } of { $cap } on average
odds-aerial-distance = ↔️ { $who }: { $moved ->
        [1] now
       *[0] still
    } { $distance }
odds-aerial-escape = 💨 You escape: **{ $chance }**
odds-aerial-heat = 🔥 **Overheat { $heat }:** it carries over { $carried }, hampers next round { $hampered }, breaks the orb **{ $broken }**
odds-aerial-assumed = -# { $who }: the numbers are veiled, so I assume Throughput { $throughput }, Ceiling { $ceiling }, shield { $shield }.
odds-aerial-basis = -# Nobody else's fire is counted, and nobody's real order is used.

## Fairy Crisis

odds-sparring-fairy-crisis = Trooper against trooper
odds-hint-fairy-crisis = -# Try your own order: `/odds` “aim, shoot { $foe }”. Or an opposed roll by its modifiers: “60 vs 50”.
odds-fc-if = { $defending ->
        [1] **If they defend with all their AP**
       *[0] **If they do not defend**
    }
odds-fc-dealt = 🎯 At { $target }: { $parts }
odds-fc-hit = **{ $chance }** to hit
odds-fc-damage = average damage taken { $damage }
odds-fc-critical = a critical { $chance }
odds-fc-down = put down **{ $chance }**
odds-fc-jam = 🔧 A shot jams your weapon: { $chance }
odds-fc-gear = 🍀 A lucky hit on their gear: up to { $chance } an attack
odds-fc-wide = 💨 A throw with no aim falls wide: { $chance }
odds-fc-risked = 🛡️ You can meet { $count ->
        [1] one attack
       *[other] { $count } attacks
    }. From { $who }, a blow then lands **{ $blow }**, a shot **{ $shot }**, before aim and weapon weight
odds-fc-open = 💥 { $count ->
        [0] You keep no AP for defence: any
       *[other] Any further
    } { $covered ->
        [1] blow lands, and a shot gets past your cover **{ $shot }**
       *[0] attack lands without a roll
    }
odds-fc-assumed = -# { $who }: the numbers are veiled, so I assume Mobility { $mobility }, Perception { $perception }, { $ap } AP, body { $body }, aura { $aura }, no armour or wards{ $travelling ->
        [1] , and half the road still to go.
       *[0] {"."}
    }
odds-fc-basis = -# Interrupts, mines and burning fuses are not counted, and nobody's real order is used.
odds-fc-opposed =
    🎲 **An opposed roll: { $attack } against { $defence }**
    The attacker wins: **{ $won }**
    The defender wins: **{ $held }**, counting ties ({ $tied })

## The command line

odds-line = { $what }: { $chances }
odds-share = { $outcome } ({ $chance })
odds-mean = { $mean } on average, from { $low } to { $high }
odds-attempt = { $label } at { $target }
odds-attempt-hit = hit
odds-attempt-dodge = dodged
odds-attempt-parry = parried
odds-attempt-cover = stopped by cover
odds-attempt-jam = jammed
odds-attempt-lost = not made
odds-attempt-gear = hits gear too
odds-attempt-wide = wide
odds-of-hits = Hits taken
odds-of-damage = Damage taken
odds-of-shield = Shield left
odds-of-wound = Wound
odds-of-overheat = Overheat
odds-of-heat = Heat carried
odds-of-effect = Effect next round
odds-of-status = Status
odds-of-body_hp = Body HP
odds-of-aura_hp = Aura HP
odds-of-aura_critical = Critical aura damage
odds-of-criticals = Criticals rolled
odds-of-worst_critical = Worst critical
odds-is-nothing = no harm
odds-is-carried = heat carried
odds-is-glitch = a spell fails
odds-is-broken = the orb breaks
odds-is-shock = shock
odds-is-injury = injury
odds-is-death = death

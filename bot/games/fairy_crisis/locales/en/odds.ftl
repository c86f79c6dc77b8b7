### Exact odds.

odds-fc-entangled = These odds cannot be worked out: what { $who } does to defend or heal depends on whether a weapon jams or breaks first.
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
odds-fc-joint-basis = -# Only these orders count. Interrupts, mines and burning fuses are left out.
odds-fc-opposed =
    🎲 **An opposed roll: { $attack } against { $defence }**
    The attacker wins: **{ $won }**
    The defender wins: **{ $held }**, counting ties ({ $tied })
odds-attempt-dodge = dodged
odds-attempt-parry = parried
odds-attempt-cover = stopped by cover
odds-attempt-jam = jammed
odds-attempt-lost = not made
odds-attempt-gear = hits gear too
odds-attempt-wide = wide
odds-of-body_hp = Body HP
odds-of-aura_hp = Aura HP
odds-of-aura_critical = Critical aura damage
odds-of-criticals = Criticals rolled
odds-of-worst_critical = Worst critical
odds-is-shock = shock
odds-is-injury = injury
odds-is-death = death

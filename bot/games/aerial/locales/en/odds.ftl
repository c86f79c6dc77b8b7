### Exact odds.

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
odds-of-shield = Shield left
odds-of-wound = Wound
odds-of-overheat = Overheat
odds-of-heat = Heat carried
odds-of-effect = Effect next round
odds-is-carried = heat carried
odds-is-glitch = a spell fails
odds-is-broken = the orb breaks

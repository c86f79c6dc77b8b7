### Aerial combat: everything but the story and the rule pages.

system-aerial = Aerial mage combat
aerial-example = evade 2, shield 2, attack { $target } 2

## Terms

aerial-spell-flight = flight
aerial-spell-shield = shield
aerial-spell-artillery = artillery
aerial-distance-melee = melee range
aerial-distance-normal = normal range
aerial-distance-long = long range
aerial-distance-out = out of range
aerial-effect-throughput_down = Throughput is down by 1
aerial-effect-flight_out = the flight spell is out, so you can only hover, for 1 energy and with no bonus
aerial-effect-shield_out = the shield spell is out, so the shield cannot be repaired
aerial-effect-artillery_out = the artillery spell is out, so your only attack is the plain shot
aerial-effect-hover_only = the orb casts no spells, so you can only hover and fire the plain shot
aerial-row-nothing = no harm done
aerial-row-carried = the heat carries into next round
aerial-row-throughput_down = Throughput −1 next round
aerial-row-glitch = one of the spells used fails for a round
aerial-row-hover_only = hover only next round, no spells
aerial-row-broken = the orb breaks and the mage falls

## State

aerial-wounded = wounded
aerial-killed = killed
aerial-state-active = { $light } { $who } { $bar } { $shield }/{ $cap }
aerial-state-rough = { $light } { $who }: shield { $level ->
        [3] whole
        [2] worn
        [1] weak
       *[0] down
    }
aerial-state-unshielded = { $light } { $who }: no shield
aerial-state-dying = 🩸 { $who }: mortally { aerial-wounded }
aerial-state-dead = 💀 { $who }: { aerial-killed }
aerial-state-falling = 🪂 { $who }: falling
aerial-state-rescued = 🤝 { $who }: rescued
aerial-state-landed = 🪂 { $who }: on the ground, alive
aerial-state-escaped = 💨 { $who }: escaped
aerial-state-left = 🚪 { $who }: left the fight
aerial-condition-serious = seriously { aerial-wounded }
aerial-condition-broken = orb broken
aerial-condition-heat = heat { $heat }
aerial-condition-throughput_down = Throughput −1
aerial-condition-flight_out = flight spell out
aerial-condition-shield_out = shield spell out
aerial-condition-artillery_out = artillery spell out
aerial-condition-hover_only = can only hover
aerial-condition-distance = { $distance } ({ $others })

## Briefing

aerial-brief-limits = ⚡ Up to **{ $throughput }** energy a spell (Throughput), **{ $ceiling }** a round (Ceiling).
aerial-brief-dying = { $broken ->
        [1] **This is your last round.** The orb is broken: only your words are left.
       *[0] **This is your last round:** a few words and one spell. Staying aloft is free.
    }
aerial-brief-serious = ⚠️ A serious wound: a second one is mortal. Leave the fight now and you may reach a medic.
aerial-brief-heat = 🔥 The orb still holds { $heat } heat, which counts towards this round's overheat.
aerial-brief-effect = 🔧 This round { $effect }.

## Sheet

aerial-orb = { $name }: Throughput { $throughput }, Ceiling { $ceiling }{ $modifier ->
        [none] {""}
       *[other] , overheat rolls { $modifier }
    }{ $broken ->
        [1] {" "}(broken)
       *[0] {""}
    }
aerial-orb-named = { $name }{ $broken ->
        [1] {" "}(broken)
       *[0] {""}
    }
aerial-orb-unnamed = Custom orb
aerial-sheet-orb = 🔮 { $orb }
aerial-sheet-shield = 🛡️ { $cap ->
        [0] No shield
       *[other] Shield: up to { $cap }
    }
aerial-sheet-wounds = 🩹 Wounds: { $wounds }

## An order as it can be typed

aerial-words-hover = hover
aerial-words-evade = evade { $energy }
aerial-words-approach = approach { $target } { $energy }
aerial-words-retreat = retreat { $energy }
aerial-words-shield = shield { $energy }
aerial-words-attack = { $energy ->
        [0] shoot { $target }
       *[other] attack { $target } { $energy }
    }

## Read-back

aerial-read-hover = 🕊️ **Hover** (1 energy): { $bonus ->
        [0] no bonus to attacks
       *[other] +{ $bonus } to your attacks
    }, defence { $defence }
aerial-read-evade = 🌀 **Evade { $energy }**: defence { $defence }, { $penalty ->
        [0] no penalty to your attacks
       *[other] −{ $penalty } to your attacks
    }
aerial-read-approach = ⏩ **Approach { $energy }**: towards { $target }
aerial-read-retreat = ⏪ **Retreat { $energy }**: away from every enemy
aerial-read-shield = 🛡️ **Shield { $energy }**: repairs { $energy }d{ $die }
aerial-read-attack = { $energy ->
        [0] 🎯 **Plain shot** at { $target }: { $plain } damage
       *[other] 💥 **Attack { $energy }** on { $target }: { $energy }d{ $die } damage
    }{ $distance ->
        [long] {" "}(now at long range: { $long_range } to hit)
        [out] {" "}(now out of range: lost unless the gap closes)
       *[other] {""}
    }
aerial-read-energy = ⚡ Energy **{ $energy }/{ $ceiling }**{ $left ->
        [0] {""}
       *[other] , { $left } left
    }
aerial-read-heat = 🔥 Overheat **{ $heat }**{ $carried ->
        [0] {""}
       *[other] , including { $carried } from last round
    }
aerial-risk-overheat = ⚠️ **This order overheats your orb** (overheat { $heat }). The odds at the round's end:
aerial-risk-row = `{ $percent }%` { $row }

## Form: at most 100 characters, no markup

aerial-form-evade = Hover or evade
aerial-form-attack = Add an attack
aerial-form-shield = Repair the shield
aerial-form-move = Change distance
aerial-pick-evade = { $energy ->
        [0] { $moving ->
            [0] No evasion: hold still
           *[other] No evasion
        }
       *[other] Evade { $energy }
    }
aerial-pick-evade-detail = Defence { $defence }, { $penalty ->
        [0] no penalty to your attacks
       *[other] −{ $penalty } to your attacks
    }
aerial-pick-shield = { $energy ->
        [0] No shield repair
       *[other] Shield { $energy }: repair { $energy }d{ $die }
    }
aerial-pick-undo = ↩ Remove the last attack
aerial-pick-attack = { $energy ->
        [0] Plain shot at { $target }
       *[other] Attack { $energy } on { $target } ({ $energy }d{ $die })
    }
aerial-pick-distance = Now: { $distance }
aerial-pick-stay = Keep your distance
aerial-pick-retreat = Retreat { $energy }
aerial-pick-approach = Approach { $energy }: { $target }

## Refusals

aerial-illegal-out = { $who } { $status ->
        [dead] is dead
        [falling] is falling
        [rescued] has been rescued
        [landed] is on the ground
        [escaped] has escaped
       *[left] has left the fight
    } and gives no more orders.
aerial-illegal-hover = Hovering means holding still: it cannot be combined with evading, approaching or retreating.
aerial-illegal-two-moves = One change of distance a round: approach or retreat, not both.
aerial-illegal-self = You cannot be your own target.
aerial-illegal-target = There is no target called { $name } in the fight now.
aerial-illegal-plain-shot = The plain shot is fired once, and only in a round with no other attack.
aerial-illegal-broken = Your orb is broken: no spells and no shots. You can still speak.
aerial-illegal-no-spell = { $who } has no { $spell } spell.
aerial-illegal-effect = Your orb overheated: this round { $effect }.
aerial-illegal-last-spell = A mortally wounded mage has one last spell: one attack, the shield or a manoeuvre.
aerial-illegal-overheat = That is overheat { $heat }, and the limit is { $limit }. Overheat is the energy over Throughput ({ $throughput }) in each spell, plus the total over the Ceiling ({ $ceiling }){ $carried ->
        [0] {""}
       *[other] , plus { $carried } carried from last round
    }.
aerial-unfit-dead = { $who } is { $status ->
        [dying] mortally { aerial-wounded }
       *[dead] dead
    } and cannot join a fight unless the GM changes that.
aerial-unfit-broken = { $who } has a broken orb and cannot join a fight until the GM repairs it.

## Rolls

aerial-roll-distance = ↔️ { $who } { $move ->
        [approach] approaches
       *[retreat] retreats from
    } { $other }: energy { $energy } { $won ->
        [1] ≥ { $needed } needed, **success**
       *[0] < { $needed } needed, **failure**
    }
aerial-roll-attack = 🎯 { $who } → { $target }{ $spell }: d10 `{ $face }`{ $hover ->
        [0] {""}
       *[other] {" "}+ { $hover } hover
    }{ $evade ->
        [0] {""}
       *[other] {" "}− { $evade } evading
    }{ $range ->
        [0] {""}
       *[other] {" "}− { $range } range
    }{ $bonus ->
        [0] {""}
       *[other] {" "}+ { $bonus } spells
    }{ $penalty ->
        [0] {""}
       *[other] {" "}− { $penalty } spells
    } = { $total } { $damage ->
        [0] < defence { $defence }, miss
       *[other] ≥ defence { $defence }, hit: { $dice ->
            [0] plain shot,
           *[other] { $dice }d{ $sides } `{ $faces }` =
        } **{ $damage } damage**
    }
aerial-roll-attack-on-veiled = 🎯 { $who } → { $target }{ $spell }: d10 `{ $face }`, { $total } with modifiers, { $damage ->
        [0] miss
       *[other] hit: { $dice ->
            [0] plain shot,
           *[other] `{ $faces }` =
        } **{ $damage } damage**
    }
aerial-roll-attack-by-veiled = 🎯 { $who } → { $target }{ $spell }: { $damage ->
        [0] miss
       *[other] hit, **{ $damage } damage**
    }
aerial-roll-shield = 🛡️ { $who }: shield { $start }{ $energy ->
        [0] {""}
       *[other] {" "}+ { $energy }d4 `{ $faces }`
    }{ aerial-roll-shield-sum }
aerial-roll-shield-sum = { $wasted ->
        [0] {""}
       *[other] {" "}− { $wasted } over the cap
    }{ $damage ->
        [0] {""}
       *[other] {" "}− { $damage } damage
    } = **{ $net }** (cap { $cap })
aerial-roll-wound = 🩸 { $who }: wound d10 { aerial-roll-wound-sum }
aerial-roll-wound-sum = `{ $face }` + { $excess } excess = { $total }, **{ $wound ->
        [scratch] a scratch
        [serious] serious
        [mortal] { $machine ->
            [1] beyond repair
           *[0] mortal
        }
       *[fatal] { $machine ->
            [1] destroyed
           *[0] killed outright
        }
    }**{ $second ->
        [1] {" "}(a second serious wound)
       *[0] {""}
    }
aerial-roll-overheat = 🔥 { $who }: overheat d10 { aerial-roll-overheat-sum }
aerial-roll-overheat-sum = `{ $face }` + { $heat } heat{ $modifier ->
        [0] {""}
       *[other] {" "}+ ({ $modifier }) orb
    } = { $total }, **{ $row ->
        [nothing] { aerial-row-nothing }
        [carried] { aerial-row-carried }
        [throughput_down] { aerial-row-throughput_down }
        [glitch] { aerial-row-glitch }
        [hover_only] { aerial-row-hover_only }
        [jammed] { aerial-row-jammed }
        [wrecked] { aerial-row-wrecked }
       *[broken] { aerial-row-broken }
    }**
aerial-roll-glitch = 🔧 { $who }: failed spell d{ $sides } `{ $face }`, **{ $spell ->
        [flight] { aerial-spell-flight }
        [shield] { aerial-spell-shield }
        [special] { aerial-spell-special }
       *[artillery] { aerial-spell-artillery }
    }**

## What a GM can set. A GM may type these, so each is short and distinct within its field.

field-shield = shield
field-wounds = wounds
field-orb = orb
field-heat = heat
field-effect = effect
field-throughput = throughput
field-ceiling = ceiling
field-overheat_modifier = overheat modifier
field-spells = spells
field-distance = distance to { $of }
value-melee = melee
value-normal = normal
value-long = long
value-out = out of range
value-repaired = repaired
value-broken = broken
value-dying = dying
value-dead = dead
value-falling = falling
value-rescued = rescued
value-landed = landed
aerial-wounds-of = { $wound } ×{ $count }
value-escaped = escaped
value-scratch = scratch
value-serious = serious
value-mortal = mortal
value-fatal = fatal
value-throughput_down = throughput down
value-flight_out = flight out
value-shield_out = shield out
value-artillery_out = artillery out
value-hover_only = hover only

## House rules

house-rule-shield_cap-after = The shield is capped after damage: repairing a full one helps
house-rule-shield_cap-before = The shield is capped before damage: repair above the cap is lost
house-rule-failed_shield-holds = A failed shield spell stops repairs; what is left holds
house-rule-failed_shield-drops = A failed shield spell drops the shield to 0

## The GM's judgement

aerial-treat-dead = { $who } is dead. Use `/gm revive` first.
aerial-question-fall = 🪂 { $who } is falling. How does it end?
aerial-answer-caught = Caught
aerial-answer-lands = Lands alive
aerial-answer-dies = Dies
aerial-judged-caught = 🪂 { $who } is caught just short of the ground.
aerial-judged-lands = 🪂 { $who } comes down hard, but alive.
aerial-judged-dies = 🪂 { $who } does not survive the fall.
aerial-question-melee = 🗡️ { $who } and { $other } are within reach of each other. Does a blow land?
aerial-answer-no-blows = No blow lands
aerial-answer-blow = { $who } wounds { $target }
aerial-judged-blow = 🗡️ At arm's length, { $who } deals { $target } a serious wound.

## Machines, and those on the ground

aerial-state-crippled = 🔥 { $who }: damaged beyond repair
aerial-state-destroyed = 💥 { $who }: destroyed
aerial-state-disabled = 🔧 { $who }: out of action
aerial-mark-crippled = beyond repair
aerial-mark-destroyed = destroyed
aerial-mark-disabled = out of action
aerial-condition-damaged = badly damaged
aerial-condition-jammed = plain shot only
aerial-effect-jammed = only the plain shot works
aerial-row-jammed = only the plain shot next round
aerial-row-wrecked = a breakdown, and out of the fight
aerial-brief-crippled = **This is the last round:** one attack, the shield or a manoeuvre.

## Special spells

aerial-spell-special = special spells
aerial-effect-special_out = the special spells are out, so only flight, shield and artillery work
aerial-condition-special_out = special spells out
value-special_out = special spells out
aerial-sheet-spells = ✨ Spells: { $spells }
aerial-brief-spell = ✨ **{ $spell }** ({ $energy } energy): { $effects }
aerial-does-damage = { $dice }d{ $sides } damage
aerial-does-hit = { $modifier } to hit
aerial-does-aim = { $modifier } to { $whose ->
        [target] the target's
       *[own] your
    } attacks
aerial-does-defence = { $modifier } to { $whose ->
        [target] the target's
       *[own] your
    } defence
aerial-does-judged = the GM decides what comes of it
aerial-at-target = { $aimed ->
        [1] {" "}at { $target }
       *[0] {""}
    }
aerial-words-cast = { $spell }{ $energy ->
        [0] {""}
       *[other] {" "}{ $energy }
    }{ $aim }
aerial-read-cast = ✨ **{ $spell }**{ $aim } ({ $energy } energy): { $effects }{ $distance ->
        [long] {" "}(now at long range: { $long_range } to hit)
        [out] {" "}(now out of range: lost unless the gap closes)
       *[other] {""}
    }
aerial-form-cast = Add an attack or a spell
aerial-pick-cast = { $spell }{ $aim } ({ $energy } energy)
aerial-pick-uncast = ↩ Remove: { $cast }
aerial-roll-spell = {" "}({ $spell })
aerial-ask-price = { $spell } always costs { $energy } energy. Write it with no number, once for each time you cast it.
aerial-illegal-unaimed = { $spell } needs a target.
aerial-illegal-twice = { $spell } can be cast only once a round.
aerial-question-spell = ✨ { $who } casts { $spell }{ aerial-at-target }. Does it work? { $text }
aerial-judged-spell-works = ✨ { $who }: { $spell }. **It works.**
aerial-judged-spell-fails = ✨ { $who }: { $spell }. **It fails.**

## Catalogue entries

aerial-unknown-spell = **spells**: there is no spell called “{ $name }”. There are: { $known }.
aerial-entry-many-spells = a catalogue holds at most { $limit } spells, the shipped ones included.
aerial-entry-idle = it does nothing. Give it **dice**, **to_hit**, **defence** or **gm_resolves**.
aerial-entry-aimed = **aimed**: only a spell that the GM resolves can be aimed without doing damage.
aerial-entry-dice = **dice**: “{ $value }” is not dice like 2d6, 1d8+1 or Xd6+2: up to { $dice } of them, with 2 to { $sides } sides, plus up to { $flat }.
aerial-entry-untypable = **{ $field }**: players have to type “{ $word }” in orders, so it can hold only letters, spaces and hyphens.
aerial-entry-word-taken = **{ $field }**: “{ $word }” already means something else in an order. Choose another.

## What a prompt says of the last round

recap-aerial-shield = { $outcome ->
        [held] Your shield held.
        [cracked] Your shield cracked.
        [gone] Your shield is down.
        [pierced] Your shield was pierced.
        [bare] You were hit with no shield.
       *[mended] {""}
    }
recap-aerial-wound = { $wound ->
        [scratch] A scratch.
        [serious] **A serious wound.**
        [mortal] **A mortal wound.**
       *[fatal] **A fatal wound.**
    }
recap-aerial-overheat = { $outcome ->
        [broken] **Your orb broke.**
        [nothing] Your orb stood the heat.
       *[other] Your orb overheated.
    }
recap-aerial-out-of-range = { $target } was out of your range.

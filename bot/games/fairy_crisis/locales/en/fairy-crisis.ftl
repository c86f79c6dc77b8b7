### Fairy Crisis: the state, the briefing, the sheet, refusals, rolls and questions.

system-fairy-crisis = Fairy Crisis

## Terms

fc-stat-might = Might
fc-stat-mobility = Mobility
fc-stat-perception = Perception
fc-stat-intellect = Intellect
fc-stat-luck = Luck
fc-stat-capacity = Capacity
fc-stat-performance = Performance
fc-stat-conductivity = Conductivity
fc-stat-stability = Stability
fc-stat-absorption = Absorption
fc-stat-ap = AP
fc-stat-speed = Speed
fc-stat-body_hp = Body
fc-stat-aura_hp = Aura
fc-stat-max_mana = Mana
fc-stat-magic_slots = Magic slots
fc-gauge-body = body
fc-gauge-aura = aura
fc-decimal = { $whole }.{ $part }
fc-at = {" "}({ $place })
fc-amount-rounds = { $amount } { $amount ->
        [one] round
       *[other] rounds
    }
fc-damage-kinds = { $stops ->
        [physical] physical damage
        [energy] energy damage
       *[both] damage of either kind
    }

## State

fc-state-active = { $light } { $who } { $bar } { $left }/{ $most } · { $aura }
fc-state-at = { $state } · { $where }
fc-state-aura = aura { $left }/{ $most }
fc-state-rough = { $light } { $who }: { $level ->
        [3] unhurt
        [2] hurt
        [1] badly hurt
       *[0] barely standing
    } · { $aura }
fc-state-aura-rough = aura { $level ->
        [3] whole
        [2] dimmed
        [1] faint
       *[0] torn
    }
fc-state-disembodied = 👻 { $who }: out of the body{ $veiled ->
        [1] {""}
       *[0] {" "}· { $aura }
    }
fc-state-coma = 💤 { $who }: in a coma
fc-state-dead = 💀 { $who }: dead
fc-state-left = 🚪 { $who }: left the fight
fc-mark-coma = coma
fc-mark-disembodied = out of the body
fc-mark-dead = dead
fc-mark-left = left
fc-mark-cover = in cover
fc-mark-commander = commander
fc-where-place = 📍 { $place }
fc-where-road = { $halted ->
        [1] halted on the way to
       *[0] heading for
    } { $place }{ $metres ->
        [0] {""}
       *[other] {" "}({ $metres } m)
    }
fc-condition-critical = critical aura damage { $critical }
fc-condition-no-magic = no magic
fc-condition-tired = { $left ->
        [0] exhausted
       *[other] life force { $left }
    }
fc-condition-count = { $item } { $left }/{ $most }
fc-condition-held = { $item }{ $state ->
        [broken] {" "}(broken)
        [jammed] {" "}(jammed)
       *[whole] {""}
    }
fc-condition-armour = { $item } { $left }
fc-condition-spell = ✨ { $item }{ $ward ->
        [0] {""}
       *[other] {" "}{ $ward }
    }
fc-scene-grenade = 💣 **{ $item }**{ $at }: goes off { $rounds ->
        [1] at the end of the coming round
       *[other] in { $rounds } rounds
    }
fc-scene-mine = ⚠️ **{ $item }**{ $at }{ $hidden ->
        [1] : not everybody knows of it
       *[0] {""}
    }
fc-scene-ground = 🎒 On the ground{ $at }: { $items }
fc-scene-body = ⚰️ { $who }’s body{ $at }{ $dead ->
        [1] {""}
       *[0] : restored, and can be re-entered
    }

## Gear and spells

fc-line-item = { $held ->
        [1] ✋
       *[0] ▫️
    } **{ $item }**{ $count ->
        [0] {""}
       *[other] {" "}×{ $count }
    }: { $details }
fc-line-spell = ✨ **{ $item }**: { $details }
fc-line-sustained = 🔆 Sustaining **{ $item }**: { $details }
fc-line-weave = 🧵 Woven: **{ $item }**, filled { $filled }/{ $mana }
fc-line-commander = 🎖️ Commander: interrupts come first, and can change a mate’s target
fc-line-refuses = 🙉 Refuses stops from: { $names }
fc-line-accepts = 🤝 Accepts a new target from: { $names }
fc-does-damage = { $amount } { $deals ->
        [energy] energy damage
       *[physical] damage
    }
fc-does-ward = soaks { $amount } { fc-damage-kinds }
fc-does-stop = soaks { fc-damage-kinds }
fc-does-heal_body = body +{ $amount }
fc-does-heal_aura = aura +{ $amount }
fc-does-mend_body = mends { $amount } { $amount ->
        [one] injury
       *[other] injuries
    }
fc-does-mend_aura = critical aura damage −{ $amount }
fc-does-range = { $amount } m
fc-does-upkeep = upkeep { $amount } a round
fc-does-delay = { $amount ->
        [0] ends at once if unpaid
       *[other] lasts { fc-amount-rounds } unpaid
    }
fc-does-area = strikes the whole place
fc-does-restore_body = restores a dead body
fc-does-judged = the GM decides the effect
fc-does-strike = { $least }–{ $most } AP for { $weakest }–{ $strongest } damage
fc-does-wear = wears from { $ap } AP
fc-does-ammo = { $ammo }/{ $magazine } (+{ $spare })
fc-does-shoot = shot { $shoot } AP, aim { $aim } (+{ $bonus }), reload { $reload }
fc-does-fuse = { $amount ->
        [0] no fuse
       *[other] fuse { fc-amount-rounds }
    }
fc-does-use = { $amount } AP
fc-does-activate = { $amount } Performance
fc-does-recovery = critical aura damage heals ×{ $amount } as fast
fc-does-broken = **broken**
fc-does-jammed = **jammed**: reload it
fc-does-durability = durability { $left }/{ $most }
fc-does-cost = { $performance } Performance, { $mana } mana
fc-does-on = on { $target }

## Briefing

fc-brief-ap = ⚡ **{ $ap } AP** · life force { $left }/{ $most } · { $speed } m a round
fc-brief-spent = 😮‍💨 Your life force is spent: you are saving strength, and strike with Might { $might }.
fc-brief-magic = 🔮 **{ $performance } Performance** · Conductivity { $conductivity } · slots { $slots } · mana { $mana }/{ $most } (+{ $absorb })
fc-brief-efficiency = 📉 Efficiency { $efficiency }: it multiplies each spell’s effect.
fc-brief-no-magic = 🚫 Conductivity is 0: no magic.
fc-brief-aim = aim taken
fc-brief-aim-at = aiming at { $target }
fc-brief-roads = 🧭 { $roads }
fc-brief-road = { $place } { $metres } m
fc-brief-metres = { $metres ->
        [0] within reach
       *[other] { $metres } m away
    }
fc-brief-state = { $light } { $who }{ $parts_count ->
        [0] {""}
       *[other] : { $parts }
    }
fc-brief-body = { $left }/{ $most }
fc-brief-body-rough = { $level ->
        [2] light wounds
        [1] badly wounded
       *[0] barely standing
    }
fc-brief-shot = shot { $shoot } AP, aim { $aim }
fc-brief-carried = 🎒 { $items }
fc-brief-item = { $item }{ $count ->
        [0] {""}
       *[other] {" "}×{ $count }
    }
fc-brief-spells = ✨ Performance/mana: { $spells }
fc-brief-spell = **{ $item }**{"\u00A0"}{ $performance }/{ $mana }
recap-fc-body-hurt = { $state ->
        [critical] You are barely standing.
        [bad] You are badly wounded.
       *[light] You are lightly wounded.
    }
recap-fc-aura-hurt = { $state ->
        [no-magic] Your aura no longer carries mana.
        [critical] Your aura is torn.
       *[light] Your aura is hurt.
    }
recap-fc-critical = Critical: { $injury }.
recap-fc-armour-soaks = { $broken ->
        [1] Broken: { $item }.
       *[0] {""}
    }
recap-fc-ward-soaks = { $broken ->
        [1] Broken: { $item }.
       *[0] {""}
    }
recap-fc-spell-collapses = Collapsed: { $item }.
recap-fc-healed = Healed by: { $item }.
recap-fc-lost = Part of your order could not be done.

## Sheet

fc-heading-harm = **Condition**
fc-heading-gear = **Gear**
fc-heading-spells = **Spells**
fc-sheet-row = { $icon } { $stats }
fc-sheet-stat = { $name } { $form ->
        [gauge] **{ $now }**/{ $whole }
        [raised] **{ $now }**, up from { $whole }
        [lowered] **{ $now }** of { $whole }
       *[whole] **{ $now }**
    }{ $assumed ->
        [1] °
       *[0] {""}
    }
fc-sheet-life = Life force **{ $left }**/{ $most }
fc-sheet-efficiency = Efficiency **{ $efficiency }**
fc-sheet-assumed = -# ° From an assumed formula, not the author’s. The GM can replace it.
fc-sheet-span = { $hours ->
        [0] { $minutes } min
       *[other] { $hours } h{ $minutes ->
            [0] {""}
           *[other] {" "}{ $minutes } min
        }
    }
fc-sheet-loss = { $name } −{ $amount }
fc-sheet-injury = 🩸 **{ $injury }**{ $losses_count ->
        [0] {""}
       *[other] : { $losses }
    }. { $shock ->
        [1] It passes after one round.
       *[0] Only a spell or equipment mends it.
    }
fc-sheet-below-zero = ⚠️ The body is below 0: each physical hit now rolls a critical.
fc-sheet-body-rest = ❤️ Body HP are full after { $span } more without damage.
fc-sheet-separated = 👻 Out of the body: Might 0, Mobility and Perception halved. Only moving, cover, defence, interrupts and magic are left. { $dead ->
        [1] It ends when the body is restored and re-entered.
       *[0] The body is restored: go to it and return.
    }
fc-sheet-critical = 💔 Critical aura damage **{ $critical }**: no resistance from Absorption{ $penalty ->
        [0] {""}
       *[other] ; Stability, Performance and Conductivity −{ $penalty }
    }{ $steps ->
        [0] {""}
       *[other] ; efficiency −{ $lost }
    }.
fc-sheet-critical-rest = ⏳ It next eases in { $step }, with its penalties, and is gone in { $span }.
fc-sheet-coma = 💤 In a coma, since Performance is 0. Some returns in { $span }.
fc-sheet-no-magic = 🚫 No magic, since Conductivity is 0. Some returns in { $span }.
fc-sheet-aura-rest = ✨ Aura HP are full in { $span }.
fc-sheet-life-rest = ⚡ { $spent ->
        [1] With no life force, Might and AP are those of saving strength. It
       *[0] Life force
    } is full in { $span }.

## Refusals

fc-unfit = { $who } { $status ->
        [dead] is dead, and cannot join a fight unless the GM changes that
        [coma] is in a coma, and cannot join a fight until some Performance returns: the GM can heal the aura or let time pass
       *[other] cannot join a fight until the GM changes their status
    }.
fc-item-twice = “{ $name }” is listed twice. List it once with a **count**, or give the second one another name.
fc-illegal-out = { $who } { $status ->
        [dead] is dead
        [coma] is in a coma
       *[left] has left the fight
    } and gives no orders.
fc-illegal-ap = That takes { $needed } AP, and you have { $budget } this round. Drop an action or weaken a blow.
fc-illegal-life-force = That takes { $needed } AP, each AP costs 1 life force, and you have { $budget } left. Do less, or save strength.
fc-illegal-pools = Pools come out of unspent AP: you set aside { $needed }, and { $budget } are left. Shrink a pool or drop an action.
fc-illegal-no-item = You carry nothing called “{ $name }”. Your sheet lists your gear.
fc-illegal-broken = The { $item } is broken: at durability 0 an item does nothing. Use something else.
fc-illegal-target = There is nobody called { $name } in the fight now. Pick somebody from your briefing.
fc-illegal-reach = { $target } is { $metres } m away, and this { $range ->
        [0] needs the same place
       *[other] reaches { $range } m
    }. Move closer first.
fc-illegal-self = You cannot do that to yourself. Name somebody else.
fc-illegal-no-body = An aura with no body can only move, take cover, defend, interrupt by voice and work magic. Keep to those until you return.
fc-illegal-not-mate = Interrupts work within a squad, and { $target } is not in yours. Name a squad mate.
fc-illegal-retarget-mate = An attack cannot be redirected at your own side, and { $target } is on it. Name an enemy.
fc-illegal-needs-target = “{ $item }” does damage, so it needs a target. Name one.
fc-illegal-drop = Only what is in your hand can be dropped. Swap to it first.
fc-illegal-not-here = No “{ $name }” lies where you stand. Go to where it lies first.
fc-illegal-carries = You cannot take the { $item }: you have one already, or carry all that you can. Drop something first.
fc-illegal-swap = A swap takes out a weapon that is not in your hand, and the { $item } is not one. Use it as it is.
fc-illegal-no-use = The { $item } has no physical interface to use. Strike or shoot with a weapon, throw a grenade, activate a magical device.
fc-illegal-on-the-road = A mine is laid at a place, and you are between two. Get there first.
fc-illegal-place = There is no place called “{ $name }”. { $known_count ->
        [0] The field is all one place, and everybody is in reach.
       *[other] Pick one of: { $known }.
    }
fc-illegal-one-move = A fighter moves once a round. Turn to change direction, or move next round.
fc-illegal-not-moving = Only somebody on the move can turn or stop, and you are not. Move instead, or leave it out.
fc-illegal-already-there = You are at { $place } already. Leave the move out, or name another place.
fc-illegal-on-the-move = That cannot be done on the move. Stop first (1 AP), or do it before you set off.
fc-illegal-in-cover = You are in cover already, and it lasts until you move. Leave that action out.
fc-illegal-has-body = Only a separated aura returns to its body, and you are in yours. Leave that action out.
fc-illegal-body-dead = A dead body cannot be re-entered. It has to be restored first, by a spell or equipment.
fc-illegal-body-far = You have to be where your body lies. Move there first.
fc-illegal-gear-left = Your gear stayed with your body, and is out of reach. Go back to it first.
fc-illegal-needs-melee = A strike needs a melee weapon in hand. Swap to one (4 AP), or punch, kick or slam.
fc-illegal-needs-ranged = That needs a ranged weapon in hand. Swap to one first (4 AP).
fc-illegal-not-in-hand = The { $item } is not in your hand. Swap to it first (4 AP).
fc-illegal-blow = { $verb ->
        [punch] A punch
        [kick] A kick
        [slam] A slam
       *[strike] A strike with this weapon
    } takes { $least } to { $most } AP. Pick a number in that range.
fc-illegal-jammed = The { $item } is jammed. Reload to clear it.
fc-illegal-empty = The { $item } runs out of ammunition before that shot. Reload first.
fc-illegal-no-spare = You have no spare ammunition for the { $item }. Swap to another weapon.
fc-illegal-loaded = The { $item } is fully loaded. Leave the reload out.
fc-illegal-not-grenade = Only a grenade is thrown, and the { $item } is not one. You can drop it, or describe the throw to the GM.
fc-illegal-throw-range = That is { $metres } m away, and a throw reaches { $range } m. Move closer first.
fc-illegal-no-magic = With Conductivity at 0 there is no magic. Keep to physical actions until the aura heals.
fc-illegal-slots = Your limit of magical actions at once is { $slots }, sustained spells included. Drop one, or release a spell.
fc-illegal-performance = That takes { $needed } Performance, upkeep included, and you have { $budget } a round. Weave less, or release a spell.
fc-illegal-conductivity = That moves { $needed } mana, and your Conductivity carries { $budget } a round. Fill part now and the rest next round.
fc-illegal-absorb = A round’s absorbing is at most Absorption / 10, which for you is { $most }. { $most ->
        [0] Leave it out.
       *[other] Pick a number from 1 to { $most }.
    }
fc-illegal-no-activate = The { $item } has no aura interface, so it cannot be activated. Use it by hand.
fc-illegal-no-spell = You know no spell called “{ $name }”. Your sheet lists your spells.
fc-illegal-woven = “{ $item }” is woven already. Fill it and launch it, or release it.
fc-illegal-not-woven = “{ $name }” is not woven. A spell goes in three steps: weave it first, then fill and launch it.
fc-illegal-overfill = “{ $item }” takes only { $lacking } more mana. Fill no more than that.
fc-illegal-mana = That takes { $needed } mana, and you have { $budget }. Absorb some, or fill the spell over several rounds.
fc-illegal-not-filled = “{ $item }” holds { $filled } of its { $needed } mana, and only a full spell can be launched. Go on filling it, and launch it later.

## Rolls

fc-roll-opposed = ⚔️ { $who } → { $target }: `{ $faces }`/3 + { $modifier } = { $total } against { $way ->
        [parry] a parry
        [cover] cover
       *[dodge] a dodge
    } `{ $defence_faces }`/3 + { $defence_modifier } = { $defence_total }, { $hit ->
        [1] **hit for { $damage }**
       *[0] miss
    }
fc-roll-undefended = ⚔️ { $who } → { $target }: no defence, so no roll, **hit for { $damage }**
fc-roll-own-attack = ⚔️ { $who } → { $target }: `{ $faces }`/3 + { $modifier } = { $total }, { $hit ->
        [1] **hit for { $damage }**
       *[0] miss
    }
fc-roll-own-defence = ⚔️ { $who } → { $target }: { $way ->
        [parry] parry
        [cover] cover
       *[dodge] dodge
    } `{ $faces }`/3 + { $modifier } = { $total }, { $hit ->
        [1] **hit**
       *[0] miss
    }
fc-roll-own-undefended = { fc-roll-undefended }
fc-roll-own-luck = 🍀 { $who } → { $target }: Luck d100 `{ $face }`, { $result ->
        [jam] **a gun jams**
        [gear] **a hit strikes gear too**
       *[nothing] nothing
    }
fc-roll-veiled = ⚔️ { $who } → { $target }: { $hit ->
        [1] **hit**
       *[0] miss
    }
fc-roll-luck = 🍀 { $who } → { $target }: Luck d100 `{ $face }`{ $shift ->
        [0] {""}
       *[other] {" "}+ ({ $shift }) = { $total }
    }, { $result ->
        [jam] **a gun jams**
        [gear] **a hit strikes gear too**
       *[nothing] nothing
    }
fc-roll-felling-blow = 🎯 { $target }: felled by { $who }
fc-roll-felling-harm = 🎯 { $target }: felled by this hit
fc-roll-wear = 🔨 { $who }: { $item } loses { $wear } durability, **{ $left }** left
fc-roll-throw = 💣 { $who }: throw with no aim, d100 `{ $face }` against { $chance }%, { $wide ->
        [1] **wide**
       *[0] **on target**
    }
fc-roll-damage = { $deals ->
        [energy] ✨
       *[physical] 🩸
    } { $who }: { $damage } damage{ $soaked ->
        [0] {""}
       *[other] {" "}− { $soaked } soaked
    }{ $resisted ->
        [0] {""}
       *[other] {" "}− { $resisted } resisted
    } → { $taken } taken, { $deals ->
        [energy] aura **{ $left }**{ $critical ->
            [0] {""}
           *[other] , critical **{ $critical }**
        }
       *[physical] body **{ $left }**
    }
fc-roll-critical = ☠️ { $who }: critical d100 `{ $face }` + { $shift } for depth = { $total }, **{ $result ->
        [nothing] no effect
       *[other] { $injury }
    }**

## Questions

question-fc-action = 🎛️ { $who }: “{ $text }”. No rule computes this. Does it work?
fc-question-condition = ✋ { $who } interrupts { $target } on a condition: “{ $text }”. Is it met this round?
fc-question-mine = ⚠️ { $target } is about to reach a hidden { $item }. { $who } is watching for one. Does { $who } notice it?
fc-question-retarget = 🎯 { $who } calls on { $target } to attack { $to } instead. Does { $target } agree?
fc-question-critical = ☠️ { $who } takes a critical: **{ $injury }**. Does it stand?
fc-answer-stands = It stands
fc-answer-overrule = Overrule it
fc-judged-overruled = 🩹 { $who } is luckier than it looked: the GM overrules the critical ({ $injury }).

### The pages of /rules. Plain text is the author's rule; our rulings and assumed numbers stand apart, in quotes.
### A page is one Discord message, read on a phone: no tables.

fairy-crisis-topic-round = The round
fairy-crisis-rules-round =
    ### { fairy-crisis-topic-round }
    Your squad fights in rounds of about a second. Everybody gives an order in secret, and then all the orders happen at once. Physical actions are paid for in action points (AP), and magical ones in Performance. Where a count of rounds and a count of seconds disagree, the seconds generally win.

    > ⚖️ **Our rulings, not the author's**
    > - The bot settles interrupts, then upkeep and actions, then fuses and mines, then damage, then healing. Who declared first changes nothing.
    > - The bot counts whole rounds. An argument from seconds is for the GM.
    > - You act with the stats that you began the round with, and finish your order even if you fall in it.
    > - An action that has become impossible, say after a jam, is lost and costs nothing. The rest of the order goes on.
    > - A fighter who gives no order passes.
    > - A fight ends when fewer than two sides have anybody conscious and in a body, or when the GM stops it.
    > - Nobody can name a hidden fighter in an order. Attacking, throwing, using something on another, dropping, picking up, interrupting a mate or setting off a mine reveals them. So does running within looking range of a foe. Sneaking, cover, aiming, laying a mine, magic on oneself and being caught in a blast do not.

fairy-crisis-topic-orders = Orders
fairy-crisis-rules-orders =
    ### { fairy-crisis-topic-orders }
    List your actions in the order that you do them, or build them in the form. A target is a name, or its number in your briefing.
    - `aim at Hans, shoot Hans`
    - `take cover, shoot #1, defence 2`
    - `swap to sword, strike Hans for 4`
    - `punch Hans for 3, kick Hans for 6`
    - `move to bridge`
    - `aimed throw grenade at bridge`
    - `use medkit on Boris`
    - `absorb 3, weave bolt, fill bolt, launch bolt at Hans`
    - `interrupt Boris: stop if near a mine`
    - `refuse stops from Boris` or `accept targets from Boris`; `heed Boris` undoes either
    - `save strength`, `no defence` or `pass`

    The bot reads your order back with its cost and what is left for defence. Put speech in quotes and the report repeats it. Start a line with **action:** for a deed that everybody sees, or with **GM:** for words that only the GM reads.

    > ⚖️ **Our rulings, not the author's**
    > - Passing does nothing, and leaves all your AP for defence.
    > - Operating something, and any deed that no rule computes, goes to the GM without holding up the round.

fairy-crisis-topic-sheet = The sheet
fairy-crisis-rules-sheet =
    ### { fairy-crisis-topic-sheet }
    Each stat is kept as its modifier. The first five are Might, Mobility, Perception, Intellect and Luck. The aura's five are Capacity, Performance, Conductivity, Stability and Absorption.

    Body HP come from Might, aura HP from Capacity, and magic slots from Intellect. `/character sheet` explains each penalty and when it ends, and marks with ° what an assumed formula made.

    > ⚖️ **Our rulings, not the author's**
    > - A formula applies unless the sheet sets the value. It is rounded down, and takes the whole stats, so injuries do not recompute it.
    > - Between fights you keep gear, damage, mana, standing lists and spells sustained on yourself. You lose position, aim, unfinished weaves and spells sustained on others.
    > - A character who is dead or in a coma cannot join a fight.

    > 📐 **Assumed numbers** (`/catalog edit`: `formula`)
    > - AP: 7 + 0.1 × Mobility (`ap`)
    > - Metres a round: 5 + 0.1 × Mobility (`speed`)
    > - Body HP: 1.5 × Might (`body_hp`)
    > - Aura HP: 1 × Capacity (`aura_hp`)
    > - Mana: 2 × Capacity (`max_mana`)
    > - Magic slots: 1 + 0.04 × Intellect (`magic_slots`)

fairy-crisis-topic-dice = Dice and Luck
fairy-crisis-rules-dice =
    ### { fairy-crisis-topic-dice }
    In an **opposed roll** each side throws 3d100, divides by 3 and adds its modifiers. An outcome with set chances is 1d100 on a table.

    Most actions need no roll: agents know their trade, and no die lets them do the impossible. **Luck** takes the place of fumbles and lucky hits: a gun jams, or a hit happens to find the target's gear.

    > ⚖️ **Our rulings, not the author's**
    > - The division rounds down, and the defender wins a tie.
    > - An attack on a target who is in the open and does not defend lands with no roll.
    > - Every attack rolls for Luck. Only a ranged weapon jams: the AP are spent and the shot is not fired.
    > - A lucky hit also strikes the weapon in the target's hand: a ranged one jams, and a melee one loses durability.
    > - The house rule `luck` in `/campaign settings` turns Luck rolls off.

    > 📐 **Assumed numbers** (`/catalog edit`: `constant`, `table`)
    > - Each 10 Luck above or below the target's shifts the roll by one (`luck_step`)
    > - Up to 3 is a jam, up to 95 nothing, and more a lucky hit (`luck`)
    > - A lucky hit takes 10 durability (`gear_damage`)

fairy-crisis-topic-field = The field
fairy-crisis-rules-field =
    ### { fairy-crisis-topic-field }
    A move has one direction and takes time: you go on at your speed until you arrive or stop.

    > ⚖️ **Our rulings, not the author's**
    > - You are at a named place or between two, and the GM lays them out with `/gm place`. With none, everybody is in reach.
    > - You cover ground once a round. Carrying on costs no AP; after a halt you must move again.
    > - On the move you can attack, throw, reload, swap, drop and cast. Anything else needs a standstill. Moving gives up cover and aim.
    > - Melee needs the same spot, or passing each other on a road; anything else has a range. A target in reach at the round's start or end can be hit, so running does not escape this round's blows.
    > - A blast strikes everybody who is at its place or has passed it in that round, friends too. It cannot be dodged.
    > - A grenade with fuse N goes off at the end of the Nth round after the throw. Thrown at a fighter, it lands where they are or are heading.
    > - `leave the field` costs 2 AP, in a round with no attack. You are gone at its end, unless you were felled or are held. A mission may name the place to leave from.
    > - A mission's task costs its AP, and needs a body that nobody holds.
    > - A gun, a vehicle or a structure takes all damage on its body, and is wrecked at 0 HP.

fairy-crisis-topic-roads = Roads and the map
fairy-crisis-rules-roads =
    ### { fairy-crisis-topic-roads }
    Name where you are going, and the way if it matters. The bot reads back the route, and warns of any mine on it that you know of.
    - `move to mill`
    - `move to mill via bridge`

    > ⚖️ **Our rulings, not the author's**
    > - Each distance that the GM gives is a road. A move takes the shortest route, or the one through the places that you name, and passes every place on it.
    > - Ranges are measured along the roads too.
    > - With two places or more, the round's picture is a map: roads, fighters, things on the ground and dangers. It shows only what the whole table knows; your briefing adds what you alone do.

    > 📐 **Assumed numbers** (`/catalog edit`: `constant`)
    > - Places that no roads join are 20 m apart (`default_road`)

fairy-crisis-topic-mines = Scouting and mines
fairy-crisis-rules-mines =
    ### { fairy-crisis-topic-mines }
    - `look around`
    - `sneak to bridge`
    - `disarm the mine`
    - `move to mill, avoid mines`

    > ⚖️ **Our rulings, not the author's**
    > - A mine is hidden, and live from the round after it is laid. It goes off under any body of another side that comes to its place, even in passing, and cover is no help to them. The GM's mines have a side too.
    > - Looking is an opposed roll of Perception against a mine's concealment, or a hidden foe's Mobility and cover. Your whole side learns of the mine, and everybody of the foe.
    > - Sneaking keeps you in cover, and hidden if you were. Whoever sneaks or looks has the looking bonus to notice a mine in their way.
    > - You disarm a known mine at your place or the next one, within looking range, by an opposed roll of Intellect. After a failure, Luck that would jam a gun sets it off.
    > - In a round in which you avoid or disarm, you step round every mine that you know of.

    > 📐 **Assumed numbers** (`/catalog edit`: `constant`)
    > - Looking takes 2 AP (`look_ap`)
    > - It adds 30 to Perception (`look_bonus`)
    > - It reaches 30 m (`look_range`)
    > - Setting out to sneak takes 2 AP (`sneak_ap`)
    > - Sneaking keeps 50% of your speed (`sneak_speed`)
    > - Disarming takes 6 AP (`disarm_ap`)
    > - The mine adds 30 to its roll (`disarm_difficulty`)
    > - Avoiding takes 2 AP a round (`avoid_ap`)

fairy-crisis-topic-actions = Physical actions
fairy-crisis-rules-actions =
    ### { fairy-crisis-topic-actions }
    Each physical action has a price in AP.
    - **1**: move (once a round), turn, stop, or drop what you hold
    - **2**: operate a physical interface; each dodge or parry
    - **3**: take cover, interrupt, pick something up, or throw (1 more to aim it)
    - **4**: swap weapons
    - **As the item says**: use, aim, reload, shoot, strike

    > ⚖️ **Our rulings, not the author's**
    > - Actions happen in the order written. Only the weapon in hand attacks or is dropped.
    > - Aim adds the weapon's bonus to the next shot, in this round or a later one. Moving, swapping and dropping lose it.
    > - Ammunition is counted. Reloading draws on the spare, and clears a jam.
    > - Aiming a throw is optional.
    > - Anything on the ground can be picked up from the round after it fell; on a road it falls at the nearer end. Of two who reach for it, the first on the roster gets it.

    > 📐 **Assumed numbers** (`/catalog edit`: `constant`, `item`)
    > - A throw with no aim falls wide and hurts nobody 25% of the time (`throw_scatter`)
    > - Every item's costs, damage, range and bonus

fairy-crisis-topic-things = Giving and looting
fairy-crisis-rules-things =
    ### { fairy-crisis-topic-things }
    - `give Boris the medkit`
    - `take the rifle from Boris`
    - `search Goblin, take everything`
    - `throw knife at Hans`
    - `throw medkit to Boris`

    > ⚖️ **Our rulings, not the author's**
    > - Giving, taking and searching need the same spot. Things change hands as the round ends.
    > - Taking costs as much as picking up. A mate lets you, unless they refuse your stops.
    > - A fallen foe's weapon in hand can be taken at once, and the rest after a search, even in the same order. Only the searcher sees what is found. Claws and hides stay with their owner.
    > - Anything can be thrown, at a foe, to a mate or to a place. A melee weapon hits as a strike of a throw's AP, and the rest as a fist. A grenade for a mate keeps its pin.
    > - You carry one of each item, or one stack. A gift that you cannot hold falls at your feet.
    > - A plot item, such as a letter, needs no catalogue entry: the GM just names it.

    > 📐 **Assumed numbers** (`/catalog edit`: `constant`)
    > - Giving takes 2 AP (`give_ap`)
    > - Searching takes 4 AP (`search_ap`)
    > - Anything but a grenade flies 15 m (`throw_range`)

fairy-crisis-topic-overwatch = Overwatch and grapples
fairy-crisis-rules-overwatch =
    ### { fairy-crisis-topic-overwatch }
    - `overwatch on bridge`
    - `shoot Hans twice, shift fire`
    - `grapple Hans`

    > ⚖️ **Our rulings, not the author's**
    > - Overwatch keeps a shot for a place, a foe or anybody. It is fired at the first foe in range who comes to or leaves that place, quits cover or comes out of hiding. One who comes out of hiding cannot dodge it.
    > - It lasts one round, and you stay put with that weapon. An unfired shot costs no ammunition or life force, but its AP cannot defend.
    > - With shifted fire, attacks left when your target falls go to the spare that you name, or else to the nearest foe.
    > - A grapple is an opposed roll of Might against the better of Might and Mobility. It holds from the round's end, until the holder lets go, walks off or falls, or the held breaks free by the same roll.
    > - The two cannot shoot or use things. They can cast, and hit each other with fists, feet or a weapon of weight up to 1. The held cannot move.

    > 📐 **Assumed numbers** (`/catalog edit`: `constant`)
    > - A shot on overwatch loses 10 (`overwatch_penalty`)
    > - Grappling or breaking free takes 4 AP (`grapple_ap`)

fairy-crisis-topic-defence = Defence
fairy-crisis-rules-defence =
    ### { fairy-crisis-topic-defence }
    AP that you leave unspent go to dodging and parrying, at 2 AP each however strong the attack, and then to interrupts on yourself. You may change that priority, and give each its own pool. A heavy weapon is easier to dodge and harder to parry.

    > ⚖️ **Our rulings, not the author's**
    > - Each attack is met once, by an opposed roll: the attacker's Mobility in melee, or Perception for a shot or a spell, against your Mobility.
    > - When AP run short, the most damaging attacks are met first; ties go by roster, then as written. If an attack never comes, its defence costs nothing and is not moved to another.
    > - AP freed by a stop or by an interrupt that did not fire can defend. Those of a lost action, or of the pool for interrupts, cannot.
    > - Unless you choose, you dodge, and parry only a weapon of weight below 1 with a melee weapon of your own. Only melee can be parried; bare hands will do, and nothing wears.
    > - Cover counts for the whole round in which you take it, and not in melee. With no AP it still forces a roll, with its bonus alone.

    > 📐 **Assumed numbers** (`/catalog edit`: `constant`)
    > - Cover adds 25 against shots and spells (`cover_bonus`)
    > - Cover lets 50% of a blast through (`cover_blast`)
    > - Each point of weight above the first adds 5 to a dodge and takes as much from a parry (`weight_bonus`)

fairy-crisis-topic-interrupts = Interrupts
fairy-crisis-rules-interrupts =
    ### { fairy-crisis-topic-interrupts }
    For 3 AP you can stop a squad mate, or yourself. A shout can be refused, but a grab cannot. The commander's interrupts come first, are obeyed by default, and can change a mate's target. Others change a target only by mutual consent.

    > ⚖️ **Our rulings, not the author's**
    > - You declare one with your order and keep 3 AP free. You pay only if it fires, obeyed or not. After the commander, the roster decides who is first.
    > - You keep lists of whose stops you refuse, even a commander's, and whose targets you accept. Otherwise you are asked about a new target, and silence means no.
    > - A shout carries any distance. A grab needs two bodies at one spot. Either calls off physical actions, launches and activations.
    > - A stop for a mine halts the mate 2 m short, and calls off only the physical actions after the move.
    > - A new target takes every attack that can reach it, once a round. After an obeyed commander, others can only grab or warn of a mine.
    > - The GM judges a condition in private. By default a mine is noticed if Perception reaches its concealment, and any other condition is not met.
    > - Spare AP stop you short of a mine that you notice, or a grenade about to go off.

    > 📐 **Assumed numbers** (`/catalog edit`: `constant`)
    > - Watching for a mate's mines adds 30 to Perception (`watch_bonus`)

fairy-crisis-topic-melee = Melee and durability
fairy-crisis-rules-melee =
    ### { fairy-crisis-topic-melee }
    A weapon's **weight** sets its weakest strike: 2 AP at weight 1 and in proportion, rounded up. A light weapon's strongest strike is twice its weakest. Each AP puts Might / 10 of energy into the blow.

    A well-made item's **durability** is its grade's modifier, and energy beyond that comes off it. A crude weapon may cost more AP, deal less and break sooner.

    With no weapon you deal Might / 10 for each 2 AP. A punch takes 2–4 AP, a kick 3–6, and a slam with the whole body 4–8.

    For example, a hammer of weight 2.5 takes 5 to 10 AP. At Might 130, 7 AP deal 91 damage, and take a durability of 75 down to 59.

    > ⚖️ **Our rulings, not the author's**
    > - The cap of twice the weakest strike holds at every weight. The house rule `strike_cap` can keep it for light weapons only.
    > - Damage equals energy, rounded down once.
    > - Wear is the energy above the durability of the weapon when new, and counts when a blow lands or is parried. The house rule `wear` can count from what is left instead. At 0 the weapon breaks, after that blow.
    > - Odd AP in an unarmed blow count in proportion. Anybody can strike so, even with full hands.

    > 📐 **Assumed numbers** (`/catalog edit`: `constant`, `grade`, `item`)
    > - A weapon is light if its weakest strike takes at most 2 AP (`light_ap`)
    > - Every weapon's weight and grade, and what a crude one loses

fairy-crisis-topic-magic = Magic
fairy-crisis-rules-magic =
    ### { fairy-crisis-topic-magic }
    Performance is your budget for each round, and Intellect limits how many magical actions run at once.
    - **Absorb** up to Absorption / 10 mana. Each point takes 2 Performance and 1 Conductivity.
    - **Activate** gear for the Performance that it lists.
    - **Sustain** a spell by paying each round. Unpaid, it ends at once or after its own delay.
    - **Weave** a structure for its elements' Performance, **fill** it with mana, and **launch** it.

    > ⚖️ **Our rulings, not the author's**
    > - A slot goes to each sustained spell, activation and casting, and one to absorbing.
    > - Upkeep is paid unasked from the round after the launch, oldest first, until you release the spell. While paid, it has its effect each round, damage too, if its target is in range.
    > - Any gear with a Performance cost works only when that is paid: a weapon for each attack, armour each round.
    > - Filling takes Conductivity. The steps may share a round or span several. You hold one structure of each spell, for free; released, it loses its mana.
    > - Mana comes back by absorbing, in a fight or at rest, up to the maximum.
    > - Efficiency scales a spell's damage, healing and ward, rounded down, but not a device's.
    > - Elements' numbers add up. An area spell is a blast where the target is or is heading. A harmful spell heals or wards only its caster.
    > - A ward works from the round of its launch, at any distance, until used up. Casting it again renews it.

    > 📐 **Assumed numbers** (`/catalog edit`: `element`, `spell`)
    > - Every element and spell

fairy-crisis-topic-weaving = Your own spells
fairy-crisis-rules-weaving =
    ### { fairy-crisis-topic-weaving }
    Weave any elements together, in an order or in the form. The bot reads back the cost and the effect. `/catalog list` has the elements.
    - `weave light + reach as Needle, fill it, launch it at Hans`
    - `cast force + reach + burst at bridge`

    > ⚖️ **Our rulings, not the author's**
    > - A spell has up to 12 elements, and may repeat one. One that would add nothing is refused. With no range, a spell needs the same spot.
    > - The first time that you weave it, the GM is asked whether you keep it. It works either way.
    > - Elements harm, heal, ward, change stats, AP and speed, bind, reveal, or spread a spell over a place.
    > - Changes and binding begin at the round's end, and last while the spell is sustained. One spell from two casters counts once. The bound cannot leave their place.
    > - A foe resists them once, by an opposed roll of your Intellect against their Absorption, which is 0 with critical aura damage.
    > - Revealing needs no roll, and shows everybody the hidden foes and mines at a place; with an area, at every place in range.

    > 📐 **Assumed numbers** (`/catalog edit`: `element`)
    > - Every element's cost and effect

fairy-crisis-topic-body = The body
fairy-crisis-rules-body =
    ### { fairy-crisis-topic-body }
    Physical damage is whatever is not made of mana, lasers and lightning included. Armour and shields that stop it soak it until their durability is gone, and the rest comes off body HP. Once those are below 0, each further hit rolls a **critical** for its kind.

    If an agent's body dies while the aura has no critical damage, the aura can **separate**. It has Might 0 and half the Mobility and Perception, rounded down. Physically it can only move, turn, take cover, defend and interrupt. It cannot use physical interfaces or gear that it has left behind. It can return to a restored body.

    > ⚖️ **Our rulings, not the author's**
    > - Hits apply largest first, through wards and then armour. Penalties start next round.
    > - The hit that crosses 0 rolls no critical, nor does one that is wholly soaked. Only a critical kills the body, and the GM may overrule it.
    > - A critical past the end of its table counts round the deaths that close it.
    > - Shock lasts one round. Injuries add up, and the oldest is mended first.
    > - An agent's aura always separates if it can; a fae just dies. Physical damage passes through an aura, and its body is no target.
    > - Healing must reach the body, which is restored at 0 HP plus the healing. Returning there takes no AP, and the body acts from the next round. Another body is the GM's call.

    > 📐 **Assumed numbers** (`/catalog edit`: `constant`, `table`)
    > - A critical is d100, plus 100 for each full HP bar below zero, in proportion (`critical_depth`)

fairy-crisis-topic-aura = The aura
fairy-crisis-rules-aura =
    ### { fairy-crisis-topic-aura }
    Energy damage is made of mana, and comes off aura HP. Most shields and some armour stop it, and Absorption resists it. Damage that takes the aura below 0 is **critical**:
    - Absorption stops resisting.
    - Each 10 take 20 from Stability, Performance and Conductivity.
    - Each 30 take 0.1 from the efficiency of spells.

    At Conductivity 0 you have no magic. At Performance 0 you are in a **coma** until some returns. At Stability 0 the aura falls apart, and you **die**.

    > ⚖️ **Our rulings, not the author's**
    > - Aura HP are shown as 0, and critical damage is counted apart. HP that have come back are lost first.
    > - Resistance applies after wards and shields, and stays off while any critical damage is left.
    > - No stat falls below 0. One that is 0 by nature causes no coma or death until the aura takes a penalty.
    > - A fighter in a coma does not defend, and can be attacked or healed. The dead are beyond healing.
    > - A separated aura has its shields and aura-interface gear only at its body's place.

    > 📐 **Assumed numbers** (`/catalog edit`: `constant`)
    > - Resistance takes 10% of Absorption off each hit (`resistance`)

fairy-crisis-topic-life = Life force
fairy-crisis-rules-life =
    ### { fairy-crisis-topic-life }
    Nobody can work at their limit for ever. You have at most Might + Mobility of **life force**, and each AP costs one point of it. When it is gone, or when you choose to **save strength**, a round's physical output is that of grade C++ Might.

    > ⚖️ **Our rulings, not the author's**
    > - Automatic dodges cost life force too. AP that go unused cost nothing.
    > - A round's AP cannot exceed the life force left. A last point, too little for a dodge, counts as none.
    > - Saving strength caps Might and AP, and costs no life force. It does not weaken guns or magic.
    > - An injury to Might or Mobility lowers both the maximum and what is left. An aura that separates keeps what was left, up to its own maximum.
    > - An outside supply of life force is for the GM to set.

    > 📐 **Assumed numbers** (`/catalog edit`: `constant`, `grade`)
    > - Saving strength allows 4 AP (`saving_ap`)
    > - Grade C++ is a modifier of 30 (`c_plus_plus`)

fairy-crisis-topic-recovery = Recovery
fairy-crisis-rules-recovery =
    ### { fairy-crisis-topic-recovery }
    - **Body HP** are full after 24 hours without damage. Injuries need spells or equipment.
    - **Aura HP** are full in 24 hours.
    - **Critical aura damage** falls by 10 in 48 hours, and its penalties with it. Spells and gear can speed that up.
    - **Life force** is full in 6 hours.

    An agent with a living body has to eat every two or three days, and eats a great deal.

    > ⚖️ **Our rulings, not the author's**
    > - Only game time heals, and the GM passes it with `/gm time`. Several short rests equal one long one.
    > - Aura HP and life force come back evenly. Body HP come back all at once, and new damage restarts their clock.
    > - Critical aura damage falls only for each whole 48 hours, and new damage does not restart that clock. Of gear that speeds it up, the best item counts.
    > - Whoever can absorb mana does so all through a rest, at a round's rate each second.
    > - Any rest ends shock. A sustained spell lasts through a rest if its upkeep can be paid as the rest begins, unless it is on a foe or a place.
    > - A dead body neither heals nor eats. The GM gets a reminder about food every 48 hours.

fairy-crisis-topic-assumed = Assumed numbers
fairy-crisis-rules-assumed =
    ### { fairy-crisis-topic-assumed }
    The author's rules lean on tables that we do not have. So that you can play at once, the bot comes with a small catalogue of its own, and **every number in it is assumed**.

    Read it with `/catalog list` and `/catalog show`. A GM changes an entry with `/catalog edit`, makes one with `/catalog add`, and restores ours with `/catalog remove`. The kinds are:
    - `grade`: a grade's modifier
    - `constant`: one number, named on these pages where it is used
    - `formula`: a derived value
    - `table`: Luck, and the criticals for each kind of harm
    - `item`: weapons, armour and devices
    - `element` and `spell`: the parts of spells, and spells built from them
    - `template` and `enemy`: ready characters and foes

    > ⚖️ **Our rulings, not the author's**
    > - The GM gives a fighter gear and spells with `/gm set`. Harm with no critical table of its own uses the blunt one.

    > 📐 **Assumed numbers** (`/catalog edit`: `grade`, `table`)
    > - Grades: D 10, C 20, C+ 25, C++ 30, B 50, B+ 75, A 100, S 200
    > - Criticals: shocks up to 25 and 45; injuries up to 57, 69 and 80; grave ones up to 95 and 110; deaths up to 115, 120, 125 and beyond (`blunt`, `cut`, `pierce`, `blast`)

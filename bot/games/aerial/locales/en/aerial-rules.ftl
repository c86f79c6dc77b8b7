### The pages of /rules. Plain text is the author's rule; our rulings and the house rules stand apart, in quotes.
### A page is one Discord message, read on a phone: no tables.

aerial-topic-round = The round
aerial-rules-round =
    ### { aerial-topic-round }
    You are a flying mage, and each round your orb gives you only so much energy to dodge, defend and shoot with. Nobody takes turns or moves on a map: everybody gives an order in secret, and all orders take effect together, for the whole round. A mage who is killed still gets that round's shots off.

    The bot works out distance, then attacks, shields, wounds and overheat. Who declared first changes nothing.

    > ⚖️ **Our rulings, not the author's**
    > - A fight is over once fewer than two sides have a mage in it, or when the GM stops it. A dying mage still counts.
    > - Wounds and a broken orb follow a character into the next fight. Shield, heat and overheat effects start afresh.
    > - A character who is dead or dying, or whose orb is broken, cannot join a fight until the GM mends that.
    > - A player who walks out of a fight gets the status **left**, which is not an escape.
    > - If the round is resolved without your order, your mage evades at full Throughput and then repairs the shield with up to as much again, as far as the orb allows without new heat.
    > - When several fates apply at once, the first of these wins: dead, dying, falling, escaped.

aerial-topic-orders = Orders
aerial-rules-orders =
    ### { aerial-topic-orders }
    An order lists what you spend energy on this round. X is the energy.
    - `hover` costs 1: steady aim
    - `evade X`: harder to hit, worse aim
    - `approach Hans X` or `retreat X`: change the distance
    - `shield X`: repair Xd{ $repair_die }
    - `attack Hans X`: Xd{ $damage_die } damage, as many attacks as you can pay for
    - `shoot Hans`: the plain shot, free

    For example: `evade 2, shield 2, attack Hans 2`

    Talking, and anything else that takes no energy, is free within the GM's common sense. Put speech in quotes and the report repeats it. Start a line with `action:` for a deed that everybody sees, or with `GM:` for words that only the GM reads.

    > ⚖️ **Our rulings, not the author's**
    > - An order with no manoeuvre gets `hover` and pays 1 energy for it. The read-back shows this.
    > - A round allows one change of distance and one shield spell.
    > - You may attack an ally, but the bot asks for a confirming tap first.

aerial-topic-orb = The orb
aerial-rules-orb =
    ### { aerial-topic-orb }
    Every spell goes through a computation orb, which has two limits.
    - **Throughput**: how much energy one spell can take.
    - **Ceiling**: how much all of a round's spells can take together.

    You can exceed either at the price of overheat.

    Any orb casts at least three spells: flight, shield and artillery.

    A beginner's **training orb** has Throughput { $throughput } and Ceiling { $ceiling }{ $is_reliable ->
        [1] , and is unusually reliable.
       *[0] .
    }{ $covers_three ->
        [1] {" "}It covers three full spells a round, such as evade { $throughput }, shield { $throughput } and attack { $throughput }.
       *[0] {""}
    }

    > ⚖️ **Our rulings, not the author's**
    > - The training orb's reliability is { $reliability } to its overheat rolls. Other orbs have no modifier unless the GM gives one.
    > - A heavy orb has a limit to its evasion, which its bearer's prompt shows. Evading harder changes neither defence nor aim.

aerial-topic-manoeuvres = Manoeuvres
aerial-rules-manoeuvres =
    ### { aerial-topic-manoeuvres }
    - **Hover** costs 1 energy and gives your attacks +{ $hover_bonus }. Your defence stays at { $base_defence }.
    - **Evade X** raises your defence by { $evade_defence_x } and gives your attacks { $evade_penalty_x }.
    - **Approach X** and **retreat X** try to change the distance by a step.

    You can evade and move in the same round. The two make up one flight spell, so their sum has to fit your Throughput{ $splits_flight ->
        [1] : a training orb manages `evade 1, retreat 1` without overheating.
       *[0] .
    }

    { $hover_is_sure ->
        [1] Hovering is dangerous. At normal range, one hovering mage cannot miss another.
       *[0] At normal range, when two mages hover, { $hovering }.
    }

    > ⚖️ **Our rulings, not the author's**
    > - Hover goes with neither evading nor moving.
    > - Moving by itself changes neither your attacks nor your defence.

aerial-topic-distance = Distance
aerial-rules-distance =
    ### { aerial-topic-distance }
    There are four steps: **melee**, **normal**, **long** ({ $long_range } to attacks) and **out** of the fight.

    To move one step, compare the energy X of your move with the energy Y of your opponent's manoeuvre.
    - They are not moving: X must be at least Y.
    - One of you flees and the other chases: X must be at least Y + 1. If neither has that much, the distance stays.
    - You both approach, or both retreat: it always works.

    > ⚖️ **Our rulings, not the author's**
    > - Each pair of fighters has its own distance, which starts at normal.
    > - Y is the opponent's whole flight spell, evasion included. Hover is 1.
    > - Two mages making the same move shift one step, not two.
    > - An approach is towards one named fighter. A retreat is from every enemy, and is compared with each in turn.
    > - Attacks are made at the new distance. A pair that has just gone from long to out still exchanges fire as at long range. If a pair stays out, attacks between them are wasted.
    > - Melee gives no modifier. Hand-to-hand blows are up to the GM.
    > - You have **escaped** if you retreated this round and are now out from every enemy who was in the fight when the round began.

aerial-topic-attacks = Attacks
aerial-rules-attacks =
    ### { aerial-topic-attacks }
    Mages fire rifles loaded with enchanted, exploding bullets. An attack of X energy that hits does **Xd{ $damage_die }** damage. Each attack is a spell of its own, and you may make as many as your Ceiling allows.

    Roll **1d{ $hit_die }** for each:
    - +{ $hover_bonus } if you hover
    - { $evade_penalty_x } if you evade X
    - { $long_range } at long range

    It hits if the total reaches the target's defence: **{ $base_defence }**, plus { $evade_defence } for each point of their evasion. If you both evade { $evasion }, { $evading }. If you both hover, { $hovering }.

    In a round with no other attack you may fire one **plain shot**. It takes no energy and does { $plain_shot_damage } damage{ $shot_is_slight ->
        [1] : too little to get through a shield, enough to wound somebody without one.
       *[0] .
    }

    > ⚖️ **Our rulings, not the author's**
    > - Only the total matters: a { $hit_die } can miss and a 1 can hit.
    > - The plain shot is damage like any other, so it takes { $plain_shot_damage } off a shield.
    > - A hidden fighter who fires, or aims a spell at somebody, is revealed in that round.

aerial-topic-shield = The shield
aerial-rules-shield =
    ### { aerial-topic-shield }
    A shield holds up to **{ $shield_per_throughput } × Throughput**, which is { $training_shield } for a training orb, and is full when a fight starts. `shield X` repairs **Xd{ $repair_die }**.

    Repair and enemy fire happen together, and only the result counts:
    `shield + repair − all damage`

    Below zero, the shield is 0 and the excess goes to the wound roll.

    > ⚖️ **Our rulings, not the author's**
    > - The cap applies to the result, so repair helps even a full shield: { $training_shield } + { $repair } repair − { $damage } damage leaves { $left }.
    > - When overheat knocks out the shield spell, you cannot repair, but what is left of the shield holds.

    > 🏠 **House rules, which the GM can switch**
    > - `shield_cap`: `after` is the ruling above, and the default. With `before`, repair over the cap is lost before damage is counted: the same example goes { $excess } past the shield.
    > - `failed_shield`: `holds` is the ruling above, and the default. With `drops`, the shield is 0 in the round that the spell is out, and has to be repaired from 0 afterwards.

aerial-topic-wounds = Wounds
aerial-rules-wounds =
    ### { aerial-topic-wounds }
    If a round's damage gets past your shield, roll once: **1d{ $wound_die } + the excess**.
    { $wound_rows }

    > ⚖️ **Our rulings, not the author's**
    > - A serious wound gives no penalty, only a warning to you and the GM.
    > - The last spell is your order for the next round: one attack, the shield or a manoeuvre. The plain shot is not a spell, so a dying mage may use it too.
    > - That round you pay nothing to stay in the air, and get no bonus for hovering. The overheat limit and any overheat effect still bind you, but nobody rolls wounds or overheat for you. You die when the round ends.
    > - If your orb is broken or the fight is over, only the words remain.
    > - A dying player who says nothing cannot hold the round up for ever.
    > - Guns and people on the ground neither fly nor fall. A machine takes wounds as damage and has no last words.
    > - A target with toughness rolls no wound. Each round in which damage gets through takes 1 off it, and at 0 it is destroyed.

aerial-topic-overheat = Overheat
aerial-rules-overheat =
    ### { aerial-topic-overheat }
    Add up the energy over Throughput in each spell, the energy over the Ceiling, and any heat carried in. That is your overheat, and **{ $max_overheat }** is the most allowed. At the round's end roll **1d{ $overheat_die } + overheat** to see what next round brings.
    { $overheat_rows }

    > ⚖️ **Our rulings, not the author's**
    > - Carried heat counts towards the limit of { $max_overheat }, and calls for a roll even if you add none. The dead do not roll.
    > - A mission's task is no spell: its energy counts towards the Ceiling, and not against Throughput.
    > - Throughput never drops below 1, and the shield's cap does not drop with it.
    > - The failed spell is drawn evenly among the kinds you used: flight, shield, artillery. Hover counts as flight.
    > - Without artillery you keep the plain shot. Without the shield spell you cannot repair.
    > - When you can only hover, your shield holds and you keep the plain shot, but hover gives no bonus.
    > - Falling costs you your shield and your place in the fight. Rescue, landing or death is the GM's call, and only the GM can mend the orb.

aerial-topic-spells = Special spells
aerial-rules-spells =
    ### { aerial-topic-spells }
    A GM can add spells beyond flight, shield and artillery with `/catalog`. An orb casts those that it lists, and your prompt shows them. To cast one, type its name: `illusion`, or `homing shot at Hans`.

    A spell with X takes the energy that you give it, and several targets are joined with “and”. The escort's orb has `cover Visha 2` and `catch Boris`; the lancer's has `approach Hans 2, bayonet Hans`.

    > ⚖️ **Our rulings, not the author's**
    > - The author only plans such spells. Everything on this page is ours, and optional.
    > - A special spell's energy counts against Throughput and Ceiling like any other. It is paid once for all its targets.
    > - One that does damage is an attack: it rolls to hit each target, and can be cast several times. Piercing damage goes past the shield and leaves it as it was.
    > - Any other is cast once a round, and lasts for that round unless it says more. It does not stack with itself.
    > - Range is measured after the round's moves. A spell that falls short is lost.
    { $spells }
    > - When overheat knocks out a spell, the special spells count as one kind and fail together.
    > - A silent player's mage casts none of them.
    > - A change to the catalogue takes effect when the next round opens.

## Parts of the pages, which follow the catalogue

aerial-rules-rows =
    { $first }
    { $rest }
aerial-rules-face = { $face ->
        [1] even a 1 hits
       *[other] you need { $face } or more on the die
    }
aerial-rules-no-face = no roll hits
aerial-rules-changed = -# Not the author's numbers here: { $names }.
aerial-rules-row-scratch = - **{ $span }, a scratch.** Scratches never add up or worsen other wounds.
aerial-rules-row-serious = - **{ $span }, serious.** Break off at once and you may make it to a medic. A second serious wound is mortal.
aerial-rules-row-mortal = - **{ $span }, mortal.** You have a few words on the radio and one last spell.
aerial-rules-row-fatal = - **{ $span }.** You die on the spot.
aerial-rules-row-nothing = - **{ $span }:** no harm.
aerial-rules-row-carried = - **{ $span }:** the heat carries over. Any other result clears it.
aerial-rules-row-throughput_down = - **{ $span }:** Throughput −1.
aerial-rules-row-glitch = - **{ $span }:** a random spell that you used is out. Without flight you can only hover, for 1 energy and with no bonus.
aerial-rules-row-hover_only = - **{ $span }:** no spells; you can only hover.
aerial-rules-row-broken = - **{ $span }:** the orb breaks and you fall.

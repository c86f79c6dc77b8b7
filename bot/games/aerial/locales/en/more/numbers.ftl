### The rules' numbers as catalogue entries.

kind-constant = number
kind-table = table
preset-author = the author's
preset-tuned = tuned (ours, not the author's)
aerial-die = d{ $sides }
aerial-constant = { $meaning }: **{ $value }**{ $changed ->
        [1] {" "}(the author's is { $authors })
       *[0] {""}
    }
aerial-constant-hit_die = Rolled to hit
aerial-constant-damage_die = Damage for each point of an attack's energy
aerial-constant-repair_die = Repair for each point of the shield spell's energy
aerial-constant-wound_die = Rolled for a wound, with the damage past the shield
aerial-constant-overheat_die = Rolled for overheat, with the overheat itself
aerial-constant-base_defence = Defence with no evasion
aerial-constant-shield_per_throughput = Shield for each point of Throughput
aerial-constant-hover_bonus = Added to a hovering mage's attacks
aerial-constant-evade_defence = Defence for each point of evasion
aerial-constant-evade_penalty = Taken from one's own attacks for each point of evasion
aerial-constant-long_range = Added to attacks at long range
aerial-constant-max_overheat = The most overheat allowed in a round
aerial-constant-plain_shot_damage = Damage of the plain shot
aerial-span = { $low }–{ $high }
aerial-span-upto = { $high } or less
aerial-span-from = { $low } or more
aerial-span-any = Any total
aerial-table-row = { $span }: { $result }
aerial-table-authors = -# The author's: { $rows }
aerial-entry-rows-order = row { $row } goes up to { $upto }, but the one before it already reaches { $above }. The totals must rise from row to row.
aerial-entry-unused = **{ $field }** would do nothing: { $reason ->
        [attack] a spell with dice is an attack, and lasts only for its shot.
        [no_dice] the spell does no damage.
        [no_target] the spell takes no target.
        [no_modifiers] the spell changes neither attacks nor defence.
        [no_defence] the spell gives no defence to another.
        [catches] a catch only saves a falling ally.
        [no_flight] the orb cannot fly.
       *[no_x] nothing in the spell depends on X.
    }

## Standard exchanges between two training orbs

aerial-exchange-hovering = Two attacks of { $energy } from a hover, at a hovering mage
aerial-exchange-guarded = The same at “evade { $energy }, shield { $energy }”
aerial-exchange-evading = An attack of { $energy }, with both at “evade { $energy }, shield { $energy }”
aerial-exchange-far = An attack of { $energy } from a hover at long range, at “evade 1”
aerial-exchange-bare = A plain shot at a hovering mage with no shield
aerial-exchange-overheat-least = The least overheat
aerial-exchange-overheat-most = The most overheat
aerial-exchange-never-hits = Nobody with a training orb can hit even a hovering mage, so a fight may never end.
aerial-exchange-only-scratches = Every wound is a scratch, so nobody can be shot down.
aerial-figure-hit = chance to hit
aerial-figure-damage = mean damage
aerial-figure-shield = mean shield left
aerial-figure-scratch = a scratch
aerial-figure-serious = a serious wound
aerial-figure-mortal = a mortal wound
aerial-figure-fatal = death on the spot
aerial-figure-heat = overheat

## Fields and values in the form. An attribute is another way to type one

entry-field-value = value
entry-field-rows = rows
entry-field-upto = upto
entry-field-result = result
entry-field-cost = cost
entry-field-variable = variable
entry-field-dice = dice
entry-field-piercing = piercing
entry-field-to_hit = to_hit
entry-field-defence = defence
entry-field-to_hit_per_energy = to_hit_per_energy
entry-field-defence_per_energy = defence_per_energy
entry-field-target = target
entry-field-targets = targets
entry-field-range = range
entry-field-rounds = rounds
entry-field-exposes = exposes
entry-field-catches = catches
entry-field-gm_resolves = gm_resolves
entry-field-aimed = aimed
entry-field-text = text
entry-field-words = words
entry-field-throughput = throughput
entry-field-ceiling = ceiling
entry-field-overheat_modifier = overheat_modifier
entry-field-max_evasion = max_evasion
entry-field-spells = spells
entry-field-orb = orb
entry-field-machine = machine
entry-field-shield = shield
entry-field-wounds = wounds
entry-value-scratch = scratch
entry-value-serious = serious
entry-value-mortal = mortal
entry-value-fatal = fatal
entry-value-nothing = nothing
entry-value-carried = carried
entry-value-throughput_down = throughput down
entry-value-glitch = glitch
entry-value-hover_only = hover only
entry-value-broken = broken
entry-value-self = self
entry-value-ally = ally
entry-value-foe = foe
    .b = enemy
entry-value-melee = melee
entry-value-normal = normal
entry-value-long = long
entry-value-flight = flight
entry-value-shield = shield
entry-value-artillery = artillery

## A spell on the page of /rules

aerial-spell-line = > - **{ $name }** ({ $cost }): { $effects }.
aerial-spell-more = > - And { $count } more: see `/catalog list`.
aerial-spell-cost = cost { $cost }
aerial-spell-cost-variable = cost X, from { $cost }
aerial-spell-dice = { $count }d{ $sides } damage
aerial-spell-piercing = past the shield
aerial-spell-to_hit = { $by } to hit
aerial-spell-defence = { $by } defence
aerial-spell-own-defence = { $by } to your defence
aerial-spell-ally = on an ally
aerial-spell-foe = on an enemy
aerial-spell-targets = up to { $count } targets
aerial-spell-melee = at melee range
aerial-spell-normal = within normal range
aerial-spell-rounds = for { $count } rounds
aerial-spell-exposes = and you lose as much
aerial-spell-catches = saves an ally who has just begun to fall, instead of attacking
aerial-spell-gm_resolves = the GM says what comes of it

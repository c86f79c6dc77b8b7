### Fairy Crisis: what a GM sets, lays out and adds to the catalogue, and game time.

house-rule-luck-true = Luck is rolled for each attack: a gun may jam, and a hit may catch the target's weapon
house-rule-luck-false = Luck is not rolled

## Fields

field-body_hp = body HP
field-aura_hp = aura HP
field-life_force = life force
field-mana = mana
field-aura_critical = critical aura damage
field-body = body
field-place = place
field-cover = in cover
field-hand = weapon in hand
field-items = items
field-sustained = sustained spells
field-injuries = injuries
field-refuses = refuses stops from
field-accepts = accepts new targets from
field-might = Might
field-mobility = Mobility
field-perception = Perception
field-intellect = Intellect
field-luck = Luck
field-capacity = Capacity
field-performance = Performance
field-conductivity = Conductivity
field-stability = Stability
field-absorption = Absorption
field-max_body_hp = maximum body HP
field-max_aura_hp = maximum aura HP
field-max_mana = maximum mana
field-ap = AP
field-speed = speed
field-magic_slots = magic slots
field-efficiency = efficiency
field-commander = commander
field-separable = aura can separate
field-durability = durability ({ fc-field-item })
field-ammo = loaded ammunition ({ fc-field-item })
field-spare = spare ammunition ({ fc-field-item })
field-jammed = jammed ({ fc-field-item })
field-count = count ({ fc-field-item })
fc-field-item = { $of }

value-coma = coma
value-disembodied = disembodied
value-living = living
value-lifeless = lifeless
value-formula = by formula
value-body = body
value-aura = aura
value-life_force = life force
fc-value-on-the-way = { $metres } m short of { $place }

fc-gm-no-coma = { $who } cannot fall into a coma: Stability would run out no later than Performance, and that is death.
fc-gm-not-listed = “{ $name }” is not on that list, so it cannot be taken off.
fc-gm-has-already = { $name } would be on the list twice. To give more of an item, set its count.
fc-gm-not-lasting = { $name } has no upkeep and no ward, so it cannot be sustained.
fc-gm-beyond-reach = { $status ->
        [dead] { $who } is dead. `/gm revive` comes first.
       *[left] { $who } has left the fight.
    }
fc-gm-bad-hit = I cannot read “{ $value }” as a hit. Write the damage and at most one kind: `35`, `35 energy`, `35 cut`. The critical tables are: { $known }.

## The field

fc-gm-new-place = 📍 New place: **{ $place }**.{ $first ->
        [1] {" "}Everybody starts here.
       *[0] {""}
    }
fc-gm-road = 📍 Between { $place } and { $other }: { $metres } m.
fc-gm-placed = 📍 { $who } is now at { $place }.
fc-gm-item = 📍 On the ground at { $place }: { $item }.
fc-gm-mine = 🔒 Hidden at { $place }: { $item }.
fc-gm-cleared = 📍 Cleared from { $place }: { $items }.
fc-gm-no-place = There is no place called “{ $name }”.{ $known_count ->
        [0] {""}
       *[other] {" "}The places are: { $known }.
    }
fc-gm-bad-place = A place's name needs a letter, and holds at most { $limit } characters.
fc-gm-many-places = A fight holds at most { $limit } places.
fc-gm-many-things = At most { $limit } things can lie on the field.
fc-gm-bad-road = A distance needs both another place and the metres to it.

## Game time

fc-rest-recovers = **{ $who }**: { $gains }.
fc-rest-body = body HP { $before } → { $after } of { $most }
fc-rest-aura = aura HP { $before } → { $after } of { $most }
fc-rest-life = life force { $before } → { $after } of { $most }
fc-rest-critical = critical aura damage { $before } → { $after }
fc-rest-penalty = penalty to Stability, Performance and Conductivity { $before } → { $after }
fc-rest-shock = { $injury } has passed
fc-rest-wakes = { $who } wakes from the coma.
fc-rest-spell-ends = { $who } stops sustaining { $item }, and it ends.
fc-rest-food = 🍞 { $who } needs { $count ->
        [one] a meal
       *[other] { $count } meals
    } in this time.

## The catalogue

kind-grade = grade
kind-constant = constant
kind-formula = formula
kind-table = table
kind-item = item
kind-element = element
kind-template = template
fc-entry-in-field = **{ $field }**: { $problem }
fc-entry-unused = the rules would never use it. Change one of these with `/catalog edit`: { $known }.

kind-spell = spell
rerun-choose = Take the nearest legal order, or run the command again with your own in `orders`, like `Anna: evade 2`.
die-attack = attack
die-defence = defence
die-luck = luck
die-critical = critical
die-throw = throw
field-spells = spells
value-dead = dead

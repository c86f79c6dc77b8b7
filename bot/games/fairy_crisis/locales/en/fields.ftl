### Fields and keywords of forms, files and sheets. Attributes are other ways to type them.

entry-field-modifier = modifier
entry-field-value = value
entry-field-base = base
entry-field-rows = rows
entry-field-upto = upto
entry-field-result = result
entry-field-might = might
    .b = strength
entry-field-mobility = mobility
entry-field-perception = perception
entry-field-intellect = intellect
    .b = intelligence
entry-field-luck = luck
entry-field-capacity = capacity
entry-field-performance = performance
entry-field-conductivity = conductivity
entry-field-stability = stability
entry-field-absorption = absorption
entry-field-ap = ap
    .b = action points
entry-field-speed = speed
entry-field-body_hp = body_hp
    .b = maximum body HP
entry-field-aura_hp = aura_hp
    .b = maximum aura HP
entry-field-max_mana = max_mana
    .b = maximum mana
entry-field-magic_slots = magic_slots
entry-field-efficiency = efficiency
entry-field-commander = commander
entry-field-separable = separable
    .b = aura can separate
entry-field-items = items
    .b = gear
    .c = equipment
    .d = inventory
    .e = weapons
    .f = armour
entry-field-hand = hand
    .b = weapon in hand
entry-field-spells = spells
entry-field-template = template
    .b = class
entry-field-mana = mana
entry-field-hidden = hidden
entry-field-numbers = numbers
entry-field-machine = machine
entry-field-forms = forms
entry-field-elements = elements
entry-field-grade = grade
entry-field-kind = kind
entry-field-damage = damage
entry-field-deals = deals
entry-field-harm = harm
entry-field-range = range
entry-field-area = area
entry-field-heal_body = heal_body
entry-field-heal_aura = heal_aura
entry-field-mend_body = mend_body
entry-field-mend_aura = mend_aura
entry-field-restore_body = restore_body
entry-field-ward = ward
entry-field-stops = stops
entry-field-upkeep = upkeep
entry-field-delay = delay
entry-field-judged = judged
entry-field-bind = bind
entry-field-reveal = reveal
entry-field-durability = durability
entry-field-max_durability = max_durability
entry-field-count = count
entry-field-innate = innate
entry-field-weight = weight
entry-field-extra_ap = extra_ap
entry-field-power = power
entry-field-wear = wear
entry-field-shoot_ap = shoot_ap
entry-field-aim_ap = aim_ap
entry-field-aim_bonus = aim_bonus
entry-field-reload_ap = reload_ap
entry-field-magazine = magazine
entry-field-ammo = ammo
entry-field-spare = spare
entry-field-jammed = jammed
entry-field-fuse = fuse
entry-field-concealment = concealment
entry-field-use_ap = use_ap
entry-field-recovery = recovery

entry-value-physical = physical
entry-value-energy = energy
entry-value-melee = melee
entry-value-ranged = ranged
entry-value-grenade = grenade
entry-value-mine = mine
entry-value-armour = armour
    .b = armor
entry-value-shield = shield
entry-value-device = device
entry-value-plot = plot
entry-value-nothing = nothing
entry-value-jam = jam
entry-value-gear = gear
entry-value-shock = shock
entry-value-injury = injury
entry-value-death = death
entry-value-all = all
entry-value-rough = rough
entry-value-none = none

fc-not-a-grade = **{ $field }**: “{ $value }” is neither a number nor a grade. The grades are { $known }.

## A table in words

fc-entry-table = { $luck ->
        [1] Rolled on a d100 for each attack.
       *[0] Rolled on a d100 for a critical, and more for a deeper wound.
    }
fc-entry-span = { $only ->
        [1] any
       *[0] { $last ->
            [1] higher
           *[0] up to { $upto }
        }
    }
fc-entry-row = `{ $span }` { $result ->
       *[nothing] nothing
        [jam] a gun jams
        [gear] a hit strikes gear too
        [shock] { $name }, for a round
        [injury] { $name }
        [death] 💀 { $name }
    }{ $losses_count ->
        [0] {""}
       *[other] : { $losses }
    }

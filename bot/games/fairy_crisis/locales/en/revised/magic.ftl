### Woven spells, sustained effects, powered gear, and fields that an entry cannot use.

## The story

fc-casts-at-place = { $who } { $spell ->
        [1] looses the spell “{ $item }”
       *[0] turns the { $item }
    } on “{ $place }”.
    .b = { $who } aims { $spell ->
        [1] the spell “{ $item }”
       *[0] the { $item }
    } at “{ $place }”.
fc-spell-takes-hold = { $way ->
        [bind] The spell “{ $item }” roots { $who } to the spot.
        [down] The spell “{ $item }” takes hold of { $who }.
       *[up] The spell “{ $item }” lends { $who } its power.
    }
    .b = { $way ->
        [bind] { $who } cannot take a step: the spell “{ $item }” holds fast.
        [down] { $who } falters under the spell “{ $item }”.
       *[up] { $who } feels the spell “{ $item }” take effect.
    }
fc-spell-resisted = { $who } shakes off the spell “{ $item }”.
    .b = The spell “{ $item }” finds no grip on { $who }.
fc-spell-wears-off = The spell “{ $item }” wears off { $who }.
    .b = { $who } is no longer under the spell “{ $item }”.
fc-spell-has-no-target = { $who } lets the spell “{ $item }” go: its target is gone.
fc-spell-out-of-reach = { $who } sustains the spell “{ $item }”, but it does not reach its target.
fc-mine-revealed = Magic shows up a hidden charge{ $named ->
        [1] {" "}at “{ $place }”
       *[0] {""}
    }: { $item }.
fc-reveals-nothing = The spell “{ $item }” shows { $who } nothing new.
    .b = { $who } searches with the spell “{ $item }”, and finds nothing new.
fc-gear-unpaid = { $who } can no longer power the { $item }, and it gives no protection.
fc-roll-resist = ✨ { $who } → { $target }, “{ $item }”: `{ $faces }`/3 + { $modifier } = { $total } against Absorption `{ $defence_faces }`/3 + { $defence_modifier } = { $defence_total }, { $hit ->
        [1] it takes hold
       *[0] resisted
    }
fc-rest-mana = mana { $before } → { $after } of { $most }

## Keeping a spell

fc-question-keep = ✨ { $who } has woven a new spell, **{ $item }**, from { $elements }: { $performance } Performance, { $mana } mana{ $upkeep ->
        [0] {""}
       *[other] , upkeep { $upkeep }
    }. Does it go on the sheet?
fc-answer-keeps = Keep the spell
fc-answer-forgets = Do not keep it
fc-judged-keeps = ✨ { $who } keeps the spell **{ $item }**. It is on the sheet, and can be cast by name.
fc-judged-forgets = ✨ The GM does not put **{ $item }** on the sheet. { $who } can still weave it from its elements.
audit-learn = Let { $who } keep a spell
fc-gm-spells-full = { $who } knows { $most } spells already, and a sheet holds no more. Remove one with `/gm set`, then answer again.
fc-gm-sustained-harm = “{ $name }” does damage each round, so it needs a target. Cast it in an order.

## Refused orders

fc-illegal-no-constructor = This fight began before spells could be woven from elements. Cast one from your sheet.
fc-illegal-later-magic = This fight began before magic could change, bind or reveal, so “{ $item }” does not work in it. Cast something else.
fc-illegal-element-count = A spell has from 1 to { $most } elements. Name that many.
fc-illegal-element = There is no element called “{ $name }”. Pick from: { $known }.
fc-illegal-mix-idle = These elements do nothing by themselves. Add one that harms, heals, protects, changes or reveals.
fc-illegal-mix-kinds = A spell does one kind of damage, and these differ: { $names }. Keep one of them.
fc-illegal-mix-part = “{ $item }” would be wasted in this spell: { $cause }. Leave it out, or change the others.
fc-illegal-spell-name = A spell’s name has at most { $most } characters. Shorten it.
fc-illegal-spell-name-taken = You have another spell called “{ $item }”. Give the new one a name of its own.
fc-illegal-needs-victim = “{ $item }” weakens or binds, so it needs a target. Name one.
fc-illegal-needs-area = “{ $item }” works on one fighter, not on a place. Name the fighter.
fc-illegal-spell-range = “{ $place }” is { $metres } m away, and “{ $item }” reaches { $range } m. Move closer first.
fc-illegal-paid-in-use = { $worn ->
        [1] The { $item } is paid for by itself each round, but you lack the Performance or a magical action. Release a spell.
       *[0] The { $item } needs no activating: its Performance is paid when you use it. Leave the activation out.
    }

## Why an element or a field would do nothing

fc-lacks-damage = there is no damage for it to apply to
fc-lacks-physical = only physical damage has a critical table
fc-lacks-ward = there is no ward for it to apply to
fc-lacks-upkeep = it works only in something that is sustained
fc-lacks-spread = there is nothing to spread over a place
fc-lacks-single = a ward covers one fighter, not a place
fc-lacks-novelty = it adds nothing to the other elements
fc-lacks-balance = another element cancels it
fc-lacks-kind = this kind of item does not use it
fc-lacks-target = a grenade is thrown at a place, so there is no target to name
fc-lacks-interface = nothing sets the item off, since it has neither `use_ap` nor `performance`
fc-lacks-magazine = the weapon has no `magazine`
fc-lacks-capacity = it is more than the fighter can hold; raise `capacity` or `max_mana`
fc-lacks-grade = the durability is given, and a grade does nothing else
fc-lacks-element = an element of the spell overrides it
fc-lacks-injury = only a shock or an injury lowers a stat
fc-lacks-critical = only a critical is told by name
fc-entry-ignored = **{ $field }** would do nothing: { $cause }. Remove it, or change the entry.

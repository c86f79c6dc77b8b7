### Special spells.

## A spell that does no damage: a lead, then aerial-effect-*

aerial-casts = { $who_he } casts { $spell }
    .b = { $who_he } works { $spell }
    .c = { $who_he } calls on { $spell }
    .d = { $who_he } weaves { $spell }
aerial-casts-at = { $who } casts { $spell } at { $target }
    .b = { $who } turns { $spell } on { $target }
    .c = { $who } lays { $spell } on { $target }
aerial-casts-on-ally = { $who } casts { $spell } on { $target }
    .b = { $who } helps { $target } with { $spell }
    .c = { $who } backs { $target } with { $spell }
# Here $who is whoever the spell is on.
aerial-effect-guarded = , which makes { $who_him } harder to hit.
    .b = : { $who_he } is a harder mark now.
    .c = , to spoil the enemy's aim.
aerial-effect-keen = , which steadies { $who_his } aim.
    .b = : { $who_he } shoots straighter now.
    .c = , and { $who_his } fire grows more accurate.
aerial-effect-exposed = , which makes { $who_him } easier to hit.
    .b = : { $who_he } is an easy mark now.
aerial-effect-hindered = , which spoils { $who_his } aim.
    .b = : { $who_he } shoots less surely now.
aerial-effect-judged = . The GM will say what comes of it.
    .b = . Whether it works is for the GM to say.
aerial-effect-unknown = .
aerial-out-of-reach = { $who } tries { $spell }, but { $target } is too far away.
    .b = { $target } is too far away when { $who } casts { $spell }.
aerial-bayonet-short = { $who } charges with the bayonet, but { $target } is too far away.
    .b = { $who } levels the bayonet with { $target } still too far away.

## Illusion, cover and the catch

aerial-illusion = { $who_he } conjures a ring of doubles.
    .b = { $who_he } splits in two in the sights: an illusion.
    .c = { $who_he } hides among mirages.
    .d = { $who_he } throws out a decoy to draw fire.
    .e = A ghostly double appears beside { $who_him }.
    .f = { $who_he } raises an illusion, and it is hard to say which mage is real.
aerial-covers = { $who } cuts in front of { $target } to draw the fire.
    .b = { $who } screens { $target }, and is left wide open.
    .c = { $who } shields { $target } bodily.
    .d = { $who } gets between { $target } and the enemy.
    .e = { $who } takes a risk to protect { $target }.
    .f = { $who } draws fire away from { $target }.
    .g = { $who } covers { $target }, heedless of danger.
aerial-catches = { $who } dives after { $target } and makes the catch just short of the ground.
    .b = { $who } plunges down and snatches { $target } out of the fall.
    .c = { $who } overtakes { $target } on the way down and grabs the harness.
    .d = { $who } swoops and catches { $target } at the last moment.
aerial-awaits-catch = An ally has one round to catch { $who }. If nobody does, the GM says how the fall ends.

## A spell has decided a shot

# In place of a miss.
aerial-foiled-illusion = , but the hit is on a double.
    .b = . Only a mirage suffers.
    .c = , but the decoy takes it.
    .d = . An illusion draws the fire.
    .e = , hitting only a phantom.
    .f = . A double dissolves; the real one flies on.
    .g = , but it is the wrong twin.
aerial-foiled-cover = , but { $by }'s cover does its work.
    .b = . But for { $by }, it would have hit.
    .c = , but { $by } spoils the aim.
    .d = . Cover from { $by } makes the difference.
aerial-foiled-spell = , but { $spell } turns it aside.
    .b = . But for { $spell }, it would have hit.
    .c = , and { $spell } makes it a miss.
# After a hit.
aerial-decided-spell = Without { $spell }, less would have landed.
    .b = That is { $spell } at work.

## A spell that does damage

aerial-fires-spell = casts { $spells } at { $target_him }
    .b = looses { $spells } at { $target_him }
    .c = sends { $spells } after { $target_him }
    .d = turns { $spells } on { $target_him }
aerial-fires-mixed = sends both gunfire and { $spells } at { $target_him }
    .b = backs the rifle with { $spells } against { $target_him }
aerial-fires-too = , with rifle fire besides
    .b = , and uses the rifle too
aerial-fires-homing = sends a homing round after { $target_him }
    .b = fires a seeker at { $target_him }
    .c = sets a homing bullet on { $target_him }
    .d = looses a guided shot at { $target_him }
    .e = locks a homing shot onto { $target_him }
    .f = launches a seeking round at { $target_him }
aerial-fires-homing-many = goes after { $target_him } with homing fire
    .b = fires on { $target_him }, seekers and all
    .c = shoots { aerial-times } at { $target_him } with a homing spell's help
aerial-spell-lands = , and hits.
    .b = . It strikes home.
    .c = . There is no dodging it.
    .d = , dead on.
aerial-spell-misses = , but misses.
    .b = . It goes wide.
    .c = , in vain.
    .d = , but does no harm.
aerial-thrusts-bayonet = lunges at { $target_him } with the bayonet
    .b = charges { $target_him }, bayonet first
    .c = drives a bayonet at { $target_him }
    .d = thrusts the bayonet at { $target_him }
    .e = goes for { $target_him } with fixed bayonet
aerial-fires-and-thrusts = fires at { $target_him } and follows with the bayonet
    .b = goes for { $target_him } with bullet and bayonet
aerial-thrusts = strikes at { $target_him } with { $spells }
    .b = goes for { $target_him } hand to hand with { $spells }
aerial-thrust-lands = , and connects.
    .b = , and there is no getting out of the way.
    .c = . The blow is true.
aerial-thrust-misses = , but strikes only air.
    .b = . The blow falls a hand's breadth short.
    .c = , but it goes wide.

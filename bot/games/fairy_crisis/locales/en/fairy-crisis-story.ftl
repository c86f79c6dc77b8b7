### The story of a Fairy Crisis round. A message's attributes are other ways to say the same thing.
### Sentences are put together from parts; a part that starts with punctuation joins on with no space.
### Blows, harm and magic are in the story folder.

## Names and agreement

fc-name = { $article ->
        [1] the { $name }
       *[0] { $name }
    }
fc-near = {" "}{ $towards ->
        [1] towards
       *[0] at
    } { $place }
fc-ending = { $plural ->
        [1] {""}
       *[0] s
    }
fc-the-target = { $target }
fc-the-target-first = { $target }
fc-times = { $deed }{ $count ->
        [2] {" "}twice
        [3] , three times
        [4] , four times
       *[other] {" "}again and again
    }
fc-lull = A second passes, and nobody makes a move.
    .b = Everybody waits for somebody else to go first.
    .c = For one long second nothing stirs.
    .d = Both sides hold their breath.

## Interrupts, and spells that go unpaid

fc-spots-mine = { $who } spots { $item }{ $place }.
    .b = Something catches { $who }’s eye{ $place }: { $item }.
fc-interrupt-stop = “Stop!” shouts { $who }, { $obeyed ->
        [1] and { $target } freezes
       *[0] but { $target } pays no heed
    }.
    .b = { $who } barks a warning, { $obeyed ->
        [1] and { $target } pulls up short
       *[0] but { $target } carries on regardless
    }.
    .c = “Don’t move!” calls { $who }. { $obeyed ->
        [1] { $target } stops dead
       *[0] { $target } will not hear of it
    }.
    .d = { $who } calls a halt, { $obeyed ->
        [1] and { $target } obeys at once
       *[0] but { $target } waves it away
    }.
fc-interrupt-grab = { $who } catches { $target } by the arm and holds on.
    .b = { $who } hauls { $target } back.
    .c = { $who } grabs { $target }, and there is no arguing with that.
fc-interrupt-retarget = { $who } points at { $to }, { $obeyed ->
        [1] and { $target } switches targets
       *[0] but { $target } has other plans
    }.
    .b = { $who } wants { $to } dealt with first, { $obeyed ->
        [1] and { $target } obliges
       *[0] but { $target } sticks to the first choice
    }.
    .c = { $who } calls a new target: { $to }. { $obeyed ->
        [1] { $target } swings round
       *[0] { $target } ignores the call
    }.
fc-interrupt-self = { $who } pulls up at the last moment.
    .b = { $who } thinks better of it and stops.
    .c = { $who } freezes in mid-step.
fc-spell-falters = { $who } cannot feed the { $item } any longer, and it begins to flicker.
    .b = { $who }’s { $item } wavers, running on what is left in it.
fc-spell-collapses = { $who } can no longer hold the { $item }, and it collapses.
    .b = { $who }’s { $item }, starved of power, collapses.

## A fighter's sentence: an opening, which lists the predicates below

fc-opening-first = { $who } { $deeds }
fc-opening-again = { $who_he } { $deeds }
fc-opening-then = then { $who_he } { $deeds }
    .b = next { $who_he } { $deeds }
    .c = after that { $who_he } { $deeds }
    .d = { $who_he } also { $deeds }
fc-opening-felled = before falling, { $who } { $deeds }
    .b = a heartbeat earlier, { $who } { $deeds }
    .c = at the very last, { $who } { $deeds }
fc-on-the-way = runs for { $place }
    .b = heads for { $place }
    .c = pushes on towards { $place }
    .d = makes for { $place }
    .e = hurries towards { $place }
    .f = closes on { $place }
    .g = presses towards { $place }
    .h = races for { $place }
    .i = nears { $place }
fc-arrives = reaches { $place }
    .b = makes it to { $place }
    .c = gets to { $place }
    .d = pulls up at { $place }
    .e = arrives at { $place }
    .f = comes to { $place }
    .g = gains { $place }
fc-stops = stops
    .b = skids to a halt
    .c = breaks stride
fc-takes-cover = takes cover
    .b = dives behind cover
    .c = ducks into cover
    .d = gets behind cover
    .e = finds cover
    .f = drops into cover
    .g = shelters
    .h = hunkers down
    .i = slips behind cover
fc-returns = slips back into the waiting body
    .b = draws breath in a living body again
fc-drops = drops { $item }
    .b = lets { $item } fall
fc-picks-up = picks up { $item }
    .b = snatches up { $item }
    .c = scoops up { $item }
fc-swaps = draws { $item }
    .b = switches to { $item }
    .c = whips out { $item }
    .d = brings out { $item }
fc-operates = works the controls (“{ $text }”)
    .b = turns to the controls (“{ $text }”)
fc-lays-mine = quietly lays { $item }{ $place }
    .b = hides { $item }{ $place }
fc-reloads = reloads { $item }
    .b = loads { $item } afresh
    .c = gets { $item } ready to fire again
    .d = hurriedly reloads
fc-aims = takes aim
    .b = lines up the next shot
    .c = settles into the sights
fc-throws = throws { $item }{ $place }
    .b = lobs { $item }{ $place }
    .c = hurls { $item }{ $place }
    .d = sends { $item } flying{ $place }
fc-throw-wide = , but it goes wide
    .b = , but the throw is too hasty
    .c = , and misses by a long way
fc-throw-fuse = . The fuse is burning
    .b = . It lands, hissing
    .c = . The count has begun
    .d = ; it will not lie quiet for long
    .e = , with seconds on the fuse
    .f = . The blast is still to come
fc-absorbs = draws in mana
    .b = pulls mana from the air
    .c = drinks in free mana
    .d = gathers mana
fc-weaves = works at a spell
    .b = builds up a spell, thread by thread
    .c = weaves something not yet finished
    .d = shapes a spell
fc-releases = lets the { $item } go
    .b = dismisses the { $item }
fc-uses = { $who } uses the { $item }.
fc-together-on-the-way = { $names } run for { $place }
    .b = { $names } close in on { $place }
    .c = { $names } push towards { $place }
    .d = { $names } head for { $place }
    .e = { $names } make for { $place }
fc-together-arrives = { $names } reach { $place }
    .b = { $names } get to { $place }
    .c = { $names } arrive at { $place }
fc-together-takes-cover = { $names } take cover
    .b = { $names } dive for cover
    .c = { $names } find shelter
fc-together-aims = { $names } take aim
    .b = { $names } line up their shots
fc-together-weaves = { $names } work at their spells
    .b = { $names } are busy weaving

## Events as they stand, for a round that cannot be told as a story

fc-attack = { $who } attacks { $target }: { $outcome ->
        [hit] a hit
        [jam] a jam
       *[other] a miss
    }.
fc-weapon-worn = { $who }’s weapon ({ $item }) { $broken ->
        [1] breaks
       *[0] is damaged by the blow
    }.
fc-lost = { $who } has to give up part of the plan.

fc-armour-soaks = { $who }’s { $item } { $broken ->
        [1] takes the hit and is ruined
       *[0] takes the hit
    }.
fc-ward-soaks = The { $item } over { $who } { $broken ->
        [1] takes the hit and shatters
       *[0] takes the hit
    }.
fc-gear-hit = { $who }’s { $item } is hit as well.
fc-body-hurt = { $who } is hurt.
fc-critical = { $who }: { $injury }.
fc-aura-hurt = { $who }’s aura is damaged.
fc-becomes-disembodied = { $who }’s body is dead, but the aura fights on.
fc-becomes-coma = { $who } sinks into a coma.
fc-becomes-dead = { $who } dies.
fc-healed = The { $item } does its work: { $restored ->
        [1] { $who }’s body knits together and breathes again
       *[0] { $woken ->
            [1] { $who } comes round
           *[0] { $who } is the better for it
        }
    }.
    .b = { $restored ->
        [1] Life returns to { $who }’s body
       *[0] { $woken ->
            [1] { $who }’s eyes open again
           *[0] { $who } breathes more easily
        }
    }, thanks to the { $item }.

### The story of a Fairy Crisis round. A message's attributes are other ways to say the same thing.
### Sentences are put together from parts; a part that starts with punctuation joins on with no space.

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
fc-pronoun = { $who }
fc-the-target = { $target }
fc-times = { $deed } { $count ->
        [2] twice
        [3] three times
        [4] four times
       *[other] { $count } times
    }
fc-hit-count = { $hits ->
        [1] one hit
        [2] two hits
        [3] three hits
       *[other] { $hits } hits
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
fc-opening-then = Then { $who } { $deeds }
    .b = Without a pause, { $who } { $deeds }
    .c = In the same breath { $who } { $deeds }
    .d = Next { $who } { $deeds }
fc-opening-resume = { $who } then { $deeds }
    .b = Not done yet, { $who } { $deeds }
    .c = Straight away { $who } { $deeds }
fc-opening-answer = In the same instant { $who } { $deeds }
    .b = { $who }, no slower, { $deeds }
    .c = Meanwhile { $who } { $deeds }
    .d = { $who } { $deeds }
    .e = Giving no ground, { $who } { $deeds }
    .f = At that very moment { $who } { $deeds }
fc-opening-felled = Even while falling, { $who } { $deeds }
    .b = With a last effort { $who } { $deeds }
    .c = A heartbeat before that, { $who } { $deeds }
fc-on-the-way = runs for { $place }
    .b = heads for { $place }
    .c = pushes on towards { $place }
    .d = makes for { $place }
fc-arrives = reaches { $place }
    .b = makes it to { $place }
    .c = gets to { $place }
    .d = pulls up at { $place }
fc-stops = stops
    .b = skids to a halt
    .c = breaks stride
fc-takes-cover = takes cover
    .b = dives behind cover
    .c = ducks out of sight
    .d = gets down behind cover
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
fc-takes-aim = takes careful aim
    .b = steadies the sights
    .c = draws a bead
    .d = picks the moment
fc-throws = throws { $item }{ $place }
    .b = lobs { $item }{ $place }
    .c = hurls { $item }{ $place }
    .d = sends { $item } flying{ $place }
fc-throw-wide = , but it goes wide.
    .b = , but the throw is hasty and falls clear of everybody.
    .c = , and misses by a long way.
fc-throw-fuse = . The fuse is burning.
    .b = . It rolls to a stop, hissing.
    .c = . The count has begun.
    .d = . It will not lie quiet for long.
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
fc-uses = casts { $item }{ $own ->
        [1] {""}
       *[0] {" "}on { $target }
    }
    .b = looses the { $item } spell{ $own ->
        [1] {""}
       *[0] {" "}on { $target }
    }
    .c = completes the { $item } spell{ $own ->
        [1] {""}
       *[0] {" "}over { $target }
    }
fc-uses-item = { $verb ->
        [activate] activates
       *[use] uses
    } { $item }{ $own ->
        [1] {""}
       *[0] {" "}on { $target }
    }
    .b = { $own ->
        [1] puts { $item } to work
       *[0] turns to { $target } with { $item }
    }
fc-together-on-the-way = { $names } run for { $place }.
    .b = { $names } close in on { $place }.
    .c = { $names } push on towards { $place }.
fc-together-arrives = { $names } reach { $place }.
    .b = { $names } get to { $place } in the same second.
fc-together-takes-cover = { $names } take cover.
    .b = { $names } dive for cover.
fc-together-aims = { $names } take aim.
    .b = { $names } line up their shots.
fc-together-weaves = { $names } work at their spells.
    .b = { $names } are busy weaving.

## An attack, and the clause that ends its sentence

fc-attack = { $verb ->
        [shoot] fires { $item } at { $target }
        [spell] sends { $item } at { $target }
        [strike] swings { $item } at { $target }
        [punch] throws a punch at { $target }
        [kick] kicks at { $target }
       *[slam] charges into { $target }
    }
    .b = { $verb ->
        [shoot] shoots at { $target }
        [spell] lashes at { $target } with { $item }
        [strike] goes for { $target } with { $item }
        [punch] swings a fist at { $target }
        [kick] aims a kick at { $target }
       *[slam] rams { $target }
    }
    .c = { $verb ->
        [shoot] shoots at { $target } with { $item }
        [spell] turns { $item } on { $target }
        [strike] strikes at { $target } with { $item }
        [punch] jabs at { $target }
        [kick] drives a boot at { $target }
       *[slam] barrels at { $target }
    }
    .d = { $verb ->
        [shoot] lets fly at { $target }
        [spell] unleashes { $item } on { $target }
        [strike] lunges at { $target } with { $item }
        [punch] hits out at { $target }
        [kick] lashes a foot at { $target }
       *[slam] drives a shoulder at { $target }
    }
    .e = { $verb ->
        [shoot] fires on { $target }
        [spell] strikes at { $target } with { $item }
        [strike] comes at { $target } with { $item }
        [punch] goes for { $target } bare-handed
        [kick] kicks out at { $target }
       *[slam] rushes { $target }
    }
fc-pulls-trigger = tries a shot at { $target }
    .b = goes to fire at { $target }
fc-result-hit = , and hits.
    .b = , and it lands.
    .c = , and finds the mark.
    .d = : a clean hit.
    .e = , and does not miss.
    .f = . It goes home.
fc-result-all = , and hits { $count ->
        [2] both times
       *[other] every time
    }.
    .b = , and { $count ->
        [2] both
       *[other] all of them
    } land.
    .c = , without a miss.
    .d = : { fc-hit-count }.
fc-result-some = , for { fc-hit-count }.
    .b = , and gets through { $hits ->
        [1] once
        [2] twice
       *[other] { $hits } times
    }.
    .c = , but only { $hits ->
        [1] one lands
        [2] two land
       *[other] { $hits } land
    }.
    .d = . { $target } avoids all but { $hits ->
        [1] one
        [2] two
       *[other] { $hits }
    }.
fc-result-dodge = , but { $target } twists away.
    .b = , but { $target } is no longer there.
    .c = , and hits only air.
    .d = . { $target } ducks just in time.
    .e = , but { $target } is quicker.
    .f = . { $target } slips aside{ $count ->
        [1] {""}
       *[other] {" "}each time
    }.
fc-result-parry = , but { $target } parries.
    .b = , but { $target } turns { $count ->
        [1] the
       *[other] each
    } blow aside.
    .c = , and meets a firm guard.
    .d = . { $target } beats { $count ->
        [1] it
       *[other] them
    } away.
fc-result-cover = , but hits only the cover.
    .b = , but { $target } is too well tucked away.
    .c = . The cover takes it.
fc-result-none = , but nothing gets through.
    .b = , all for nothing.
    .c = . { $target } comes through untouched.
fc-result-jam = , but the weapon jams.
    .b = , but nothing happens: a jam.
fc-then-jams = Then the weapon jams.
    .b = The next shot never comes: a jam.
fc-weapon-worn = { $who }’s weapon ({ $item }) { $broken ->
        [1] breaks
       *[0] is damaged by the blow
    }.
fc-weapon-wears = { $who }’s { $bare } cannot take such force unharmed.
    .b = The blow leaves a crack in { $who }’s { $bare }.
    .c = { $who } has struck harder than { $item } can bear.
fc-weapon-breaks = The force of the blow shatters { $who }’s { $bare }.
    .b = { $who } is left holding the pieces of { $item }.
fc-lost = { $who } { $cause ->
        [reach] finds the target out of reach
        [throw-range] finds the throw too long
        [not-here] reaches for something that is already gone
        [on-the-move] cannot do the rest on the move
       *[other] has to give up part of the plan
    }.
    .b = { $who } { $cause ->
        [reach] cannot get near enough for the rest
        [throw-range] is too far away to throw
        [not-here] is beaten to what lay on the ground
        [on-the-move] is moving too fast for the rest
       *[other] never gets to do the rest
    }.

## Blasts

fc-explodes = { $mine ->
        [1] There is a click{ $place }, and { $item } goes off
       *[0] With a roar, { $item } goes off{ $place }
    }.
    .b = { $mine ->
        [1] One step too many{ $place } sets off { $item }
       *[0] A flash{ $place }: { $item } bursts
    }.
    .c = { $mine ->
        [1] The ground erupts{ $place }: it is { $item }
       *[0] The blast of { $item } shakes the ground{ $place }
    }.
fc-blast-catches = The blast catches { $names }.
    .b = { $names } { $names_size ->
        [1] is
       *[other] are
    } right in its path.
    .c = It engulfs { $names }.
fc-blast-empty = Nobody is seen to be caught in it.
    .b = It seems to find nobody.

## Harm

fc-unharmed = { $who } comes to no harm.
    .b = It does nothing to { $who }.
    .c = { $who } hardly notices.
fc-armour-soaks = { $who }’s { $item } { $broken ->
        [1] takes the hit and is ruined
       *[0] takes the hit
    }.
fc-ward-soaks = The { $item } over { $who } { $broken ->
        [1] takes the hit and shatters
       *[0] takes the hit
    }.
fc-armour-holds = { $who }’s { $bare } takes the worst of it.
    .b = { $who }’s { $bare } hold{ fc-ending }.
    .c = { $who } has { $item } to thank.
    .d = It is stopped by { $who }’s { $bare }.
fc-armour-yields = { $who }’s { $bare } gives way.
    .b = That is too much for { $who }’s { $bare }.
    .c = It tears through { $who }’s { $bare }.
fc-armour-spent = { $who }’s { $bare } stops it, but will stop no more.
    .b = That is the end of { $who }’s { $bare }.
fc-ward-holds = The { $bare } around { $who } flares and holds.
    .b = It breaks on { $who }’s { $bare }.
    .c = { $who }’s { $bare } ripples, and swallows it.
fc-ward-yields = The { $bare } around { $who } bursts.
    .b = { $who }’s { $bare } shatters like glass.
fc-ward-spent = The { $bare } saves { $who }, and winks out.
    .b = The { $bare } around { $who } spends the last of itself.
fc-gear-hit = By sheer chance { $who }’s { $item } is hit as well, and { $jammed ->
        [1] jams
       *[0] { $broken ->
            [1] breaks
           *[0] is damaged
        }
    }.
    .b = Worse, a stray hit { $jammed ->
        [1] jams
       *[0] { $broken ->
            [1] breaks
           *[0] chips
        }
    } { $who }’s { $item }.
fc-body-hurt = { $who } { $state ->
        [critical] is past the limit: the next hit may be the last
        [bad] is badly hurt
       *[light] takes it and stays upright
    }.
    .b = { $who } { $state ->
        [critical] is standing on willpower alone
        [bad] staggers, bleeding hard
       *[light] winces
    }.
    .c = { $who } { $state ->
        [critical] can barely stand
        [bad] reels
       *[light] is bloodied, but no slower
    }.
    .d = { $who } { $state ->
        [critical] has nothing left to give
        [bad] cannot take much more of this
       *[light] grunts and carries on
    }.
    .e = { $who } { $state ->
        [critical] sways, a hit away from ruin
        [bad] doubles over
       *[light] has had worse
    }.
    .f = { $who } { $state ->
        [critical] is a mass of wounds
        [bad] is losing blood fast
       *[light] is hurt, though not badly
    }.
fc-critical = { $who } { $result ->
        [death] falls
        [injury] is maimed
       *[shock] can hardly move
    }: { $injury }.
    .b = { $who } { $result ->
        [death] drops on the spot
        [injury] cries out
       *[shock] goes white
    }: { $injury }.
    .c = { $who } { $result ->
        [death] is struck down
        [injury] will not shake this one off
       *[shock] is stunned for a moment
    }: { $injury }.
fc-aura-hurt = { $who }’s aura { $state ->
        [no-magic] is torn so badly that it carries no mana
        [critical] tears
       *[light] flickers
    }.
    .b = { $who }’s aura { $state ->
        [no-magic] goes numb: there will be no more magic
        [critical] splits, and strength pours out of it
       *[light] dims
    }.
    .c = { $who }’s aura { $state ->
        [no-magic] burns out, and the magic with it
        [critical] is coming apart
       *[light] shudders, but holds
    }.
    .d = { $who }’s aura { $state ->
        [no-magic] is too ragged for any spell now
        [critical] cracks to the core
       *[light] is scorched
    }.
fc-becomes-disembodied = The body is dead, but { $who } is not: the aura tears free and fights on.
    .b = A pale outline rises from the body: { $who }’s aura has outlived it.
fc-becomes-coma = { $who }’s aura gutters, and { $who } sinks into a coma.
    .b = The light goes out of { $who }’s eyes: a coma.
fc-becomes-dead = { $body ->
        [1] { $who } does not get up again
       *[0] { $who }’s aura scatters, and nothing is left to save
    }.
    .b = { $body ->
        [1] For { $who } it is over
       *[0] { $who }’s aura crumbles like ash. It is death
    }.
    .c = { $body ->
        [1] That is the end of { $who }
       *[0] { $who } dies as the aura comes apart
    }.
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

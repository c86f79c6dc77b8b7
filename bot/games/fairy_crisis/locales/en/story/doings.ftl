### All but blows: an ambush, magic, machines and setbacks.

## Out of hiding, and off the field

fc-ambush = Ambush! { $names } { $names_size ->
        [1] appears
       *[other] appear
    } out of nowhere.
    .b = It is an ambush: { $names } { $names_size ->
        [1] attacks
       *[other] attack
    } without warning.
    .c = { $names } { $names_size ->
        [1] springs
       *[other] spring
    } an ambush.
    .d = { $names } { $names_size ->
        [1] strikes
       *[other] strike
    } from ambush.
fc-emerge = { $names } { $names_size ->
        [1] comes
       *[other] come
    } out of hiding.
    .b = { $names } { $names_size ->
        [1] hides
       *[other] hide
    } no longer.
fc-comes-to-light = Now it is plain where { $names } { $names_size ->
        [1] has
       *[other] have
    } been hiding.
    .b = { $names } { $names_size ->
        [1] is
       *[other] are
    } hidden no longer.
fc-leave = { $names } { $names_size ->
        [1] leaves
       *[other] leave
    } the field.
    .b = { $names } { $names_size ->
        [1] gets
       *[other] get
    } clear of the field.
    .c = { $names } { $names_size ->
        [1] breaks
       *[other] break
    } away from the fight.

## Magic and items, as predicates that say what they were for

fc-casts = casts the { $bare } spell{ $own ->
        [1] {""}
       *[other] {" "}on { $target }
    }
    .b = { $own ->
        [1] works the { $bare } spell
       *[other] lays { $item } on { $target }
    }
    .c = { $own ->
        [1] completes the { $bare } spell
       *[other] turns { $item } on { $target }
    }
    .d = { $own ->
        [1] calls up { $item }
       *[other] weaves { $item } round { $target }
    }
fc-uses-item = uses { $item }{ $own ->
        [1] {""}
       *[other] {" "}on { $target }
    }
    .b = { $own ->
        [1] puts { $item } to work
       *[other] turns { $item } on { $target }
    }
fc-by-spell = with the { $bare } spell
    .b = with { $bare } magic
    .c = by casting { $item }
fc-by-item = with { $item }
    .b = using { $item }
    .c = by means of { $item }
fc-use-heal = heals { $target }
    .b = tends { $target }
    .c = treats { $target }
    .d = patches { $target } up
    .e = sees to { $target }
fc-use-heal-self = recovers a little
    .b = patches up
    .c = mends some of the damage
    .d = eases the hurt
    .e = regains some strength
fc-use-ward = shields { $target }
    .b = protects { $target }
    .c = covers { $target }
fc-use-ward-self = raises a guard
    .b = puts up a defence
    .c = guards against harm
    .d = gains protection
    .e = braces for attack
fc-use-reveal = searches for what is hidden
    .b = looks for anything concealed
fc-use-in-vain = , but finds nothing new
    .b = , and turns up nothing
fc-use-judged = , and the GM will say what comes of it
    .b = . The outcome is the GM’s to decide
fc-use-nothing = , but too weakly to do anything
fc-restored = comes back to life
    .b = breathes again in a living body
fc-woken = comes round
    .b = wakes
    .c = rises from the coma
fc-resists = shakes it off
    .b = resists
    .c = does not give in
fc-bound = cannot move from the spot
    .b = is rooted to the ground
    .c = is held fast
fc-held-down = { $stat ->
        [might] loses strength
        [mobility] turns clumsy
        [perception] sees less
        [ap] gets less done
        [speed] slows
       *[other] weakens
    }
    .b = { $stat ->
        [might] weakens
        [mobility] moves stiffly
        [perception] is half blinded
        [ap] grows sluggish
        [speed] drags along
       *[other] gives in
    }
fc-held-up = { $stat ->
        [might] swells with strength
        [mobility] grows nimbler
        [perception] sees more sharply
        [ap] gets more done
        [speed] speeds up
       *[other] grows stronger
    }
    .b = { $stat ->
        [might] grows stronger
        [mobility] moves more lightly
        [perception] misses nothing
        [ap] acts faster
        [speed] picks up pace
       *[other] feels the power rise
    }

## Machines

fc-drives = moves towards { $place }
    .b = heads for { $place }
fc-drives-up = reaches { $place }
    .b = pulls up at { $place }
fc-machine-stops = comes to a halt
fc-machine-covered = is behind cover
fc-machine-aims = tracks a target
fc-machine-reloads = reloads

## Setbacks

fc-out-of-reach = { $names } cannot reach the target.
    .b = The target is too far for { $names }.
    .c = { $names } { $names_size ->
        [1] finds
       *[other] find
    } nobody in reach.
    .d = { $names } cannot get near enough.
    .e = Distance thwarts { $names }.
fc-thwarted = { $names } { $cause ->
        [throw-range] cannot throw that far
        [not-here] cannot pick up what is already gone
        [on-the-move] cannot do the rest on the move
       *[other] must give up part of the plan
    }.

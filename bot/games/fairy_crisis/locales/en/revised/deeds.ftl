### Fairy Crisis: handing over, looting, throwing, grappling, overwatch and shifted fire.

## House rules

house-rule-wear-rated = A blow wears a weapon by its energy above the rated durability
house-rule-wear-current = A blow wears a weapon by its energy above the durability that is left
house-rule-strike_cap-all = Any weapon’s strongest strike is twice its weakest
house-rule-strike_cap-light = Only a light weapon has a strongest strike

## Things changing hands

fc-stack = { $item } ×{ $count }
fc-gives = { $kept ->
        [1] { $who } hands { $target } something: **{ $item }**.
       *[0] { $who } holds something out to { $target }, but it falls to the ground: **{ $item }**.
    }
    .b = { $kept ->
        [1] **{ $item }** passes from { $who } to { $target }.
       *[0] { $target } cannot take what { $who } offers, and it falls: **{ $item }**.
    }
fc-tosses = { $kept ->
        [1] { $who } throws, and { $target } catches: **{ $item }**.
       *[0] { $who } throws, but { $target } does not catch, and it lies on the ground: **{ $item }**.
    }
fc-illegal-innate = “{ $item }” is a part of the body, and stays with its owner.
fc-searches = { $who } searches { $target }.
    .b = { $who } quickly goes through what { $target } carried.
fc-finds = 🎒 { $items_count ->
        [0] { $who } finds nothing on { $target }.
       *[other] { $who } finds on { $target }: { $items }.
    }
fc-takes = { $who } takes from { $target }: **{ $items }**.
    .b = { $who } relieves { $target } of: **{ $items }**.
fc-leaves = 🎒 { $who } has the like already, or no room, and leaves with { $target }: { $items }.
fc-takes-nothing = { $who } reaches for something on { $target }, but it is not there.
fc-keeps-hold = { $who } reaches for something of { $target }’s, and is not allowed to take it.
fc-hurls = { $who } hurls something at { $target } (**{ $item }**){ $outcome ->
        [hit] , and hits.
        [cover] , but it bounces off the cover.
        [wide] , but it flies wide.
       *[dodge] , but { $target } dodges.
    }
    .b = { $who } throws (**{ $item }**){ $outcome ->
        [hit] , and { $target } takes the blow.
        [cover] , but the cover saves { $target }.
        [wide] , and misses { $target } by far.
       *[dodge] , but { $target } ducks in time.
    }
fc-result-wide = , but it flies wide.
    .b = , but the throw is hasty, and misses.

## Grapples

fc-grapples = { $outcome ->
        [held] { $who } seizes { $target } and holds on.
        [resisted] { $who } tries to seize { $target }, and is thrown off.
       *[missed] { $who } never gets a grip on { $target }.
    }
    .b = { $outcome ->
        [held] { $who } gets { $target } in a hold.
        [resisted] { $who } grabs at { $target }, who twists away.
       *[missed] { $who } grabs at { $target }, but the moment has passed.
    }
fc-breaks-free = { $won ->
        [1] { $who } breaks out of { $target }’s hold.
       *[0] { $who } struggles, but { $target } holds on.
    }
    .b = { $won ->
        [1] { $who } wrenches free of { $target }.
       *[0] { $who } strains against { $target }’s grip, in vain.
    }
fc-lets-go = { $who } lets go of { $target }.
fc-grapple-ends = { $target } holds { $who } no longer.
fc-roll-grapple = 🤼 { $who } → { $target }: { $verb ->
        [grapple] grapple
       *[break_free] breaking free
    } `{ $faces }`/3 + { $modifier } = { $total } against `{ $defence_faces }`/3 + { $defence_modifier } = { $defence_total }, { $won ->
        [1] **success**
       *[0] failure
    }
fc-roll-grapple-veiled = 🤼 { $who } → { $target }: { $verb ->
        [grapple] grapple
       *[break_free] breaking free
    }, { $won ->
        [1] **success**
       *[0] failure
    }
die-grapple = grapple
die-break_free = break free

## Overwatch and shifted fire

fc-watches = { $who } keeps watch{ $place }, weapon ready.
    .b = { $who } waits for movement{ $place }, ready to fire.
fc-watch-fires = { $who } was waiting for just that: { $target } came into the sights.
    .b = The watch pays off for { $who }: { $target } showed up in the line of fire.
fc-shifts-fire = { $who } wastes nothing on the fallen, and turns on { $target }.
    .b = With the first target down, { $who } shifts to { $target }.

## Refusals

fc-illegal-name-item = Your hands are empty. Name the item.
fc-illegal-not-yet = What you take from somebody is yours from the next round. Use it then.
fc-illegal-too-few = There are not that many (“{ $item }”): only { $count }. Name a smaller number.
fc-illegal-cannot-receive = { $target } is in no state to take anything. Name somebody who is on their feet.
fc-illegal-no-room = { $target } cannot take “{ $item }”: they have one already, or can carry no more. Throw it on the ground instead.
fc-illegal-not-fallen = { $target } is still standing. You can search only the fallen, and take only from them or from a squad mate.
fc-illegal-take-what = { $target } is still fighting. Name the one item that you take.
fc-illegal-unsearched = Search { $target } first; you can take in the same order. Without a search, only the weapon in their hand can be taken.
fc-illegal-nothing-on = { $target } carries nothing. Leave this action out.
fc-illegal-not-on = { $target } has no “{ $name }”. Name something that they carry.
fc-illegal-held = You are held. You can break free, cast, or hit the holder with a fist, a foot or a light weapon.
fc-illegal-holding = Your hands are full: you can cast, or hit the one you hold with a fist, a foot or a light weapon. For anything else, let go first: it is free.
fc-illegal-one-try = That can be tried once a round. Leave the second try out.
fc-illegal-cannot-hold = { $target } cannot be grappled: that takes somebody who is in their body and on their feet.
fc-illegal-held-already = { $target } is held already, and cannot dodge you. Attack instead.
fc-illegal-not-held = Nobody holds you. Leave this action out.
fc-illegal-not-holding = You hold nobody. Leave this action out.
fc-illegal-watch-mate = Overwatch is for enemies, and { $target } is on your side. Name an enemy or a place.
fc-illegal-watch-range = That place ({ $place }) is { $metres } m away, and your weapon reaches { $range } m. Get closer first.
fc-illegal-watch-left = On overwatch you stay where you are, with the weapon in hand. Put the overwatch at the end of the order.
fc-gm-unknown-item = { $cause } A plot item needs no entry: put its name in quotes, as in +"{ $name }".
fc-gm-plot-name = A plot item’s name has from 1 to { $limit } characters.

## Odds

odds-fc-unfollowed = These odds cannot be worked out exactly: { $cause ->
        [disarm] { $who } is disarming a mine, and what goes off depends on that.
        [look] { $who } may find a mine in time for somebody to step round it.
       *[shift] { $who } may shift fire, and where the attacks go depends on who falls. Without the shift they can be.
    }
odds-fc-grapple = 🤼 { $verb ->
        [grapple] You win the roll to seize { $target }
       *[break_free] You win the roll to break free of { $target }
    }: **{ $chance }**
odds-fc-watch = 👁️ If { $target } draws your shot in the open and dodges, it hits in **{ $chance }** of cases. With no dodge it hits without a roll
odds-fc-no-shift = -# Shifted fire is not counted: every attack stays on its first target.
odds-fc-no-watch = -# Shots on overwatch count only against those who are already on the move.
odds-fc-no-hold = -# Whether a spell weakens or binds its target is not counted.
odds-attempt-won = wins the roll, if it is made

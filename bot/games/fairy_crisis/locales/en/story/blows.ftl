### Blows. A sentence is built from short parts that vary on their own: a verb, a means, a count.
### Numbers are words, and never follow a name, which may itself end in a number.

## Frames

fc-frame-active = { $hits ->
        [1] { $verb } { $means }
       *[other] { $verb } { $means } { $times }
    }
fc-frame-weapon = { $hits ->
        [1] { $weapon } { $verb }
       *[other] { $times } { $weapon } { $verb }
    }
fc-lands = lands { $blows } on { $target }
    .b = scores with { $blows } on { $target }
    .c = gets { $blows } through to { $target }
    .d = drives { $blows } home on { $target }
fc-lands-shot = puts { $blows } into { $target }
    .b = sends { $blows } into { $target }
    .c = lands { $blows } on { $target }
fc-hit-times = { $hits ->
        [2] twice
        [3] three times
        [4] four times
       *[other] again and again
    }
    .b = { $hits ->
        [2] twice over
       *[other] over and over
    }
    .c = { $hits ->
        [2] twice running
        [3] three times running
       *[other] time after time
    }
    .d = { $hits ->
        [2] twice
        [3] three times over
       *[other] repeatedly
    }
    .e = { $hits ->
        [2] more than once
       *[other] several times
    }
fc-scores-once = and hits
    .b = and { $count ->
        [1] does not miss
       *[other] hits once
    }
    .c = and finds the mark
    .d = and connects
    .e = , scoring a hit
    .f = and gets through
    .g = , and { $count ->
        [1] it
       *[other] one attempt
    } lands
fc-scores = and hits { fc-hit-times }
    .b = and connects { fc-hit-times }
    .c = , scoring { fc-hit-count }
    .d = and gets through { fc-hit-times }
    .e = , for { fc-hit-count }
    .f = , landing { fc-hit-count }
    .g = and scores { fc-hit-times }
fc-hit-count = { $hits ->
        [1] a hit
        [2] two hits
        [3] three hits
        [4] four hits
       *[other] hit after hit
    }
fc-suffers = { $target } takes { $blows }
    .b = { $target } catches { $blows }
    .c = { $target } suffers { $blows }
    .d = { $target } is hit by { $blows }
    .e = { $target } is caught by { $blows }
    .f = { $target } fails to avoid { $blows }
fc-from = { $blows } from { $who }
fc-under-attack = { $target } is hit by { $names }
    .b = { $target } takes hits from { $names }
    .c = { $names } get through to { $target }
    .d = { $names } strike { $target } together
    .e = { $target } cannot escape { $names }
    .f = { $names } land hits on { $target }
    .g = attacks by { $names } find { $target }
fc-chain = { $who } { $verb } { $means }, { $others }
fc-chain-link = { $who } { $means }
fc-chain-verb = hits { $target }
    .b = catches { $target }
    .c = strikes { $target }
    .d = reaches { $target }
    .e = finds { $target }
    .f = gets { $target }
    .g = scores on { $target }
fc-adds = , and { $who } adds { $blows }
    .b = , while { $who } lands { $blows }
    .c = . { $who } follows with { $blows }
    .d = ; { $who } joins in with { $blows }
    .e = , as { $who } gets in { $blows }
fc-adds-own = , adding { $blows }
    .b = , then follows with { $blows }
    .c = , then lands { $blows }
    .d = , with { $blows } besides
fc-own-hit = , and { $target_he } takes { fc-hit-count }
    .b = , scoring { fc-hit-count } on { $target_him }
fc-own-miss = , but misses { $target_him }
    .b = , but { $target_he } is untouched

## Links

fc-lead-answer = in return,
    .b = at the same instant,
    .c = meanwhile
    .d = in reply,
    .e = just then
    .f = in turn,
    .g = no slower,
    .h = even so,
    .i = all the while
    .j = in answer,
fc-lead-felled = just before falling,
    .b = a heartbeat earlier,
    .c = an instant before,
    .d = but first
    .e = with a last effort,
    .f = before going down,
    .g = moments earlier,
    .h = at the very last,
fc-lead-meanwhile = in the same second
    .b = meanwhile
    .c = at that instant
    .d = in the same exchange
    .e = just then
fc-lead-watching = lying in wait,
    .b = catching the movement,
    .c = ready for just this,
    .d = on overwatch,
fc-then-object = , and { $target_he } { $deed }
    .b = . { $target_he } { $deed }
    .c = ; { $target_he } { $deed }
    .d = : { $target_he } { $deed }
fc-but-object = , but { $target_he } { $deed }
    .b = , yet { $target_he } { $deed }
fc-then-subject = , and { $deed }
    .b = , then { $deed }
    .c = and { $deed }
fc-then-last = , who { $deed }
fc-then-named = . { $target_he } { $deed }
fc-then-self = and { $deed }
fc-link-and = , and { $result }
    .b = : { $result }
    .c = ; { $result }
    .d = . { $capitalised }
fc-link-after = . { $capitalised }
    .b = ; { $result }
fc-link-also = { $first }, and { $second }
    .b = { $first }; { $second }
fc-link-but = , but { $result }
    .b = , though { $result }
    .c = . Still, { $result }
    .d = , yet { $result }
    .e = . But { $result }
    .f = ; however, { $result }
fc-link-finish = { $first }, and { $second }
    .b = { $first }, and then { $second }
    .c = { $first }; { $second }
    .d = { $first }, before { $second }
    .e = { $first }. Then { $second }

## A hit, whatever comes of it

fc-hits-shot = hits { $target }
    .b = catches { $target }
    .c = strikes { $target }
    .d = finds { $target }
    .e = tags { $target }
    .f = picks out { $target }
    .g = gets { $target }
    .h = reaches { $target }
fc-hits-blade = catches { $target }
    .b = slashes { $target }
    .c = strikes { $target }
    .d = hits { $target }
    .e = reaches { $target }
    .f = swipes { $target }
    .g = hacks { $target }
    .h = scores on { $target }
fc-hits-point = jabs { $target }
    .b = catches { $target }
    .c = prods { $target }
    .d = strikes { $target }
    .e = reaches { $target }
fc-hits-claws = rakes { $target }
    .b = catches { $target }
    .c = swipes { $target }
    .d = hooks { $target }
    .e = scrapes { $target }
fc-hits-blunt = hits { $target }
    .b = catches { $target }
    .c = thumps { $target }
    .d = clouts { $target }
    .e = strikes { $target }
    .f = cracks { $target }
    .g = whacks { $target }
    .h = belts { $target }
    .i = bashes { $target }
fc-hits-strike = hits { $target }
    .b = catches { $target }
    .c = strikes { $target }
    .d = reaches { $target }
fc-hits-spell = strikes { $target }
    .b = catches { $target }
    .c = hits { $target }
    .d = lashes { $target }
    .e = blasts { $target }
    .f = reaches { $target }
    .g = finds { $target }
    .h = rakes { $target }
    .i = jolts { $target }
fc-finds-mark = finds { $target }
    .b = catches { $target }
    .c = reaches { $target }
    .d = hits { $target }
    .e = strikes { $target }
    .f = lands on { $target }
    .g = slams into { $target }
    .h = connects with { $target }
    .i = gets to { $target }

## A hit that has wounded a living body

fc-wounds-shot = wounds { $target }
    .b = drills { $target }
    .c = bloodies { $target }
    .d = pierces { $target }
    .e = hurts { $target }
    .f = injures { $target }
fc-wounds-blade = cuts { $target }
    .b = wounds { $target }
    .c = gashes { $target }
    .d = bloodies { $target }
    .e = lays { $target } open
    .f = slices { $target }
    .g = carves into { $target }
    .h = cuts into { $target }
    .i = slashes { $target }
fc-wounds-point = stabs { $target }
    .b = pierces { $target }
    .c = wounds { $target }
    .d = spears { $target }
fc-wounds-claws = tears into { $target }
    .b = mauls { $target }
    .c = rips { $target }
    .d = savages { $target }
    .e = gouges { $target }
fc-wounds-blunt = batters { $target }
    .b = bruises { $target }
    .c = smashes { $target }
    .d = pounds { $target }
    .e = rocks { $target }
    .f = pummels { $target }
    .g = slams { $target }
    .h = wallops { $target }
    .i = lays into { $target }
fc-wounds-strike = wounds { $target }
    .b = hurts { $target }
    .c = bloodies { $target }
    .d = injures { $target }
fc-wounds-spell = wounds { $target }
    .b = hurts { $target }
    .c = tears into { $target }
    .d = batters { $target }

## The blow that kills a body or wrecks a machine

fc-kills-shot = kills { $target }
    .b = drops { $target } dead
    .c = brings { $target } down
    .d = fells { $target }
    .e = picks { $target } off
    .f = finishes { $target }
    .g = puts { $target } down
fc-kills-blade = kills { $target }
    .b = cuts { $target } down
    .c = finishes { $target }
    .d = strikes { $target } dead
    .e = fells { $target }
    .f = slays { $target }
    .g = makes an end of { $target }
    .h = dispatches { $target }
fc-kills-point = runs { $target } through
    .b = stabs { $target } dead
    .c = kills { $target }
    .d = impales { $target }
fc-kills-claws = tears { $target } down
    .b = mauls { $target } to death
    .c = kills { $target }
    .d = finishes { $target }
fc-kills-blunt = crushes { $target }
    .b = kills { $target }
    .c = strikes { $target } dead
    .d = beats { $target } down
    .e = fells { $target }
    .f = finishes { $target }
fc-kills-strike = kills { $target }
    .b = fells { $target }
    .c = strikes { $target } dead
    .d = finishes { $target }
fc-kills-spell = kills { $target }
    .b = fells { $target }
    .c = strikes { $target } dead
    .d = slays { $target }
fc-finishes = finishes { $target_him } off
    .b = ends it
    .c = makes the kill
    .d = settles it
    .e = kills { $target_him }
    .f = brings { $target_him } down
fc-wrecks = wrecks { $target }
    .b = smashes { $target }
    .c = destroys { $target }
    .d = reduces { $target } to wreckage
    .e = breaks { $target } apart

## With what

fc-with-gun = with { $item }
    .b = with { $bare } fire
fc-with-bow = with { $item }
fc-with-shot = with { $item }
fc-with-blade = with { $item }
fc-with-point = with { $item }
fc-with-claws = with { $item }
fc-with-blunt = with { $item }
fc-with-strike = with { $item }
fc-with-punch = with a fist
    .b = with bare knuckles
    .c = bare-handed
fc-with-kick = with a kick
fc-with-slam = in a charge
    .b = at full tilt
    .c = head-on
fc-with-throw = with a throw of { $item }
    .b = with a flying { $bare }
fc-with-spell = with { $item }
    .b = with the { $bare } spell
    .c = with { $bare } magic
fc-with-device = with { $item }
    .b = with { $bare } fire
    .c = with a jolt of { $item }
fc-with-last-gun = with a bullet
    .b = with a shot from { $item }
    .c = with a well-placed shot
    .d = with { $item }
fc-with-last-bow = with an arrow
    .b = with a shot from { $item }
    .c = with a well-placed arrow
fc-with-last-blade = with a stroke of { $item }
    .b = with { $item }
    .c = with a sweep of { $item }
    .d = with a quick { $bare } stroke
fc-with-last-blunt = with a swing of { $item }
    .b = with { $item }
    .c = with a blow of { $item }
fc-with-last-punch = with a punch
    .b = bare-handed
    .c = with one fist

## The weapon as the subject

fc-subject-item = { $who_his } { $bare }
fc-subject-gun = { $who_his } bullet
    .b = { $who_his } shot
    .c = a round from { $who_his } { $bare }
fc-subject-bow = { $who_his } arrow
    .b = { $who_his } shot
fc-subject-shot = { $who_his } shot
fc-subject-punch = { $who_his } fist
    .b = { $who_his } punch
fc-subject-device = { $who_his } { $bare }
    .b = a burst from { $who_his } { $bare }
fc-subject-spell = { $who_his } { $bare }
    .b = { $who_his } spell
    .c = { $who_his } magic

## How many

fc-strokes = { $hits ->
        [1] a blow
        [2] two blows
        [3] three blows
        [4] four blows
       *[other] a hail of blows
    }
fc-shots = { $hits ->
        [1] a shot
        [2] two shots
        [3] three shots
        [4] four shots
       *[other] a hail of shots
    }
fc-counted-gun = { $hits ->
        [1] a bullet
        [2] two bullets
        [3] three bullets
        [4] four bullets
       *[other] a hail of bullets
    }
    .b = { $hits ->
        [1] a single { $bare } shot
        [2] two { $bare } shots
        [3] three { $bare } shots
       *[other] several { $bare } shots
    }
    .c = { $hits ->
        [1] a round
        [2] a pair of { $bare } rounds
       *[other] a string of { $bare } rounds
    }
fc-counted-bow = { $hits ->
        [1] an arrow
        [2] two arrows
        [3] three arrows
       *[other] several arrows
    }
    .b = { $hits ->
        [1] a single arrow
        [2] a pair of arrows
       *[other] arrow after arrow
    }
fc-counted-shot = { fc-shots } of { $item }
    .b = { fc-shots }
fc-counted-blade = { $hits ->
        [1] a stroke
        [2] two strokes
        [3] three strokes
       *[other] stroke after stroke
    } of { $item }
    .b = { $hits ->
        [1] a single { $bare } slash
        [2] two { $bare } slashes
       *[other] a flurry of slashes
    }
    .c = { $hits ->
        [1] a cut
        [2] a couple of cuts
       *[other] several cuts
    }
    .d = { $hits ->
        [1] one quick slash
        [2] two quick slashes
       *[other] repeated { $bare } strokes
    }
    .e = { $hits ->
        [1] a lone { $bare } stroke
        [2] a double stroke
       *[other] multiple { $bare } cuts
    }
    .f = { $hits ->
        [1] a swift stroke
        [2] two { $bare } strokes
       *[other] rapid { $bare } slashes
    }
    .g = { $hits ->
        [1] a slash
        [2] a pair of slashes
       *[other] slash upon slash
    }
fc-counted-point = { fc-strokes } of { $item }
    .b = { $hits ->
        [1] a thrust
        [2] two thrusts
       *[other] several thrusts
    } of { $item }
fc-counted-claws = { $hits ->
        [1] a swipe
        [2] two swipes
       *[other] several swipes
    } of { $item }
    .b = { $hits ->
        [1] a slash
        [2] a pair of slashes
       *[other] repeated slashes
    } of { $item }
fc-counted-blunt = { fc-strokes } of { $item }
    .b = { $hits ->
        [1] a single { $bare } blow
        [2] a couple of { $bare } blows
       *[other] several { $bare } blows
    }
fc-counted-strike = { fc-strokes } of { $item }
fc-counted-punch = { $hits ->
        [1] a punch
        [2] two punches
        [3] three punches
       *[other] a hail of punches
    }
    .b = { $hits ->
        [1] a jab
        [2] a couple of jabs
       *[other] a run of jabs
    }
fc-counted-kick = { $hits ->
        [1] a kick
        [2] two kicks
       *[other] several kicks
    }
    .b = { $hits ->
        [1] a hard kick
        [2] a couple of kicks
       *[other] kick after kick
    }
fc-counted-slam = { $hits ->
        [1] a charge
       *[other] repeated charges
    }
fc-counted-throw = { $hits ->
        [1] a throw
       *[other] several throws
    } of { $item }
fc-counted-spell = { $hits ->
        [1] the { $bare } spell
        [2] two { $bare } spells
        [3] three { $bare } spells
       *[other] several { $bare } spells
    }
    .b = { $hits ->
        [1] a cast
        [2] two casts
        [3] three casts
       *[other] cast after cast
    } of { $item }
    .c = { $hits ->
        [1] a burst
        [2] two bursts
       *[other] a volley
    } of { $bare } magic
fc-counted-device = { $hits ->
        [1] a burst
        [2] two bursts
        [3] three bursts
       *[other] several bursts
    } of { $item }
    .b = { $hits ->
        [1] a single { $bare } charge
        [2] two { $bare } charges
       *[other] a run of { $bare } charges
    }

## An attempt, whose result follows

fc-tries-gun = shoots at { $target }
    .b = fires on { $target }
    .c = opens fire on { $target }
    .d = fires { $item } at { $target }
    .e = lets fly at { $target }
    .f = turns { $item } on { $target }
    .g = blazes away at { $target }
    .h = looses off at { $target }
fc-tries-bow = looses an arrow at { $target }
    .b = shoots { $item } at { $target }
    .c = sends an arrow at { $target }
    .d = draws { $item } on { $target }
    .e = lets an arrow fly at { $target }
    .f = bends { $item } at { $target }
fc-tries-shot = shoots { $item } at { $target }
    .b = turns { $item } on { $target }
    .c = shoots at { $target }
fc-tries-blade = swings { $item } at { $target }
    .b = goes for { $target } with { $item }
    .c = slashes at { $target }
    .d = cuts at { $target } with { $item }
    .e = presses { $target } with { $item }
    .f = lunges at { $target }, { $bare } first,
    .g = sets on { $target } with { $item }
fc-tries-point = thrusts { $item } at { $target }
    .b = lunges at { $target } with { $item }
    .c = stabs at { $target }
fc-tries-claws = swipes at { $target } with { $item }
    .b = springs at { $target }
    .c = goes for { $target } with { $item }
    .d = flies at { $target }
fc-tries-blunt = swings { $item } at { $target }
    .b = heaves { $item } at { $target }
    .c = comes at { $target } with { $item }
    .d = brings { $item } round at { $target }
    .e = aims { $item } at { $target }
fc-tries-strike = swings { $item } at { $target }
    .b = attacks { $target } with { $item }
    .c = goes for { $target } with { $item }
fc-tries-punch = punches at { $target }
    .b = swings a fist at { $target }
    .c = jabs at { $target }
    .d = goes for { $target } bare-handed
    .e = hits out at { $target }
    .f = takes a swing at { $target }
fc-tries-kick = kicks at { $target }
    .b = aims a kick at { $target }
    .c = lashes a foot at { $target }
fc-tries-slam = charges at { $target }
    .b = barrels at { $target }
    .c = rushes { $target }
fc-tries-throw = hurls { $item } at { $target }
    .b = flings { $item } at { $target }
fc-tries-spell = sends { $item } at { $target }
    .b = turns { $item } on { $target }
    .c = casts { $item } at { $target }
    .d = unleashes { $item } on { $target }
    .e = hurls { $item } at { $target }
    .f = aims { $item } at { $target }
    .g = looses { $item } on { $target }
    .h = directs { $item } at { $target }
    .i = flings { $item } towards { $target }
fc-tries-device = points { $item } at { $target }
    .b = turns { $item } on { $target }
    .c = levels { $item } at { $target }
    .d = discharges { $item } at { $target }
    .e = trains { $item } on { $target }

## Misses

fc-missed-dodge = , but { $target_he } twists away
    .b = , but { $target_he } is quicker
    .c = and hits only air
    .d = . { $target_he } ducks in time
    .e = , but misses
    .f = ; { $target_he } slips aside
    .g = , in vain
    .h = , yet { $target_he } dodges
    .i = . { $target_he } leaps clear
    .j = , to no avail
    .k = , but { $target_he } is ready
    .l = and comes up empty
    .m = ; { $target_he } sways back
    .n = , without success
    .o = , but { $target_he } sidesteps
fc-missed-parry = , but { $target_he } parries
    .b = , but meets a firm guard
    .c = ; { $target_he } turns it aside
    .d = . { $target_he } beats it away
    .e = , yet { $target_he } blocks
    .f = , but cannot break the guard
fc-missed-cover = , but hits only the cover
    .b = , but the cover holds
    .c = . The cover takes it
    .d = ; the cover is too good
fc-missed-none = , but nothing lands
    .b = , all for nothing
    .c = , but misses
    .d = , to no effect
    .e = without a hit
fc-missed-wide = , but it flies wide
    .b = , but hurries and misses
fc-all-miss = { $names } attack { $target }, in vain
    .b = { $names } cannot land a hit on { $target }
    .c = { $names } try for { $target } and fail
    .d = nothing from { $names } touches { $target }
    .e = { $names } go for { $target }, but miss
    .f = { $names } waste their efforts on { $target }

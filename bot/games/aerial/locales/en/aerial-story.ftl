### The story of a round. A message's attributes are other ways to say the same thing.
### Sentences are built from clauses; one that opens with punctuation is joined without a space.
### English is given no gender, so nobody is "he" or "she".

## Agreement

# A verb's ending after $names: hover-s, hover.
aerial-verb = { $names_size ->
        [1] s
       *[other] {""}
    }
# The same after a hissing sound: watch-es, watch.
aerial-verb-other = { $names_size ->
        [1] es
       *[other] {""}
    }
aerial-shield-or-shields = { $names_size ->
        [1] the shield
       *[other] their shields
    }
aerial-the-shield = { $named ->
        [1] { $who }'s shield
       *[0] The shield
    }
aerial-the-target = the target
aerial-many-enemies = a whole pack of enemies
aerial-times = { $shots ->
        [2] twice
        [3] three times
        [4] four times
       *[other] { $shots } times
    }
aerial-shots = { $shots ->
        [2] two shots
        [3] three shots
        [4] four shots
       *[other] { $shots } shots
    }
aerial-every-shot = { $shots ->
        [2] both shots
       *[other] all { aerial-shots }
    }
aerial-hit-count = { $hits ->
        [1] one hit
        [2] two hits
        [3] three hits
       *[other] { $hits } hits
    }

## Distance: a lead, then aerial-now-*

aerial-approach = { $names } close{ aerial-verb } on { $others }
    .b = { $names } catch{ aerial-verb-other } up with { $others }
    .c = { $names } bear{ aerial-verb } down on { $others }
    .d = { $names } cut{ aerial-verb } the corner and gain{ aerial-verb } on { $others }
    .e = { $names } race{ aerial-verb } in towards { $others }
    .f = { $names } eat{ aerial-verb } up the distance to { $others }
aerial-retreat = { $names } pull{ aerial-verb } away from { $others }
    .b = { $names } break{ aerial-verb } away from { $others }
    .c = { $names } leave{ aerial-verb } { $others } behind
    .d = { $names } veer{ aerial-verb } hard away from { $others }
    .e = { $names } outrun{ aerial-verb } { $others }
    .f = { $names } draw{ aerial-verb } clear of { $others }
aerial-approach-both = { $who } and { $other } rush at each other
    .b = { $who } and { $other } come on head to head
    .c = { $who } and { $other } both close in
    .d = { $who } and { $other } turn onto a collision course
aerial-retreat-both = { $who } and { $other } peel off in opposite directions
    .b = { $who } and { $other } turn away from each other
    .c = { $who } and { $other } draw apart as if by agreement
    .d = { $who } and { $other } both give ground
aerial-now-melee = , until they are close enough to touch.
    .b = , and it comes down to arm's length.
    .c = : this is bayonet range now.
    .d = , and suddenly the fight is hand to hand.
aerial-now-normal = , and the range is back to normal.
    .b = , bringing the fight back to its usual range.
    .c = : an ordinary rifle shot lies between them now.
    .d = , to a comfortable shooting distance.
aerial-now-long = , and the fight is now at long range.
    .b = : any shot between them will be a long one.
    .c = , which leaves them at long range.
    .d = . At this range only a good shot will tell.
    .e = : the range is long now, and aiming is hard.
    .f = , and the enemy is now a distant speck in the sights.
aerial-now-out = : in a moment no shot will carry that far.
    .b = , and contact is about to break.
    .c = , with time left for a parting shot at most.
    .d = . Soon there will be only empty sky between them.
aerial-back-in-range = { $names } bring{ aerial-verb } { $others } back within long range.
    .b = { $names } gain{ aerial-verb } on { $others }: still far off, but within a rifle's reach.
    .c = { $names } get{ aerial-verb } { $others } in the sights again, if only as a speck.
    .d = { $names } close{ aerial-verb } on { $others }, though the range is still long.
aerial-approach-fails = { $names } chase{ aerial-verb } { $others } but cannot close the gap.
    .b = { $names } lunge{ aerial-verb } after { $others } in vain.
    .c = { $names } cannot get any closer to { $others }.
    .d = { $names } lack{ aerial-verb } the speed to catch { $others }.
aerial-retreat-fails = { $names } turn{ aerial-verb } to run but cannot shake { $others }.
    .b = { $names } fail{ aerial-verb } to get away from { $others }.
    .c = { $names } look{ aerial-verb } for a way out, with no luck against { $others }.
    .d = { $names } lack{ aerial-verb } the speed to lose { $others }.
aerial-chase = { $who } chases { $other }, and the gap stays just as it was.
    .b = { $other } runs and { $who } follows, neither gaining.
    .c = { $who } hangs on { $other }'s tail, and nobody wins a yard.
    .d = { $other } strains to get away, but { $who } keeps pace.

## Those who hold their fire

aerial-idle-hover = { $names } hover{ aerial-verb } in place.
    .b = { $names } hang{ aerial-verb } above the battlefield.
    .c = { $names } stop{ aerial-verb } in mid-air and wait{ aerial-verb }.
    .d = { $names } float{ aerial-verb } motionless, holding fire.
    .e = { $names } hover{ aerial-verb } calmly, searching the sky.
    .f = { $names } watch{ aerial-verb-other } without stirring.
aerial-idle-evade = { $names } weave{ aerial-verb } about, holding fire.
    .b = { $names } throw{ aerial-verb } one hard turn after another.
    .c = { $names } go{ aerial-verb-other } on the defensive, never holding a course.
    .d = { $names } zigzag{ aerial-verb } across the sky.
    .e = { $names } think{ aerial-verb } only of being hard to hit.
    .f = { $names } dive{ aerial-verb } and climb{ aerial-verb } to spoil anyone's aim.
aerial-idle-drift = { $names } barely stay{ aerial-verb } aloft.
    .b = { $names } hang{ aerial-verb } helplessly in the air.
    .c = { $names } drift{ aerial-verb } on the wind, unable to manoeuvre.
    .d = { $names } can do little more than hold altitude.
aerial-idle-moving = { $names } keep{ aerial-verb } up the pace.
    .b = { $names } hold{ aerial-verb } course.
    .c = { $names } press{ aerial-verb-other } on without firing.
    .d = { $names } think{ aerial-verb } only of speed.
aerial-idle-ground = { $names } wait{ aerial-verb } on the ground.
    .b = Down below, { $names } hold{ aerial-verb } fire.
    .c = { $names } follow{ aerial-verb } the fight from the ground.
    .d = { $names } only watch{ aerial-verb-other } from below.
aerial-mending = { $names } reinforce{ aerial-verb } { aerial-shield-or-shields }.
    .b = { $names } feed{ aerial-verb } { aerial-shield-or-shields }.
    .c = { $names } spare{ aerial-verb } some power for defence.
    .d = { $names } pour{ aerial-verb } energy into { aerial-shield-or-shields }.
    .e = { $names } find{ aerial-verb } time to shore up { aerial-shield-or-shields }.
    .f = The air around { $names } brightens with fresh shielding.
    .g = { $names } keep{ aerial-verb } power flowing to { aerial-shield-or-shields }.
    .h = { $names } thicken{ aerial-verb } { aerial-shield-or-shields }, just in case.
aerial-lull = There is a brief lull.
    .b = No shots are heard, only the wind.
    .c = Nobody is in a hurry to fire.
    .d = For a moment all is quiet.
    .e = It is quiet enough to hear the radio crackle.
    .f = The guns stay silent for now.
    .g = Cartridges are being saved for later.
    .h = The moment passes without a shot.

## Openings: a manoeuvre, which a deed follows

aerial-opening-hover = { $who } hovers and
    .b = { $who } stops dead in the air and
    .c = Hanging motionless, { $who }
    .d = { $who } sheds all speed and
    .e = { $who } holds still and coolly
    .f = Wasting nothing on manoeuvres, { $who }
    .g = Steady as on the practice range, { $who }
    .h = { $who } settles into a hover and
aerial-opening-evade = { $who } comes out of a hard turn and
    .b = { $who } drops into a dive and
    .c = Weaving, { $who }
    .d = { $who } climbs steeply and
    .e = { $who } snaps into a roll and
    .f = Jinking from side to side, { $who }
    .g = { $who } slips sideways and
    .h = Halfway through a tight turn, { $who }
    .i = { $who } swerves and
    .j = Between one dodge and the next, { $who }
aerial-opening-hover-mending = { $who } hovers, reinforces the shield and
    .b = Hanging still behind a freshly fed shield, { $who }
    .c = { $who } stops dead, draws the shield tighter and
    .d = { $who } sheds all speed, pours energy into the shield and
    .e = Trusting to a stronger shield instead of speed, { $who }
    .f = { $who } holds still, shores up the shield and
aerial-opening-evade-mending = { $who } reinforces the shield in mid-turn and
    .b = Weaving, and sparing some power for the shield, { $who }
    .c = { $who } dives, shores up the shield and
    .d = { $who } sideslips, pours energy into the shield and
    .e = With the shield freshly fed, { $who } climbs hard and
    .f = { $who } draws the shield tighter, breaks sharply and
    .g = Behind a brightening shield, { $who } banks and
    .h = { $who } jinks, feeds the shield and
aerial-opening-moving-mending = { $who } reinforces the shield on the move and
    .b = Shoring up the shield in full flight, { $who }
    .c = Without slowing, { $who } feeds the shield and
    .d = { $who } races on behind a stronger shield and
aerial-opening-drift = Barely staying aloft, { $who }
    .b = { $who } somehow levels out and
    .c = Dangling from a faltering orb, { $who } still
    .d = Unable to manoeuvre, { $who }
aerial-opening-moving = On the move, { $who }
    .b = Without slowing, { $who }
    .c = At full speed, { $who }
    .d = In mid-dash, { $who }
    .e = Through the rushing wind, { $who }
    .f = Holding course, { $who }
aerial-opening-ground = Down below, { $who }
    .b = On the ground, { $who }
    .c = From the ground, { $who }
    .d = Holding position, { $who }
aerial-opening-dying = With failing strength, { $who }
    .b = Bleeding out, { $who }
    .c = Already half gone, { $who }
    .d = In one last effort, { $who }
aerial-opening-again = { $who } also
    .b = In the same breath { $who }
    .c = Switching targets, { $who }
    .d = Not done yet, { $who }
aerial-opening-meanwhile = But in that same instant { $who }
    .b = A heartbeat earlier, { $who }
    .c = Even as it happens, { $who }
    .d = Just before the blow lands, { $who }

## Deeds. A shot may be followed by aerial-from-*.

aerial-mends = reinforces the shield.
    .b = pours energy into the shield.
    .c = shores up the shield.
    .d = tends to the shield.
    .e = feeds the shield.
    .f = draws the shield tighter.
aerial-fires-once = fires at { $target }
    .b = takes a shot at { $target }
    .c = sends a charged round at { $target }
    .d = looses an enchanted bullet at { $target }
    .e = shoots at { $target }
    .f = sends an explosive round towards { $target }
    .g = squeezes off a shot at { $target }
    .h = lets fly at { $target }
    .i = pulls the trigger on { $target }
    .j = fires a glowing round at { $target }
aerial-fires-many = fires { aerial-times } at { $target }
    .b = takes { aerial-shots } at { $target }
    .c = sends { aerial-shots } towards { $target }
    .d = looses { aerial-shots } at { $target }
    .e = shoots at { $target } { aerial-times }
    .f = opens rapid fire on { $target }
    .g = sends round after round at { $target }
    .h = snaps off { aerial-shots } at { $target }
    .i = aims { aerial-shots } at { $target }
    .j = pelts { $target } with enchanted bullets
aerial-fires-ground = opens fire on { $target }
    .b = hammers away at { $target }
    .c = fires on { $target }
    .d = lays down fire on { $target }
aerial-fires-plain = fires a plain bullet at { $target }
    .b = sends an ordinary round at { $target }
    .c = takes an unenchanted shot at { $target }
    .d = fires plain lead at { $target }
aerial-from-melee = point-blank
    .b = from a few feet away
    .c = at arm's length
    .d = from close in
aerial-from-long = from afar
    .b = at long range
    .c = from far off
    .d = across half the sky
aerial-from-out = as they part
    .b = by way of farewell
aerial-out-of-range = fires at { $names }, a waste of cartridges at that distance.
    .b = tries for { $names }, but it is much too far.
    .c = shoots at { $names }, but nothing carries that far.
    .d = blazes away towards { $names }, hopelessly out of range.

## How the shooting ends

aerial-dodged = , but { aerial-the-target } twists aside.
    .b = , missing by a yard.
    .c = , but { aerial-the-target } is out of the line of fire just in time.
    .d = . Too late: the target is already elsewhere.
    .e = , hitting nothing but air.
    .f = . { $target } slips away untouched.
    .g = , all for nothing.
    .h = . No use: { $target } never flies straight for a second.
    .i = , but misjudges the lead.
    .j = , but the target is far too nimble.
aerial-misses-one = , but misses.
    .b = . A miss.
    .c = , but the shot goes wide.
    .d = , a little too high.
    .e = , but the aim is off.
    .f = , without effect.
aerial-misses-all = , but { aerial-every-shot } go wide.
    .b = , without a single hit.
    .c = , missing every time.
    .d = . Nothing connects.
    .e = , but the bursts fall well clear.
    .f = , but only wastes the rounds.
aerial-hits-one = . A hit!
    .b = , dead on target.
    .c = . The shot goes home.
    .d = , scoring a hit.
    .e = . The aim is true.
    .f = . There is no avoiding this one.
    .g = . It connects.
    .h = , with perfect timing.
aerial-hits-all = ; { aerial-every-shot } go home.
    .b = , never missing.
    .c = . Not one goes astray.
    .d = : { aerial-hit-count } in a row.
    .e = , landing { aerial-every-shot }.
    .f = . Hit follows hit.
aerial-hits-some = : { aerial-hit-count }, and the rest is noise.
    .b = , scoring { aerial-hit-count }.
    .c = , earning { aerial-hit-count }.
    .d = , landing { aerial-hit-count }.
    .e = . Not everything connects, but { aerial-hit-count } will do.
    .f = . The tally is { aerial-hit-count }.
    .g = . Some of the fire goes wide; some does not.
    .h = , with { aerial-hit-count } to show for it.
    .i = . That makes { aerial-hit-count }, which is something.
    .j = . Part of the volley finds its mark.
aerial-hits-still = . A motionless target is hard to miss.
    .b = , as surely as in a shooting gallery.
    .c = . The target hangs still and takes it all.
    .d = , dead on: holding still has its price.
    .e = . With so easy a mark, nothing goes wide.
    .f = , hitting as if on the practice range.
aerial-unseen-hit = A blow from somewhere strikes { $who }.
    .b = Something slams into { $who }.
    .c = { $who } is hit, and nobody sees by whom.
    .d = A shot out of nowhere finds { $who }.

## Several on one target

aerial-focus = { $names } fire on { $target } together
    .b = { $names } take aim at { $target }
    .c = { $target } draws the fire of { $names }
    .d = { $names } concentrate on { $target }
    .e = { $target } comes under fire from { $names }
    .f = { $names } pick the same target, { $target }
    .g = { $names } open up on { $target }
    .h = { $names } turn their guns on { $target }
aerial-focus-none = , but nobody hits.
    .b = . It all goes wide.
    .c = , without one hit among them.
    .d = . Plenty of noise, and nothing to show for it.
aerial-focus-some = ; { $names } connect{ aerial-verb }.
    .b = . Only { $names } find{ aerial-verb } the mark.
    .c = . { $names } manage{ aerial-verb } to hit.
    .d = ; { $names } aim{ aerial-verb } true.
    .e = . Luck is with { $names }.
    .f = . The fire from { $names } goes home.
aerial-focus-all = , and each of them hits.
    .b = . The hits come one after another.
    .c = , and each finds the mark.
    .d = . There is no escaping it.

## A large fight

aerial-crowd = The battle breaks up into separate duels.
    .b = There is firing on every side.
    .c = The shots merge into one long crackle.
    .d = In the smoke the formations lose all shape.
    .e = Tracers criss-cross the sky.
    .f = The radio is all shouts and gunfire.
aerial-crowd-misses = { $names } fire{ aerial-verb } to no effect.
    .b = { $names } only punch{ aerial-verb-other } holes in the clouds.
    .c = The shooting from { $names } goes wide.
    .d = { $names } cannot land a shot.
aerial-crowd-hits = { $names } find{ aerial-verb } a mark.
    .b = There are hits for { $names }.
    .c = { $names } shoot{ aerial-verb } to good purpose.
    .d = The fire from { $names } goes home.
aerial-shields-held = The shields of { $names } hold.
    .b = { $names } are saved by their shields.
    .c = { $names } take the blows on their shields.
    .d = Nothing gets through to { $names }.
aerial-shields-cracked = The shields of { $names } crack but hold.
    .b = { $names } have little shield left.
    .c = The shielding around { $names } wears thin.
    .d = Cracks run across the shields of { $names }.
aerial-shields-gone = The shields of { $names } take it all and go out.
    .b = { $names } lose their shields but take no new wound.

## The shield. aerial-shield-pierced and aerial-shield-bare are followed by aerial-wound-*.

aerial-shield-held = { aerial-the-shield } holds.
    .b = { aerial-the-shield } flares and smothers the blow.
    .c = { aerial-the-shield } merely shivers.
    .d = { aerial-the-shield } ripples but does not give.
    .e = { aerial-the-shield } soaks it up.
    .f = { aerial-the-shield } rings like a bell, with strength to spare.
aerial-shield-fed = { $who } feeds the shield, and it holds.
    .b = { $who } is already reinforcing the shield, and the blow dies in it.
    .c = The shield buckles, but { $who } forces it back into shape.
    .d = { $who } patches the shield under fire, just fast enough.
    .e = The energy { $who } pours into the shield is well spent: it holds.
    .f = { $who } meets the blow with a freshly charged shield.
aerial-shield-cracked = { aerial-the-shield } cracks but holds.
    .b = { aerial-the-shield } crazes like old glass.
    .c = { aerial-the-shield } dims; it will not take much more.
    .d = { aerial-the-shield } holds, though little is left of it.
    .e = { aerial-the-shield } wears dangerously thin.
    .f = { aerial-the-shield } gutters but stays lit.
aerial-shield-gone = { aerial-the-shield } takes the blow and goes out.
    .b = { aerial-the-shield } crumbles, but it has done its job.
    .c = { aerial-the-shield } gives all it has, leaving nothing for the next hit.
    .d = { aerial-the-shield } burns away without letting anything through.
aerial-shield-pierced = { aerial-the-shield } bursts
    .b = { aerial-the-shield } gives way
    .c = { aerial-the-shield } flies apart in sparks
    .d = { aerial-the-shield } is breached
    .e = { aerial-the-shield } tears like paper
    .f = { aerial-the-shield } shatters
    .g = { aerial-the-shield } flares and fails
    .h = { aerial-the-shield } caves in
aerial-shield-bare = There is no shield to stop it
    .b = Nothing stands in the way
    .c = No shield meets the blow
    .d = There is nothing to hide behind

## Wounds

aerial-wound-scratch = , but { $who } gets off with a scratch.
    .b = , yet { $who } is only grazed.
    .c = , but { $who } is lucky: just a scratch.
    .d = , though { $who } loses no more than a little skin.
aerial-wound-serious = , and { $who } takes a serious wound.
    .b = , and { $who } is badly hurt.
    .c = . { $who } is seriously wounded and needs a medic.
    .d = , and { $who } is hit hard. Another wound like that would be the end.
    .e = . { $who } is bleeding badly; it may be time to think of leaving.
    .f = , and { $who } reels. This is no scratch.
aerial-wound-mortal = , and { $who } takes a mortal wound.
    .b = , and { $who } is mortally wounded.
    .c = . { $who } holds on, but nobody survives such a wound.
    .d = . The wound is mortal: { $who } has seconds left.
    .e = , and no medic can help { $who } now.
    .f = . { $who } is still breathing, but not for long.
aerial-wound-second = , and { $who } takes a second serious wound. Nobody survives two.
    .b = , and { $who } is badly hurt again. This time it is mortal.
    .c = . { $who } could bear one grave wound, but the second is mortal.
    .d = , and { $who } takes a new wound on top of the old. Together they are mortal.
aerial-wound-fatal = , and { $who } is killed outright.
    .b = . { $who } dies instantly, and it is only a body that falls.
    .c = , and { $who } dies without a cry.
    .d = , and { $who } drops lifeless from the sky.
    .e = . When the smoke clears, { $who } is dead.
    .f = , and { $who } is dead before the echo fades.
    .g = . { $who }'s radio falls silent for good.
    .h = , and for { $who } it is all over in an instant.
aerial-wound-fatal-ground = , and { $who } is killed on the spot.
    .b = . When the dust settles, it is all over for { $who }.
    .c = , and { $who } falls silent for good.
    .d = , and { $who } perishes without giving an inch.
aerial-wound-needless = , but { $who } is past caring.
    .b = , but nothing worse can happen to { $who } now.
aerial-last-breath = The last strength leaves { $who }. It is over.
    .b = { $who } dies, leaving only static on the radio.
    .c = Time runs out for { $who }, and the radio falls silent for good.
    .d = The wounds have their way, and { $who } dies.
aerial-last-words = **{ $who }, the radio still works. { $spell ->
        [1] A few words and one spell.
       *[0] There is time for a few words.
    }**

## Overheat: a cause, then aerial-heat-* or aerial-orb-breaks-*

aerial-strains = { $who } asks more of the orb than it can give
    .b = { $who } drives the orb past its limit
    .c = { $who }'s orb howls under the load
    .d = { $who }'s orb glows red
    .e = { $who } shows the orb no mercy
    .f = { $who }'s orb reeks of burning oil
aerial-strains-many = { $names } drive their orbs past the limit
    .b = The orbs of { $names } howl under the load
    .c = { $names } show their orbs no mercy
    .d = The orbs of { $names } glow red
aerial-still-hot = { $who }'s orb has not yet cooled
    .b = { $who }'s orb is still smoking
    .c = { $who }'s orb is still too hot to touch
    .d = { $who }'s orb still ticks with old heat
aerial-still-hot-many = The orbs of { $names } have not yet cooled
    .b = The orbs of { $names } are still smoking
aerial-heat-nothing = , but no harm comes of it.
    .b = , yet the clockwork bears it.
    .c = , luckily to no ill effect.
    .d = , but the heat bleeds away harmlessly.
aerial-heat-carried = , and next round the gamble starts again.
    .b = . Nothing breaks, but the heat stays.
    .c = ; this heat will be felt again.
    .d = . Everything still works, but the needle sticks in the red.
    .e = , and the heat carries into the next round.
    .f = . The clockwork endures, and so does the heat.
aerial-heat-throughput_down = , and throughput drops.
    .b = : the next spells will be weaker.
    .c = . The gears begin to bind, and full power is gone for now.
    .d = , and for a while less power will have to do.
aerial-heat-flight_out = , and the flight spell falters: no manoeuvres for now.
    .b = . Flight cuts out, leaving only a bare hover.
aerial-heat-shield_out = , and the shield spell fails.
    .b = . The shield circuit cuts out: no repairs for now.
aerial-heat-artillery_out = , and the artillery spell fails.
    .b = . The enchantment will not take: only plain bullets for now.
aerial-heat-hover_only = , and the works seize up: no spells for a whole round.
    .b = . The calculations stall, and there will be no casting next round.
    .c = , and every spell cuts out at once.
    .d = . The price is steep: a round without a single spell.
aerial-orb-breaks-air = , and the works fly apart. { $who } drops like a stone.
    .b = . A crunch, a puff of smoke: the orb is dead, and { $who } is falling.
    .c = , and the clockwork gives out for good. { $who } tumbles from the sky.
    .d = . The orb breaks, and nothing holds { $who } up any more.
aerial-orb-breaks-ground = , and the works fly apart. { $who } is out of the fight.
    .b = . A crunch, a puff of smoke: the orb is broken, and there is nothing left to fight with.
aerial-orb-breaks-dying = , and the works fly apart: there will be no last spell.
    .b = . The orb breaks, taking even the last spell with it.

## Escape

aerial-escaped = { $names } escape{ aerial-verb } from the fight.
    .b = { $names } vanish{ aerial-verb-other } into the clouds, beyond all pursuit.
    .c = { $names } disappear{ aerial-verb } over the horizon.
    .d = { $names } get{ aerial-verb } clean away.

## Special spells

aerial-casts = { $who } casts { $spell }.
    .b = { $who } works a spell: { $spell }.
    .c = { $who } calls on { $spell }.
    .d = { $who } spares some power for { $spell }.
aerial-casts-at = { $who } casts { $spell } at { $target }.
    .b = { $who } turns { $spell } on { $target }.
aerial-fires-spell = casts { $spells } at { $target }
    .b = looses { $spells } at { $target }
    .c = sends { $spells } after { $target }
    .d = turns { $spells } on { $target }
aerial-fires-mixed = sends both gunfire and { $spells } at { $target }
    .b = backs the rifle with { $spells } against { $target }
aerial-heat-special_out = , and the special spells fail.
    .b = . The finer formulas fall apart: no special spells for now.

## Machines

aerial-opening-crippled = Already in flames, { $who }
    .b = Falling to pieces, { $who } still
aerial-wound-machine-scratch = , but { $who } is only dented.
    .b = , yet { $who } loses no more than some paint.
aerial-wound-machine-serious = , and { $who } is badly damaged.
    .b = . { $who } starts to smoke, and will not take another like it.
aerial-wound-machine-mortal = , and { $who } is damaged beyond repair.
    .b = . { $who } catches fire, with one shot left at most.
aerial-wound-machine-fatal = , and { $who } is blown to pieces.
    .b = . When the smoke clears, { $who } is a heap of scrap.
aerial-wound-machine-needless = , but { $who } is a wreck already.
    .b = , but there is little left of { $who } to break.
aerial-machine-stops = { $who } falls silent for good.
    .b = The fire finishes { $who } off.
aerial-machine-overheats = { $who } overheats{ $outcome ->
        [nothing] , to no ill effect.
        [carried] {" "}and is slow to cool.
        [throughput_down] {" "}and loses power.
        [broken] {" "}and breaks down for good.
       *[other] , and something jams.
    }

### The shield, wounds and overheating.

## The shield: a subject, and then what became of it. The shot has said whose it is.

aerial-the-shield = The shield
    .b = The barrier
    .c = The ward
aerial-shield-held = holds.
    .b = flares and smothers the blow.
    .c = merely shivers.
    .d = ripples but stands.
    .e = soaks it up.
    .f = rings, with strength to spare.
    .g = copes.
    .h = holds firm.
    .i = only sparks.
    .j = hums and endures.
    .k = turns the blow.
    .l = does its job.
    .m = is equal to it.
    .n = absorbs everything.
aerial-shield-cracked = cracks but holds.
    .b = crazes like old glass.
    .c = dims badly.
    .d = holds, barely.
    .e = wears dangerously thin.
    .f = gutters but stays lit.
    .g = just survives.
    .h = sags.
    .i = is nearly spent.
    .j = buckles, yet holds.
    .k = is fading fast.
    .l = weakens but stands.
    .m = cannot take much more.
    .n = scarcely holds.
    .o = trembles and pales.
    .p = splinters, but lasts.
aerial-shield-gone = takes the blow and goes out.
    .b = crumbles, its job done.
    .c = gives all it has.
    .d = burns away, letting nothing through.
    .e = stops it, then dies.
    .f = lasts just long enough.
    .g = is used up, but there is no wound.
# These three are followed by aerial-wound-*.
aerial-shield-pierced = bursts
    .b = gives way
    .c = flies apart in sparks
    .d = is breached
    .e = tears like paper
    .f = shatters
    .g = flickers out
    .h = caves in
    .i = is not enough
    .j = collapses
    .k = fails
    .l = splits
    .m = breaks
    .n = winks out
    .o = ruptures
    .p = crumples
    .q = is overwhelmed
    .r = disintegrates
    .s = folds
aerial-shield-bare = There is no shield to stop it
    .b = Nothing stands in the way
    .c = No shield meets the blow
    .d = There is nothing to hide behind
    .e = The shield is already down
    .f = No protection is left
aerial-shield-bypassed = The blow goes straight through the shield
    .b = It passes straight through the shield
    .c = It cuts straight through the shield
aerial-shield-fed = { $who_he } feeds the shield, and it holds.
    .b = { $who_he } is already reinforcing the shield, which holds.
    .c = The shield buckles, then springs back.
    .d = { $who_he } patches the shield under fire.
    .e = Fresh power saves the shield.
    .f = { $who_he } meets it with a recharged shield.
    .g = The mended shield holds.
    .h = { $who_he } thickens the shield in time.
    .i = Energy spent on shielding pays off.
    .j = A reinforced barrier stops it.
    .k = { $who_he } builds the shield up fast enough.
    .l = Renewed shielding smothers it.
    .m = The shield knits together at once.

## Wounds. They follow the shield, or the shot itself where there never was a shield.

aerial-victim = { $who_he }
aerial-wound-scratch = , but { $who_he } gets off with a scratch.
    .b = , yet { $who_he } is only grazed.
    .c = , but { $who_he } is lucky: just a scratch.
    .d = , though { $who_he } loses only a little skin.
    .e = . It is only a nick.
    .f = , but the wound is trifling.
    .g = . A flesh wound, no more.
aerial-wound-serious = , and { $who_he } takes a serious wound.
    .b = , and { $who_he } is badly hurt.
    .c = . The wound is serious and needs a medic.
    .d = . A grave wound: another would be the end.
    .e = . { $who_he } is bleeding badly.
    .f = , and { $who_he } reels. This is no scratch.
    .g = , leaving { $who_him } seriously wounded.
    .h = . Blood soaks the tunic from a serious wound.
    .i = ; { $who_he } fights on, gravely hurt.
aerial-wound-mortal = , and { $who_he } takes a mortal wound.
    .b = , and { $who_he } is mortally wounded.
    .c = . { $who_he } holds on, but nobody survives such a wound.
    .d = . { $who_his } wound is mortal.
    .e = , and no medic can help { $who_him } now.
    .f = . { $who_he } is still breathing, but not for long.
    .g = : { $who_he } has seconds to live.
    .h = , dooming { $who_him } to die of the wound.
    .i = , leaving { $who_him } dying.
    .j = . { $who_he } will not survive this.
    .k = ; { $who_he } is past saving.
    .l = . { $who_he } stays conscious, but is dying.
    .m = , and { $who_he } begins to bleed to death.
aerial-wound-second = , and { $who_he } takes a second serious wound. Nobody survives two.
    .b = , and { $who_he } is badly hurt again. This time it is mortal.
    .c = . One grave wound could be borne, but the second is mortal.
    .d = , and a new wound joins the old. Together they are mortal.
    .e = . A second grave wound leaves no hope.
aerial-wound-fatal = , and { $who_he } is killed outright.
    .b = , and it is only a body that falls.
    .c = , and { $who_he } dies without a cry.
    .d = , and { $who_he } drops lifeless from the sky.
    .e = . When the smoke clears, { $who_he } is dead.
    .f = . Death takes { $who_him } instantly.
    .g = . { $who_his } radio falls silent for good.
    .h = , and for { $who_him } it is all over.
    .i = : { $who_he } dies at once.
    .j = . { $who_his } body tumbles earthward.
    .k = , and the blast kills { $who_him }.
    .l = . { $who_he } is dead in mid-air.
    .m = , killing { $who_him } instantly.
    .n = ; { $who_he } falls, already dead.
    .o = . Nobody could live through that, and { $who_he } does not.
    .p = , ending { $who_his } life.
    .q = . { $who_he } dies too fast for last words.
aerial-wound-fatal-ground = , and { $who_he } is killed on the spot.
    .b = . When the dust settles, it is all over for { $who_him }.
    .c = , killing { $who_him } outright.
    .d = , and { $who_he } perishes without giving an inch.
    .e = , and { $who_he } drops dead.
    .f = . Death is instant.
aerial-wound-needless = , but { $who_he } is past caring.
    .b = , but nothing worse can happen to { $who_him } now.
    .c = , though it changes nothing now.
aerial-wound-withstood = , but { $who_he } fights on.
    .b = . It is a hard blow, but { $who_he } bears it.

## The shot and the wound in one verb, for a round with many wounds

aerial-deals-scratch = graze{ aerial-verb } { $target }.
    .b = only nick{ aerial-verb } { $target }.
    .c = leave{ aerial-verb } { $target } with a scratch.
    .d = get{ aerial-verb } through to { $target }, but barely break{ aerial-verb } the skin.
aerial-deals-serious = wound{ aerial-verb } { $target } badly.
    .b = deal{ aerial-verb } { $target } a serious wound.
    .c = seriously wound{ aerial-verb } { $target }.
    .d = hit{ aerial-verb } { $target } hard: a grave wound.
    .e = leave{ aerial-verb } { $target } bleeding badly.
aerial-deals-mortal = mortally wound{ aerial-verb } { $target }.
    .b = deal{ aerial-verb } { $target } a mortal wound.
    .c = hit{ aerial-verb } { $target }: the wound is mortal.
    .d = leave{ aerial-verb } { $target } dying.
    .e = wound{ aerial-verb } { $target } beyond saving.
    .f = give{ aerial-verb } { $target } seconds to live.
aerial-deals-fatal = kill{ aerial-verb } { $target } outright.
    .b = shoot{ aerial-verb } { $target } dead.
    .c = end{ aerial-verb } { $target }'s life.
    .d = cut{ aerial-verb } { $target } down on the spot.
    .e = strike{ aerial-verb } { $target } dead.
    .f = give{ aerial-verb } { $target } no chance: death is instant.
    .g = kill{ aerial-verb } { $target }.

## The last breath

aerial-last-breath = The last strength leaves { $names }. It is over.
    .b = { $names } bleed{ aerial-verb } to death.
    .c = Time runs out, and { $names } die{ aerial-verb }.
    .d = The wounds have their way: { $names } die{ aerial-verb }.
    .e = { $names } fall{ aerial-verb } silent for good.
    .f = { $names } slip{ aerial-verb } away into death.
    .g = { $names } die{ aerial-verb }.
    .h = For { $names } the war is over.
    .i = { $names } stop{ aerial-verb } breathing.
    .j = Death takes { $names }.
    .k = { $names } succumb{ aerial-verb }.
    .l = Life leaves { $names }.
    .m = { $names } will never answer again.
aerial-last-words = **{ $who }, { $left ->
        [spell] the radio still works. A few words and one spell.
        [shot] there is still time. A few words and one last shot.
        [unknown] there is still time. A few words and one last move.
       *[nothing] the radio still works. There is time for a few words.
    }**

## Machines and buildings

aerial-wound-machine-scratch = , but the damage is slight.
    .b = , but only the paint suffers.
    .c = . It leaves only a dent.
aerial-wound-machine-withstood = . There is damage, but it holds together.
    .b = . It shudders, but holds.
    .c = . Pieces fly, but one blow is not enough.
    .d = , making a hole but no more.
    .e = , adding to the damage.
aerial-wound-machine-serious = , and the damage is serious.
    .b = . Smoke pours out: heavy damage.
    .c = . It will not take another hole like that.
aerial-wound-machine-mortal = . That is damage beyond repair.
    .b = , and it catches fire: this is the end.
    .c = . A fire starts that nobody will put out.
aerial-wound-machine-fatal = . The target is blown to pieces.
    .b = . When the smoke clears, there is only wreckage.
    .c = . One explosion, and nothing is left.
    .d = . Only a heap of wreckage remains.
aerial-wound-machine-needless = , but it is a wreck already.
    .b = , but there is little left to break.
aerial-machine-stops = { $names } burn{ aerial-verb } out.
    .b = The fire finishes off { $names }.
    .c = Only charred wreckage is left of { $names }.
aerial-machine-overheats = { $who } overheats{ $outcome ->
        [nothing] , to no ill effect.
        [carried] {" "}and is slow to cool.
        [throughput_down] {" "}and loses power.
        [broken] {" "}and breaks down for good.
       *[other] , and something jams.
    }

## Overheat: a cause, then aerial-heat-* or aerial-orb-breaks-*

aerial-strains = { $who_he } asks too much of the orb
    .b = { $who_he } drives the orb past its limit
    .c = { $who_his } orb howls under the load
    .d = { $who_his } orb glows red
    .e = { $who_he } shows the orb no mercy
    .f = { $who_his } orb reeks of burning oil
    .g = { $who_his } orb overheats
    .h = { $who_he } overloads the orb
    .i = { $who_his } orb smokes
    .j = Sparks spit from { $who_his } orb
    .k = { $who_his } orb chokes
    .l = { $who_he } flogs the orb
    .m = Gears grind in { $who_his } orb
    .n = { $who_his } orb runs scorching hot
    .o = { $who_he } pushes the needle into the red
    .p = { $who_his } orb races
    .q = { $who_he } overtaxes the clockwork
aerial-still-hot = { $who_his } orb has not yet cooled
    .b = { $who_his } orb is still smoking
    .c = { $who_his } orb remains too hot to touch
    .d = { $who_his } orb ticks with old heat
    .e = Heat lingers in { $who_his } orb
    .f = { $who_his } orb stays hot
    .g = The earlier strain catches up with { $who_his } orb
aerial-heat-nothing = , but no harm comes of it.
    .b = , yet the mechanism bears it.
    .c = , to no ill effect.
    .d = , but the heat bleeds away.
    .e = . This time it passes.
    .f = , though nothing breaks.
    .g = , harmlessly.
aerial-heat-carried = , and next round the gamble starts again.
    .b = . Nothing breaks, but the heat stays.
    .c = ; this will be felt again.
    .d = . Everything works, for now.
    .e = , and the heat carries over.
    .f = . The mechanism endures, so far.
    .g = , with no time to cool.
    .h = , and the risk remains.
aerial-heat-throughput_down = , and throughput drops.
    .b = : the next spells will be weaker.
    .c = . Full power is gone for now.
    .d = , and output sags.
    .e = , weakening next round's magic.
    .f = . Less power will have to do.
    .g = , losing some strength.
aerial-heat-flight_out = , and the flight spell falters: no manoeuvres for now.
    .b = . Flight cuts out, leaving only a bare hover.
    .c = , ruling out manoeuvres.
    .d = : the flight spell stutters.
    .e = , and dodging is out for a round.
aerial-heat-shield_out = , and the shield spell fails.
    .b = . No shield repairs for now.
    .c = ; the shield circuit cuts out.
    .d = , leaving the shield unfed.
aerial-heat-artillery_out = , and the artillery spell fails.
    .b = . The bullets will take no enchantment.
    .c = : only plain lead for now.
    .d = , so no explosive rounds for a while.
aerial-heat-special_out = , and the special spells fail.
    .b = . The finer formulas fall apart: no special spells for now.
aerial-heat-hover_only = , and the works seize: a round without spells.
    .b = . There will be no casting next round.
    .c = , and every spell cuts out.
    .d = . The price is a round without magic.
    .e = : nothing can be cast for now.
    .f = , stalling all magic.
    .g = . The calculations stop, and so do the spells.
    .h = , and for a round the magic is gone.
aerial-orb-breaks-air = , and the works fly apart. { $who_he } drops like a stone.
    .b = . A crunch, a puff of smoke, and { $who_he } is falling.
    .c = , and the mechanism gives out for good. { $who_he } tumbles from the sky.
    .d = . It breaks, and nothing holds { $who_him } up any more.
    .e = . A spring snaps, and { $who_he } plunges earthward.
    .f = . It breaks, and the fall begins.
aerial-orb-breaks-ground = , and the works fly apart. { $who_he } is out of the fight.
    .b = . A crunch, a puff of smoke, and there is nothing left to fight with.
aerial-orb-breaks-dying = , and the works fly apart: there will be no last spell.
    .b = . It breaks, taking even the last spell with it.

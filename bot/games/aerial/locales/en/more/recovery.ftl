### The hospital and the workshop.

kind-recovery = recovery
entry-field-days = days
aerial-ailment-scratch = scratch
aerial-ailment-serious = serious wound
aerial-ailment-mortal = mortal wound
aerial-ailment-orb = broken orb
aerial-recovery = { $ailment ->
        [orb] In the workshop
       *[wound] In hospital
    }: **{ $time }**
aerial-recovery-never = { $ailment ->
        [mortal] no cure
       *[other] only the GM can help
    }
aerial-rest = 🏥 **{ $who }**: { $news }.
aerial-rest-mended = { $ailment ->
        [scratch] a scratch has healed
        [serious] the serious wound has healed
        [mortal] the mortal wound has healed
       *[orb] the orb is repaired
    }
aerial-rest-mending = { $what } (time left: { $before } → { $after })
aerial-rest-fresh = the shield is full, with no heat or spells left
aerial-rest-dies = 💀 **{ $who }** dies of a mortal wound.
aerial-sheet-stay = ⏳ Time left, { $what }: { $left }
aerial-rules-recovery =
    🏥 **Between fights** (assumed: the author gives no times)
    A scratch: { $scratch }. A serious wound: { $serious }. A mortal wound: { $mortal }. A broken orb: { $orb }.
    The GM passes time with `/gm time`. Everything mends at once, and part of a stay counts. With no cure, the dying die. Whoever fell and lived, caught or not, needs only their wounds and orb mended. The dead stay dead.

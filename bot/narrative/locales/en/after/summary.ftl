### The debrief that ends a fight.

summary-heading = {"###"} Debrief
summary-outcome = { $result ->
        [won] 🏆 Victory for **{ $side }**
        [drawn] 🏁 No winner
        [stopped] 🏁 Stopped with no winner
       *[ended] 🏁 Over
    } after { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }.
summary-turn = ⚡ **Turning point**, round { $round }: { $deed }{ $chance ->
        [0] {""}
       *[other] {" "}(a chance of { $chance }%)
    }.
summary-turn-felled = { $who } brought down { $other }
summary-turn-felled-unseen = { $other } went down
summary-turn-rescued = { $who } saved { $other }
summary-turn-rescued-unseen = { $other } was saved
summary-turn-wounded = { $who } wounded { $other }
summary-turn-wounded-unseen = { $other } was hurt
summary-turn-objective = { $side } { $state ->
        [failed] failed
       *[met] met
    } an objective
summary-turn-survived = { $who } stayed in the fight
summary-turn-escaped = { $who } got away
summary-corrected = -# This takes the place of the debrief above: the GM has corrected the last round.
summary-reopened = That fight has been reopened. It gets another debrief when it ends.

## Deeds

summary-deeds = { $subject }{ $alone ->
        [1] :
       *[0] . Between them:
    } { $deeds }
summary-fighter = { $fate ->
       *[fighting] 🟢
        [dying] 🩸
        [unconscious] 💤
        [dead] 💀
        [fallen] 🔻
        [escaped] 💨
        [left] ⚪
        [vanished] ❔
    } **{ $who }**{ $fate ->
        [fighting] {""}
       *[other] {" "}({ $state })
    }
summary-crowd = 👥 { $others ->
        [1] The rest: { $fates }
       *[0] { $fates }
    }
summary-fate = { $count } { $state }
summary-state = { $fate ->
       *[fighting] standing
        [dying] dying
        [unconscious] unconscious
        [dead] dead
        [fallen] down
        [escaped] got away
        [left] out of the fight
        [vanished] out of sight
    }
summary-hits = { $attacks ->
        [0] no attacks
       *[other] hit { $hits } of { $attacks }
    }
summary-victories = { $count } { $count ->
        [one] victory
       *[other] victories
    } ({ $names }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    })
summary-rescues = { $count } { $count ->
        [one] rescue
       *[other] rescues
    }
summary-wounds = { $count } { $count ->
        [one] wound
       *[other] wounds
    }

## Luck

summary-verdict = { $luck ->
        [great] 🍀 Very lucky
        [good] 🍀 Lucky
       *[even] 🎲 Average luck
        [bad] 🌧️ Unlucky
        [awful] 🌧️ Very unlucky
    }
summary-luck-odds = -# { $verdict }: { $figures }.
summary-luck-dealt = landed { $hits } where the odds promised { $odds }
summary-luck-taken = took { $hits } against an expected { $odds }
summary-luck-dice = -# { $verdict }: rolled { $average } on average, where the odds promised { $usual }.

## Its buttons

button-debrief = Deeds and luck
button-log = Log and replay
button-seeds = Seeds
button-more-seeds = Later rounds
summary-field-seeds = -# The seeds of the rounds on the open field are public too.
summary-seeds = **The seeds of the dice**
summary-seed =
    Round { $round }{ $undone ->
        [1] , taken back
       *[0] {""}
    }: `{ $seed }`
    -# 🔒 { $hash }
summary-seeds-check = Under each seed is its SHA-256, which was posted before anybody gave an order.{ $duel ->
        [1] {""}
       *[0] {" "}`/fight verify` rolls every die again.
    }

## The Rolls button

rolls-own = **Your attacks**
rolls-suffered = **What befell you**
rolls-others = **The others**
rolls-routine = **With no dice**
rolls-why = -# ↳ { $why }
rolls-veiled = -# The GM keeps some fighters' numbers hidden, so their side of a roll is not shown.

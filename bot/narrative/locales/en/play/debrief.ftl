### Why a round of a practice duel went as it did.

debrief = 🎲 { $dealt }; { $taken }. { $verdict }
debrief-attacks = { $own ->
        [1] You hit
       *[0] your opponent hit
    } { $hits } of { $attempts } (chance { $chance })
debrief-no-attacks = { $own ->
        [1] You made no attack
       *[0] you were not attacked
    }
debrief-risked = {" "}Your risk of going down was { $risk }.
debrief-fell = { $likely ->
        [1] It was the order, not the dice: your risk of going down was { $risk }.
       *[0] Bad luck: your risk of going down was { $risk }.
    }
debrief-felled = { $likely ->
        [1] Your order earned it: the chance to bring your opponent down was { $chance }.
       *[0] Good luck: the chance to bring your opponent down was { $chance }.
    }{ $risked }
debrief-survived = Good luck: your risk of going down was { $risk }.
debrief-foe-survived = Bad luck: the chance to bring your opponent down was { $chance }.{ $risked }
debrief-luck = { $what } only { $chance } of the time.{ $risked }
debrief-luck-dealt = { $much ->
        [1] Good luck: you do this well
       *[0] Bad luck: you do this badly
    }
debrief-luck-taken = { $much ->
        [1] Bad luck: you are hit this hard
       *[0] Good luck: you get off this lightly
    }
debrief-as-expected = No surprises from the dice: it came down to the orders.{ $risked }

debrief-tip = 💡 { $reason } Try **{ $order }**. This round, it would have meant: { $gains }.
debrief-tip-attack = There was a stronger attack.
debrief-tip-defend = It was a round for defence.
debrief-no-tip = 💡 A sound order: nothing that I tried does much better against that one. Weigh up the next one first, with `/odds` and the order.
debrief-gain-risk = risk of going down { $was } → { $then }
debrief-gain-win = chance to bring your opponent down { $was } → { $then }
debrief-gain-dealt = average damage dealt { $was } → { $then }
debrief-gain-taken = average damage taken { $was } → { $then }
debrief-gain-protection = { $what } { $was } → { $then }

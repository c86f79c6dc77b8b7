system-snowballs = Snowballs
snowballs-example = throw { $target }
snowballs-topic-round = A round
snowballs-rules-round =
    ### A round
    You start with 2 warmth and 1 snowball. Everybody chooses in secret, and all act at once.
    `throw 1` spends a snowball on the target with that number or name. `scoop` makes two more. `duck` keeps you low.
    A throw is a d6. It hits on 2+ if the target scoops, on 3+ if they throw, and on 6 if they duck.
    A hit takes 1 warmth. With none left, you go home.

snowballs-unclear = Write `scoop`, `duck`, or `throw` and a target's number or exact name: `throw 1`.
snowballs-no-target = That target is no longer in the yard.
snowballs-empty-handed = You have no snowball. Make some with `scoop`.
snowballs-order = { $verb ->
        [throw] throw { $target }
        [scoop] scoop
       *[duck] duck
    }
snowballs-state = { $status ->
        [active] ⛄ { $who }: warmth { $warmth }, snowballs { $snowballs }
       *[home] 🏠 { $who }: gone home
    }

snowballs-scoops = { $who } scoops up more snow.
snowballs-ducks = { $who } ducks behind a drift.
snowballs-hits = { $who } hits { $target } square on the hat.
    .b = { $who } lands one down the collar of { $target }.
snowballs-misses = { $who } throws at { $target } and misses.
snowballs-goes-home = { $who } is soaked through and goes home.
snowballs-roll = { $who } → { $target }: d6 = { $face }, needs { $needed }

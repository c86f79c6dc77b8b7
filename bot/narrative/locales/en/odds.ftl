### Exact odds: /odds, its button, and `sealed-orders odds`.

command-odds = The exact odds of an order, for your eyes only
option-odds-order = An order to try, which is not sealed. Without it, your sealed order
option-odds = Whether players may ask for the odds of their orders
setting-odds = Players may ask for odds: { $state }
button-odds = Odds

## Numbers

odds-decimal = { $minus ->
        [1] −
       *[0] {""}
    }{ $whole }{ $part ->
        [none] {""}
       *[other] {"."}{ $part }
    }
odds-percent = { $bound ->
        [under] <
        [over] >
       *[about] {""}
    }{ $number }%
odds-range = { $low } to { $high }

## Refusals

odds-off = The GM has switched odds off in this campaign.
odds-which = Whose odds? Start with the name, as in `/odds` “{ $name }: …”, or give the name alone for the sealed order. You play: { $names }.
odds-too-large = That is too many dice to work out exactly: it would take more than { $limit } steps. Try fewer or smaller attacks.
odds-sparring-refused =
    { $cause }
    -# You are in no fight, so this is a training duel against { $foe }.
odds-no-round = the first step must be a round, with `orders`.
odds-one-side = there is no round to play: fewer than two sides are in the fight.
odds-pins-ignored = pinned dice are ignored: these are the chances before any die is thrown.

## Any game

odds-heading = 🎲 **{ $heading }**
odds-order = > { $order }
odds-not-sealed = -# This order is not sealed.
odds-no-order = -# You have no order yet, so this is the fallback. Give `/odds` any order to try it.
odds-more-targets = -# Targets not shown: { $count }.
odds-name-own = Anna
odds-name-foe = Hans

## The command line

odds-line = { $what }: { $chances }
odds-share = { $outcome } ({ $chance })
odds-mean = { $mean } on average, from { $low } to { $high }
odds-attempt = { $label } at { $target }
odds-of-hits = Hits taken
odds-of-damage = Damage taken
odds-of-status = Status
odds-attempt-hit = hit
odds-is-nothing = no harm

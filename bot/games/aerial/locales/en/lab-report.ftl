## The progress bar

lab-report-stage-skill = Best play against habits
lab-report-stage-orbs = Orb against orb
lab-report-stage-overheat = Overheating
lab-report-stage-rules = House rules
lab-report-stage-whole = The whole game

## The top of the page

lab-report-title = The balance of the aerial duel
lab-report-lead = Two mages with { $orb } orbs (Throughput/Ceiling; overheat modifier { $modifier }), unless a chart says otherwise. A score counts a win as 1, a loss as 0, and both down, an escape or an endless duel as 0.5. So 0.5 is an even duel.
lab-report-numbers = These numbers differ from the author's.
lab-report-question-skill = Does allocating energy matter about as much as luck?
lab-report-verdict-skill = { $weight ->
    [less] No, luck matters more
    [more] It matters more than luck
   *[same] Yes, about as much
}
lab-report-answer-skill = Without overheating, best play scores { $plain } against a mage who spends the whole Ceiling at random: as if skill decided { $plain_share } of duels, and a coin the rest. When best play may overheat, it scores { $best }, and that share is { $share }. “As much as luck” would be 50%, a score of 0.75. A player who counts on the enemy's carelessness can reach { $knowing }.
lab-report-question-overheat = Does overheating work at all?
lab-report-verdict-overheat = { $works ->
    [1] Yes, it pays
   *[0] Hardly: it gives no real edge
}
lab-report-answer-overheat = A mage who may overheat scores { $score } against an equal who may not, when both play their best.
lab-report-answer-usage = When both may, somebody risks it in { $value } of duels ({ $low }–{ $high }), not counting last spells.

## Where a figure comes from

lab-report-exact = exact
lab-report-simulated = simulated
lab-report-sample = { $fights } duels each, seed “{ $seed }”, 95% intervals
lab-report-game-plain = no overheating, no moves
lab-report-game-hot = overheating, no moves
lab-report-game-whole = overheating and moves
lab-report-game-one-hot = only one mage may overheat, no moves

## Skill

lab-report-skill = Best play against habits
lab-report-skill-about = Best play is the strategy that nobody can beat on average, and it assumes nothing about the enemy. A player who knows the enemy's habit can get more. None of the habits overheats, and each attacks with its last spell.
lab-report-skill-chart = Score against each habit { $game ->
    [plain] without overheating
    [hot] with overheating
   *[whole] in the whole game
}
lab-report-play-best = Best play
lab-report-play-knowing = Knowing the habit
lab-report-habit-careless = Careless: a random order that spends the whole Ceiling
lab-report-habit-hover = Hover and fire everything
lab-report-habit-evade = Evade at full Throughput and fire the rest
lab-report-habit-wasteful = Any order at random, even one that leaves energy unspent
lab-report-opening = How best play opens { $game ->
    [plain] without overheating
    [hot] with overheating
   *[whole] in the whole game
}
lab-report-order-hover = hover
lab-report-order-evade = evade { $energy }
lab-report-order-approach = approach { $energy }
lab-report-order-retreat = retreat { $energy }
lab-report-order-shield = shield { $energy }
lab-report-order-attacks = attack { $energies }
lab-report-order-shot = plain shot

## Overheating

lab-report-overheat = What overheating is worth
lab-report-overheat-about = One mage may overheat and the other may not; in all else they are equal. Whatever the first scores above 0.5 is the worth of that option, the last spell's free heat included. The maps show unwounded mages with cool orbs.
lab-report-option-chart = Score of the mage who may overheat
lab-report-option = Overheat modifier { $modifier }{ $moving ->
    [1] , moves allowed
   *[0] {""}
}
lab-report-gain = What the option adds, in hundredths
lab-report-heat = Average heat that best play takes on
lab-report-own-shield = Own shield
lab-report-foe-shield = Enemy's shield

## Orbs

lab-report-orbs = Orb against orb
lab-report-orbs-about = Both mages play their best. Compare these scores with those against habits to see what a better orb is worth beside a better player.
lab-report-orbs-chart = Score of the row's orb against the column's
lab-report-own-orb = Own orb
lab-report-foe-orb = Enemy's orb

## Length and lethality

lab-report-length = Length and lethality
lab-report-length-about = Both mages play the same way, and move only in the whole game. A mage who is dead, mortally wounded or falling is down. A last spell counts as a round if it can still change the result.
lab-report-length-chart = duels by rounds
lab-report-players-careless = Careless play
lab-report-players-plain = Best play, no overheating
lab-report-players-hot = Best play, overheating
lab-report-players-whole = Best play, whole game
lab-report-endings = How duels end
lab-report-rounds = Rounds, on average
lab-report-ending-win = One mage wins
lab-report-ending-both = Both are down
lab-report-ending-undecided = An escape, or no end
lab-report-killed = Somebody dies
lab-report-fell = Somebody falls with a broken orb

## House rules

lab-report-rules = House rules
lab-report-rules-about = Each row changes one rule, and the duel is solved anew.
lab-report-rules-scores = Effect on scores
lab-report-rules-fights = Effect on duels between best players
lab-report-rules-skill = Best play against careless
lab-report-rules-option = The only mage who may overheat
lab-report-rule-none = The default rules
lab-report-rule-shield_cap-before = The shield is capped before damage
lab-report-rule-failed_shield-drops = A failed shield drops

## Method

lab-report-method = How to read the figures
lab-report-method-about = The duel is solved over every legal order, with chances taken from the rules that the bot plays by. Fights of several mages may be balanced differently.
lab-report-method-exact = Exact figures are computed from the dice's distributions, with no sampling. In every game here, the two mages together could gain about { $bound } at most by playing otherwise. Several strategies can be best at once, and they may score a little differently against a habit; “knowing the habit” is the limit for all of them.
lab-report-method-simulated = Simulated figures come from duels played by the bot's own resolver. The small numbers and the whiskers are 95% intervals, and the same seed gives the same duels.
lab-report-method-partial = The game with both overheating and moves takes minutes to solve. To add it, run: sealed-orders lab report --full

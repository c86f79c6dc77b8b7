## Help

cli-help-lab-tune = Search for the smallest changes to the numbers that reach an aim. It takes minutes.
cli-help-lab-tuned = The catalogue file to write; variant.toml by default. A page of the same name, .html, goes beside it.
cli-help-lab-skill = The aim for best play's score against careless orders; 0.72-0.80 by default.
cli-help-lab-rounds = The aim for a duel's mean length; 3-8 by default.
cli-help-lab-both-down = The aim for the share of duels that end with both down; 0-35% by default.
cli-help-lab-overheats = The aim for the share of duels in which somebody overheats; 0-95% by default.
cli-help-lab-keep = Numbers and tables that must not change, by key or name, with commas.
cli-help-lab-steps = The most steps away from the starting numbers; 8 by default.
cli-help-lab-minutes = When to stop and give the best so far; 25 by default.
cli-help-lab-both-orbs = Both mages' orb; training by default.

## Progress

lab-tune-stage-start = Solving the starting numbers
lab-tune-stage-screen = Step { $steps }: screening on the small game
lab-tune-stage-confirm = Step { $steps }: confirming on the large game
lab-tune-stage-prove = Solving the best variant precisely
lab-tune-stage-harsher = Trying a harsher overheat table

## The answer

lab-tune-reached = { $steps ->
    [0] The numbers reach the aim as they are.
    [one] The aim is reached in one step:
   *[other] The aim is reached in { $steps } steps:
}
lab-tune-missed = The aim was not reached. { $steps ->
    [0] No change came nearer than the starting numbers.
   *[other] This came nearest:
}
lab-tune-cut-short = The search was stopped before its end. With more --minutes it may do better.
lab-tune-line = { $name }: { $before } → { $after } ({ $met ->
    [1] within
   *[0] OUTSIDE
} the aim of { $aim })
lab-tune-use = To play by these numbers, give { $file } to /catalog import.
lab-tune-see = The other variants and their trade-offs are in { $page }.
lab-tune-figure-skill = Skill
lab-tune-figure-rounds = Rounds
lab-tune-figure-both_down = Both down
lab-tune-figure-overheats = Somebody overheats
lab-tune-figure-falls = Somebody falls
lab-tune-figure-behind = Overheats when behind
lab-tune-figure-ahead = Overheats when ahead

## The catalogue file

lab-tune-file-head =
    A variant of the aerial rules from sealed-orders lab tune. To play it, give this file to /catalog import.
    What differs from the author's numbers comes first.
lab-tune-file-rest = The rest are the author's. They are here to replace any variant that was imported before.

## The page

lab-tune-title = What should I change?
lab-tune-lead = Two mages with { $orb } orbs (Throughput/Ceiling; overheat modifier { $modifier }), who may overheat and do not move. Skill is best play's score against a mage who spends the whole Ceiling at random: 0.5 is pure luck, and at 0.75 skill and luck count alike. The other figures are between best players.
lab-tune-from = The search started from numbers that are not the author's.
lab-tune-aim = Aim
lab-tune-before = Before
lab-tune-after = After
lab-tune-start = No change
lab-tune-choices = The trade-offs
lab-tune-choices-about = Each dot is a variant, and the rectangle is the aim. The numbered ones are in the table, the best first; 0 is where the search began. A tick marks a figure within the aim.
lab-tune-singles = One change at a time
lab-tune-singles-about = What one step does by itself, the nearest to the aim first. Changes do not simply add up, so try a mix of your own with lab duel --catalog.
lab-tune-gamble = Is overheating a gamble?
lab-tune-gamble-about = A desperate gamble is taken seldom, and mostly by whoever is losing. The last rows make the result's overheat table ever harsher: every row of it starts that much lower.
lab-tune-gamble-gamble = Yes: at most half of duels see it, and it is mostly the choice of the mage who is behind.
lab-tune-gamble-seldom = Partly: at most half of duels see it, but a mage who is ahead chooses it too.
lab-tune-gamble-partly = Partly: it is mostly the choice of the mage who is behind, but most duels see it.
lab-tune-gamble-routine = No, it is routine: most duels see it, and a mage who is ahead chooses it too.
lab-tune-gamble-never = No: best play next to never overheats.
lab-tune-harsher = After, and harsher by { $by }
lab-tune-gamble-lead = “Somebody overheats” and “somebody falls” with a broken orb are shares of duels. The two between them are shares of rounds in which a mage's expected score is { $lead } or more under an even one, or over it. A last spell's free heat is not counted.
lab-tune-method = Method
lab-tune-method-figures = Figures are computed from the dice's distributions, with no sampling. Several strategies can be best at once, and their figures may differ a little. Fights of several mages may be balanced differently.
lab-tune-method-steps = A step changes a number by 1, a die to the next of d2, d3, d4, d6, d8, d10, d12 and d20, or every row of a table by { $table }. The best variant reaches the aim in the fewest steps, and then with the fewest entries changed.
lab-tune-method-search = Variants screened on the small game, which has no overheating: { $small }. Of those, solved in the large one: { $large }. Each step grows from the best few of the step before, so a smaller change may exist.
lab-tune-method-proved = The best variant was solved as precisely as lab duel solves it, and the others roughly.
lab-tune-method-rough = Every variant was solved roughly. For precise figures, run lab duel --no-moves with --catalog.

## Refusals

lab-tune-bad-range = { $option }: “{ $value }” is not a range that it can take. Give the lowest and the highest value, { $figure ->
    [rounds] from 1 to { $limit }, such as 3-8
    [skill] from 0 to 1, such as 0.72-0.80
   *[share] as shares or percentages, such as 0-0.35 or 0-35%
}.
lab-tune-bad-lock = --keep: there is no number or table called “{ $name }”. These can be kept: { $known }.
lab-tune-all-locked = --keep names every number and table, so there is nothing to change.
lab-tune-no-time = The time ran out before the first duel was solved. Give more --minutes, or a smaller orb.
lab-tune-bad-amount = { $option } must be above 0 and at most { $limit }.
lab-tune-not-toml = { $path }: the name must end in .toml, or /catalog import will not take the file.
lab-tune-same-file = { $path } is the file that the search starts from. Give the result another name.

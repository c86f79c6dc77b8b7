## Help

cli-help-lab = Study the balance of aerial combat.
cli-help-lab-duel = Find best play in a duel, and what it scores.
cli-help-lab-orb = The first mage's orb: Throughput/Ceiling, such as 2/7, or a catalogue name; training by default.
cli-help-lab-vs = The second mage's orb; training by default.
cli-help-lab-no-overheat = Neither mage may overheat.
cli-help-lab-no-moves = Neither mage may approach or retreat.
cli-help-lab-cap = House rule: whether the shield's cap applies after damage, the default, or before it.
cli-help-lab-failed = House rule: whether a shield whose spell is out holds, the default, or drops.
cli-help-lab-save = Write the first mage's strategy as a table for the ace.
cli-help-lab-report = Write a balance report with charts, as one HTML page.
cli-help-lab-file = Where to write it; lab.html by default.
cli-help-lab-full = Also solve the largest duels, which takes much longer.

## A solved duel

lab-solving = Solving the duel
lab-duel = A ({ $orb }) against B ({ $vs }), { $states } states.
lab-value = value: { $value } (A's score under best play: 1 for a win, 0.5 for a draw, 0 for a loss)
lab-exploitability = exploitability: { $bound } (the most that the two together could gain by playing otherwise)
lab-opening = { $name } opens with:

## Refusals

lab-not-installed = The packages that the lab needs are not installed. In the bot's folder, run: pip install ".[lab]"
lab-bad-orb = “{ $value }” is not an orb. Give Throughput/Ceiling, such as 2/7, or a catalogue name, such as training.
lab-spells = { $orb }: the lab solves only orbs whose spells are flight, shield and artillery, with no special ones.
lab-throughput = The lab solves orbs with a Throughput of up to { $limit }, and this one has { $throughput }.
lab-many-orders = A { $throughput }/{ $ceiling } orb has more than { $limit } legal orders in a round, which is the lab's limit. Try --no-overheat, --no-moves or a lower Ceiling.
lab-too-large = This duel has { $size } million orders over all its states, and the lab's limit is { $limit } million. Try --no-moves, --no-overheat or smaller orbs.
lab-bad-path = { $path }: name a file in a folder that exists.
lab-unwritable = { $path }: the file cannot be written ({ $cause }).
lab-shield = The lab solves shields of up to { $limit }, and these numbers give one of { $shield }.
lab-tune-bad-range = { $option }: “{ $value }” is not a range that it can take. Give the lowest and the highest value, { $figure ->
    [rounds] from 1 to { $limit }, such as 3-8
    [skill] from 0 to 1, such as 0.72-0.80
   *[share] as shares or percentages, such as 0-0.35 or 0-35%
}.
lab-tune-bad-lock = --keep: there is no number or table called “{ $name }”. These can be kept: { $known }.
lab-tune-all-locked = --keep names every number and table, so there is nothing to change.
lab-tune-no-time = The time ran out before the first duel was solved. Give more --minutes, or a smaller orb.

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
cli-help-lab-catalog = A catalogue file, as /catalog export or lab tune writes it. Its numbers and orbs replace the preset's.
cli-help-lab-preset = A ready set of numbers: author, the default, or tuned, which is ours.
cli-help-lab-report = Write a balance report with charts, as one HTML page.
cli-help-lab-file = Where to write it; lab.html by default.
cli-help-lab-full = Also solve the largest duels, which takes much longer.

## A solved duel

lab-solving = Solving the duel
lab-duel = A ({ $orb }) against B ({ $vs }), { $states } states.
lab-value = value: { $value } (A's score under best play: 1 for a win, 0.5 for a draw, 0 for a loss)
lab-exploitability = exploitability: { $bound } (the most that the two together could gain by playing otherwise)
lab-unbounded = No closer bound could be proved: under these numbers a mage can drag the duel out almost for ever.
lab-opening = { $name } opens with:
lab-balance =
    skill: { $skill } (A's best play against a B who spends the whole Ceiling at random)
    Between best players:
      rounds, on average: { $rounds }
      both down: { $both_down } of duels
lab-balance-overheating =
    {"  "}somebody overheats: { $overheats } of duels
    {"  "}somebody falls with a broken orb: { $falls } of duels
    {"  "}a mage who is behind overheats: { $behind } of rounds
    {"  "}a mage who is ahead overheats: { $ahead } of rounds

## Changed numbers

lab-change = { $name }: { $old } → { $new }
lab-change-die = { $name }: d{ $old } → d{ $new }
lab-change-shift = { $name }: the table is { $milder ->
    [1] milder
   *[0] harsher
} by { $by }
lab-change-rows = { $name }: another table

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

## In Discord and on the command line

log-replay = ▶️ The HTML file is a replay: download it, open it in a browser and step through the rounds.
log-replay-parts = ▶️ The replay is in { $count } HTML files: download them, and open each in a browser.
button-replay = Campaign replay
replay-exported = ▶️ The replay of **{ $name }**: download it and open it in a browser. It holds only what the table heard.
cli-help-replay = Write a scenario or an exported fight as one HTML page to step through.
cli-help-replay-output = Where to write it. By default beside FILE, ending in .html.
cli-help-replay-as = Show what this fighter's player may see. May be repeated.
cli-help-replay-gm = Show everything, secrets included. By default, only what the whole table heard.
replay-written = The replay is in { $path }.
replay-one-view = Give --as or --gm, not both.
replay-over-source = { $path }: the replay would overwrite the scenario. Name another file with --output.
replay-untitled = A fight

## The page

replay-of-fight = Replay
replay-of-campaign = Campaign replay
replay-mission = { $number }. { $title }
replay-part = Part { $number } of { $count }
replay-contents = Missions
replay-pages = Pages
replay-back = Previous page
replay-next = Next page
replay-briefing = Briefing
replay-round = Round { $number } of { $rounds }
replay-interlude = Between rounds
replay-debrief = Debrief
replay-so-far = As it stands
replay-unfinished = ⚔️ The fight is not over.
replay-objectives = Objectives
replay-gone = Out of the fight: { $names }
replay-rolls = 🎲 Rolls
replay-for-table = This holds only what the whole table heard.
replay-for-gm = 🔒 This holds the GM's secrets.
replay-for-player = 🔒 This holds what only these fighters know: { $names }.
replay-fewer-pictures = To keep it small, one round in { $interval } has a picture.

## The seeds

replay-commitment = Commitment
replay-seed = Seed
replay-computed = The seed's actual SHA-256
replay-seal-unchecked = Seed and commitment: not checked
replay-seal-matching = ✓ The seed matches its commitment
replay-seal-failing = ✗ The seed does not match its commitment
replay-seal-withheld = 🔒 The seed is still withheld
replay-why-withheld = It would give away what this fight hides. A replay made after the fight will have it.
replay-why-compare = The dice were fixed beforehand if this round's board in the channel shows the same commitment.
replay-never-published = This is a written scenario. The commitment was worked out with this page and never published, so it proves nothing about the dice.
replay-board-paste = Paste the commitment from the board to compare
replay-board-same = ✓ It is this seed's commitment.
replay-board-other = ✗ It is not this seed's commitment.
replay-alarm = ✗ A seed does not match its commitment. Do not trust the dice of:
replay-disputed = ✗ This round does not come out as its file records. `sealed-orders verify` says how.
replay-no-scripts = The seeds have not been checked. Open this file in a browser, with scripts on, to check them and to turn pages.
replay-tally-matching = Seeds that match their commitments:
replay-tally-failing = Seeds that do not match:
replay-tally-withheld = Seeds still withheld:
replay-own-hash = This browser offers the page no SHA-256, so the page used its own.

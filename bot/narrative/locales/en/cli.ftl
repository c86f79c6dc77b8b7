## Help

cli-help = A Discord game master for tabletop fights with secret, simultaneous turns.
cli-help-run = Start the bot. Without DISCORD_TOKEN, open the demo.
cli-help-demo = Fight the computer in this terminal.
cli-help-play = Play scenario files and tell what happened.
cli-help-check = Show how each line of standard input is read as an order.
cli-help-odds = Give the exact odds of a round.
cli-help-odds-file = The scenario that holds the fighters and their orders.
cli-help-roll = Roll dice.
cli-help-verify = Recompute every die and result of an exported fight.
cli-help-dice = Such as "2d6 + 1", "4d6kh3" or "(3d100)/3 for luck".
cli-help-exported = A fight exported with /fight log.
cli-help-no-demo = Without a token, stop with an error instead.
cli-help-system = The game to play; aerial by default.
cli-help-seed = Any text. The same seed gives the same dice.
cli-help-files = Scenarios, in TOML or JSON.
cli-help-file = The scenario that holds the fighters.
cli-help-as = The fighter who gives the orders.
cli-help-json = Answer in JSON, one line each.
cli-help-rolls = Show every roll with its arithmetic.
cli-help-lang = The language; the system's by default.
cli-help-help = Show this help.
cli-usage = Usage: { $usage }
cli-commands = Commands
cli-options = Options

## Mistakes on the command line

cli-mistake = { $cause } See “{ $command } --help”.
cli-missing = { $name } is missing.
cli-unknown-option = There is no option { $name }.
cli-unknown-command = There is no command “{ $name }”.
cli-bad-value = The value of { $name } is missing or wrong.
cli-bad-arguments = These arguments do not fit the command.
cli-bad-language = --lang takes one of: { $known }. It was given “{ $value }”.

## check

cli-help-jsonl = Each line of input is one JSON string, so a message may hold line breaks.
cli-check-not-a-string = This line is not a JSON string. With --jsonl, put each message in double quotes, with \n for a line break.
cli-check-proposal = { $number }) { $order }.
cli-check-skipped = Left out: { $words }.
cli-check-not-now = This message gives no order for the open round.
cli-check-cancels = This message withdraws the order.
cli-check-ok = [ok]
cli-check-ask = [unclear]
cli-check-refused = [refused]
cli-check-order = { $order }.
cli-check-try = A legal order: { $order }

## run

run-no-token = DISCORD_TOKEN is not set. Create an application at https://discord.com/developers/applications, press Reset Token on its Bot page, and put the line DISCORD_TOKEN=your-token in a file named .env in this folder.
run-demo-instead = Until then, here is a fight in the terminal.
run-token-rejected = Discord rejected DISCORD_TOKEN. Press Reset Token on your application's Bot page and copy the new one; the client secret and the public key will not do.
run-no-network = Discord cannot be reached: { $cause }. Check the connection. If a firewall or your provider blocks discord.com, set DISCORD_PROXY.
run-no-gateway = Discord's API answers, but its gateway cannot be reached: { $cause }. Check that your firewall, provider or DISCORD_PROXY lets WebSockets through to gateway.discord.gg.
run-bad-certificate = Discord cannot be reached: { $cause }. Check this machine's clock and its root certificates. If an antivirus or a proxy inspects HTTPS, point SSL_CERT_FILE at its certificate.
run-bad-proxy = Discord cannot be reached: { $cause }. Check that the proxy is running, and the scheme, port, user and password in DISCORD_PROXY.
run-turned-away = The bot could not log in: { $cause }. If Discord is blocked where the bot runs, set DISCORD_PROXY.
run-sync-failed = The bot's commands could not be registered: { $cause }.
run-sync-refused = Discord refused to register the bot's commands: { $cause }. It said: { $said }
run-discord-error = Discord's gateway closed the connection with code { $code }{ $code ->
        [4004] : it does not accept DISCORD_TOKEN.
        [4010] : SHARD_COUNT or SHARD_IDS is wrong.
        [4011] : the bot is in too many servers for its shards. Raise SHARD_COUNT.
       *[other] . Try again in a few minutes.
    }
run-no-database = The database cannot be opened ({ $cause }). Check DATABASE_URL, and that its folder exists and can be written to.

## Settings

setting-discord_token = DISCORD_TOKEN holds spaces or characters that no token has. Copy it again from your application's Bot page.
setting-database_url = DATABASE_URL must look like sqlite:///sealed-orders.db or postgresql://user:password@host/database. In a password, write @ as %40, / as %2F, ? as %3F and # as %23.
setting-discord_proxy = DISCORD_PROXY must look like socks5://host:1080 or http://user:password@host:3128, with the port. It may also start with https, socks4, socks4a or socks5h. In a password, write @ as %40, / as %2F, ? as %3F and # as %23.
setting-database-option = The bot's PostgreSQL driver does not support the option { $option } in DATABASE_URL. Remove it from the address.
setting-database-value = The option { $option } in DATABASE_URL must be one of: { $values }.
setting-database-seconds = The option { $option } in DATABASE_URL must be a whole number of seconds.
setting-database-file = The option { $option } in DATABASE_URL must name a file that exists.
setting-database-path = The path in DATABASE_URL holds a control character, or a user or variable that this machine does not know. Write it out in full, with forward slashes.
setting-database-literal = The database is at { $path }, because a file of that very name exists. To keep it at { $meant }, stop the bot and move it there.
setting-no-postgres = DATABASE_URL names PostgreSQL, but its driver is not installed. In the bot's folder, run: pip install ".[postgres]"
setting-shard_count = SHARD_COUNT must be a whole number from 1 to 9999.
setting-shard_ids = SHARD_IDS must list shards by number, such as 0,1 or 0-3.
setting-shards-uncounted = SHARD_IDS needs SHARD_COUNT: the number of shards in all processes together.
setting-shards-beyond = Shards are numbered from 0, so with this SHARD_COUNT no number in SHARD_IDS may be above { $last }.
setting-shards-sqlite = SHARD_IDS leaves some shards to other processes, and they cannot share a SQLite file. Point DATABASE_URL at PostgreSQL, or remove SHARD_IDS.
setting-log_level = LOG_LEVEL must be DEBUG, INFO, WARNING, ERROR or CRITICAL.
setting-file = .env: { $cause }
setting-file-txt = The settings were saved as .env.txt. Rename the file to .env
setting-line = .env, line { $line }: write it as NAME=value, and close any quotes.

## Files

file-in = { $path }: { $cause }
file-missing = There is no such file.
file-unreadable = The file cannot be read ({ $cause }).
file-too-large = The file is larger than { $limit } KB.
file-not-text = This is not a text file. Save it as plain text in UTF-8.
file-extension = The file's name must end in .toml or .json
file-empty = The file is empty.
file-too-deep = The file nests more than { $limit } levels deep.
file-long-number = A number in the file is far too long.
file-not-a-table = The file must hold one object with named fields, in curly brackets.
file-duplicate-key = The key “{ $name }” is given twice in one object.
file-syntax = Line { $line } is not valid { $notation }: { $cause }.
file-bare-key = Line { $line }: in TOML, a key in Cyrillic needs quotes: "Анна" = "…".
file-curly-quotes = Line { $line }: replace the typographic quotes with straight ones (").
file-json-comment = Line { $line }: JSON allows no comments. Remove it, or use TOML.
file-json-comma = Line { $line }: remove the comma before the closing bracket.
file-hard-space = Line { $line }: replace the non-breaking spaces with ordinary ones.

## Scenarios

scenario-in-fighter = fighter { $number } ({ $name }): { $cause }
scenario-in-step = step { $number }: { $cause }
scenario-in-order = order of { $name }: { $cause }
scenario-unknown-system = There is no game “{ $name }”. The games are: { $known }.
scenario-unknown-fighter = There is no fighter “{ $name }”. The fighters are: { $known }.
scenario-unknown-expectation = There is no { $field } to check. There are: { $known }.
scenario-twice = “{ $name }” is given twice, in different spellings.
scenario-over = The fight is over, as fewer than two sides are in it, yet there are orders for { $names }.
scenario-out-of-fight = This fighter is out of the fight ({ $status }) and gives no orders.
scenario-impossible-face = { $label } is pinned to { $faces }, but its faces run from 1 to { $sides }.
scenario-unused-pin = warning: a die pinned as { $label } was never rolled.
scenario-idle-step = warning: the fight is over, so no round was played.
scenario-mixed-step = A step with **damage** or **rest** plays no round, so its **orders** need a step of their own.
scenario-not-a-round = This step holds **damage** or **rest**, and a recorded fight holds only rounds.
scenario-hit = The GM strikes { $who }{ $amount ->
        [0] .
       *[other] : { $amount } { $kind }.
    }
scenario-rest = Time passes: { $span }.
scenario-no-steps = There are no steps to play.
scenario-unmet = { $field } is { $actual }, but { $expected } was expected.

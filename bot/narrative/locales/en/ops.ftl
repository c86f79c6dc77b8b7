## Help

cli-help-backup = Copy the database. Safe while the bot runs.
cli-help-backup-file = A new file, or a folder. By default, a dated file beside the database.
cli-help-restore = Put a backup in the database's place. Stop the bot first.
cli-help-restore-file = The backup.
cli-help-as-is = Leave the fights untouched: the bot has not run since this backup was made.
cli-help-in-place = Instead of FILE: prepare the fights of a database that was put back by other means, such as pg_restore.
cli-help-doctor = Check the settings and the database, changing nothing.
cli-help-health = Tell whether the running bot is connected and working.

## Running

database-in-use = A bot is already running on { $path }, or a backup is being restored to it. Stop that process first.
upgrade-no-backup = The database needs upgrading, but has been left as it was because it could not be backed up. { $cause }
run-backing-off = The bot has failed { $count } times in a row. It will log in after { $seconds } s, so that Discord does not reset the token. To skip the wait, stop it and start it again.
run-fault = The bot stopped on an unexpected fault. The lines above say where; please include them in a bug report.
health-ok = The bot is connected and working.
health-down = The bot is not running, has lost Discord or its database, or cannot get its messages through. Its log says why.
health-stuck = The bot has shown no sign of life for { $seconds } s.

## backup and restore

backup-done = Saved and checked: { $path }
backup-failed = { $source } could not be copied to { $target }: { $cause }.
backup-exists = The name { $path } is taken. Choose another.
backup-no-database = There is no database at { $path }. Check DATABASE_URL and the folder that you are in.
backup-postgres = PostgreSQL is backed up with pg_dump and restored with pg_restore, followed by “sealed-orders restore --in-place”. See docs/hosting.md.
restore-arguments = Name the backup, as in “sealed-orders restore FILE”, or give --in-place and nothing else.
restore-itself = That file is the database itself, not a backup of it.
restore-unfit = { $path } is not a sound backup of Sealed Orders, so nothing was changed: { $cause }
restore-connected = Another process is connected to the database. Stop every bot first.
restore-failed = The database could not be restored: { $cause }.
restore-done = The database is restored.
restore-rewound = Fights paused until their GMs resume them: { $fights }. Queued messages dropped as already sent: { $messages }.
restore-kept = The database that it replaced is kept as { $path }
rewound = ⏪ The bot was restored from a backup, and this fight is back at round { $round }. { $phase ->
        [open] The round has new dice and a new seal. Check your order in DMs: you can still change it.
       *[locked] Its orders were already locked, and they and its dice stand.
    } The fight is paused until a GM resumes it.

## doctor

doctor-line = { $verdict ->
        [ok] {"["}ok]
        [warn] {"["}warning]
       *[fail] {"["}problem]
    } { $finding }
doctor-token = DISCORD_TOKEN looks like a bot's token. Only logging in can show that Discord accepts it.
doctor-token-malformed = DISCORD_TOKEN does not look like a bot's token, which has three parts with dots between them. Copy it from your application's Bot page; the client secret and the public key will not do.
doctor-proxy = Discord is reached through the proxy { $address }. Only starting the bot can show that it works.
doctor-exposed = Other users of this machine have access to { $path }. Run: chmod 600 { $path }
doctor-unwritable = This user cannot write to { $path }.
doctor-disk = Free disk space: { $free } MB.
doctor-disk-low = The disk is nearly full: { $free } MB free. Orders and backups need room.
doctor-no-database = There is no database at { $path } yet. The bot creates it when it first starts.
doctor-unreadable = The database cannot be read: { $cause }.
doctor-postgres = PostgreSQL answers.
doctor-intact = The database passes its integrity checks.
doctor-orphans = Table { $table } refers to rows that are missing.
doctor-empty = The database has not been set up by the bot yet.
doctor-schema = The schema is up to date (revision { $revision }).
doctor-schema-old = The schema is at revision { $revision }, and the next start will upgrade it to { $latest }. Fights can be checked after that.
doctor-fights = Running fights: { $count }. All of them load.
doctor-fight-broken = The fight with id { $fight } does not load: its state or one of its orders is damaged.
doctor-outbox = Messages waiting to be sent: { $count }. None is overdue.
doctor-outbox-held = Messages held for channel { $channel }: { $count }. Give the bot its permissions there, then have a GM press the retry button in their DMs.
doctor-outbox-old = Messages that have waited for over an hour: { $count }. The bot is stopped, or cannot reach Discord.

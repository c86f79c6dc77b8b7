## The log

history-empty = No round has been played here yet.
history-no-such-fight = There was no fight “{ $name }” here. Pick one from the list.
history-choice = { $number }. { $title } ({ $day })
history-kept = This fight's seeds stay sealed until it ends. Then anybody can verify and replay it. Until then, each round's board shows its commitment.
log-title = ## { $title }
history-choice-elsewhere = { $number }. { $title } ({ $day }, another channel)
history-untold = ({ $key }: { $facts })
history-fact = { $name } = { $value }
audit-heard = The table was told
audit-afterwards = After the fight had ended
audit-last-words = Last words of { $who }
audit-words = “{ $why }”
log-corrected = ✏️ Round { $round } was played again with a correction, and stands above as corrected.
log-rolls = **Rolls**
log-ready = 📜 **{ $title }**, { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }: in Markdown, and in BBCode for a forum.
log-scenario = The scenario file replays with `sealed-orders play` and is checked by `sealed-orders verify`.
log-gm = -# The logs and the replay hold only what the table heard. Your scenario file holds the GM's secrets too.
log-gm-secrets = -# 🔒 All these files hold the GM's secrets.
log-secrets-refused = Only a GM who does not play in this fight can have its secrets in the log.
log-file-comment =
    A fight played with Sealed Orders. Each of the steps is a round.
    Read it: sealed-orders play FILE --rolls
    Check it: sealed-orders verify FILE

## Verifying

verify-passed = ✅ **Verified.** Rounds: { $rounds }. Dice: { $dice }. Every seed fits its commitment, and every die and result follows from the seeds, the orders and what is listed below.
verify-failed = ❌ **This fight does not verify.**
verify-round = **Round { $number }** { $ok ->
        [1] ✓
       *[0] ✗
    } · dice: { $dice } · commitment { $hash }
verify-failure = ❌ { $text }
verify-compare = -# Compare each commitment with the one on that round's board in the channel: only that shows that the dice were fixed beforehand.
verify-why = -# Either the record was changed, or the fight was played with a later version of the bot. Later rounds were not checked.
verify-attached = The rounds, their commitments and all that the GMs did are in the file.
verify-not-a-record = This is not a record of a played fight. Get one with `/fight log`.
verify-missing = The round has no “{ $name }” to check.
verify-wrong-count = Rounds played: { $recorded }. Rounds in the file: { $actual }.
verify-wrong-seed = The seed does not fit its commitment: its SHA-256 is { $actual }, not { $recorded }.
verify-wrong-die = The dice { $label } are recorded as { $recorded }, but the replay rolls { $actual }.
verify-wrong-result = { $field } is recorded as { $recorded }, but the replay gives { $actual }.
verify-wrong-digest = The orders or the state are not those that were played: the round's digest differs.
verify-foreign-die = The round's rolls show { $faces }, which the replay does not roll.
verify-old-digest = Checked by its dice and its result alone: an older version wrote the digest, over events that have changed since.
verify-joined = Joined before this round: { $names }.
verify-changed = ✏️ Changed before this round: { $field } = { $value }
verify-pinned = 📌 Pinned by a GM, not rolled: { $label } = { $faces }
verify-source-gm = ✍️ Order written by a GM: { $names }.
verify-source-standing = Standing order played: { $names }.
verify-source-fallback = Fallback played: { $names }.
verify-answered = Question { $question } was answered: { $answer }.
verify-undone = ↩️ Taken back after it was played, by an undo or a rerun. Times: { $times }.
verify-override = 🛠️ GM: { $what }
verify-outside = { $number ->
        [0] Before the first round
       *[other] Round { $number }, which is not in the history
    }: { $cause }

## The squad

squad-targets-of = **Targets** for { $names }

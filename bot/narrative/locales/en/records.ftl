### Logs, checks, exports, imports and privacy.

## Commands

command-privacy = See, download or delete what the bot keeps about you
command-campaign-export = GM: download the whole campaign as a file
command-campaign-import = Bring a campaign from a file into this channel
option-campaign-import-file = The file from /campaign export
command-character-export = Download a character as a file
command-character-import = Bring a character from a file into this campaign
option-character-import-file = The file from /character export
option-character-import-name = Another name, if the one in the file is taken
command-fight-log = Download a fight as Markdown, forum BBCode and a file that replays
option-fight-log-fight = An earlier fight; the latest by default
option-fight-log-secrets = GM: include what the table did not hear
command-fight-verify = Recompute every die and result of a fight
option-fight-verify-fight = An earlier fight; the latest by default
command-fight-restore = GM: continue an imported, unfinished fight here
option-fight-restore-fight = Which fight; the first by default

## Files

file-bad-gzip = The gzip archive is damaged or cut short.
scenario-in-key = { $name }: { $cause }
scenario-unused-answer = warning: the question { $question } was never asked, or has no such answer.
export-too-large = This is too large to send: the limits are { $packed } MB packed and { $unpacked } MB unpacked. Whoever hosts the bot can copy its database instead.
import-at = **{ $field }**: { $cause }
import-wrong-format = This file does not come from { $command }: its **format** must be “{ $format }”.
import-command-character = `/character export`
import-command-campaign = `/campaign export`
import-wrong-version = The file's **version** is { $version }, and this bot reads version { $known }.
import-other-game = This character is for another game: { $system }.
import-no-seat = { $name } is not among this fight's seats.
import-no-order = The round was played, but **orders** has none for { $names }.

## The log

history-empty = No round has been played here yet.
history-no-such-fight = There was no fight “{ $name }” here. Pick one from the list.
history-choice = { $number }. { $title } ({ $day })
history-kept = This fight's seeds stay sealed until it ends. Then anybody can verify and replay it. Until then, each round's board shows its commitment.
log-title = ## { $title }
log-rolls = **Rolls**
log-ready = 📜 **{ $title }**, { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }: in Markdown, and in BBCode for a forum.
log-scenario = The scenario file replays with `sealed-orders play` and is checked by `sealed-orders verify`.
log-gm = -# The two logs hold only what the table heard. Your scenario file holds the GM's secrets too.
log-gm-secrets = -# 🔒 All three files hold the GM's secrets.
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
verify-why = -# Either the record was changed, or the fight was played with another version of the rules. Later rounds were not checked.
verify-attached = The rounds, their commitments and all that the GMs did are in the file.
verify-not-a-record = This is not a record of a played fight. Get one with `/fight log`.
verify-missing = The round has no “{ $name }” to check.
verify-wrong-count = Rounds played: { $recorded }. Rounds in the file: { $actual }.
verify-wrong-seed = The seed does not fit its commitment: its SHA-256 is { $actual }, not { $recorded }.
verify-wrong-die = The dice { $label } are recorded as { $recorded }, but the replay rolls { $actual }.
verify-wrong-result = { $field } is recorded as { $recorded }, but the replay gives { $actual }.
verify-wrong-digest = The orders, state or events are not those that were played: the round's digest differs.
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

## Characters and campaigns

character-exported = **{ $name }**, as a file. `/character import` brings it into any campaign of this game.
character-imported = The character is imported. The GMs can see that it came from a file.
character-import-notice = 📥 <@{ $user }> imported **{ $name }** into **{ $campaign }** from a file. A file can be edited, so a GM should check the numbers; `/gm set` changes them.
audit-character-imported = Imported the character { $name } from a file.
audit-campaign-imported = Imported the campaign from a file. The lines before this one are as the file gave them.
audit-campaign-exported = Exported the campaign while playing in this fight.
campaign-exported =
    {""}**{ $name }**, as a file. `/campaign import` brings it into a channel that has no campaign.
    -# 🔒 It holds the GM's secrets and the players' Discord ids. Seeds and orders that have not been played are left out.
campaign-imported =
    {""}**{ $name }** is imported, and you are its GM. Characters: { $characters }. Fights: { $fights }.
    -# Anybody in it who is new to me gets no DM until they write to me or tap a round's board.
campaign-imported-running = The unfinished fight goes on here with a new seed. Players tap the board's button to give their orders. Standing orders must be given again.
campaign-imported-parked = Other unfinished fights: { $count }. Run `/fight restore` in a thread for each.
restore-nothing = No such imported fight is waiting.
restored = **{ $title }** goes on here with a new seed. Players tap the board's button to give their orders.

## Privacy

privacy =
    ### Your data
    I keep your Discord id and language, the id of our DM channel, your characters, your orders with what they say, the ids and checksums of your DMs to me, and what you did as a GM. I read no messages in a server.

    A sealed order is secret until its round is played. A GM can ask to see it, and the asking is logged. An aside reaches only the GMs. Whoever hosts this bot can read its database.

    Your data stays until you delete it, and is used only to run your games. These buttons cover every server.
button-my-data = Download my data
button-forget = Delete my data
button-forget-confirm = Delete for good
privacy-exported = Here is what I keep about you.
privacy-warning =
    {""}**This cannot be undone.** In every server:
    • your characters are deleted, and leave their fights;
    • your speech, free actions and asides are erased from past rounds;
    • you stop being a GM. A campaign left without one waits until somebody with Manage Server uses `/campaign gm`.

    Your fighters' names and moves stay in past fights, with no link to you, so that others can replay them. Messages already in Discord and files already downloaded stay as they are.
privacy-forgotten = Your data is deleted. If you use me again, I start from nothing.

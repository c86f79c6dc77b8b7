### Logs, checks, exports, imports and privacy.

## Commands

command-privacy = See, download or delete what the bot keeps about you
command-campaign-export = GM: download the whole campaign as a file
option-campaign-export-campaign = Which campaign; the one in this channel by default
command-campaign-import = Bring a campaign from a file into this channel
option-campaign-import-file = The file from /campaign export
command-character-export = Download a character as a file
command-character-import = Bring a character from a file into this campaign
option-character-import-file = A file from /character export, a CSV or xlsx table, or a sheet as text
option-character-import-name = Another name, if the one in the file is taken
command-fight-log = Download a fight: a replay for the browser, Markdown, forum BBCode and a scenario file
option-fight-log-fight = An earlier fight; the latest by default
option-fight-log-secrets = GM: include what the table did not hear
command-fight-verify = Recompute every die and result of a fight
option-fight-verify-fight = An earlier fight; the latest by default
command-fight-restore = GM: continue an imported, unfinished fight here
option-fight-restore-fight = Which fight; the first by default

## Files

file-bad-gzip = The gzip archive is damaged or cut short.
file-bad-large-json = The file is not whole, valid JSON in UTF-8: { $cause }
file-piece-too-large = One part of the file, such as a round, is over { $limit } KB.
file-too-many-values = The file holds far more lists and values than a file of its length can need, so I have not read it.
import-volumes-missing = 📦 I have kept this volume. Of the { $count }, still missing: { $missing }. Send each with `/campaign import` within an hour.
export-volumes = It comes in { $count } volumes. Keep them all under these names, and give each to `/campaign import` in turn.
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

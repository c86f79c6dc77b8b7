renamed = ✏️ { $before } is now called **{ $after }**.
rename-in-fight = { $name } is in a fight. Ask a GM to rename them, or do it when the fight is over.

## Commands

command-character-profile = Set a character's short name or notes
option-character-profile-short_name = Accepted wherever the name is. A dash removes it
option-character-profile-notes = Shown on the sheet to everybody. A dash removes them
command-character-portrait = Give a character a portrait
option-character-portrait-file = A JPEG, PNG, WebP or GIF of up to 10 MB
option-character-portrait-remove = Remove the portrait
command-character-rename = Rename a character. A GM can rename any fighter, in mid-fight too
option-character-rename-new_name = The new name
command-character-promote = GM: give a character a rank, and announce it
option-character-promote-rank = For example, Lieutenant. A dash removes the rank
command-character-award = GM: give a character an award, and announce it
option-character-award-award = For example, Silver Wings
option-character-award-remove = Take this award away
command-campaign-journal = The campaign's missions, with their outcomes and links
option-campaign-journal-file = Download it as one document, with briefings, stories and posts

## The profile

career-rank = Rank: **{ $rank }**
career-short-name = Short name: { $name }
career-called = “{ $name }” for short
career-award = 🎖️ { $award }
career-notes = 📝 { $notes }
career-announced = { $news } <@{ $owner }>
profile-saved = **{ $name }**: saved.
profile-nothing-given = Give a short name, notes or both.
short-name-taken = “{ $short }” already means { $name }. Choose another short name.
too-many-awards = A character can hold at most { $limit } awards.
no-such-award = { $name } has no award called “{ $award }”.
audit-promotion = ⭐ **{ $who }** receives the rank of **{ $rank }**.
audit-rank-removed = **{ $who }** no longer holds a rank.
audit-award = 🎖️ **{ $who }** receives an award: **{ $award }**.
audit-award-removed = **{ $who }** no longer holds an award: { $award }.
portrait-saved = **{ $name }** has a portrait. I keep a copy of at most { $side } pixels a side.
portrait-removed = **{ $name }** has no portrait any more.
portrait-alt = Portrait: { $name }
portrait-file-or-remove = Attach a picture, or choose to remove the portrait: one of the two.
portrait-unreadable = I cannot read this as a picture. Send a JPEG, PNG, WebP or GIF; a screenshot of it will do.
portrait-too-many-pixels = This picture has more than { $limit } million pixels. Send a smaller copy or a screenshot.

## The service record and the roster

service-record =
    {""}**Service record**
    Sorties: { $sorties } · victories: { $victories } · wounds: { $wounds }{ $rescues ->
        [0] {""}
       *[other] {" "}· rescues: { $rescues }
    }
service-victims = -# Latest victories: { $names }
roster-entry = { $condition ->
        [fit] 🟢
        [hurt] 🩸
        [unfit] 🏥
        [dead] 💀
       *[other] ⚪
    } **{ $title }**: { $state } · <@{ $owner }>
roster-fit = fit
roster-hurt = hurt
roster-unfit = unfit to fight
roster-dead = dead
roster-unseen = out of sight
roster-away = off the field
roster-fighting = in a fight

## The journal

journal =
    ### 📖 { $name }
    { $count ->
        [0] No missions yet. A fight is entered here once it begins.
        [one] -# 1 mission
       *[other] -# { $count } missions
    }
journal-mission = **{ $number }. { $title }**
journal-when = -# <t:{ $at }:d> · rounds: { $rounds }
journal-day = { $day } · rounds: { $rounds }
journal-link = to the fight
journal-under-way = ⚔️ Under way.
journal-won = 🏁 Victory: **{ $side }**.
journal-no-winner = 🏁 Nobody won.
journal-stopped = 🏁 Stopped with no result.
journal-gm-words = 💬 { $text }
journal-party = Took part: { $names }
journal-fighter = { $who }{ $dead ->
        [1] {" "}💀
       *[0] {""}
    }
journal-time = ⏳ Time passes: { $span }.
journal-title = # { $name }: the journal
journal-chapter = ## { $number }. { $title }
journal-result = ### The outcome
journal-victories = Victories of { $name }: { $names }
journal-exported = The journal of **{ $name }**. It holds only what the table heard.
button-newer = Later
button-journal-file = Download it all

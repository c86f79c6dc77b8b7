### Checks from the sheet

command-check = Roll a check from the sheet, against somebody or against a number
option-check-text = Such as: Perception against Troll, Might +10 against 90, or Anna Luck secretly
option-check-secret = Show the check only to you and this campaign's GMs
no-checks = This game has no checks. Use `/roll`.
check-word-against = against

check-alone = 🎲 **{ $who }: { $stat }**
check-against-number = 🎲 **{ $who }: { $stat } against { $number }**
check-opposed = 🎲 **{ $who }: { $stat } against { $foe }**{ $catalog ->
        [1] {" "}(from the catalogue)
       *[0] {""}
    }
check-comment = “{ $text }”
check-roll = { $who }, { $stat }: **{ $total }**
    -# { $count }d{ $sides }: { $sum }
check-roll-veiled = { $who }, { $stat }: the numbers are not shown
check-success = ✅ **Success**
check-failure = ❌ **Failure**
check-tie = ❌ **Failure:** a tie goes to the opponent
check-footer = -# Rolled by <@{ $user }>.{ $assumed ->
        [1] {" "}This game's rules have no checks: the formula is assumed.
       *[0] {""}
    }

check-in-full = 🔒 An open check in **{ $campaign }**, with the numbers that the table did not see:
check-secret-for-gm = 🔒 A secret check in **{ $campaign }**:
check-secret-for-player = 🔒 A check in **{ $campaign }**, for you and the GM alone:
check-gms-only = -# 🔒 Only the GMs see this. For the player to see a check too, add “privately”.
check-secret-sent = -# 🔒 Only you and the GM see this.
check-secret-not-sent = -# 🔒 Only you see this: I cannot DM any GM.
check-player-told = -# 🔒 Only the GMs and <@{ $user }> see this.
check-player-not-told = -# 🔒 Only the GMs see this: I cannot DM <@{ $user }>.
check-kept-secret = -# It is secret because a hidden fighter takes part.
check-blind-sent = 🔒 The check is rolled, and only the GM knows how it went.
check-blind-no-gm = Nobody would see a blind check: I cannot DM any GM.

check-which-stat = I see no stat in “{ $text }”. This game checks: { $stats }.
check-against-what = Say what the check is against: one opponent or one number, as in “Perception against 12”.
check-against-oneself = A check needs an opponent other than whoever rolls it.
check-number-too-large = A number in a check can be at most { $limit }.
check-nobody = I see nobody called “{ $name }” here. Name a fighter, a character or an enemy.
check-not-yours = Only a GM can roll for somebody else.
check-unable = { $name } is dead or unconscious, and cannot roll. Check against a number instead.
check-for-whom = { $names_count ->
        [0] { $gm ->
            [1] Say who rolls, as in “Anna Perception against 12”.
           *[0] You have no character here. Make one with `/character create`.
        }
       *[other] Start with the name of whoever rolls: { $names }.
    }

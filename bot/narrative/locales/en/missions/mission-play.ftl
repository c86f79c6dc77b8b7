## Launching

command-mission-launch = GM: post a mission's briefing and call the party
mission-briefing = ### 📜 { $title }
    { $text }
mission-ours = -# A ready-made mission by Sealed Orders, and not by the game's author.
mission-launched = **{ $title }** is launched. When the party has joined, tap **Begin**.
mission-muster-hint = -# Tap Join. If you have no character, you will get one.
mission-needs-party = Nobody has joined the side “{ $side }” yet.
mission-no-fighters = The mission needs at least one fighter on the field from the start. They may be hidden.
audit-mission-launched = Mission launched
audit-mission-moves = A change between rounds moved the mission on

## A character made from the Join button

newcomer = You have no character yet. Pick what to start from, and then give a name.
newcomer-menu = What to start from
newcomer-usual = The usual start
newcomer-dialog = A new character
newcomer-name = Name

## The outcome

option-fight-end-winner = The side that has won, if any has
option-fight-end-outcome = How it ended, in your own words. Everybody sees it
outcome-won = 🏁 **The GM ends the fight. The side “{ $side }” wins.**
outcome-words = > { $text }
outcome-unknown-side = There is no side “{ $name }” in this fight. Its sides: { $sides }.
outcome-before-begun = The fight has not begun, so it has no outcome. `/fight end` with no options calls it off.

## Objectives in mid-fight

command-objective = GM: change the objectives of the fight
command-objective-add = GM: give a side an objective
command-objective-settle = GM: declare an objective met or failed
command-objective-reopen = GM: open an objective again
command-objective-drop = GM: withdraw an objective
option-objective = The objective: pick it, or give its number
option-objective-settle-result = How it has turned out
option-objective-add-kind = What is to be done
option-objective-add-targets = Whom it is about: names, with commas
option-objective-add-count = How many fighters. To hold out or for a task, how many rounds
option-objective-add-place = The place
option-objective-add-task = The task's name, then any other words that players may type for it, with commas
option-objective-add-cost = The task's cost each round, in energy or AP
option-objective-add-by_round = It fails after this round
option-objective-add-side = Whose objective it is. By default the players'
option-objective-add-hidden = Keep it from the other sides
option-objective-add-optional = It decides nothing
objective-kind-destroy = Destroy
objective-kind-protect = Protect
objective-kind-survive = Hold out
objective-kind-escape = Leave the field
objective-kind-reach = Reach a place
objective-kind-task = Do a task
objective-result-met = Met
objective-result-failed = Failed
objective-option-targets = targets
objective-option-count = count
objective-option-place = place
objective-option-task = task
objective-option-cost = cost
objective-needs-option = This kind of objective needs the option “{ $option }”.
objective-spare-option = This kind of objective has no use for the option “{ $option }”.
objective-round-past = That round is over. The earliest deadline is round { $round }.
objective-no-such-side = There is no side “{ $name }”. The sides: { $known }.
objective-no-such-place = There is no place “{ $name }”. { $known_count ->
        [0] This field has no places.
       *[other] The places: { $known }.
    }
objective-which-side = Whose objective is it? Name a side: { $sides }.
objective-which = { $count ->
        [0] This fight has no objectives.
       *[other] Pick an objective from the list, or give its number, from 1 to { $count }.
    }
objective-decided-by-field = The field would decide that objective again at once, so nothing was changed. Change the fighters first, or drop it.
objective-waves-unhooked = ⚠️ These waves waited for that objective, and will come only if they have another trigger: { $waves }.
objective-ended-fight = That has decided the fight. `/gm undo` takes it back.
objectives-too-many = A fight has at most { $limit } objectives, counting those that waves will bring.
objective-list = { $count ->
        [0] The fight has no objectives.
       *[other] **Objectives**
    }
objective-numbered = #{ $number } { $line }
objective-for-your-side = 🔒 **{ $heading }**: for your side alone
board-more-objectives = -# More objectives: { $count }. See `/fight status`.
audit-objective-added = Objective added
audit-objective-ruled = Objective settled or reopened
audit-objective-dropped = Objective dropped
mission-list-too-long = A list holds at most { $limit } entries.
mission-bad-number = “{ $value }” is not a whole number from { $least } to { $most }.

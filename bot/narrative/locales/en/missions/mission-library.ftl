## Commands

command-mission = GM: prepare and launch missions
command-mission-list = GM: the missions that this campaign can play
option-mission = The mission's title

## The library

mission-unknown = There is no mission “{ $name }”. `/mission list` shows them all.
mission-choice-ours = { $title } (ready-made, by Sealed Orders)
mission-list = { $count ->
        [0] There are no missions yet.
       *[other] ### Missions
    }
mission-line = - **{ $title }**{ $ours ->
        [1] { " " }· ready-made, by Sealed Orders
       *[0] { "" }
    }

## Keeping missions

command-mission-create = GM: prepare a mission in private, by form
command-mission-show = GM: a mission with all its secrets
command-mission-edit = GM: change a mission in the form
command-mission-copy = GM: start a mission from another one
command-mission-delete = GM: delete a saved mission
command-mission-import = GM: save a mission from a file
command-mission-export = GM: a mission as a file
option-mission-create-title = The mission's title. Players see it at the launch
option-mission-copy-title = The copy's title
option-mission-import-file = A TOML or JSON file
option-mission-import-replace = Replace a saved mission with the same title
mission-list-hint = -# `/mission launch` starts one. `/mission create` prepares your own.
mission-created = Only GMs see this. Start with **Briefing** and **Fighters**; every change is saved.
mission-saved-as-you-go = Only GMs see this. Every change is saved.
mission-own-version = This is your own version. Delete it, and the ready-made one is back.
mission-title-taken = There is a mission “{ $title }” already. Choose another title.
missions-too-many = A campaign keeps at most { $limit } missions. Export one and delete it.
mission-too-large = A mission takes at most { $limit } kB.
mission-has-steps = This file is a fight with rounds in it. A mission has no `steps` and no `record`.
mission-unnamed-fighter = Fighter { $number } needs a `name` and a `side`, both in quotes.
mission-other-game = This mission is for another game: { $game }.
mission-import-would-replace = There is a mission “{ $title }” already. To replace it, send the file with the option “replace”.
mission-imported = **{ $title }** is saved. `/mission show` shows it, and `/mission launch` starts it.
mission-unused = It is played by this campaign's rules and catalogue, so these keys were left out: { $keys }.
mission-exported = **{ $title }**, with all its secrets. `/mission import` reads it.
mission-not-yours = “{ $title }” comes with the game, and cannot be deleted.
mission-delete-warning = Delete **{ $title }** for good? Fights launched from it stay.
mission-deleted = **{ $title }** is deleted.

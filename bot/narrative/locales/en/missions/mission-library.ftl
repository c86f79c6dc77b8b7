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

### Warnings about catalogue entries.

doubt-unchecked = -# There were too many combinations of orbs and spells to try them all for balance.
doubt-fc-zero = it gives the default agent 0.
doubt-fc-cover = a shot by an equal can never hit someone in cover.
doubt-fc-scatter = every throw with no aim falls wide.
doubt-fc-helpless = { $ap } AP a round are too few even for one dodge.
doubt-fc-untouchable = with Mobility { $mobility } it dodges every unaimed attack: nobody else in the catalogue attacks with more than { $best }.
doubt-fc-cannot-use = it has too little AP or magic to use: { $names }.
doubt-fc-broken = with a durability of 0 it is broken from the start.
doubt-fc-too-dear = no template or enemy in the catalogue has the AP or the Performance to use it.
doubt-fc-harmless = it deals no damage.
doubt-fc-brittle = at Might { $might } even the weakest blow breaks it.
doubt-fc-no-interface = it has neither `use_ap` nor `performance`, so nobody can set it off.
doubt-fc-upkeep = no template or enemy in the catalogue can pay an upkeep of { $upkeep }.
doubt-fc-idle = it does nothing, and is not left to the GM.
doubt-fc-always-jams = between fighters of equal Luck, every shot jams.
doubt-fc-always-kills = every roll on this table kills.

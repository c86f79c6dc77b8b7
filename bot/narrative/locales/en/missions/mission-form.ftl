## A prepared mission in words

outline-heading = ### 📜 { $title }
outline-party = The players' side: **{ $side }**
outline-section = **{ $title }**
outline-title-fighters = Fighters
outline-title-places = Places
outline-title-objectives = Objectives
outline-title-waves = Waves
outline-entry = { $head }{ $details_count ->
        [0] { "" }
       *[other] { " " }({ $details })
    }
outline-goal = { $side } — { $kind }{ $about_count ->
        [0] { "" }
       *[other] : { $about }
    }
outline-triggers = { $triggers_count ->
        [0] No trigger yet
       *[other] When: { $triggers }
    }
outline-by-gm = the GM gives the orders
outline-unseen = hidden
outline-place = place: { $value }
outline-to = road to: { $value }
outline-metres = { $value } m
outline-items = items: { $value }
outline-count = needed: { $value }
outline-rounds = rounds: { $value }
outline-cost = cost: { $value }
outline-words = words: { $value }
outline-by_round = by the end of round { $value }
outline-hidden = secret
outline-optional = optional
outline-round = round { $value }
outline-fallen = on the fall of: { $value }
outline-losses = losses: { $value } ({ $side })
outline-met = objective { $value } is met
outline-failed = objective { $value } fails
outline-reveal = reveals: { $value }
outline-wave-text = > { $text }
outline-ready = ✅ Ready to launch.
outline-not-ready = ⚠️ Not ready to launch. { $cause }

## Pages

mission-page-cut = -# `/mission show` has it in full.
mission-changed = The mission has changed since that message. Open it again with `/mission edit`.
mission-help-fighters = -# Enemies and allies come from the catalogue; `/catalog add` makes more. Players join by themselves.
mission-help-places = -# The players start at the first place.
mission-help-objectives = -# With no objectives, the last side standing wins.
mission-help-waves = -# Reinforcements, news or an ambush. A wave comes on the first of its triggers; until then players know nothing of it.
mission-button-briefing = Briefing
mission-button-list = { $title }: { $count }
mission-button-launch = Launch
mission-button-back = Back
mission-button-mend = Correct it
mission-button-more = More
mission-button-edit = Edit
mission-button-remove = Delete
mission-select-add = Add…
mission-select-open = Change or delete…
mission-switch-hidden = { $on ->
        [0] Hide
       *[other] Do not hide
    }
mission-switch-optional = { $on ->
        [0] Make optional
       *[other] Make required
    }
mission-menu-side = Side: { $choice }
mission-menu-temperament = Temperament: { $choice }
mission-menu-place = Place: { $choice }
mission-menu-met = When met: { $choice }
mission-menu-failed = When failed: { $choice }
mission-menu-losses_of = Whose losses: { $choice }
mission-any-side = anybody's
mission-no-objective = no objective

## Dialogs. A label holds 45 characters.

mission-dialog-mission = Briefing
mission-dialog-fighters = Fighters
mission-dialog-places = Place
mission-dialog-objectives = Objective
mission-dialog-waves = Wave
mission-dialog-refused =
    ❌ { $cause }
    -# Nothing has changed. “Correct it” opens the dialog with what you typed.
mission-box-refused = ❌ “{ $box }” is unchanged. { $cause }
mission-box-title = Title
mission-box-briefing = What the players are told
mission-box-party = The players' side
mission-box-name = Name
mission-box-names = Name, or several with commas
mission-box-how-many = How many of each name
mission-box-side = Side
mission-box-temperament = Temperament (empty: you give the orders)
mission-box-place = Place
mission-box-place-name = Name
mission-box-to = A road to which place
mission-box-metres = The road's length in metres
mission-box-items = Items and mines here, with commas
mission-box-mines = Whose the mines are
mission-box-targets = Whom: names, with commas
mission-box-movers = Who (empty: the whole side)
mission-box-count = How many of them (empty: all)
mission-box-reachers = How many of them (empty: one)
mission-box-rounds = How many rounds
mission-box-by_round = By the end of which round
mission-box-task = Name, then other words for it, with commas
mission-box-cost = Cost each round, in energy or AP
mission-box-times = In how many rounds it must be done
mission-box-text = What the table is told
mission-box-round = Comes in round
mission-box-fallen = Or when one of these falls
mission-box-losses = Or after this many losses
mission-box-reveal = Hidden fighters who come into sight

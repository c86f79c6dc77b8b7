### Fairy Crisis orders: typed, told back, and built in the form.

fairy-crisis-example = take cover, shoot { $target }, defence 4

## An order in words. Each of these is read back by the parser.

fc-words-pass = pass
fc-words-with = { $has_item ->
        [1] {" "}with { $item }
       *[0] {""}
    }
fc-words-item = { $has_item ->
        [1] {" "}{ $item }
       *[0] {""}
    }
fc-words-at = { $towards ->
        [target] {" "}at { $target }
        [place] {" "}at { $place }
       *[none] {""}
    }
fc-words-on = { $towards ->
        [target] {" "}on { $target }
       *[none] {""}
    }
fc-words-move = move to { $place }
fc-words-turn = turn to { $place }
fc-words-stop = stop
fc-words-drop = drop{ fc-words-item }
fc-words-operate = operate { $text }
fc-words-cover = take cover
fc-words-throw = { $aimed ->
        [1] aimed throw
       *[0] throw
    } { $item }{ fc-words-at }
fc-words-pick-up = pick up { $item }
fc-words-swap = swap to { $item }
fc-words-use = use { $item }{ fc-words-on }
fc-words-aim = aim{ fc-words-at }{ fc-words-with }
fc-words-reload = reload{ fc-words-item }
fc-words-shoot = shoot { $target }{ fc-words-with }
fc-words-strike = strike { $target }{ fc-words-with } for { $amount }
fc-words-punch = punch { $target } for { $amount }
fc-words-kick = kick { $target } for { $amount }
fc-words-slam = slam { $target } for { $amount }
fc-words-return = return to the body
fc-words-absorb = absorb { $amount }
fc-words-activate = activate { $item }{ fc-words-at }
fc-words-weave = weave { $item }
fc-words-fill = fill { $item }{ $amount ->
        [0] {""}
       *[other] {" "}with { $amount } mana
    }
fc-words-launch = launch { $item }{ fc-words-at }
fc-words-release = release { $item }
fc-words-via = { $words } via { $places }
fc-words-sneak = sneak to { $place }
fc-words-look = look around
fc-words-disarm = disarm the mine{ fc-words-at }
fc-words-avoid = avoid mines
fc-words-count = { $amount ->
        [0] {""}
       *[other] {" "}x{ $amount }
    }
fc-words-give = give { $has_item ->
        [1] { $item }
       *[0] weapon
    }{ fc-words-count } to { $target }
fc-words-take = take { $has_item ->
        [1] { $item }{ fc-words-count }
       *[0] everything
    } from { $target }
fc-words-search = search { $target }
fc-words-toss = { $aimed ->
        [1] aimed throw
       *[0] toss
    } { $item } to { $target }
fc-words-grapple = grapple { $target }
fc-words-break-free = break free
fc-words-let-go = let go
fc-words-overwatch = overwatch{ $towards ->
        [target] {" "}on { $target }
        [place] {" "}on { $place }
       *[none] {""}
    }{ fc-words-with }
fc-words-weave-new = weave { $elements }{ $named ->
        [1] {" "}as “{ $text }”
       *[0] {""}
    }
fc-words-spare = spare target: { $anybody ->
        [1] anybody
       *[0] { $target }
    }
fc-words-interrupt = interrupt { $target }: { $kind ->
        [grab] grab
        [retarget] retarget to { $to }
       *[stop] stop
    }{ $when ->
        [mine] {" "}if near a mine
        [asked] {" "}if { $text }
       *[always] {""}
    }
fc-words-saving = save strength
fc-words-defence = { $ap ->
        [0] no defence
       *[other] defence { $ap }
    }
fc-words-guard = { $guard ->
        [parry] parry
       *[dodge] dodge
    }
fc-words-self-interrupts = self-interrupts { $ap }
fc-words-priority = interrupts first
fc-words-list = { $kind ->
        [refuse] refuse stops from
        [accept] accept targets from
       *[heed] heed
    } { $target }

## The read-back

fc-read-action = ▸ **{ $words }** ({ $cost }){ $damage ->
        [0] {""}
       *[other] : { $damage } damage
    }
fc-read-cost-ap = { $ap } AP
fc-read-cost-mana = up to { $mana } mana
fc-read-cost-performance = { $performance ->
        [0] free
       *[other] { $performance } Performance
    }
fc-read-wear = { $left ->
        [0] ⚠️ This blow breaks your { $item } if it lands or is parried.
       *[other] ⚠️ This blow takes { $wear } durability off your { $item }, leaving { $left }.
    }
fc-read-on-the-way = You end the round on the way to { $place }, with { $metres } m to go.
fc-read-arrives = { $steered ->
        [1] You reach { $place } this round.
       *[0] You carry on, and reach { $place } this round.
    }
fc-read-route = Your route: { $route }.
fc-read-mined = ⚠️ You know of a mine at { $place }. To step round it, add `avoid mines`.
fc-read-overwatch = The shot is kept for an enemy who shows themselves this round.
fc-read-spares = If your target falls, the remaining attacks go to: { $names }.
fc-read-anybody = the nearest enemy
fc-read-fuse = The { $item } goes off { $fuse ->
        [1] next round
       *[other] { $fuse } rounds from now
    }.
fc-read-interrupt = ✋ **{ $words }** ({ $ap } AP, only if it fires){ $when ->
        [asked] : the GM judges the condition
       *[other] {""}
    }
fc-read-list = From now on you { $kind ->
        [refuse] refuse interrupts from { $target }, though a grab still holds you.
        [accept] let { $target } change your target without asking.
       *[heed] treat interrupts from { $target } as usual.
    }
fc-read-lapse = { $ends ->
        [1] ⚠️ You cannot keep up your { $item }: it ends this round.
       *[0] ⚠️ You cannot keep up your { $item }: it holds for now, but will soon end.
    }
fc-read-ap = AP: { $ap } of { $budget }. { $saving ->
        [1] Saving strength: Might counts as { $might }, and life force stays at { $life_force }.
       *[0] Life force: { $life_force } → { $left }.
    }
fc-read-magic = Performance: { $performance } of { $budget }. Slots: { $slots } of { $max_slots }. Mana: { $mana } → { $left }.
fc-read-woven = Your { $item } waits to be launched, with { $filled } of { $needed } mana.
fc-read-defence = { $count ->
        [0] 🛡️ No defence: you will neither dodge nor parry.
       *[other] 🛡️ Left for defence: { $ap } AP, enough to { $guard ->
            [dodge] dodge
            [parry] parry
           *[best] dodge or parry
        } { $count ->
            [1] one attack
           *[other] { $count } attacks
        }.
    }
fc-read-self-interrupts = Kept for stopping yourself short of danger: { $ap } AP.
fc-read-priority = Stopping yourself short of danger comes before defence.
fc-risk-blast = ⚠️ The blast strikes everyone at that place, your own side too: { $names }.

## The form

fc-form-attack = Attack, or take back an action
fc-form-move = Movement and gear
fc-form-magic = Magic
fc-form-guard = Defence and interrupts
fc-pick-undo = ↩ Take back: { $words }
fc-pick-cast = cast { $object }{ $own ->
        [1] {""}
       *[0] {" "}on { $target }
    }
fc-pick-cast-cost = { $performance } Performance, { $mana } mana{ $upkeep ->
        [0] {""}
       *[other] , then { $upkeep } Performance a round
    }
fc-pick-cast-at = cast { $object } at { $place }
fc-pick-operate = operate something here…
fc-pick-operate-box = What do you operate, and how?
fc-pick-new-spell = ✨ new spell: { $item }…
fc-pick-element = ➕ add { $item }
fc-pick-unelement = ↩ Take the last element out
fc-pick-name = ✏️ name the spell…
fc-pick-name-box = The spell's name
fc-pick-no-spares = ↩ No spare targets
fc-pick-defence-all = defend with all unspent AP
fc-pick-guard = { $guard ->
        [dodge] prefer to dodge
        [parry] prefer to parry
       *[best] dodge or parry, whichever is better
    }
fc-pick-saving = { $on ->
        [1] save strength
       *[0] use full strength
    }
fc-pick-no-pool = no separate pool for self-interrupts
fc-pick-priority = { $priority ->
        [interrupts] self-interrupts before defence
       *[defence] defence before self-interrupts
    }
fc-pick-interrupt-cost = { $ap } AP, only if it fires
fc-pick-list = { $kind ->
        [refuse] refuse interrupts from { $target }
        [accept] let { $target } change my target
       *[heed] heed { $target } as usual
    }

## Questions about a typed order

-fc-order = `take cover, shoot #1, defence 2`

fc-ask-unknown = I could not make out “{ $words }”. An order looks like this: { -fc-order }. Speech goes in quotation marks.
ask-unknown = { fc-ask-unknown }
ask-ambiguous = “{ $words }” can be read in more than one way. Write one action at a time, with commas between: { -fc-order }.
ask-whole-number = “{ $words }” will not do: AP and mana are whole numbers, as in `punch #1 3`.
ask-negation = I do not guess what “{ $words }” rules out. Write only what you do: { -fc-order }.
ask-condition = Only an interrupt can have a condition (“{ $words }”), as in `interrupt Boris: stop if he nears a mine`. Everything else happens at once.
ask-choice = “{ $words }” leaves the choice to me. Choose one course: { -fc-order }.
ask-question = That looks like a question, so I did not take it as an order. See /rules and /help, or send an order: { -fc-order }.
ask-correction = That looks like a correction (“{ $words }”). Send the whole order afresh: { -fc-order }.
ask-which-name = Whom do you mean by “{ $words }”: { $names }? Write the name in full, or the target's number: `shoot #1`.
ask-open-quote = The quotation mark in { $words } is never closed. For example: `take cover "Get down!"`.
fc-ask-target = { $enemies_count ->
        [0] There is no enemy in sight. You can still move, `take cover` or `pass`.
       *[other] Who is the target? Your enemies: { $enemies }. Give a name or a number, such as `#1`.
    }
fc-ask-whom = Who is “{ $words }” meant for? Give a name, as in `use medkit on Boris` or `interrupt Boris: stop`.
fc-ask-ap = How many AP go into the blow? It takes from { $least } to { $most }: `{ $example }`.
fc-ask-mana = How much mana do you absorb? You can take up to { $most } a round: `absorb { $most }`.
fc-ask-shots = Is the number in “{ $words }” shots, AP or a target? A shot has a fixed cost: write `shoot #1` or `shoot #1 twice`.
fc-ask-how = You have no weapon in hand, so how do you attack? For example: `punch #1 4`, `kick #1 6` or `slam #1 8`.
fc-ask-place = { $places_count ->
        [0] This fight has only one place, and everyone is in reach: there is nowhere to move.
       *[other] Where to? The places are: { $places }.
    }
fc-ask-item = { $things_count ->
        [0] There is nothing at hand for “{ $words }”.
       *[other] What is “{ $words }” done with? Name one: { $things }.
    }
fc-ask-spell = { $things_count ->
        [0] You have no spell for “{ $words }”.
       *[other] Which spell is “{ $words }” about? Name one: { $things }.
    }
fc-ask-body = { $names_count ->
        [0] Nobody has fallen, so there is nobody to search. To take from a squad mate, name them: `take medkit from Boris`.
       *[other] Whose body? The fallen: { $names }.
    }
fc-ask-watch = “{ $words }” does not say what you keep in your sights. Name a place or an enemy, as in `overwatch on #1`, or write just `overwatch`.
fc-ask-look-far = { $place } is too far to make out: a look reaches { $range } m. Move closer first, or write `look around`.
fc-ask-no-way-round = No road leads to { $place } as “{ $words }” asks. Name another way, or only where you are going.
fc-ask-operate = What do you operate? For example: `operate the console`.
fc-ask-contradiction = One part of the order contradicts another. Write only what you do: { -fc-order }.
fc-ask-action = What do you do this round? For example: { -fc-order }, or `pass`.
fc-ask-no-previous = There is no earlier order to repeat. Write it in full: { -fc-order }.
fc-ask-change = I cannot tell what that changes in your last order. Write it in full: { -fc-order }.
fc-ask-only-prose = Those are words, with no order. Send them together: `take cover "Get down!"`. To do nothing else, put `pass` first.
fc-ask-action-in-prose = “{ $words }” looks like an action, but stands in a free action or a note for the GM. Put actions first: `take cover, action: I wave`.
fc-ask-too-many = An order can hold at most { $actions } actions and { $interrupts } interrupts.

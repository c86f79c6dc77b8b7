### Questions about a typed order. Each says what was unclear and shows what would do.

-order-example = `evade 2, shield 2, attack #1 2`
ask-unknown = I could not make out “{ $words }”. An order looks like this: { -order-example }. Speech goes in quotation marks.
ask-ambiguous = “{ $words }” can be read in more than one way. Give each action its own energy, with commas between: { -order-example }.
ask-product = Which number in “{ $words }” counts the attacks? Spell it out: `two attacks of 1 at #1`.
ask-whole-number = “{ $words }” will not do: energy is a whole number above zero, as in `shield 2`.
ask-negation = I do not guess what “{ $words }” rules out. Write only what you do: { -order-example }.
ask-condition = An order cannot have a condition (“{ $words }”): everybody acts at once. Choose one course: { -order-example }.
ask-choice = “{ $words }” leaves the choice to me. Choose one course: { -order-example }.
ask-question = That looks like a question, so I did not take it as an order. See /rules and /help, or send an order: { -order-example }.
ask-correction = That looks like a correction (“{ $words }”). Send the whole order afresh: { -order-example }.
ask-which-name = Whom do you mean by “{ $words }”: { $names }? Write the name in full, or the target's number: `attack #1 2`.
ask-target = { $enemies_count ->
        [0] There is no enemy in sight. You can still fly and repair: `evade 2, shield 2`.
       *[other] Who is the target? Your enemies: { $enemies }. Give a name or a number: `attack #1 2`.
    }
ask-energy = How much energy goes into { $action ->
        [evade] evading? For example: `evade 2`.
        [approach] the approach? For example: `approach #1 2`.
        [retreat] the retreat? For example: `retreat 2`.
        [shield] the shield? For example: `shield 2`.
       *[attack] each attack? For example: `attack #1 2`, or `plain shot at #1` for none.
    }
ask-repeated = The order has { $action ->
        [evade] evading
        [approach] an approach
        [retreat] a retreat
       *[shield] the shield
    } more than once. Give it once, with all its energy: { -order-example }.
ask-contradiction = One part of the order contradicts another. Write only what you do: { -order-example }.
ask-total = Your total is { $written }, but the actions I read add up to { $energy }. Check the numbers and send the order again.
ask-action = What do you do this round? For example: { -order-example }, or `pass`.
ask-loose-target = What do you do about { $who }? Give each target its own action and energy: `attack #1 2, attack #2 1`.
ask-amount = I cannot tell how much “max” or “the rest” is here. Give numbers: { -order-example }.
ask-no-previous = There is no earlier order to repeat. Write it in full: { -order-example }.
ask-change = I cannot tell what that changes in your last order. Write it in full: { -order-example }.
ask-only-prose = Those are words, with no order. Send them together: `evade 2 "For the Empire!"`. To do nothing else, put `pass` first.
ask-spell-in-prose = “{ $words }” looks like a spell, but stands in a free action or a note for the GM. Put spells first: `evade 2, action: I wave`.
ask-open-quote = The quotation mark in { $words } is never closed. For example: `evade 2 "For the Empire!"`.
ask-too-many-words = That is too many words for one order. A short one will do: { -order-example }.
ask-too-many-attacks = An order can hold at most { $limit } attacks.
aerial-ask-shield-for = A shield covers only its own mage, so you cannot give one to { $who }. For your own, write `shield 2`.
aerial-ask-name-or-word = “{ $words }” may be the name { $who }. For a target, give its number: `attack #1 2`. For an action, put it after a comma: { -order-example }.

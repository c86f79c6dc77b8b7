### Words that serve any game, and that a game does well to replace with its own examples.

ask-unknown = I could not make out “{ $words }”. `/rules` shows what an order looks like.
ask-ambiguous = “{ $words }” can be read in more than one way. Put commas between the actions.
ask-whole-number = “{ $words }” will not do: that takes a whole number above zero.
ask-negation = I do not guess what “{ $words }” rules out. Write only what you do.
ask-condition = An order cannot have a condition (“{ $words }”): everybody acts at once.
ask-choice = “{ $words }” leaves the choice to me. Choose one course.
ask-question = That looks like a question, so I did not take it as an order. See /rules and /help.
ask-correction = That looks like a correction (“{ $words }”). Send the whole order afresh.
ask-which-name = Whom do you mean by “{ $words }”: { $names }? Write the name in full.
ask-open-quote = The quotation mark in { $words } is never closed.
no-places = This game has no places.
no-downtime = In this game nothing heals with time.
rerun-choose = Take the nearest legal order, or run the command again with your own in `orders`, like `Anna: …`.
doubt-unchecked = -# There were too many combinations to try them all for balance.

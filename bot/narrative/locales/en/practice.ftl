### Enemies that choose for themselves, and the practice duel.

temperament-sparring = sparring partner
temperament-rookie = rookie
temperament-cautious = cautious
temperament-reckless = reckless
temperament-ace = ace
temperament-none = none: the GM gives the orders
decides-alone = decides alone ({ $temperament })
tempered = Temperament of { $names }: **{ $temperament }**. An order of yours overrules it for that round.
no-such-enemy = That names none of your fighters in this fight. Use their names, a kind, or numbers like `1-3`.
audit-temper = Set the temperament of { $names }

practice-title = Practice
practice-player = Cadet
practice-computer = Instructor
practice-begun = A practice duel; your opponent: **{ $temperament }**. Nobody else sees it, and it changes none of your characters.{ $here ->
        [1] {""}
       *[0] {" "}Look in your DMs. Nothing there? Turn on **Direct Messages** in this server's Privacy Settings.
    }
practice-order = 👁️ { $who } had ordered: { $order }
practice-over = That is the end of the practice. Another duel? `/rules` has the whole game.
practice-ended = The practice is over.
button-practice-end = End the practice
button-practice-again = Another duel
button-practice-harder = Harder: { $temperament }
practice-sparring = This opponent holds back, but the dice are honest. After the duel you can take on a harder one.
practice-rematch-stale = That duel is gone. Carry on with your latest one, or start another with `/practice`.
practice-no-such-level = There is no opponent called “{ $name }”. There are: { $known }.

## The fight in the terminal.

demo-welcome =
    A duel against the computer. What you type is a DM to the bot: an order in your own words, or the number of a button. /rules explains the game, /odds weighs up an order, and /quit leaves.
demo-opponent = Your opponent: { $temperament }.
demo-over = Your fight is over. For another, type a number. The other buttons still work; /quit leaves.
demo-rematch-stale = That offer was for an earlier duel.
demo-coach = Coach
cli-help-temperament = The opponent: sparring (the default), rookie, cautious, reckless or ace.
demo-goodbye = Thank you for playing.
demo-title = Over the river
demo-player = Anna
demo-player-side = Blue
demo-computer = Hans
demo-computer-side = Red
demo-dm = DM: only you see this
demo-channel = Channel: everyone sees this
demo-dialog = { $box }: type it on the next line.

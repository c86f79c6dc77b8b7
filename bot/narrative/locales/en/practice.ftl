### Enemies that choose for themselves, and the practice duel.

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
practice-begun = A practice duel; your opponent’s temperament: **{ $temperament }**. Nobody else sees it, and it changes none of your characters.{ $here ->
        [1] {""}
       *[0] {" "}Look in your DMs. Nothing there? Turn on **Direct Messages** in this server's Privacy Settings.
    }
practice-order = 👁️ { $who } had ordered: { $order }
practice-over = That is the end of the practice. `/rules` has the whole game.
practice-ended = The practice is over.
button-practice-end = End the practice
button-practice-again = Another duel

aerial-lesson-1 = 🎓 You both choose in secret, and everything happens at once. Share your energy between **evading** (harder to hit, but your own aim suffers), the **shield** (repairs 1d4 a point) and **attacks** (1d6 a point). Hovering aims best, and is a sitting target.
aerial-lesson-2 = 🎓 Repair and damage count together, so even a full shield is worth repairing. What gets past the shield is added to the wound roll, and a second serious wound is mortal. **Rolls** under the report shows every die.
aerial-lesson-3 = 🎓 You may go past your orb's limits by up to 3: try “evade 3”. That is **overheat**. It works this round, and may cost you a spell, or the orb, in the next. I show the risks before you confirm.
aerial-lesson-4 = 🎓 **Retreat** opens the distance if you spend at least what your enemy spends on flight. Long range is −2 to hit, and one more step is an escape. Moving and evading are one spell.
aerial-lesson-5 = 🎓 **Odds** under a read-back shows your exact chances. No order is best every time, so do not be predictable.
fairy-crisis-lesson-1 = 🎓 A round is one second, and you both act at once. Each action costs **AP**, in the order that you write them. What you leave unspent pays for dodges, at 2 AP each; an attack that nobody dodges simply lands.
fairy-crisis-lesson-2 = 🎓 **Aim** before a shot to win the opposed roll, and take **cover** to make shots at you harder. Mind your ammunition: reloading takes AP too.
fairy-crisis-lesson-3 = 🎓 Armour soaks damage until it is gone. Body HP may go below 0, and from then on each hit rolls a critical: shock, an injury or death.
fairy-crisis-lesson-4 = 🎓 Every AP that you use costs a point of **life force**. “Save strength” costs none, but leaves you slow and weak for the round.

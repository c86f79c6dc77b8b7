### The lessons of the practice duel.

fairy-crisis-lesson-1 = 🎓 A round is one second, and you both act at once. Each action costs **AP**, in the order that you write them. What you leave unspent pays for dodges, at 2 AP each; an attack that nobody dodges simply lands.
fairy-crisis-lesson-2 = 🎓 **Aim** before a shot to win the opposed roll, and take **cover** to make shots at you harder. Mind your ammunition: reloading takes AP too.
fairy-crisis-lesson-3 = 🎓 Armour soaks damage until it is gone. Body HP may go below 0, and from then on each hit rolls a critical: shock, an injury or death.
fairy-crisis-lesson-4 = 🎓 Every AP that you use costs a point of **life force**. “Save strength” costs none, but leaves you slow and weak for the round.

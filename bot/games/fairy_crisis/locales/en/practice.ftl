### The lessons of the practice duel.

fairy-crisis-lesson-1 = 🎓 A round is one second, and you both act at once. Each action costs **AP**, in the order that you write them. What you leave unspent pays for dodges, at { $dodge_ap } AP each; an attack that nobody dodges simply lands.
fairy-crisis-lesson-2 = 🎓 **Aim** before a shot to win the opposed roll, and take **cover** to make shots at you harder. Mind your ammunition: reloading takes AP too.
fairy-crisis-lesson-3 = 🎓 Armour soaks damage until it is gone. Body HP may go below 0, and from then on each hit rolls a critical: shock, an injury or death.
fairy-crisis-lesson-4 = 🎓 Every AP that you use costs a point of **life force**. “Save strength” costs none, but leaves you slow and weak for the round.

## Why another order would have done better.

fc-tip-defend = A dodge costs { $ap } AP, and an attack that nobody dodges simply lands.
fc-tip-cover = Cover makes shots at you harder.
fc-tip-shoot = You had the AP for a shot: it costs { $ap }.
fc-tip-aim = Aiming costs { $ap } AP and adds { $bonus } to the shot.

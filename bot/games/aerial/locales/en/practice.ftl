### The lessons of the practice duel.

aerial-lesson-1 = 🎓 You both choose in secret, and everything happens at once. Share your energy between **evading** (harder to hit, but your own aim suffers), the **shield** (repairs 1d{ $repair_die } a point) and **attacks** (1d{ $damage_die } a point). Hovering aims best, and is a sitting target.
aerial-lesson-2 = 🎓 Repair and damage count together, so even a full shield is worth repairing. What gets past the shield is added to the wound roll, and a second serious wound is mortal. **Rolls** under the report shows every die.
aerial-lesson-3 = 🎓 You may go past your orb's limits by up to { $max_overheat }: try “evade { $too_much }”. That is **overheat**. It works this round, and may cost you a spell, or the orb, in the next. I show the risks before you confirm.
aerial-lesson-4 = 🎓 **Retreat** opens the distance if you spend at least what your enemy spends on flight. Long range is { $long_range } to hit, and one more step is an escape. Moving and evading are one spell.
aerial-lesson-5 = 🎓 `/odds` with an order shows its exact chances before you give it. No order is best every time, so do not be predictable.

## Why another order would have done better.

aerial-tip-unspent = You left { $spare } of your { $ceiling } energy unspent, and it does not carry over.
aerial-tip-low = Your shield is down to { $left } of { $cap }: repair it (1d{ $die } a point).
aerial-tip-repair = Repair (1d{ $die } a point) soaks up damage in the same round.
aerial-tip-evade = Each point of evasion is +{ $defence } to your defence.
aerial-tip-aim = Each point of evasion is −{ $penalty } to your own aim, and hovering is +{ $bonus }.
aerial-tip-fire = Your shield could have waited: a point of attack is 1d{ $die } damage.
aerial-protection = your average shield

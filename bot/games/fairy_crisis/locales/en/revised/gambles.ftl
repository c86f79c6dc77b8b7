### A risk that paid: the enemy was wounded, and the one who took it was not.

remark-gamble-aim = { $who_he } stopped to aim while under attack, and it pays.
    .b = Taking aim under attack needs nerve, and { $who_he } has enough.
    .c = Those seconds spent aiming could have cost { $who_him } dearly. They cost { $other } instead.
    .d = { $who_he } bet on one careful attack in the thick of it, and wins.
remark-gamble-hurl = A miss would have lost { $who_him } a weapon for nothing. The gamble pays.
    .b = { $who_he } staked a weapon on one throw, and wins.
    .c = There is no second try with a thrown weapon, and { $who_he } needs none.

### A risk that paid: the orb was pushed past its limit and held, and the enemy was wounded.

remark-gamble-orb = { $who_he } staked the orb on that, and the bet pays.
    .b = It was worth the strain on { $who_his } orb.
    .c = { $who_he } asked more of the orb than is safe, and { $other } is the one who pays.
    .d = The manual forbids what { $who_he } just did to an orb. The result speaks for itself.
    .e = { $who_his } gamble comes off: the orb holds, and the shot tells.

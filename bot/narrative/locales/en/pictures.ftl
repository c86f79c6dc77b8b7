### Words drawn in pictures, and their alt text. No markup.

picture-round = Round { $number }
picture-hit = hit
picture-miss = miss
picture-fight = How the fight went
picture-rounds = Round
picture-standing = In the fight
picture-hurt = hurt
picture-out = out
picture-roughly = { $level ->
    [0] gone
    [1] low
    [2] high
   *[3] full
}

picture-alt-side = { $side }: { $standing } of { $all } in the fight.
picture-alt-blow = { $who } attacks { $target }: { $hits } of { $attempts } hit.
picture-alt-fight = A chart of the fight over { $rounds ->
    [one] one round
   *[other] { $rounds } rounds
}.
picture-alt-out = out in round { $number }
picture-alt-out-by = out by round { $number }
picture-alt-more = The rest is in the text.

picture-metres = { $metres } m
picture-way = bound for { $place }{ $metres ->
    [0] {""}
   *[other] , { $metres } m
}
picture-alt-place = { $place }: { $listed }.

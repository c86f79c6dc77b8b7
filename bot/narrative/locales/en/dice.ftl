## The command

command-roll = Roll dice
option-roll-dice = Such as 2d6 + 1, 4d6k3, d20 adv or 6 3d6, with a comment after it if you like
option-roll-secret = Show the roll only to you and this campaign's GMs

## Results

dice-result = { $working } = **{ $total }**
dice-commented = { $result } — { $comment }
dice-series =
    { $above }
    { $below }
dice-brief = -# There are too many faces to list.
dice-again = Roll again
dice-again-secret = Roll again in secret
dice-secret-for-gm = A secret roll in **{ $campaign }**:
dice-secret-sent = -# A secret roll: it goes to the GM by DM, and nobody else sees it.
dice-secret-alone = -# A secret roll: only you see it, as there is no other GM to send it to.
dice-secret-closed = -# Only you see this roll: the GM's DMs are closed, so it was not sent.
dice-secret-no-campaign = -# Only you see this roll. There is no campaign here, so no GM was told: for that, roll in the campaign's channel.

## Refusals

dice-none = There are no dice to roll. Write them like d20 or 2d6 + 1.
dice-unreadable = I cannot read “{ $text }”. Write dice like 2d6 + 1, 4d6kh3 or d10!, and any comment after a space.
dice-stray = “{ $text }” is not joined to the roll. Put a sign such as + between dice and numbers, and words last. If it is a comment, put # before it.
dice-unfinished = A number or a die is missing after “{ $text }”.
dice-no-sides = “{ $text }” does not say how many sides the die has. Write it like d6.
dice-brackets = The brackets do not pair up.
dice-zero = Roll at least one die.
dice-keep = You can keep no fewer than one die, and no more than you roll: { $count }.
dice-drop = Drop at least one die, and fewer than you roll: { $count }.
dice-reroll = A reroll must take some of the faces from 1 to { $sides }, but not all. `ro<3` takes 1 and 2.
dice-explosion-face = A die explodes only on its highest face, which here is { $sides }.
dice-target = The target for a success must be a face of the die, from 1 to { $sides }.
dice-advantage = I cannot tell which die is thrown twice. Write it like d20 adv, or 2d20kh and 2d20kl.
dice-unknown = “{ $text }” looks as if it should change the roll, and I cannot apply it as written. Straight after the dice I know + - * /, 4d6k3, 4d6d1, d10!, 2d6ro<3, 6d10t7 and d20 adv. If it is a comment, put # before it.
dice-too-many-rolls = I make at most { $limit } rolls at once.
dice-too-many-rerolls = The dice were rerolled more than { $limit } times, which is the limit. Reroll fewer faces.
dice-by-zero = That divides by zero.
dice-endless = A die with one side would explode for ever. An exploding die needs at least 2 sides.
dice-too-long = A roll takes at most { $limit } characters, its comment included.
dice-too-many = A roll takes at most { $limit } dice.
dice-sides = A die has from 1 to { $limit } sides.
dice-too-deep = Brackets nest at most { $limit } deep.
dice-number-too-large = A number in a roll is at most { $limit }.
dice-total-too-large = The result is beyond the limit of { $limit }.
dice-too-many-explosions = The dice exploded more than { $limit } times, which is the limit. Roll fewer of them.

### Questions about a typed order. Each says what was unclear and shows what would do.

ask-enemy = #{ $number } { $who }
ask-too-long = An order can be at most { $limit } characters long.
ask-too-much-prose = Speech, free actions and notes for the GM can be at most { $limit } characters together.

### Fairy Crisis: handing over, looting, throwing, grappling, overwatch and shifted fire.

## House rules

house-rule-wear-rated = A blow wears a weapon by its energy above the rated durability
house-rule-wear-current = A blow wears a weapon by its energy above the durability that is left
house-rule-strike_cap-all = Any weapon’s strongest strike is twice its weakest
house-rule-strike_cap-light = Only a light weapon has a strongest strike

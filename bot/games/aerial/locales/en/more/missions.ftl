## Tasks

aerial-read-task = 📌 **{ $name }**: { $energy } energy
aerial-pick-task-cost = { $energy } energy, towards the ceiling
aerial-ask-task-and-rest = With a task in the order, write each energy as a number.

## Guns, vehicles and structures

aerial-illegal-unarmed = { $who } is unarmed, and cannot attack.
aerial-condition-toughness = toughness { $left }
aerial-roll-toughness = { $who } takes a hit, with no roll: toughness left, **{ $left }**
field-toughness = toughness
entry-field-toughness = toughness
entry-field-unarmed = unarmed

## Tasks

aerial-read-task = 📌 **{ $name }**: { $energy } energy
aerial-pick-task-cost = { $energy } energy, towards the ceiling
aerial-ask-task-and-rest = With a task in the order, write each energy as a number.

aerial-read-task = 🎯 { $name }: { $energy } energy.
aerial-pick-task-cost = { $energy } energy, towards the ceiling

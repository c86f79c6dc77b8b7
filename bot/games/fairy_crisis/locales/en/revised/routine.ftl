## What Rolls lists although it takes no dice

routine-fc-reloads = { $who } reloads: { $item }
routine-fc-aims = { $who } aims
routine-fc-swaps = { $who } draws: { $item }
routine-fc-absorbs = { $who } absorbs mana
routine-fc-weaves = { $who } weaves a spell
routine-fc-stops = { $who } stops

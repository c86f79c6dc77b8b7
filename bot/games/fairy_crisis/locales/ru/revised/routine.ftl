## What Rolls lists although it takes no dice

routine-fc-reloads = { $who } перезаряжает оружие: { $item }
routine-fc-aims = { $who } прицеливается
routine-fc-swaps = { $who } меняет оружие: { $item }
routine-fc-absorbs = { $who } поглощает ману
routine-fc-weaves = { $who } плетёт заклинание
routine-fc-stops = { $who } останавливается

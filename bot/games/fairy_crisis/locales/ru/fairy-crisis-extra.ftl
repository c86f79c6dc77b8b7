fc-passes-through = Удар проходит сквозь { $who_acc }: ауре без тела он не страшен.
fc-illegal-grab-aura = У { $target_gen } нет тела, хватать не за что. Остановите окриком.

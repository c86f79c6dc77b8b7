aerial-read-task = 🎯 { $name }: энергия { $energy }.
aerial-pick-task-cost = Энергия { $energy }, в счёт потолка

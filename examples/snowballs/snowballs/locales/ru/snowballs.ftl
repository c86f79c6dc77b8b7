system-snowballs = Снежки
snowballs-example = бросок { $target }
snowballs-topic-round = Раунд
snowballs-rules-round =
    ### Раунд
    В начале у вас 2 единицы тепла и 1 снежок. Все выбирают тайно и действуют одновременно.
    `бросок 1` тратит снежок на цель с этим номером или именем. `лепить` даёт ещё два. `укрыться` — спрятаться за сугробом.
    Бросок — это d6. В того, кто лепит, попадают на 2+, в того, кто бросает, — на 3+, в укрывшегося — на 6.
    Попадание отнимает единицу тепла. Кто остался без тепла, идёт домой.

snowballs-unclear = Напишите `лепить`, `укрыться` или `бросок` с номером или точным именем цели: `бросок 1`.
snowballs-no-target = Этой цели во дворе уже нет.
snowballs-empty-handed = Снежки кончились. Чтобы сделать новые, напишите `лепить`.
snowballs-order = { $verb ->
        [throw] бросок { $target }
        [scoop] лепить
       *[duck] укрыться
    }
snowballs-state = { $status ->
        [active] ⛄ { $who }: тепло { $warmth }, снежков { $snowballs }
       *[home] 🏠 { $who }: дома
    }

snowballs-scoops = { $who } лепит снежки.
snowballs-ducks = { $who } прячется за сугробом.
snowballs-hits = { $who } попадает { $target_dat } прямо в шапку.
    .b = { $who } отправляет снежок { $target_dat } за шиворот.
snowballs-misses = { $who } бросает в { $target_acc } и промахивается.
snowballs-goes-home = { $who } { $who_gender ->
        [feminine] промокла
        [neuter] промокло
       *[masculine] промок
    } до нитки и идёт домой.
snowballs-roll = { $who } → { $target }: d6 = { $face }, нужно { $needed }

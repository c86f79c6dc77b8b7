### Надписи на картинках и их описания. Без разметки.

picture-round = Раунд { $number }
picture-hit = попадание
picture-miss = промах
picture-fight = Ход боя
picture-rounds = Раунд
picture-standing = В строю
picture-hurt = ранение
picture-out = вне боя
picture-roughly = { $level ->
    [0] на нуле
    [1] мало
    [2] много
   *[3] в норме
}

picture-alt-side = { $side }: в строю { $standing } из { $all }.
picture-alt-blow = { $who } атакует, цель — { $target }: попаданий { $hits } из { $attempts }.
picture-alt-fight = График боя за { $rounds } { $rounds ->
    [one] раунд
    [few] раунда
   *[many] раундов
}.
picture-alt-out = вне боя с раунда { $number }
picture-alt-out-by = вне боя к раунду { $number }
picture-alt-more = Остальное — в тексте.

picture-metres = { $metres } м
picture-way = впереди { $place }{ $metres ->
    [0] {""}
   *[other] , { $metres } м
}
picture-alt-place = { $place }: { $listed }.

### Почему атака не удалась.

fc-miss = Нужно было { $needed }, вышло { $total }; шанс был { $chance }. { $cause ->
        [tie] Ничья — в пользу защиты.
        [dice] Решили кубики: { $dice } против { $against }.
        [modifiers] Решили поправки: { $modifier } против { $defence_modifier }.
       *[both] У защиты лучше и кубики, и поправка.
    }
fc-miss-on-veiled = Защита набрала не меньше { $total }. { $low ->
        [1] Кубики атаки подвели: { $dice } при обычных { $usual }.
       *[0] Кубики атаки не виноваты: { $dice } при обычных { $usual }.
    }
fc-miss-by-veiled = Атаке нужно было { $needed }, а вышло меньше.

### Why an attack missed.

fc-miss = It needed { $needed } and made { $total }; the chance was { $chance }. { $cause ->
        [tie] A tie goes to the defender.
        [dice] The dice decided it: { $dice } against { $against }.
        [modifiers] The modifiers decided it: { $modifier } against { $defence_modifier }.
       *[both] The defender had both the better dice and the better modifier.
    }
fc-miss-on-veiled = The defence made { $total } or more. { $low ->
        [1] The attack's dice were poor: { $dice }, where { $usual } is usual.
       *[0] The attack's dice were not to blame: { $dice }, where { $usual } is usual.
    }
fc-miss-by-veiled = The attack needed { $needed } and made less.

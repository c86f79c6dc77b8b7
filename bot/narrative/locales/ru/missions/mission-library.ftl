## Commands

command-mission = Мастеру: подготовка и запуск миссий
    .name = миссия
command-mission-list = Мастеру: миссии, доступные этой кампании
    .name = список
option-mission = Название миссии
    .name = миссия

## The library

mission-unknown = Миссии «{ $name }» нет. Все миссии покажет `/миссия список`.
mission-choice-ours = { $title } (готовая, от Sealed Orders)
mission-list = { $count ->
        [0] Миссий пока нет.
       *[other] ### Миссии
    }
mission-line = - **{ $title }**{ $ours ->
        [1] { " " }· готовая, от Sealed Orders
       *[0] { "" }
    }

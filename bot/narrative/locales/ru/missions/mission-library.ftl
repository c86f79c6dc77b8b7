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

## Keeping missions

command-mission-create = Мастеру: подготовить миссию в форме, втайне от игроков
    .name = создать
command-mission-show = Мастеру: миссия целиком, со всеми тайнами
    .name = показать
command-mission-edit = Мастеру: изменить миссию в форме
    .name = изменить
command-mission-copy = Мастеру: сделать новую миссию на основе другой
    .name = копировать
command-mission-delete = Мастеру: удалить сохранённую миссию
    .name = удалить
command-mission-import = Мастеру: загрузить миссию из файла
    .name = импорт
command-mission-export = Мастеру: выгрузить миссию в файл
    .name = экспорт
option-mission-create-title = Название миссии. Игроки увидят его при запуске
    .name = название
option-mission-copy-title = Название копии
    .name = название
option-mission-import-file = Файл TOML или JSON
    .name = файл
option-mission-import-replace = Заменить сохранённую миссию с тем же названием
    .name = заменить
mission-list-hint = -# Запустить: `/миссия запустить`. Подготовить свою: `/миссия создать`.
mission-created = Это видят только мастера. Начните с кнопок **Вводная** и **Бойцы**; всё сохраняется сразу.
mission-saved-as-you-go = Это видят только мастера. Всё сохраняется сразу.
mission-own-version = Это ваша версия. Удалите её, и вернётся готовая.
mission-title-taken = Миссия «{ $title }» уже есть. Выберите другое название.
missions-too-many = В кампании хранится не больше { $limit } миссий. Выгрузите ненужную и удалите её.
mission-too-large = Миссия может занимать не больше { $limit } КБ.
mission-has-steps = В этом файле бой с раундами. У миссии не бывает ни `steps`, ни `record`.
mission-unnamed-fighter = Бойцу { $number } нужны `name` и `side`, оба в кавычках.
mission-other-game = Эта миссия для другой игры: { $game }.
mission-import-would-replace = Миссия «{ $title }» уже есть. Чтобы заменить её, пришлите файл с параметром «заменить».
mission-imported = Миссия **{ $title }** сохранена. Посмотреть: `/миссия показать`. Запустить: `/миссия запустить`.
mission-unused = Она играется по правилам и каталогу этой кампании, поэтому пропущены ключи: { $keys }.
mission-exported = Миссия **{ $title }** со всеми тайнами. Загрузить обратно: `/миссия импорт`.
mission-not-yours = «{ $title }» поставляется с игрой, удалить её нельзя.
mission-delete-warning = Удалить миссию **{ $title }** насовсем? Бои, начатые по ней, останутся.
mission-deleted = Миссия **{ $title }** удалена.

## A prepared mission in words

outline-heading = ### 📜 { $title }
outline-party = Сторона игроков: **{ $side }**
outline-section = **{ $title }**
outline-title-fighters = Бойцы
outline-title-places = Места
outline-title-objectives = Цели
outline-title-waves = Волны
outline-entry = { $head }{ $details_count ->
        [0] { "" }
       *[other] { " " }({ $details })
    }
outline-goal = { $side } — { $kind }{ $about_count ->
        [0] { "" }
       *[other] : { $about }
    }
outline-triggers = { $triggers_count ->
        [0] Условия пока нет
       *[other] Когда: { $triggers }
    }
outline-by-gm = заявки подаёт мастер
outline-unseen = в засаде
outline-place = место: { $value }
outline-to = дорога: { $value }
outline-metres = { $value } м
outline-items = предметы: { $value }
outline-count = нужно: { $value }
outline-rounds = раундов: { $value }
outline-cost = цена: { $value }
outline-words = слова: { $value }
outline-by_round = до конца раунда { $value }
outline-hidden = секретно
outline-optional = необязательно
outline-round = раунд { $value }
outline-fallen = выбывает: { $value }
outline-losses = потери: { $value } ({ $side })
outline-met = достигнута цель { $value }
outline-failed = провалена цель { $value }
outline-reveal = выходят из засады: { $value }
outline-wave-text = > { $text }
outline-ready = ✅ Можно запускать.
outline-not-ready = ⚠️ Запускать пока нельзя. { $cause }

## Pages

mission-page-cut = -# Целиком: `/миссия показать`.
mission-changed = С того сообщения миссия изменилась. Откройте её заново: `/миссия изменить`.
mission-help-fighters = -# Противники и союзники берутся из каталога; своих заведёт `/каталог добавить`. Игроки вступят сами.
mission-help-places = -# Игроки начинают в первом месте.
mission-help-objectives = -# Без целей побеждает сторона, которая останется на поле.
mission-help-waves = -# Подкрепление, известие или засада. Волна приходит по первому из своих условий; до тех пор игроки о ней не знают.
mission-button-briefing = Вводная
mission-button-list = { $title }: { $count }
mission-button-launch = Запустить
mission-button-back = Назад
mission-button-mend = Исправить
mission-button-more = Ещё
mission-button-edit = Изменить
mission-button-remove = Удалить
mission-select-add = Добавить…
mission-select-open = Изменить или удалить…
mission-switch-hidden = { $on ->
        [0] Скрыть
       *[other] Не скрывать
    }
mission-switch-optional = { $on ->
        [0] Сделать необязательной
       *[other] Сделать обязательной
    }
mission-menu-side = Сторона: { $choice }
mission-menu-temperament = Характер: { $choice }
mission-menu-place = Место: { $choice }
mission-menu-met = Когда достигнута: { $choice }
mission-menu-failed = Когда провалена: { $choice }
mission-menu-losses_of = Чьи потери: { $choice }
mission-any-side = любые
mission-no-objective = цель не выбрана

## Dialogs. A label holds 45 characters.

mission-dialog-mission = Вводная
mission-dialog-fighters = Бойцы
mission-dialog-places = Место
mission-dialog-objectives = Цель
mission-dialog-waves = Волна
mission-dialog-refused =
    ❌ { $cause }
    -# Ничего не изменилось. Кнопка «Исправить» откроет окно с тем, что вы ввели.
mission-box-refused = ❌ Поле «{ $box }» не изменено. { $cause }
mission-box-title = Название
mission-box-briefing = Что узнают игроки
mission-box-party = Сторона игроков
mission-box-name = Имя
mission-box-names = Имя или несколько через запятую
mission-box-how-many = Сколько бойцов на каждое имя
mission-box-side = Сторона
mission-box-temperament = Характер (пусто — заявки подаёте вы)
mission-box-place = Место
mission-box-place-name = Название
mission-box-to = До какого места отсюда дорога
mission-box-metres = Длина дороги в метрах
mission-box-items = Предметы и мины здесь, через запятую
mission-box-mines = Чьи это мины
mission-box-targets = Кого: имена через запятую
mission-box-movers = Кто (пусто — вся сторона)
mission-box-count = Сколько из них (пусто — все)
mission-box-reachers = Сколько из них (пусто — один)
mission-box-rounds = Сколько раундов
mission-box-by_round = До конца какого раунда
mission-box-task = Название и другие слова, через запятую
mission-box-cost = Цена за раунд, в энергии или ОД
mission-box-times = Сколько раундов её выполнять
mission-box-text = Что услышат игроки
mission-box-round = Приходит в раунде
mission-box-fallen = Или когда выбывает кто-то из этих
mission-box-losses = Или после стольких потерь
mission-box-reveal = Кто из скрытых выходит из засады

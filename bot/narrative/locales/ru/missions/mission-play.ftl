## Launching

command-mission-launch = Мастеру: объявить миссию — вводная и общий сбор
    .name = запустить
mission-briefing = ### 📜 { $title }
    { $text }
mission-ours = -# Готовая миссия от Sealed Orders, а не от автора игры.
mission-launched = Миссия **{ $title }** объявлена. Когда отряд соберётся, нажмите **Начать**.
mission-muster-hint = -# Нажмите «Вступить». Нет персонажа — тут же и создадим.
mission-needs-party = За сторону «{ $side }» ещё никто не вступил.
mission-no-fighters = В миссии нужен хотя бы один боец, который на поле с самого начала. Он может быть скрыт.
audit-mission-launched = Миссия объявлена
audit-mission-moves = Изменение между раундами повлияло на ход миссии

## A character made from the Join button

newcomer = У вас ещё нет персонажа. Выберите основу, а затем назовите имя.
newcomer-menu = Основа персонажа
newcomer-usual = Обычное начало
newcomer-dialog = Новый персонаж
newcomer-name = Имя

## The outcome

option-fight-end-winner = Победившая сторона, если она есть
    .name = победитель
option-fight-end-outcome = Чем всё кончилось, своими словами. Увидят все
    .name = итог
outcome-won = 🏁 **Мастер завершает бой. Побеждает сторона «{ $side }».**
outcome-words = > { $text }
outcome-unknown-side = Стороны «{ $name }» в этом бою нет. Есть: { $sides }.
outcome-before-begun = Бой ещё не начался, итога у него нет. Отменить его можно командой `/бой завершить` без параметров.

## Objectives in mid-fight

command-objective = Мастеру: цели идущего боя
    .name = цель
command-objective-add = Мастеру: поставить стороне цель
    .name = добавить
command-objective-settle = Мастеру: объявить цель достигнутой или проваленной
    .name = решить
command-objective-reopen = Мастеру: вернуть цель в силу
    .name = вернуть
command-objective-drop = Мастеру: снять цель
    .name = снять
option-objective = Цель: выберите из списка или назовите номер
    .name = цель
option-objective-settle-result = Чем она кончилась
    .name = итог
option-objective-add-kind = Что нужно сделать
    .name = вид
option-objective-add-targets = О ком речь: имена через запятую
    .name = кто
option-objective-add-count = Сколько бойцов. Для «продержаться» и задачи — сколько раундов
    .name = сколько
option-objective-add-place = Место
    .name = место
option-objective-add-task = Название задачи, а через запятую — другие слова для заявки
    .name = задача
option-objective-add-cost = Цена задачи за раунд, в энергии или ОД
    .name = цена
option-objective-add-by_round = После этого раунда цель провалена
    .name = срок
option-objective-add-side = Чья это цель. По умолчанию — игроков
    .name = сторона
option-objective-add-hidden = Скрыть от других сторон
    .name = секретно
option-objective-add-optional = Не влияет на исход боя
    .name = необязательно
objective-kind-destroy = Уничтожить
objective-kind-protect = Сберечь
objective-kind-survive = Продержаться
objective-kind-escape = Уйти с поля боя
objective-kind-reach = Добраться до места
objective-kind-task = Выполнить задачу
objective-result-met = Достигнута
objective-result-failed = Провалена
objective-option-targets = кто
objective-option-count = сколько
objective-option-place = место
objective-option-task = задача
objective-option-cost = цена
objective-needs-option = Для такой цели нужен параметр «{ $option }».
objective-spare-option = У такой цели нет параметра «{ $option }».
objective-round-past = Этот раунд уже сыгран. Самый ранний срок — раунд { $round }.
objective-no-such-side = Стороны «{ $name }» нет. Есть: { $known }.
objective-no-such-place = Места «{ $name }» нет. { $known_count ->
        [0] На этом поле мест нет.
       *[other] Есть: { $known }.
    }
objective-which-side = Чья это цель? Укажите сторону: { $sides }.
objective-which = { $count ->
        [0] В этом бою нет целей.
       *[other] Выберите цель из списка или назовите её номер, от 1 до { $count }.
    }
objective-decided-by-field = Положение на поле тут же решило бы эту цель снова, так что ничего не изменено. Сначала измените бойцов или снимите цель.
objective-waves-unhooked = ⚠️ Этой цели ждали волны: { $waves }. Теперь они придут, только если у них есть другое условие.
objective-ended-fight = Это решило исход боя. Вернуть всё назад: `/мастер откат`.
objectives-too-many = В бою не больше { $limit } целей, считая те, что придут с волнами.
objective-list = { $count ->
        [0] Целей в бою нет.
       *[other] **Цели**
    }
objective-numbered = №{ $number } { $line }
objective-for-your-side = 🔒 **{ $heading }**: только для вашей стороны
board-more-objectives = -# Ещё целей: { $count }. Все — в `/бой статус`.
audit-objective-added = Добавлена цель
audit-objective-ruled = Решение мастера по цели
audit-objective-dropped = Снята цель
mission-list-too-long = В списке может быть не больше { $limit } пунктов.
mission-bad-number = «{ $value }» — не целое число от { $least } до { $most }.

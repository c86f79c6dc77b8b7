### Напоминания, тихие часы и список дел

reminder-early = 🔔 **Пока не начались тихие часы** · { $heading }
reminder-untapped = 🔔 **Жду подтверждения** · { $heading }

command-quiet = Задать часы, когда не приходят напоминания, сразу для всех серверов
    .name = тишина
option-quiet-hours = Например, «с 23 до 8» или 23:30-7. «Нет» — отключить
    .name = часы
option-quiet-timezone = Ваш часовой пояс: город, МСК+2 или UTC+3. Сначала — как в кампании
    .name = пояс
quiet-set = 🌙 Тихие часы: **{ $start }–{ $end }** ({ $span }), { $zone }.
quiet-hint = -# Напомню до них или после. Сроки не сдвигаются, а о новом раунде я по-прежнему пишу сразу. Отключить: `/тишина` со словом `нет`.
quiet-none = Тихих часов у вас нет. Задайте их командой `/тишина`, например `с 23 до 8`.
quiet-unclear = Не могу разобрать в «{ $value }» начало и конец. Напишите `с 23 до 8`, `23:30-7` или `нет`.
quiet-all-day = Начало и конец тихих часов должны различаться.
quiet-needs-hours = Укажите и сами часы, например `с 23 до 8`.
quiet-two-zones = Указаны два часовых пояса: { $first } и { $second }. Оставьте один.

command-waiting = Всё, что ждёт вашего ответа, на всех серверах
    .name = дела
button-waiting = Все дела
waiting-title = 📋 **Ждут вас: { $count }**
waiting-nothing = ✅ Сейчас от вас ничего не ждут.
waiting-sent = Список — в личных сообщениях.
waiting-done = Это вас уже не ждёт. Свежий список: `/дела`.
waiting-line = { $number }. **{ $what }** · { $where }
waiting-opened = **{ $what }** · { $where }
waiting-due = ⏰ <t:{ $at }:R>
waiting-more = -# И ещё { $count }: выберите в меню «Дальше».
waiting-open = Открыть…
waiting-next = Дальше
waiting-first = В начало
waiting-round = раунд { $round } · { $fight }
waiting-fighter = { $who } · { $fight }
waiting-quoted = «{ $text }»
waiting-order = Подать заявку
waiting-proposal = Подтвердить заявку
waiting-afresh = Пересмотреть заявку, поданную заранее
waiting-which = Указать, чья это заявка
waiting-last-words = Последние слова
waiting-questions = Ответить на вопрос
waiting-preview = Опубликовать отчёт
waiting-paused = Бой на паузе
waiting-timed-out = Раунд без срока, заявки не все
waiting-stranded = У боя нет канала
waiting-stranded-hint = Дайте команду `/бой восстановить` там, где он продолжится, или `/кампания перенести`, если пропал канал кампании.
waiting-held = Сообщения не доходят до канала
waiting-invited = Приглашение в бой
waiting-invited-gm = Приглашение стать мастером
waiting-invited-hint = Принять его можно на сервере, а отказаться — командой `/выйти`.
waiting-queued = -# 🗓️ { $where }: { $rounds_count ->
        [1] есть заявка на раунд
       *[other] есть заявки на раунды
    } { $rounds }
waiting-away = -# 🧳 { $where }: вы в отлучке до <t:{ $at }:f>

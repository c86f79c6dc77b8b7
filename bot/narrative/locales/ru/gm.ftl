### Стол мастера: настройки, отряды, сроки, решения, вмешательства и журнал.

the-gm = мастер
mention-user = <@{ $user }>
mention-role = <@&{ $role }>
moment = <t:{ $at }:f> (<t:{ $at }:R>)
was-now = { $before } → { $after }
not-a-person = Это бот. Выберите человека.
no-such-fighter = В этом бою нет никого по имени { $name }.
round-locked = Приём заявок в этом раунде закрыт. Дождитесь сводки.
character-given = Теперь за { $who_acc } играет <@{ $user }>.

## Настройки

setting-name = **{ $name }** · { $system }
setting-language = Язык: { $language }
setting-deadline = Срок подачи: { $deadline } · часовой пояс: { $zone }
setting-on-timeout = Когда срок вышел: { $choice }
setting-grace = Отсрочка после последней заявки: { $span }
setting-patience = Раунд ждёт ответов на вопросы: { $span }
setting-enemy-numbers = Числа противников: { $choice }
setting-review = Мастер проверяет сводку: { $state }
setting-wait_for_gm = Раунд ждёт новых заявок мастера: { $state }
setting-pictures = Картинки: { $state }
timeout-standing = постоянная заявка, а без неё запасной план
timeout-fallback = всегда запасной план
timeout-wait = ждать решения мастера
numbers-all = видны все
numbers-rough = видно лишь примерное состояние
numbers-none = не видны
span-days = { $count } { $count ->
        [one] день
        [few] дня
       *[other] дней
    }
span-hours = { $count } ч
span-minutes = { $count } мин
span-seconds = { $count } с
bad-duration = Не понимаю «{ $value }» как время. Пишите так: `90 мин`, `24 ч`, `2 дня`, `неделя`; `нет` — отключить. Срок подачи можно задать и временем суток: `21:00` или `9 вечера МСК`.
duration-too-long = Слишком долго: предел — { $limit }.
deadline-too-short = Самый короткий срок — { $limit }.
bad-timezone = Не знаю часового пояса «{ $value }». Выберите из списка, назовите крупный город или напишите, например, `МСК+2` или `UTC+3`.
two-timezones = В сроке указан один часовой пояс, { $first }, а в поле «пояс» другой, { $second }. Оставьте один.
deadline-daily = каждый день в { $clock }
span-or-time = Продлить на { $span } или до { $clock }? Напишите `+{ $clock }` или `до { $clock }`. Срок пока прежний.
extended-by = ещё { $span }
extended-until = до { $clock }, { $zone }
deadline-read = -# Понято так: { $by }.
game-masters = Мастера: { $staff }{ $role ->
        [0] {""}
       *[other] . Обладателям роли доступны все команды мастера, а личные сообщения получают только названные поимённо.
    }
last-gm = Кампании нужен хотя бы один мастер, которому можно писать. Сначала добавьте другого.
everyone-gm = Если мастера — все, тайн не останется. Выберите другую роль.

## Отряды

default-enemy-side = Противник
your-squad = Ваш отряд
squad-added = Добавлены. Каждый раунд я буду спрашивать их заявки в личных сообщениях.
squad-of-none = Количество начинается с 1.
squad-line = `{ $number }` { $state }{ $hidden ->
        [1] {" "}· 🫥 в укрытии
       *[0] {""}
    }
squad-order = • **{ $names }:** { $order }{ $source ->
        [standing] {" "}(как раньше)
        [bent] {" "}(⚠️ прежняя заявка стала невозможной)
        [fallback] {" "}(заявки нет: запасной план)
       *[new] {""}
    }
squad-hint = Заявки — одним личным сообщением или через `/мастер заявка`: «1-2: { $example }; остальные: …». { $waiting ->
        [1] Раунд ждёт вас.
       *[0] Раунд вас не ждёт.
    }
squad-form = Или одному — через форму
button-keep = Оставить эти заявки
button-squad-done = Отряд готов
squad-not-taken = 🚫 **Не принято** · { $heading }
squad-unchanged = Из этого сообщения ничего не взято, прежние заявки в силе. Пишите так: «1-2: …; 3: …».
squad-whose = Чья это заявка: «{ $words }»? Начинайте каждую часть с того, кому она: `1-3:`, имя или `остальные:`.
squad-stray-address = «{ $words }» похоже на начало другой заявки, но неясно, чьей. Проверьте номера и поставьте перед ней `;` или начните новую строку.
squad-twice = У { $who_gen } в этом сообщении две заявки.
squad-out = Уже вне боя: { $names }.
order-of =
    {""}**{ $who }:** { $cause }
    { $hint }
order-line = { $who }: { $order }
reinforcements = ➕ В бой на стороне «**{ $side }**» { $names_count ->
        [1] вступает
       *[other] вступают
    }: { $names }.
seeds-tell = ⚠️ Теперь зёрна кубиков в сводках не публикуются, и внимательный игрок может догадаться почему. Если скрыть числа противников в `/кампания настройки`, так будет всегда.
vanishes = 🫥 { $who } пропадает из виду.

## Сроки

board-absent = 💤 Не ждём: { $names }
clock-deadline = ⏰ Срок: { moment }
clock-grace = ⏱️ Все заявки поданы. Приём закроется <t:{ $at }:R>.
clock-paused = ⏸️ Пауза. Заявки принимаются.
reminder = 🔔 **Время на исходе** · { $heading }
prompt-if-silent = -# Если не успеете: { $order }. Чтобы выбрать самим, напишите «по умолчанию: …».
prompt-absent = 💤 Вы пропустили два срока, и раунды вас больше не ждут. Подайте заявку — и снова будут.
button-standing = Сделать постоянной
button-drop-standing = Убрать
standing-set =
    📌 **Постоянная заявка** · { $heading }
    { $order }
    -# { standing-use }
standing-use = { $used ->
        [1] Она сыграет, если вы пропустите раунд, а она останется допустимой и безопасной. Заявкой на этот раунд она не считается.
       *[0] В этой кампании при пропуске действует запасной план, так что пока она не сыграет.
    }
standing-dropped = Постоянной заявки больше нет · { $heading }
standing-risky = Постоянной не может быть заявка, которая требует подтверждения.
report-source-standing = -# Без заявки, по постоянной: { $names }.
report-source-fallback = -# Без заявки, по запасному плану: { $names }.
report-source-gm = -# Заявку написал мастер: { $names }.
time-is-up = ⏰ **{ $fight } · раунд { $round }**: срок вышел, нет заявок: { $names }. Раунд ждёт вашего решения.
fight-stalled = ⏸️ **{ $fight } · раунд { $round }**: уже два раунда никто не подаёт заявок, бой поставлен на паузу.
paused-by-silence = ⏸️ Уже два раунда никто не подаёт заявок. Бой на паузе, пока мастер его не возобновит.
button-resolve = Разыграть сейчас
button-resume = Возобновить
paused = ⏸️ Бой на паузе. Заявки принимаются.
resumed = ▶️ Бой продолжается.
not-paused = Бой не на паузе.
deadline-moved = ⏰ Срок этого раунда: { $deadline }
just-resolved = Раунд { $round } только что разыгрался сам, поэтому новый остаётся открытым.

## Решения и проверка

card = ⚖️ **{ $fight } · раунд { $round }**: решать вам
card-suggested = -# Предлагаю: { $answer }
card-footer = { $count ->
        [1] {""}
       *[other] Вопросов: { $count }. Кнопки отвечают на отмеченный, другой можно выбрать в меню.{" "}
    }{ $blocking ->
        [1] Раунд немного подождёт, а потом примет предложенное.
       *[0] Бой этого решения не ждёт.
    }
card-done = Вопросов к вам нет.
button-all-suggested = Всё как предложено ({ $count })
preview = 👁️ **Черновик сводки · { $fight } · раунд { $round }.** Игроки его не видят.
preview-secrets = 🔒 **С тем, чего игрокам не расскажут:**
preview-stale = Этот черновик устарел. Возьмите последний или вызовите `/мастер карточка`.
button-publish = Опубликовать
button-retell = Править рассказ
button-arithmetic = Броски
box-story = Рассказ
published = Опубликовано.

## Вмешательства

change = { $who }, { $field }: { $before } → **{ $after }**
by-gm = ✏️ Мастер: { $change }
by-gm-veiled = ✏️ Мастер вносит поправку: { $who }.
nothing-changed = От этого ничего не меняется.
field-name = имя
field-side = сторона
field-hidden = в укрытии
field-numbers = видимость чисел
value-yes = да
value-no = нет
value-all = все
value-rough = примерно
narration = 📜 { $text }
pin = 📌 Задано мастером: { $label } = { $faces }
report-pinned = -# 📌 В этом раунде мастер задал часть кубиков.
bad-faces = «{ $value }» — не список граней от 1 до { $sides }. Напишите `нет`, чтобы кубик падал сам.
gm-order-sealed = ✅ **Заявка принята**
order-for-whom = Чья это заявка? Укажите бойца.
order-sealed = поданная заявка
no-order-to-void = У { $who_gen } нет заявки в этом раунде.
order-voided = Заявка { $who_gen } аннулирована.
gm-wrote-yours = ✏️ **Мастер написал вашу заявку** · { $heading }
gm-voided-yours = ✏️ **Мастер аннулировал вашу заявку** · { $heading }
order-bent = ⚠️ { $heading }: заявка «{ $order }» больше не годится и заменена на «{ $nearest }». Изменить: `/мастер заявка`.
peek-heading = **{ $heading }**
peek-none = Заявки пока нет.
peek-logged = -# Просмотр записан в журнал мастера.
no-round-played = В этом бою ещё не сыграно ни одного раунда.
character-moved-on = { $name } уже участвует в другом бою, поэтому этот переписать нельзя. Воспользуйтесь `/мастер задать`.
round-undone = ⏪ **Раунд { $round } отменён** и открывается заново, с новыми кубиками. Более поздние заявки уничтожены непрочитанными.
correction = ✏️ **Исправление.** Раунд { $round } переигран с теми же кубиками; эта сводка заменяет прежнюю.
rerun-needs-correction = Укажите, что исправить: бойца, поле и значение — или новые заявки.
rerun-no-fight = С такой поправкой раунда не было бы вовсе. Сделайте `/мастер откат`, а затем `/мастер задать`.
rerun-blocked = ✋ **Пока ничего не изменилось.** С такой поправкой заявка того раунда становится недопустимой.
rerun-spoilt = **{ $who }:** «{ $order }» → «{ $nearest }». { $cause }
button-bend = Переиграть с ближайшей
rerun-done = Раунд { $round } переигран с поправкой:
rerun-effects = { $count ->
        [0] Исход не изменился.
       *[other] Что изменилось в исходе:
    }

## Журнал мастера

audit = { $count ->
        [0] Журнал пуст.
       *[other] {"**"}Журнал мастера**, сначала новое
    }
audit-when = -# <t:{ $at }:f> · { $user ->
        [0] бывший мастер
       *[other] <@{ $user }>
    }{ $round ->
        [0] {""}
       *[other] {" "}· раунд { $round }
    }
audit-why = Причина: { $why }
button-older = Раньше
audit-settings = Изменены настройки
audit-gms = Изменён состав мастеров
audit-npc = В бой введены: { $names }
audit-remove = Удаление из боя: { $who }
audit-set = Поправка: { $who }, { $field }
audit-rename = Персонаж переименован
audit-wound = Нанесено ранение: { $who }
audit-heal = Лечение: { $who }
audit-revive = Возвращение в строй: { $who }
audit-repair = Починка: { $who }
audit-order = Написана заявка { $who_gen }
audit-void = Аннулирована заявка { $who_gen }
audit-peek = Просмотрены заявки: { $names }
audit-pin = Задан кубик { $who_gen }
audit-narrate = Слово мастера: { $text }
audit-judge = Принято решение
audit-retell = Рассказ отредактирован
audit-resolve = Раунд разыгран досрочно
audit-extend = Срок перенесён: { $by }
audit-pause = Бой поставлен на паузу
audit-resume = Бой возобновлён
audit-end = Бой завершён мастером
audit-undo = Отменён раунд { $round }
audit-rerun = Переигран раунд { $round }
audit-give = Передача персонажа: { $who }
audit-character = { $deed ->
        [retire] Отставка: { $who }
        [grammar] Изменено склонение: { $who }
        [profile] Изменена анкета: { $who }
        [portrait] Изменён портрет: { $who }
        [join] Ввод в бой: { $who }
       *[leave] Вывод из боя: { $who }
    }

## Места и игровое время

confided = 🔒 **Раунд { $round }**, только для вас:
audit-place = Изменено место: { $place }
audit-time = Прошло игровое время: { $span }
downtime-preview = ⏳ **Если пройдёт { $span }** (на игровых часах: { $clock }). Пока ничего не изменилось.
downtime =
    ### ⏳ Проходит время: { $span }
    -# На игровых часах: { $clock }
downtime-nothing = Восстанавливаться некому.
downtime-in-fight = ⚠️ Идёт бой. Отдохнут все его участники, включая противников.
button-rest = Пусть пройдёт

## Вход и выход

which-side = За кого? Укажите в поле `сторона`: { $sides } — или новую.
back-next-round = { $who } может вернуться в бой только со следующего раунда.
removed-by-gm = Из этого боя { $who_acc } вывел мастер, и вернуть может только он.
undo-unseats = ⏪ Бой вернулся к более раннему моменту, поэтому вступить в него нужно заново: { $names }.
rerun-dropped = ⚠️ Эти более поздние поправки расходятся с новым исходом и отменены. Повторите их, если они ещё нужны:
audit-preview = Черновик сводки показан мастеру, который сам играет в этом бою

field-status = статус
value-none = нет
value-active = в бою
value-left = вне боя
audit-rescue = Исход падения: { $who }

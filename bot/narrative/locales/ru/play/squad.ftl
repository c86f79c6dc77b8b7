### Отряд: рация, открытые союзникам заявки и строки о союзниках в запросе заявки.

## Рация

radio-heard = 📻 **Рация** · { $heading }
radio-words = > { $text }
radio-sent = 📻 Передано по рации. На связи: { $names }.
radio-sent-alone = 📻 Передано по рации, но других игроков вашей стороны на связи не видно.
radio-sent-hidden = 📻 { $who_acc } не видят даже союзники, так что услышать это может только мастер.
radio-off = 📻 В этой кампании рация выключена. Этих слов никто не получил.
radio-practice = 📻 В тренировочной дуэли вызывать по рации некого. В настоящем бою вас сразу услышал бы отряд.
radio-not-sent = 📻 По рации не передано. { $cause }
radio-repeated = Вы только что отправили те же слова.
radio-too-many = Сообщений за раунд может быть не больше { $limit }.
gm-note-heard = 🔒 **Мастеру** · { $heading }
gm-note-sent = 🔒 Записка передана мастеру.
gm-note-not-sent = 🔒 Записка мастеру не передана. { $cause }
gm-note-practice = 🔒 В тренировочной дуэли нет мастера, так что записку никто не получил.
gm-note-no-gm = 🔒 Сейчас я не могу написать ни одному мастеру кампании, так что записку никто не получил.

## Заявки, открытые отряду

button-share = Показать отряду
button-unshare = Скрыть от отряда
button-joint-odds = Общие шансы
sharing-begun =
    👁️ **Заявка открыта отряду** · { $heading }
    Кому видна: { $names }. Пост, реплики и записки мастеру им не видны.
sharing-stopped = 🙈 **Заявка скрыта от отряда** · { $heading }. Она остаётся в силе.
sharing-off = В этой кампании показывать заявки союзникам нельзя.
sharing-nobody = Показать заявку некому: других игроков вашей стороны на связи нет.
shared-order =
    👁️ **Заявка союзника** · { $heading }
    > { $order }
shared-order-void =
    ↩️ **Заявка союзника заменена или отозвана** · { $heading }
    Больше не рассчитывайте на это: { $order }.
shared-order-hidden =
    🙈 **Заявка союзника снова скрыта** · { $heading }
    Если она изменится, я вам не сообщу.
joint-odds = 🎲 **Общие шансы** · { $heading }
joint-odds-order = > **{ $who }:** { $order }
joint-odds-no-orders = Считать нечего: своей заявки у вас нет, и союзники ничего не показывают.
joint-odds-no-attacks = В этом раунде эти заявки никого не задевают.
joint-odds-veiled = -# Не учтены те, чьи числа скрыты: { $names }.
joint-odds-basis = -# Учтены только эти заявки. Настоящие заявки противника в расчёт не идут.
option-radio = Можно ли игрокам говорить со своей стороной по рации
    .name = рация
option-shared_orders = Можно ли игрокам показывать заявки своей стороне
    .name = показ_заявок
setting-radio = Игрокам доступна рация: { $state }
setting-shared_orders = Заявки можно показывать союзникам: { $state }

## Запрос заявки

brief-allies = **Отряд**
brief-ally = { $state }{ $details_count ->
        [0] {""}
       *[other] {" "}· { $details }
    }
brief-shared-order = -# 👁️ { $order }
recap-hit = По вам попали: { $names }.
recap-missed = По вам не попали: { $names }.
recap-attacker = { $who }{ $hits ->
        [1] {""}
       *[other] {" "}×{ $hits }
    }
recap-dealt = 🎯 Вы: { $targets }
recap-target = { $hits } из { $attempts } по { $target_dat }

## Судьба бойца

fate = 📣 **{ $heading }**
fate-out = -# Вы выбыли из боя, заявок я больше не жду.
fate-back = -# Вы снова в бою.
fate-over = -# Бой окончен.
report-source-away = -# В отлучке, сыграно за игрока: { $names }.

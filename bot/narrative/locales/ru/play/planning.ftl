## Условия и запасные цели

condition-in-fight = { $who } { $there ->
        [1] в бою
       *[0] вне боя
    }
condition-under = у { $who_gen } { $measure } меньше { $amount }
condition-over = у { $who_gen } { $measure } больше { $amount }
condition-least = у { $who_gen } { $measure } не меньше { $amount }
condition-most = у { $who_gen } { $measure } не больше { $amount }
condition-equal = у { $who_gen } { $measure } ровно { $amount }
condition-unequal = у { $who_gen } { $measure } не { $amount }
condition-secret = Это число у { $who_gen } вам неизвестно ({ $measure }), и заявка не может от него зависеть.
condition-unseen = В условии упомянут боец «{ $name }», а что с ним, вам не видно.
condition-only-one = В заявке может быть одно условие. Напишите «если …, то …, иначе …».
condition-which-part = Условие относится к тому, что перед ним, или к тому, что после? Напишите «если …, то …».
plan-if = Если в начале раунда { $condition }: { $order }
plan-else = Иначе: { $order }
plan-no-order = заявки нет
plan-anybody = любой оставшийся
plan-spares = Если цель выбыла, запасные: { $names }
standing-plan-set = 📌 **Постоянная заявка** · { $heading }

## Очередь

queued = 🗓️ **{ $replaced ->
        [1] В очереди вместо прежней
       *[0] Заявка в очереди
    }** · { $heading }
queued-illegal-now = ⚠️ Сейчас так было бы нельзя; проверю ещё раз, когда придёт время. { $cause }
queued-open-round = ⏳ Раунд { $round } всё ещё ждёт вашей заявки.
queued-post = 📜 Ваш пост выйдет вместе с тем раундом:
queued-post-unused = -# Пост к ней опубликован не будет:
queued-kept-private = 🔒 Пост опубликован не будет · { $heading }
queue-heading = **Ваша очередь**
queue-entry = • Раунд { $round }:
queue-empty = На следующие раунды заявок нет.
queue-players-only = Заявки наперёд бывают только у бойцов игроков.
queue-not-ahead = Раунд { $round } уже начался, в очередь на него заявку не поставить.
queue-too-far = Наперёд можно заявить не больше { $limit } раундов: сейчас — по раунд { $round } включительно.
unqueued = 🗑️ **Убрано из очереди** · { $heading }
nothing-queued = В очереди ничего не было · { $heading }
queued-sealed = ✅ Принята заявка из очереди: { $order }.
queued-sealed-hint = -# Делать ничего не нужно. Чтобы заменить её, напишите другую.
queued-asked = ✋ **Заявка из очереди пока не принята.** Вы писали:
queued-keep-or-write = Оставьте её ({ $order }) или напишите другую.
queued-write-anew = Напишите сюда новую заявку.
queued-wounded = С тех пор { $who_acc } ранили.
queued-new-enemy = { $names_count ->
        [1] Появился новый противник
       *[other] Появились новые противники
    }: { $names }.
queued-target-gone = { $who } больше не может быть целью.
queued-no-branch = Условие не выполнено, а «иначе» в ней нет.
queued-undone = Мастер отменил этот раунд, и он играется заново.
button-unqueue = Убрать из очереди
button-queued-keep = Оставить
button-queued-confirm = Подтвердить
board-paced = ⏱️ Все заявки поданы заранее. Раунд сыграется <t:{ $at }:R> или раньше, если кто-нибудь подаст или подтвердит заявку.

## Отлучка

command-away = На время оставить свои бои заместителю или вернуться
    .name = отлучка
option-away-span = Надолго ли: 3 дня, до понедельника, до 5 января; «выкл» — вернуться
    .name = срок
option-away-stand_in = Кто играет за вас; по умолчанию постоянная заявка
    .name = замена
stand-in-standing = моя постоянная заявка
stand-in-rookie = компьютер: новичок
stand-in-cautious = компьютер: осторожный
stand-in-reckless = компьютер: безрассудный
stand-in-ace = компьютер: ас
away-until = 🧳 **Вы в отлучке**, возвращение: { $until }. Раунды вас не ждут.
away-seat = **{ $who }** · { $fight }
away-standing = Играет постоянная заявка, пока она допустима и безопасна:
away-no-standing = Постоянной заявки нет, поэтому сыграет запасной план. Чтобы выбрать самим, напишите мне «по умолчанию: …».
away-computer = Играет компьютер ({ $temperament }). На риск, который требует подтверждения, он не пойдёт.
away-no-computer = В этой игре компьютер играть не умеет, поэтому сыграет запасной план.
away-hint = -# Заявка из очереди важнее замены, как и любая, которую вы пришлёте. Что сыграно за вас, покажет `/отлучка`.
away-played = { $count ->
        [0] За **{ $who_acc }** замена ещё не играла · { $fight }
       *[other] Сыграно за **{ $who_acc }** · { $fight }:
    }
away-back = 👋 С возвращением! Раунды снова вас ждут.
away-over = 👋 Срок отлучки вышел. Раунды снова вас ждут.
away-not = Вы не в отлучке.
away-how = Вы не в отлучке. Чтобы отлучиться, укажите в `/отлучка` срок, например «3 дня» или «до понедельника».
away-no-fights = Ваших бойцов сейчас нет ни в одном бою, так что вас ничто не ждёт.
away-bad-span = Не понимаю, когда кончится «{ $value }». Напишите «3 дня», «до понедельника», «до 5 января» или «21:00».
away-in-the-past = Этот день уже наступил. Назовите более поздний или срок, например «6 часов».
away-everybody = 🧳 **{ $fight } · раунд { $round }**: игроки в отлучке, бой ждёт, пока кто-нибудь вернётся.
button-back = Я снова здесь
board-away = 🧳 В отлучке: { $names }
board-deserted = ⏸️ За столом никого. Бой ждёт, пока кто-нибудь вернётся или подаст заявку.

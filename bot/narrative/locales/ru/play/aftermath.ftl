### После победы: открытое поле и дела между боями.

command-fight-field = Мастеру: оставить поле открытым для лечения и трофеев или закрыть его
    .name = поле
option-fight-field-action = Что сделать. Если не указать, закрытое поле открою, а открытое закрою
    .name = действие
field-choice-open = открыть
field-choice-close = закрыть
field-choice-forbid = запретить брать трофеи командой
field-choice-allow = разрешить брать трофеи командой
option-open_field = Оставлять ли поле открытым после каждой победы
    .name = открытое_поле
option-looting = Можно ли игрокам брать трофеи командой после боя
    .name = трофеи
setting-open_field = Поле остаётся открытым после каждой победы: { $state }
setting-looting = Трофеи можно брать командой: { $state }
button-field-open = Оставить поле открытым
button-field-close = Закрыть поле
field-opened = 🏕️ **Поле остаётся открытым.** { $errands ->
        [1] Лечите своих, обыскивайте павших и делитесь вещами обычными заявками.
       *[0] О павших можно позаботиться обычными заявками.
    }
field-withdraw = С поля отступают: { $names }.
field-opened-hint = -# Исход боя уже не изменится. Поле закроется, когда все спасуют, по слову мастера или через сутки без заявок.
field-board = 🏕️ Бой выигран, поле открыто.
field-prompt = 🏕️ Поле за вами. { $errands ->
        [1] Можно лечить, обыскивать павших и передавать вещи.
       *[0] Можно позаботиться о павших.
    } Если дел нет, напишите `пас`.
field-closed = 🏕️ **Поле закрыто.**
field-log-opened = 🏕️ Поле остаётся открытым.
field-looting = { $allowed ->
        [1] С этого поля можно брать трофеи командой.
       *[0] С этого поля нельзя брать трофеи командой.
    }
field-not-won = Этот бой ещё не выигран.
field-not-held = Поле не осталось за игроками: для этого кто-то из победителей должен стоять на нём на ногах.
field-is-open = Поле и так открыто.
field-not-open = Здесь нет открытого поля.
field-left-behind = Здесь уже объявляли другой бой, так что это поле не открыть.
field-winners-only = Этот бой выигран, и выйти на поле может только победившая сторона.
field-result-stands = У этого боя уже есть победитель. Чтобы это изменить, вернитесь к победному раунду командой `/мастер откат`.
audit-field-opened = Поле оставлено открытым
audit-field-closed = Поле закрыто

command-party-heal = Между боями: вылечить товарища или себя предметом или заклинанием
    .name = лечить
command-party-hand = Между боями: передать вещь товарищу
    .name = передать
command-party-loot = Забрать вещи павших с поля последней победы
    .name = трофеи
command-party-recover = Вынести павшего с поля последней победы
    .name = вынести
option-party-heal-comrade = Кого лечить. Если не указать — себя
    .name = кого
option-party-heal-remedy = Предмет или заклинание, если подходит несколько
    .name = чем
option-party-hand-comrade = Кому передать
    .name = кому
option-party-hand-item = Что передать
    .name = что
option-party-hand-amount = Сколько штук. Если не указать — одну
    .name = сколько
option-party-loot-body = У кого забрать. Если не указать, покажу, что осталось
    .name = у_кого
option-party-loot-item = Что забрать. Если не указать — всё
    .name = что
option-party-loot-amount = Сколько штук. Если не указать — все
    .name = сколько
option-party-recover-body = Кого вынести
    .name = кого
no-errands = В этой игре нет вещей, которые можно забрать или передать, а персонажи не лечат друг друга. Ранами занимается мастер.
errand-in-fight = { $name } сейчас в бою в <#{ $channel }>. Там это делается заявкой.
errand-unapproved = { $name } ещё ждёт одобрения мастера.
errand-no-field = { $name }: после последнего боя поле не осталось за вашей стороной. Для этого нужно победить и не уйти с него.
errand-not-there = { $who } не стоит на ногах на том поле.
errand-no-body = На том поле не лежит никто по имени «{ $name }».{ $count ->
        [0] {""}
       *[other] {" "}Павшие: { $names }.
    }
errand-forbidden = Мастер запретил брать здесь трофеи.
errand-amount = Количество должно быть не меньше 1.
errand-stack = { $item } ×{ $count }
errand-on-body = 🎒 **{ $who }:** { $things }
errand-loot-hint = -# Чтобы забрать, укажите павшего в `/отряд трофеи`.
errand-nothing-left = Забирать больше нечего.
errand-recover = 🕯️ { $who } выносит { $target_acc } с поля боя.
errand-recovered-already = { $who_acc } уже вынесли.
errand-change = -# { $change }
errand-for = -# К сведению <@{ $user }>.
errand-done = Готово.
audit-errand-heal = { $who } лечит { $own ->
        [1] себя
       *[0] { $target_acc }
    }
audit-errand-hand = { $who } передаёт вещь { $target_dat }
audit-errand-loot = { $who } забирает вещи у { $target_gen }

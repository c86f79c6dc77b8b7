## Журнал

history-empty = Здесь ещё не сыграно ни одного раунда.
history-no-such-fight = Боя «{ $name }» здесь не было. Выберите бой из списка.
history-choice = { $number }. { $title } ({ $day })
history-kept = Зёрна этого боя опечатаны до его конца. Потом проверить и повторить бой сможет любой. А пока печать каждого раунда видна на его табло.
log-title = ## { $title }
history-choice-elsewhere = { $number }. { $title } ({ $day }, другой канал)
history-untold = ({ $key }: { $facts })
history-fact = { $name } = { $value }
audit-heard = Объявлено всем
audit-afterwards = После окончания боя
audit-last-words = Последние слова: { $who }
audit-words = «{ $why }»
log-corrected = ✏️ Раунд { $round } переигран с поправкой; выше он приведён уже исправленным.
log-rolls = **Броски**
log-ready = 📜 **{ $title }**, { $rounds ->
        [one] { $rounds } раунд
        [few] { $rounds } раунда
       *[many] { $rounds } раундов
    }: в Markdown и в BBCode для форума.
log-scenario = Файл сценария можно повторить командой `sealed-orders play` и проверить командой `sealed-orders verify`.
log-gm = -# В журналах и записи только то, что слышали игроки. В вашем файле сценария есть и тайны мастера.
log-gm-secrets = -# 🔒 Во всех этих файлах есть тайны мастера.
log-secrets-refused = Журнал с тайнами доступен только мастеру, который сам не играет в этом бою.
log-file-comment =
    Бой, сыгранный в Sealed Orders. Каждый шаг (steps) — один раунд.
    Прочитать: sealed-orders play ФАЙЛ --rolls
    Проверить: sealed-orders verify ФАЙЛ

## Проверка

verify-passed = ✅ **Проверка пройдена.** Раундов: { $rounds }. Кубиков: { $dice }. Каждое зерно сходится со своей печатью, а все броски и итоги следуют из зёрен, заявок и того, что перечислено ниже.
verify-failed = ❌ **Бой не прошёл проверку.**
verify-round = **Раунд { $number }** { $ok ->
        [1] ✓
       *[0] ✗
    } · кубиков: { $dice } · печать { $hash }
verify-failure = ❌ { $text }
verify-compare = -# Сверьте каждую печать с табло того же раунда в канале: только это доказывает, что броски были определены заранее.
verify-why = -# Либо запись изменили, либо бой шёл на более новой версии бота. Следующие раунды не проверялись.
verify-attached = Раунды, их печати и все действия мастеров — в файле.
verify-not-a-record = Это не запись сыгранного боя. Её выдаёт команда `/бой журнал`.
verify-missing = В раунде нет поля «{ $name }», и проверить его нельзя.
verify-wrong-count = Сыграно раундов: { $recorded }. Раундов в файле: { $actual }.
verify-wrong-seed = Зерно не сходится с печатью: его SHA-256 — { $actual }, а не { $recorded }.
verify-wrong-die = Бросок { $label } записан как { $recorded }, а при повторе выпадает { $actual }.
verify-wrong-result = { $field }: записано { $recorded }, а при повторе выходит { $actual }.
verify-wrong-digest = Заявки или состояние не те, с которыми шёл бой: контрольная сумма раунда не совпадает.
verify-foreign-die = В бросках раунда записано { $faces }, но при повторе такого не выпадает.
verify-old-digest = Проверены только кубики и итог: контрольную сумму записала прежняя версия, а события с тех пор изменились.
verify-joined = Перед этим раундом в бой вступили: { $names }.
verify-changed = ✏️ Изменено перед этим раундом: { $field } = { $value }
verify-pinned = 📌 Задано мастером, а не выброшено: { $label } = { $faces }
verify-source-gm = ✍️ Заявку написал мастер: { $names }.
verify-source-standing = По постоянной заявке: { $names }.
verify-source-fallback = По запасному плану: { $names }.
verify-answered = Ответ на вопрос { $question }: { $answer }.
verify-undone = ↩️ Сыгранный раунд отменяли или переигрывали. Сколько раз: { $times }.
verify-override = 🛠️ Мастер: { $what }
verify-outside = { $number ->
        [0] До первого раунда
       *[other] Раунд { $number }, не вошедший в историю
    }: { $cause }

## Отряд

squad-targets-of = **Цели**, если заявку подаёт: { $names }

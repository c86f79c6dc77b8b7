## В Discord и в командной строке

log-replay = ▶️ Файл HTML — запись боя: скачайте его, откройте в браузере и листайте раунды.
log-replay-parts = ▶️ Запись разбита на файлы HTML, всего их { $count }: скачайте и откройте каждый в браузере.
button-replay = Запись кампании
replay-exported = ▶️ Запись кампании **{ $name }**: скачайте и откройте в браузере. В ней только то, что слышали все за столом.
cli-help-replay = Записать сценарий или выгруженный бой в одну страницу HTML, которую можно листать.
cli-help-replay-output = Куда записать. По умолчанию рядом с исходным файлом, с окончанием .html.
cli-help-replay-as = Показать то, что видно игроку этого бойца. Можно указать несколько раз.
cli-help-replay-gm = Показать всё, включая тайны. По умолчанию — только то, что слышали все за столом.
replay-written = Запись сохранена: { $path }
replay-one-view = Укажите либо --as, либо --gm.
replay-over-source = { $path }: запись затёрла бы сам сценарий. Укажите другой файл в --output.
replay-untitled = Бой

## Страница

replay-of-fight = Запись боя
replay-of-campaign = Запись кампании
replay-mission = { $number }. { $title }
replay-part = Часть { $number } из { $count }
replay-contents = Миссии
replay-pages = Страницы
replay-back = Предыдущая страница
replay-next = Следующая страница
replay-briefing = Перед боем
replay-round = Раунд { $number } из { $rounds }
replay-interlude = Между раундами
replay-debrief = Разбор боя
replay-so-far = На чём остановились
replay-unfinished = ⚔️ Бой ещё не окончен.
replay-objectives = Цели
replay-gone = Вне боя: { $names }
replay-rolls = 🎲 Броски
replay-for-table = Здесь только то, что слышали все за столом.
replay-for-gm = 🔒 Здесь есть тайны мастера.
replay-for-player = 🔒 Здесь есть то, что известно лишь этим бойцам: { $names }.
replay-fewer-pictures = Чтобы запись не разрослась, картинка есть у каждого { $interval }-го раунда.

## Зёрна

replay-commitment = Печать
replay-seed = Зерно
replay-computed = Настоящий SHA-256 зерна
replay-seal-unchecked = Зерно и печать: не проверены
replay-seal-matching = ✓ Зерно сходится с печатью
replay-seal-failing = ✗ Зерно не сходится с печатью
replay-seal-withheld = 🔒 Зерно пока не раскрыто
replay-why-withheld = Оно выдало бы тайны этого боя. В записи, сделанной после боя, зерно будет.
replay-why-compare = Если на табло этого раунда в канале та же печать, значит, броски были определены заранее.
replay-never-published = Это сочинённый сценарий. Печать вычислена вместе с этой страницей и нигде не объявлялась, так что о бросках она ничего не доказывает.
replay-board-paste = Вставьте печать с табло, чтобы сверить
replay-board-same = ✓ Это печать этого зерна.
replay-board-other = ✗ Это печать не этого зерна.
replay-alarm = ✗ Зерно не сходится с печатью. Здесь броскам верить нельзя:
replay-disputed = ✗ При повторе этот раунд выходит не таким, как записано в файле. Подробности даст `sealed-orders verify`.
replay-no-scripts = Зёрна не проверены. Чтобы проверить их и листать страницы, откройте файл в браузере с включёнными скриптами.
replay-tally-matching = Зёрен сошлось с печатями:
replay-tally-failing = Не сошлось:
replay-tally-withheld = Зёрен пока не раскрыто:
replay-own-hash = Этот браузер не даёт странице своего SHA-256, поэтому она посчитала сама.

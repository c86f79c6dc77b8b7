## Help

cli-help = Ведущий для Discord: настольные бои с тайными одновременными заявками.
cli-help-run = Запустить бота. Без DISCORD_TOKEN откроется пробный бой.
cli-help-demo = Сразиться с компьютером прямо в терминале.
cli-help-play = Разыграть сценарии и рассказать, что вышло.
cli-help-check = Показать, как бот поймёт заявку в каждой строке ввода.
cli-help-odds = Посчитать точные шансы в раунде.
cli-help-odds-file = Сценарий с составом бойцов и их заявками.
cli-help-roll = Бросить кубики.
cli-help-verify = Пересчитать все кубики и итоги выгруженного боя.
cli-help-dice = Например, "2к6 + 1", "4к6kh3" или "(3к100)/3 на удачу".
cli-help-exported = Бой, выгруженный командой /fight log.
cli-help-no-demo = Без токена завершиться с ошибкой, не открывая пробный бой.
cli-help-system = Игра; по умолчанию aerial.
cli-help-seed = Любой текст. С одним и тем же зерном кубики выпадают одинаково.
cli-help-files = Сценарии в формате TOML или JSON.
cli-help-file = Сценарий с составом бойцов.
cli-help-as = Боец, от имени которого подаются заявки.
cli-help-json = Отвечать в JSON, по строке на ответ.
cli-help-rolls = Показать все броски с расчётом.
cli-help-lang = Язык; по умолчанию системный.
cli-help-help = Показать эту справку.
cli-usage = Запуск: { $usage }
cli-commands = Команды
cli-options = Параметры

## Mistakes on the command line

cli-mistake = { $cause } Справка: «{ $command } --help».
cli-missing = Не хватает параметра { $name }.
cli-unknown-option = Параметра { $name } нет.
cli-unknown-command = Команды «{ $name }» нет.
cli-bad-value = У параметра { $name } пропущено или неверно значение.
cli-bad-arguments = Такие аргументы этой команде не подходят.
cli-bad-language = Для --lang годятся значения { $known }, а указано «{ $value }».

## check

cli-help-jsonl = Каждая строка ввода — строка JSON, так что в сообщении могут быть переносы.
cli-check-not-a-string = Это не строка JSON. С --jsonl каждое сообщение берётся в двойные кавычки, а перенос пишется как \n.
cli-check-proposal = { $number }) { $order }.
cli-check-skipped = Пропущено: { $words }.
cli-check-not-now = В этом сообщении нет заявки на текущий раунд.
cli-check-cancels = Это сообщение отзывает заявку.
cli-check-ok = [принято]
cli-check-ask = [неясно]
cli-check-refused = [отказ]
cli-check-order = { $order }.
cli-check-try = Можно так: { $order }

## run

run-no-token = Не задан DISCORD_TOKEN. Создайте приложение на https://discord.com/developers/applications, нажмите Reset Token на его странице Bot и впишите строку DISCORD_TOKEN=ваш-токен в файл .env в этой папке.
run-demo-instead = А пока — пробный бой в терминале.
run-token-rejected = Discord не принял DISCORD_TOKEN. Нажмите Reset Token на странице Bot вашего приложения и скопируйте новый токен: Client Secret и Public Key не подойдут.
run-no-network = Нет связи с Discord: { $cause }. Проверьте подключение. Если discord.com блокирует брандмауэр или провайдер, задайте DISCORD_PROXY.
run-no-gateway = API Discord отвечает, но его шлюз недоступен: { $cause }. Проверьте, пропускают ли брандмауэр, провайдер или DISCORD_PROXY соединения WebSocket с gateway.discord.gg.
run-bad-certificate = Нет связи с Discord: { $cause }. Проверьте часы и корневые сертификаты на этой машине. Если HTTPS проверяет антивирус или прокси, укажите его сертификат в SSL_CERT_FILE.
run-bad-proxy = Нет связи с Discord: { $cause }. Проверьте, запущен ли прокси и верны ли схема, порт, логин и пароль в DISCORD_PROXY.
run-turned-away = Бот не смог войти: { $cause }. Если там, где работает бот, Discord заблокирован, задайте DISCORD_PROXY.
run-sync-failed = Не удалось зарегистрировать команды бота: { $cause }.
run-sync-refused = Discord отказался регистрировать команды бота: { $cause }. Его ответ: { $said }
run-discord-error = Шлюз Discord закрыл соединение с кодом { $code }{ $code ->
        [4004] : он не принимает DISCORD_TOKEN.
        [4010] : ошибка в SHARD_COUNT или SHARD_IDS.
        [4011] : для такого числа серверов шардов мало. Увеличьте SHARD_COUNT.
       *[other] . Попробуйте снова через несколько минут.
    }
run-no-database = Не удалось открыть базу данных ({ $cause }). Проверьте DATABASE_URL: папка должна существовать и быть доступной для записи.

## Settings

setting-discord_token = В DISCORD_TOKEN есть пробелы или символы, которых в токене не бывает. Скопируйте его заново со страницы Bot вашего приложения.
setting-database_url = В DATABASE_URL нужен адрес вида sqlite:///sealed-orders.db или postgresql://пользователь:пароль@сервер/база. В пароле вместо @ пишите %40, вместо / — %2F, вместо ? — %3F, вместо # — %23.
setting-discord_proxy = В DISCORD_PROXY нужен адрес вида socks5://сервер:1080 или http://логин:пароль@сервер:3128, обязательно с портом. Годятся также схемы https, socks4, socks4a и socks5h. В пароле вместо @ пишите %40, вместо / — %2F, вместо ? — %3F, вместо # — %23.
setting-database-option = Драйвер PostgreSQL, с которым работает бот, не поддерживает параметр { $option } в DATABASE_URL. Уберите его из адреса.
setting-database-value = Для параметра { $option } в DATABASE_URL годятся значения: { $values }.
setting-database-seconds = В параметре { $option } в DATABASE_URL нужно целое число секунд.
setting-database-file = В параметре { $option } в DATABASE_URL нужен путь к существующему файлу.
setting-database-path = В пути в DATABASE_URL есть управляющий символ либо неизвестные этой машине пользователь или переменная. Запишите путь полностью, через прямые косые черты.
setting-database-literal = База лежит в { $path }, потому что файл ровно с таким именем уже есть. Чтобы хранить её в { $meant }, остановите бота и перенесите её туда.
setting-no-postgres = В DATABASE_URL указан PostgreSQL, но драйвер для него не установлен. Выполните в папке бота: pip install ".[postgres]"
setting-shard_count = В SHARD_COUNT нужно целое число от 1 до 9999.
setting-shard_ids = В SHARD_IDS нужны номера шардов, например 0,1 или 0-3.
setting-shards-uncounted = Вместе с SHARD_IDS задайте SHARD_COUNT — общее число шардов во всех процессах.
setting-shards-beyond = Шарды нумеруются с нуля, поэтому при таком SHARD_COUNT номера в SHARD_IDS не могут быть больше { $last }.
setting-shards-sqlite = В SHARD_IDS перечислены не все шарды, а с одним файлом SQLite может работать только один процесс. Укажите в DATABASE_URL базу PostgreSQL или уберите SHARD_IDS.
setting-log_level = Для LOG_LEVEL годятся значения DEBUG, INFO, WARNING, ERROR и CRITICAL.
setting-file = .env: { $cause }
setting-file-txt = Настройки сохранены в файле .env.txt. Переименуйте его в .env
setting-line = .env, строка { $line }: запишите её как ИМЯ=значение и закройте кавычки, если они есть.

## Files

file-in = { $path }: { $cause }
file-missing = Такого файла нет.
file-unreadable = Не удалось прочитать файл ({ $cause }).
file-too-large = Файл больше { $limit } КБ.
file-not-text = Это не текстовый файл. Сохраните его как обычный текст в UTF-8.
file-extension = Имя файла должно оканчиваться на .toml или .json
file-empty = Файл пуст.
file-too-deep = Уровней вложенности в файле больше { $limit }.
file-long-number = В файле есть слишком длинное число.
file-not-a-table = В файле должен быть один объект с именованными полями, в фигурных скобках.
file-duplicate-key = Ключ «{ $name }» указан в одном объекте дважды.
file-syntax = В строке { $line } ошибка записи { $notation }: { $cause }.
file-bare-key = Строка { $line }: в TOML ключ на кириллице нужно взять в кавычки: "Анна" = "…".
file-curly-quotes = Строка { $line }: замените типографские кавычки прямыми (").
file-json-comment = Строка { $line }: в JSON не бывает комментариев. Уберите комментарий или перейдите на TOML.
file-json-comma = Строка { $line }: уберите запятую перед закрывающей скобкой.
file-hard-space = Строка { $line }: замените неразрывные пробелы обычными.

## Scenarios

scenario-in-fighter = боец { $number } ({ $name }): { $cause }
scenario-in-step = шаг { $number }: { $cause }
scenario-in-order = заявка бойца { $name }: { $cause }
scenario-unknown-system = Игры «{ $name }» нет. Есть такие: { $known }.
scenario-unknown-fighter = Бойца «{ $name }» нет. В бою участвуют: { $known }.
scenario-unknown-expectation = Поля { $field } нет. Проверить можно: { $known }.
scenario-twice = «{ $name }» встречается дважды, в разном написании.
scenario-over = Бой окончен: в нём меньше двух сторон. Лишние заявки: { $names }.
scenario-out-of-fight = Этот боец выбыл ({ $status }) и заявок не подаёт.
scenario-impossible-face = Для { $label } задано { $faces }, но на этом кубике выпадает от 1 до { $sides }.
scenario-unused-pin = предупреждение: заданный кубик { $label } так и не был брошен.
scenario-idle-step = предупреждение: бой окончен, раунд не разыгрывался.
scenario-mixed-step = В шаге с **damage** или **rest** раунд не играется: для **orders** нужен отдельный шаг.
scenario-not-a-round = В этом шаге есть **damage** или **rest**, а в записи боя бывают только раунды.
scenario-hit = Мастер наносит удар { $who_dat }{ $amount ->
        [0] .
       *[other] : { $kind ->
            [physical] физический урон
            [energy] энергетический урон
           *[other] урон ({ $kind })
        } { $amount }.
    }
scenario-rest = Проходит время: { $span }.
scenario-no-steps = В сценарии нет ни одного шага.
scenario-unmet = { $field }: ожидалось { $expected }, а вышло { $actual }.

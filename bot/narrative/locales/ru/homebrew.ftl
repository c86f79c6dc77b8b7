### Каталог кампании.

## Отказы

catalog-bad-entry = { $key } ({ $kind }): { $problem }
catalog-twice = «{ $name }» встречается дважды.
catalog-full = Своих записей в кампании может быть не больше { $limit }.
catalog-entry-long = поля слишком длинные, предел в знаках — { $limit }.
catalog-unknown-kind = В этой игре нет записей вида «{ $name }». Есть: { $known }.
catalog-bad-key = ключ состоит из букв и цифр с подчёркиваниями между словами, длина — до { $limit }.
catalog-name-taken = **name**: название «{ $name }» уже занято записью { $other }.
catalog-bad-line = Не читается строка { $line }: «{ $text }». Пишите по одному `поле = значение` в строке и закрывайте скобки.
catalog-by-file = Эта запись не помещается в форму. Получите файл командой `/каталог экспорт`, измените его и загрузите через `/каталог импорт`.
catalog-not-saved = Ничего не сохранено. Вот ваш текст, его можно скопировать в форму:
catalog-shipped = Запись «{ $name }» входит в игру и не менялась, поэтому удалять нечего.
catalog-needed = Запись «{ $name }» нельзя удалить, пока она нужна другой. Вышло бы так: { $problem }
catalog-breaks = Ничего не сохранено: после этой правки нельзя было бы играть { $count ->
        [1] персонажем
       *[other] персонажами
    }: { $names }. { $problem } Сначала поправьте их через `/мастер задать` или возьмите другие числа.
catalog-file-empty = В файле нет записей.

## Ответы

catalog-heading = **Каталог: { $kind }**
catalog-title =
    {"###"} { $name }
    -# { $kind } · { $origin }
catalog-fields = -# Для `/каталог изменить` ({ $key }):
catalog-entry = **{ $name }** ({ $key }) · { catalog-origin }
catalog-origin = { $origin ->
        [author] числа автора
        [assumed] числа предположительные
        [ours] необязательное дополнение, не от автора
       *[campaign] запись этой кампании
    }
catalog-hint = -# Числа записи покажет `/каталог показать`.
catalog-dialog = Каталог: { $kind }
catalog-box-en = Название по-английски
catalog-box-ru = Название по-русски (хватит одного из двух)
catalog-box-fields = По одному «поле = значение» в строке
catalog-saved = Сохранено. Уже открытые раунды и уже созданные бойцы не меняются.
catalog-imported = Прочитано записей из файла: { $count }.
catalog-removed = Запись «{ $name }» удалена из каталога.
catalog-restored = Запись «{ $name }» снова такая, как в игре.
catalog-exported = { $own ->
        [1] Собственные записи кампании.
       *[0] Своих записей у кампании нет, поэтому вот записи игры — для образца.
    } Загрузить файл обратно можно командой `/каталог импорт`.
catalog-audit = Изменение каталога
catalog-change = { $name } ({ $kind }): { $before } → { $after }
catalog-change-more = и ещё { $count }

## Команды

command-catalog = Каталог кампании: снаряжение, заклинания и противники
    .name = каталог
command-catalog-list = Список записей каталога
    .name = список
command-catalog-show = Показать числа записи
    .name = показать
command-catalog-add = Мастер: добавить запись через форму
    .name = добавить
command-catalog-edit = Мастер: изменить запись через форму
    .name = изменить
command-catalog-remove = Мастер: удалить запись или вернуть исходную
    .name = удалить
command-catalog-import = Мастер: добавить или изменить записи из файла
    .name = импорт
command-catalog-export = Мастер: получить записи кампании файлом
    .name = экспорт
option-catalog-import-file = Файл TOML или JSON
    .name = файл
option-catalog-list-kind = Вид записи
    .name = вид
option-catalog-show-kind = Вид записи
    .name = вид
option-catalog-add-kind = Вид записи
    .name = вид
option-catalog-edit-kind = Вид записи
    .name = вид
option-catalog-remove-kind = Вид записи
    .name = вид
option-catalog-show-entry = Название записи
    .name = запись
option-catalog-edit-entry = Название записи
    .name = запись
option-catalog-remove-entry = Название записи
    .name = запись

## Предупреждения о сохранённой записи

doubt = ⚠️ **{ $name }** ({ $kind }): { $problem }
doubt-more = ⚠️ Это не все предупреждения. Сохраните запись отдельно, чтобы увидеть те, что относятся к ней.

## Числа самих правил

no-presets = У этой игры нет наборов чисел.
unknown-preset = Набора чисел «{ $name }» нет. Есть такие: { $known }.
catalog-no-such-rule = В правилах нет такого числа или таблицы. Есть такие: { $known }.
catalog-rules-fixed = Записи вида «{ $kind }» — это сами правила игры, и новых добавить нельзя. Менять их можно командой `/каталог изменить`.
catalog-rule-saved = Сохранено. Изменение действует со следующего раунда; уже открытые раунды играются по прежним числам.
catalog-of-preset = Запись «{ $name }» взята из набора «{ $preset }», поэтому удалять нечего. Поправьте её через `/каталог изменить` или выберите другой набор в `/кампания настройки`.
catalog-restored-to-preset = Запись «{ $name }» снова такая, как в наборе «{ $preset }».
catalog-exported-preset = В файл вошли и записи выбранного набора чисел, так что в любой кампании он даст ту же игру.
catalog-box-rows = Строки «до N = исход», последняя — «выше»
catalog-bad-row = Не читается строка { $line }: «{ $text }». Пишите по одному `до 3 = исход` в строке, а в самом конце — `выше = исход`.
catalog-no-last-row = В таблице не сказано, что будет при итоге больше { $upto }. Закончите её строкой `выше = исход`.
option-preset = Готовый набор чисел для правил. Собственные записи кампании действуют поверх него
    .name = набор_чисел
setting-preset = Набор чисел: { $preset }
setting-preset-edited = Набор чисел: { $preset }; у кампании свои: { $names }
preset-under-own = Собственные записи кампании остаются поверх набора: { $names }. Вернуть запись к набору можно командой `/каталог удалить`.
rules-changed = ⚖️ **Мастер меняет правила.**
rules-changed-when = -# Изменение действует со следующего раунда. Уже открытый раунд играется по прежним числам.
rules-next-round = -# Каталог изменился после начала этого раунда. Здесь числа следующего; текущий играется по прежним.
rules-differ = -# В ваших боях числа разные, поэтому здесь исходные. Числа конкретного боя покажет `/правила` в его канале.

## Слова формы. Атрибуты — другие способы их набрать

entry-row-upto = до
    .b = не больше
entry-row-above = выше
    .b = больше
    .c = иначе
entry-switch-true = да
    .b = вкл
entry-switch-false = нет
    .b = выкл

## Что даёт изменение

effect-heading = **Что это меняет** (было → стало, расчёт точный):
effect-exchange = *{ $title }*
effect-figure = • { $name }: { $before } → **{ $after }**
effect-none = В типовых ситуациях ничего не меняется.
effect-warning = ⚠️ { $problem }
effect-doubt = ⚠️ **{ $names }**{ $more ->
        [0] {""}
       *[other] {" "}и ещё { $more }
    }: { $problem }
effect-unchecked = -# При таких числах удалось рассчитать не все последствия.

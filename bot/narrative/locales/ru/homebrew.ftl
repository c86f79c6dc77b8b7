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
catalog-entry = **{ $name }** ({ $key }) · { $origin ->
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

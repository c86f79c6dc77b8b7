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
doubt-unchecked = -# Сочетаний сфер и заклинаний слишком много, и на баланс проверены не все.
doubt-aerial-stalemate = два мага с Пропускной способностью { $throughput } и Потолком { $ceiling } не могут попасть друг в друга, пока оба заявляют «{ $guard }». Поединок может не кончиться никогда.
doubt-aerial-untouchable = при заявке «{ $guard }» по такому магу не попадёт даже парящий противник с учебной сферой.
doubt-aerial-throughput = Пропускная способность { $throughput } выше Потолка { $ceiling }, так что заклинание в полную силу всегда даёт перегрев.
doubt-aerial-only-flies = весь Потолок уходит на полёт, и любое другое заклинание даёт перегрев.
doubt-aerial-cannot-cast = заклинание «{ $spell }» стоит { $cost }, а столько не набрать даже с перегревом.
doubt-aerial-never-fails = перегрев этой сфере никогда не вредит, так что держаться в её пределах почти незачем.
doubt-aerial-always-breaks = любой перегрев наверняка ломает эту сферу.
doubt-aerial-too-dear = ни одна сфера в каталоге не потянет заклинание ценой { $cost } { $barred ->
        [1] даже с перегревом.
       *[0] без перегрева.
    }
doubt-aerial-never-hits = оно не попадает, даже когда оба мага парят.
doubt-aerial-only-hinders = оно только мешает самому магу.
doubt-fc-zero = у обычного агента по этой формуле выходит 0.
doubt-fc-cover = равный по силам стрелок никогда не попадёт по цели в укрытии.
doubt-fc-scatter = любой бросок без прицела уходит мимо.
doubt-fc-helpless = { $ap } ОД за раунд не хватает даже на одно уклонение.
doubt-fc-untouchable = с Подвижностью { $mobility } можно уклониться от любой атаки без прицела: у остальных в каталоге модификатор атаки не выше { $best }.
doubt-fc-cannot-use = не хватает ОД или магии, чтобы применить: { $names }.
doubt-fc-broken = с прочностью 0 предмет сломан с самого начала.
doubt-fc-too-dear = ни одному шаблону и противнику в каталоге не хватит на это ОД или Производительности.
doubt-fc-harmless = это оружие не наносит урона.
doubt-fc-brittle = при Мощи { $might } оружие ломается от самого слабого удара.
doubt-fc-no-interface = не задано ни `use_ap`, ни `performance`, поэтому применить устройство невозможно.
doubt-fc-upkeep = ни одному шаблону и противнику в каталоге не по силам поддержание ценой { $upkeep }.
doubt-fc-idle = оно не ранит, не лечит, не защищает и не оставлено на усмотрение мастера.
doubt-fc-always-jams = при равной Удаче оружие клинит на каждом выстреле.
doubt-fc-always-kills = любой бросок по этой таблице убивает.

### Каталог кампании.

## Отказы

catalog-bad-entry = { $key } ({ $kind }): { $problem }
catalog-twice = «{ $name }» встречается дважды.
catalog-full = Своих записей в кампании может быть не больше { $limit }.
catalog-entry-long = поля слишком длинные, предел в знаках — { $limit }.
catalog-unknown-kind = В этой игре нет записей вида «{ $name }». Есть: { $known }.
catalog-bad-key = ключ состоит из букв и цифр с подчёркиваниями между словами, длина — до { $limit }.
catalog-name-taken = **name**: название «{ $name }» уже занято записью { $other }.

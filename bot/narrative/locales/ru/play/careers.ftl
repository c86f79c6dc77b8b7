renamed = ✏️ Новое имя: { $before } → **{ $after }**.
rename-in-fight = { $name } сейчас в бою. Попросите мастера сменить имя или сделайте это после боя.

## Команды

command-character-profile = Задать персонажу короткое имя или заметки
    .name = анкета
option-character-profile-short_name = Подойдёт везде вместо имени. Прочерк убирает его
    .name = короткое_имя
option-character-profile-notes = Видны всем на листе персонажа. Прочерк убирает их
    .name = заметки
command-character-portrait = Загрузить портрет персонажа
    .name = портрет
option-character-portrait-file = JPEG, PNG, WebP или GIF до 10 МБ
    .name = файл
option-character-portrait-remove = Убрать портрет
    .name = убрать
command-character-rename = Сменить имя персонажа. Мастер может переименовать любого бойца, даже в бою
    .name = переименовать
option-character-rename-new_name = Новое имя
    .name = новое_имя
command-character-promote = Мастеру: присвоить персонажу звание и объявить об этом
    .name = звание
option-character-promote-rank = Например: лейтенант. Прочерк снимает звание
    .name = звание
command-character-award = Мастеру: наградить персонажа и объявить об этом
    .name = наградить
option-character-award-award = Например: Серебряные крылья
    .name = награда
option-character-award-remove = Отозвать эту награду
    .name = отозвать
command-campaign-journal = Задания кампании с итогами и ссылками
    .name = журнал
option-campaign-journal-file = Скачать одним документом, с вводными, рассказом и постами
    .name = файл

## Анкета

career-rank = Звание: **{ $rank }**
career-short-name = Короткое имя: { $name }
career-called = коротко — «{ $name }»
career-award = 🎖️ { $award }
career-notes = 📝 { $notes }
career-announced = { $news } <@{ $owner }>
profile-saved = **{ $name }**: сохранено.
profile-nothing-given = Укажите короткое имя, заметки или и то и другое.
short-name-taken = «{ $short }» — это уже { $name }. Выберите другое короткое имя.
too-many-awards = Наград у персонажа может быть не больше { $limit }.
no-such-award = { $name }: награды «{ $award }» в списке нет.
audit-promotion = ⭐ **{ $who }** получает звание: **{ $rank }**.
audit-rank-removed = **{ $who }** остаётся без звания.
audit-award = 🎖️ **{ $who }** получает награду: **{ $award }**.
audit-award-removed = **{ $who }** лишается награды: { $award }.
portrait-saved = **{ $name }**: портрет сохранён. Я храню уменьшенную копию, до { $side } пикселей по стороне.
portrait-removed = **{ $name }**: портрет убран.
portrait-alt = Портрет: { $name }
portrait-file-or-remove = Приложите картинку или выберите «убрать»: что-то одно.
portrait-unreadable = Не могу открыть этот файл как картинку. Пришлите JPEG, PNG, WebP или GIF; подойдёт и снимок экрана.
portrait-too-many-pixels = В этой картинке больше { $limit } млн пикселей. Пришлите копию поменьше или снимок экрана.

## Послужной список и состав

service-record =
    {""}**Послужной список**
    Боёв: { $sorties } · побед: { $victories } · ранений: { $wounds }{ $rescues ->
        [0] {""}
       *[other] {" "}· спасено: { $rescues }
    }
service-victims = -# Последние победы: { $names }
roster-entry = { $condition ->
        [fit] 🟢
        [hurt] 🩸
        [unfit] 🏥
        [dead] 💀
       *[other] ⚪
    } **{ $title }**: { $state } · <@{ $owner }>
roster-fit = в строю
roster-hurt = { $who_gender ->
        [feminine] ранена
        [neuter] ранено
       *[masculine] ранен
    }
roster-unfit = не в строю
roster-dead = { $who_gender ->
        [feminine] погибла
        [neuter] погибло
       *[masculine] погиб
    }
roster-unseen = вне поля зрения
roster-away = вне поля боя
roster-fighting = в бою

## Журнал

journal =
    ### 📖 { $name }
    { $count ->
        [0] Заданий пока не было. Бой попадает сюда, как только начнётся.
        [one] -# { $count } задание
        [few] -# { $count } задания
       *[other] -# { $count } заданий
    }
journal-mission = **{ $number }. { $title }**
journal-when = -# <t:{ $at }:d> · раундов: { $rounds }
journal-day = { $day } · раундов: { $rounds }
journal-link = к бою
journal-under-way = ⚔️ Бой идёт.
journal-won = 🏁 Победа: **{ $side }**.
journal-no-winner = 🏁 Победителя нет.
journal-stopped = 🏁 Бой остановлен без итога.
journal-gm-words = 💬 { $text }
journal-party = Участники: { $names }
journal-fighter = { $who }{ $dead ->
        [1] {" "}💀
       *[0] {""}
    }
journal-time = ⏳ Проходит время: { $span }.
journal-title = # { $name }: журнал кампании
journal-chapter = ## { $number }. { $title }
journal-result = ### Итог
journal-victories = { $name }, победы: { $names }
journal-exported = Журнал кампании **{ $name }**. В нём только то, что слышали все за столом.
button-newer = Позже
button-journal-file = Скачать целиком

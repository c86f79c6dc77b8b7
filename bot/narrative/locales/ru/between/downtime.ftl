## /отряд снарядить

command-party-refit = Починить снаряжение отряда и пополнить запасы, с предпросмотром
    .name = снарядить
option-party-refit-names = Кого, через запятую. Если не указать — всех
    .name = имена
option-party-refit-wounds = Заодно вылечить раны
    .name = раны
refit-preview = 🧰 **Вот что получит отряд.** Пока ничего не изменилось.
refit-changed = ⚠️ **После предпросмотра кое-что изменилось.** Вот что выйдет теперь.
refit-nothing = 🧰 Чинить и пополнять нечего.
refit-done = 🧰 **Отряд снаряжён.**
refit-busy = ⚔️ Сейчас в бою и ничего не получат: { $names }.
refit-no-wounds = -# Раны останутся. Чтобы вылечить и их, включите параметр **раны**.
button-refit = Снарядить
audit-refit = Отряд снаряжён

## Изменения в чужом персонаже

notice = ✏️ **{ $campaign }** · изменения вносит <@{ $user }>
notice-campaign = -# { $campaign }
notice-time = ⏳ Проходит время: { $span }
notice-field-name = имя
notice-field-rank = звание
notice-field-short_name = краткое имя
notice-field-notes = заметки
notice-field-awards = награды
notice-portrait = { $name }: новый портрет.
notice-field-owner = игрок
notice-field-grammar = склонение

## Одобрение

option-approval = Должен ли мастер одобрять новых персонажей игроков и их сферы
    .name = одобрение
setting-approval = Новых персонажей одобряет мастер: { $state }
approval-card =
    📋 **{ $name }** · <@{ $user }>
    -# На одобрение в кампании «{ $campaign }»
approval-pending = ⏳ Персонаж **{ $name }** ждёт одобрения мастера и пока не может вступить в бой.
approval-refused =
    🚫 Персонаж **{ $name }** не одобрен. Причина: { $why }
    -# В бой ему нельзя. Попросите мастера поправить лист или создайте другого после `/персонаж отставка`.
approval-given = ✅ Персонаж **{ $name }** одобрен и может вступать в бой.
approval-changed = ⚠️ Лист с тех пор изменился. Посмотрите ещё раз.
approval-answered = Отказ записан. Одобрить можно и позже.
approval-waiting = Персонаж на одобрение
approval-where = { $name } · { $campaign }
button-approve = Одобрить
button-refuse = Отказать
dialog-refusal = Отказ в одобрении
box-refusal = Причина, её увидит игрок
audit-approved = Одобрен персонаж: { $who }
audit-refused = Не одобрен персонаж: { $who }

### Доставка

dms-closed = 🔕 <@{ $user }>, не могу вам написать. Откройте меню сервера → **Настройки конфиденциальности**, разрешите **личные сообщения** и нажмите **Подать заявку**.
undelivered-channel = ⚠️ Не могу писать в <#{ $channel }> (**{ $fight }**): { $cause }. Сообщения сохранены. Верните мне доступ и повторите или вызовите `/кампания перенести` в другом канале.
undelivered-refused = ⚠️ Discord не пропустил сообщение в <#{ $channel }> (**{ $fight }**): { $cause }. Вот оно:
button-retry = Повторить
button-held = Показать здесь
button-end = Завершить бой
retrying = Пробую написать в канал ещё раз.
nothing-held = Неотправленных сообщений нет.
undelivered-dm = ⚠️ Не получилось написать <@{ $user }> (**{ $fight }**): { $cause }. Это сообщение пропало. Кнопка **Подать заявку** под табло раунда пришлёт сводку раунда заново.
undelivered-yours = ⚠️ Одно из моих сообщений до вас не дошло: { $cause }. На ваши заявки это не влияет. Как идёт бой, покажет `/бой статус` в его канале.
undelivered-delayed = ⚠️ Мои сообщения { $place } (**{ $fight }**) не уходят с <t:{ $since }:f>: { $cause }. Они сохранены, я пробую снова. Если игрокам нужно больше времени, есть `/мастер продлить` и `/мастер пауза`.
undelivered-to-channel = в <#{ $id }>
undelivered-to-user = для <@{ $id }>
dms-suspended = 🔕 <@{ $user }>, пока не могу вам написать: { $cause }. Сообщения для вас сохранены, я пробую снова. Заявку за вас может подать мастер: `/мастер заявка`.

## Ответы на команды и кнопки

working = ⏳ Минутку, работаю…
answer-by-dm = Не получилось ответить там, где вы спросили: { $cause }. Отвечаю в личных сообщениях.
answer-lost = ⚠️ Не получилось отправить вам файлы: { $cause }. Запросите их ещё раз.
download-failed = { $advice } Причина: { $cause }.

## Права бота

access-missing = Я не могу здесь писать, поэтому команда не выполнена. Выдайте мне в настройках канала эти права и повторите её: { $permissions }.
access-partial = ⚠️ Здесь мне не хватает прав: { $permissions }. Файлы нужны для картинок, а история — чтобы не повторять сообщения после перезапуска.
access-private-thread = Это приватная ветка, и меня в ней нет, поэтому команда не выполнена. Упомяните здесь <@{ $bot }>, чтобы добавить меня, и повторите её.
access-locked-thread = Ветка заблокирована, и писать в неё я не могу, поэтому команда не выполнена. Разблокируйте её или выдайте мне право **Управлять ветками**.
permission-view-channel = **Просмотр канала**
permission-send-messages = **Отправлять сообщения**
permission-send-messages-in-threads = **Отправлять сообщения в ветках**
permission-attach-files = **Прикреплять файлы**
permission-read-message-history = **Читать историю сообщений**

## Почему запрос не прошёл

failure-answer = { $meaning } (HTTP { $status }{ $code ->
        [0] {""}
       *[other] , код { $code }
    })
failure-detailed = { $cause } ({ $detail })
failure-proxy = не работает прокси бота
failure-certificate = сертификат соединения не прошёл проверку
failure-dns = не удалось узнать адрес Discord
failure-timeout = Discord не ответил вовремя
failure-connection = нет соединения с Discord
failure-outage = на серверах Discord сбой
failure-blocked = бота блокирует Cloudflare или фильтр на пути к Discord
failure-refused = Discord отклонил запрос
failure-status-401 = Discord не принимает токен бота
failure-status-404 = по этому адресу ничего нет
failure-status-413 = вложение слишком велико
failure-status-429 = Discord ограничил частоту запросов бота
failure-code-10003 = канал удалён
failure-code-10015 = время на ответ истекло
failure-code-10062 = { failure-code-10015 }
failure-code-20026 = антиспам Discord поместил бота в карантин, и владельцу бота нужно подать апелляцию
failure-code-30034 = исчерпан дневной лимит новых команд
failure-code-40005 = { failure-status-413 }
failure-code-40333 = бота блокирует Cloudflare
failure-code-50001 = у бота нет доступа
failure-code-50007 = у пользователя закрыты личные сообщения
failure-code-50013 = боту не хватает прав
failure-code-50027 = { failure-code-10015 }
failure-code-50035 = Discord счёл запрос некорректным
failure-code-50083 = ветка в архиве
failure-code-50278 = у пользователя нет общих серверов с ботом
failure-code-160005 = ветка заблокирована
failure-code-200000 = текст не пропустил автомод сервера
failure-code-240000 = текст не пропустил фильтр опасных ссылок Discord

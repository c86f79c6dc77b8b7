### Противники, которые решают сами, и тренировочная дуэль.

temperament-sparring = спарринг-партнёр
temperament-rookie = новичок
temperament-cautious = осторожный
temperament-reckless = безрассудный
temperament-ace = ас
temperament-none = нет: заявки подаёт мастер
decides-alone = решает за себя ({ $temperament })
tempered = Характер ({ $names }): **{ $temperament }**. Ваша заявка перебивает его на один раунд.
no-such-enemy = Среди ваших бойцов в этом бою таких нет. Укажите имена, вид или номера, например `1-3`.
audit-temper = Задан характер: { $names }

practice-title = Тренировка
practice-player = Курсант
practice-computer = Инструктор
practice-begun = Тренировочная дуэль; ваш противник — **{ $temperament }**. Её никто не видит, и ваших персонажей она не затронет.{ $here ->
        [1] {""}
       *[0] {" "}Загляните в личные сообщения. Там пусто? Разрешите их в настройках конфиденциальности сервера.
    }
practice-order = 👁️ Заявка { $who_gen }: { $order }
practice-over = Тренировка окончена. Реванш? Вся игра — в `/правила`.
practice-ended = Тренировка окончена.
button-practice-end = Закончить тренировку
button-practice-again = Ещё дуэль
button-practice-harder = Сложнее: { $temperament }
practice-sparring = Этот противник бьёт вполсилы, но кубики честные. После дуэли можно взять противника посильнее.
practice-rematch-stale = Той дуэли уже нет. Продолжайте последнюю или начните новую: `/тренировка`.
practice-no-such-level = Противника «{ $name }» нет. Есть такие: { $known }.

## Бой в терминале.

demo-welcome =
    Дуэль с компьютером. Всё, что вы вводите, — личное сообщение боту: заявка своими словами или номер кнопки. /правила — об игре, /шансы — оценить заявку, /выход — закончить.
demo-opponent = Ваш противник — { $temperament }.
demo-over = Ваш бой окончен. Реванш? Введите номер. Прежние кнопки ещё работают; /выход — закончить.
demo-rematch-stale = Это предложение осталось от прошлой дуэли.
demo-coach = Тренер
cli-help-temperament = Противник: sparring (по умолчанию), rookie, cautious, reckless или ace.
demo-goodbye = Спасибо за игру.
demo-title = Над переправой
demo-player = Анна
demo-player-side = Синие
demo-computer = Ганс
demo-computer-side = Красные
demo-dm = Личные сообщения: видите только вы
demo-channel = Канал: видят все
demo-dialog = { $box }: введите следующей строкой.

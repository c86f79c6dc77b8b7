## The progress bar

lab-report-stage-skill = Лучшая игра против привычек
lab-report-stage-orbs = Сфера против сферы
lab-report-stage-overheat = Перегрев
lab-report-stage-rules = Домашние правила
lab-report-stage-whole = Полная игра

## The top of the page

lab-report-title = Баланс воздушной дуэли
lab-report-lead = Два мага со сферами { $orb } (Пропускная способность/Потолок; модификатор перегрева { $modifier }), если на графике не сказано иное. Победа даёт 1 очко, поражение — 0; если выбыли оба, кто-то сбежал или дуэль не кончается — 0,5. Средний счёт 0,5 означает равные шансы.
lab-report-numbers = Числа отличаются от авторских.
lab-report-question-skill = Значит ли распределение энергии примерно столько же, сколько удача?
lab-report-verdict-skill = { $weight ->
    [less] Нет, удача важнее
    [more] Оно важнее удачи
   *[same] Да, примерно столько же
}
lab-report-answer-skill = Без перегрева лучшая игра набирает { $plain } против мага, который тратит весь Потолок наугад: как если бы { $plain_share } дуэлей решало умение, а остальные — монетка. С правом на перегрев она набирает { $best }, и эта доля равна { $share }. «Наравне с удачей» — это 50%, то есть счёт 0,75. Если заранее рассчитывать на небрежность противника, можно набрать { $knowing }.
lab-report-question-overheat = Работает ли перегрев вообще?
lab-report-verdict-overheat = { $works ->
    [1] Да, он окупается
   *[0] Едва ли: перевеса он почти не даёт
}
lab-report-answer-overheat = Маг, которому можно перегревать сферу, набирает { $score } против такого же мага, которому нельзя, при лучшей игре обоих.
lab-report-answer-usage = Когда можно обоим, кто-нибудь идёт на этот риск в { $value } дуэлей ({ $low }–{ $high }), не считая последних заклинаний.

## Where a figure comes from

lab-report-exact = точно
lab-report-simulated = симуляция
lab-report-sample = по { $fights } { $fights ->
    [one] дуэли
    [few] дуэли
   *[many] дуэлей
}, зерно «{ $seed }», интервалы 95%
lab-report-game-plain = без перегрева и перемещений
lab-report-game-hot = с перегревом, без перемещений
lab-report-game-whole = с перегревом и перемещениями
lab-report-game-one-hot = перегрев разрешён одному, без перемещений

## Skill

lab-report-skill = Лучшая игра против привычек
lab-report-skill-about = Лучшая игра — это стратегия, которую в среднем нельзя обыграть; о противнике она ничего не предполагает. Тот, кто знает привычку противника, может набрать больше. Маг с любой из этих привычек не перегревает сферу, а последним заклинанием атакует.
lab-report-skill-chart = Счёт против привычек { $game ->
    [plain] без перегрева
    [hot] с перегревом
   *[whole] в полной игре
}
lab-report-play-best = Лучшая игра
lab-report-play-knowing = Если знать привычку
lab-report-habit-careless = Небрежная игра: случайная заявка на весь Потолок
lab-report-habit-hover = Парить и всё вкладывать в атаки
lab-report-habit-evade = Уклоняться в полную силу, остальное — в атаки
lab-report-habit-wasteful = Любая заявка наугад, даже если энергия остаётся
lab-report-opening = Лучший первый ход { $game ->
    [plain] без перегрева
    [hot] с перегревом
   *[whole] в полной игре
}
lab-report-order-hover = парение
lab-report-order-evade = уклонение { $energy }
lab-report-order-approach = сближение { $energy }
lab-report-order-retreat = удаление { $energy }
lab-report-order-shield = щит { $energy }
lab-report-order-attacks = атака { $energies }
lab-report-order-shot = выстрел без усиления

## Overheating

lab-report-overheat = Что даёт перегрев
lab-report-overheat-about = Одному магу перегрев разрешён, другому нет; в остальном они равны. Всё, что первый набирает сверх 0,5, даёт ему это право, включая безнаказанный перегрев в последнем заклинании. На картах — маги без ран и с остывшими сферами.
lab-report-option-chart = Счёт мага, которому разрешён перегрев
lab-report-option = Модификатор перегрева { $modifier }{ $moving ->
    [1] , с перемещениями
   *[0] {""}
}
lab-report-gain = Прибавка к счёту, в сотых
lab-report-heat = Средний перегрев при лучшей игре
lab-report-own-shield = Свой щит
lab-report-foe-shield = Щит противника

## Orbs

lab-report-orbs = Сфера против сферы
lab-report-orbs-about = Оба мага играют наилучшим образом. Сравните эти числа со счётом против привычек: так видно, что даёт хорошая сфера, а что — хороший игрок.
lab-report-orbs-chart = Счёт сферы из строки против сферы из столбца
lab-report-own-orb = Своя сфера
lab-report-foe-orb = Сфера противника

## Length and lethality

lab-report-length = Длительность и смертность
lab-report-length-about = Оба мага играют одинаково, а перемещаются только в полной игре. Выбывшим считается погибший, смертельно раненный или падающий маг. Последнее заклинание идёт за раунд, если ещё может изменить исход.
lab-report-length-chart = дуэли по числу раундов
lab-report-players-careless = Небрежная игра
lab-report-players-plain = Лучшая, без перегрева
lab-report-players-hot = Лучшая, с перегревом
lab-report-players-whole = Лучшая, в полной игре
lab-report-endings = Чем кончаются дуэли
lab-report-rounds = Раундов в среднем
lab-report-ending-win = Один побеждает
lab-report-ending-both = Выбывают оба
lab-report-ending-undecided = Бегство или бой без конца
lab-report-killed = Кто-то погибает
lab-report-fell = Кто-то падает, сломав сферу

## House rules

lab-report-rules = Домашние правила
lab-report-rules-about = В каждой строке изменено одно правило, и дуэль решена заново.
lab-report-rules-scores = Как меняется счёт
lab-report-rules-fights = Как меняются дуэли при лучшей игре
lab-report-rules-skill = Лучшая игра против небрежной
lab-report-rules-option = Перегрев разрешён одному
lab-report-rule-none = Правила по умолчанию
lab-report-rule-shield_cap-before = Предел щита действует до урона
lab-report-rule-failed_shield-drops = Отказавший щит пропадает

## Method

lab-report-method = Как читать эти числа
lab-report-method-about = Дуэль решена с учётом всех допустимых заявок, а вероятности взяты из тех же правил, по которым играет бот. В групповых боях баланс может быть другим.
lab-report-method-exact = Точные числа вычислены по распределениям кубиков, без случайных проб. В любой из этих игр оба мага вместе, сыграв иначе, прибавили бы самое большее около { $bound }. Лучших стратегий бывает несколько, и против привычки они могут набирать немного по-разному; «если знать привычку» — предел для них всех.
lab-report-method-simulated = В симуляции дуэли разыгрывает сам движок бота. Мелкие числа и «усы» на графиках — интервалы 95%. С тем же зерном дуэли повторяются.
lab-report-method-partial = Игра с перегревом и перемещениями сразу решается несколько минут. Чтобы добавить её, выполните: sealed-orders lab report --full

## Прогноз

forecast-heading = 🔮 **Прогноз: { $title }**
forecast-party = Отряд: { $names }.
forecast-made-up-party = Отряда пока нет, поэтому взят условный: { $members }.
forecast-members = { $template } × { $count }
forecast-plain-character = персонаж по умолчанию
forecast-chance = { $value } ({ $low }–{ $high })
forecast-mean = { $value } ({ $low }–{ $high })
forecast-success = **Шанс на успех: { $chance }** — { $verdict ->
        [walkover] прогулка
        [easy] лёгкий бой
        [hard] трудный бой
        [grim] отчаянный бой
       *[hopeless] надежды почти нет
    }.
forecast-wins = Побеждает сторона «{ $side }»: { $chance }.
forecast-undecided = Не побеждает никто: { $chance }.
forecast-unfinished = Прервано после { $rounds }-го раунда: { $chance } боёв.
forecast-objectives = **Шанс выполнить цель**
forecast-objective = • { $side } — { $what } · { $chance }
forecast-losses = **Средние потери за бой**
forecast-side-losses = • { $side }: { $lost }, из них погибших { $dead }
forecast-risk = { $who } { $chance }
forecast-risks = Риск выбыть: { $risks }.
forecast-length = **Раундов:** в среднем { $rounds }; в четырёх боях из пяти — от { $shortest } до { $longest }.
forecast-caveat = Пробных боёв: { $fights }. В скобках — 95-процентные интервалы, они учитывают только случайность бросков. За всех, и за отряд тоже, играл компьютер. Люди изобретательнее, но чаще ошибаются, а решения мастера здесь не учтены, так что это лишь ориентир.
forecast-playing = Пробные бои
forecast-progress = 🔮 Идут пробные бои: { $done } из { $fights }…

## Отказы

forecast-no-opponent = В этой игре нет компьютерного противника, поэтому нет и прогноза.
forecast-already-over = Прогнозировать нечего: бой окончен, не начавшись. Нужны две стороны, способные сражаться.
forecast-bad-fights = В --fights нужно число от 1 до { $limit }.
forecast-bad-party = В --party нужно число от 0 до { $limit } или столько же шаблонов через запятую.
forecast-no-party-side = Чтобы добавить отряд, укажите в файле его сторону: party = "blue".

## Команды

command-mission-forecast = Мастеру: шансы отряда в миссии, видно только вам
    .name = прогноз

cli-help-forecast = Дать прогноз миссии: компьютер сыграет её много раз.
cli-help-forecast-file = Миссия или сценарий. Играется только начальная расстановка.
cli-help-forecast-fights = Сколько боёв сыграть; по умолчанию 200.
cli-help-forecast-party = Кто войдёт в отряд: число бойцов или шаблоны, например trooper,scout,mage.

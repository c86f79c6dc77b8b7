### Почему раунд учебной дуэли сложился именно так.

debrief = 🎲 { $dealt }; { $taken }. { $verdict }
debrief-attacks = { $own ->
        [1] Ваши попадания:
       *[0] по вам:
    } { $hits } из { $attempts } (шанс { $chance })
debrief-no-attacks = { $own ->
        [1] Вы не атаковали
       *[0] по вам атак не было
    }
debrief-risked = {" "}Ваш риск выбыть был { $risk }.
debrief-fell = { $likely ->
        [1] Дело в заявке, а не в кубиках: риск выбыть был { $risk }.
       *[0] Не повезло: риск выбыть был { $risk }.
    }
debrief-felled = { $likely ->
        [1] Это заслуга заявки: шанс вывести противника из строя был { $chance }.
       *[0] Повезло: шанс вывести противника из строя был { $chance }.
    }{ $risked }
debrief-survived = Повезло: риск выбыть был { $risk }.
debrief-foe-survived = Не повезло: шанс вывести противника из строя был { $chance }.{ $risked }
debrief-luck = { $what } лишь в { $chance } случаев.{ $risked }
debrief-luck-dealt = { $much ->
        [1] Повезло: так удачно вы бьёте
       *[0] Не повезло: так слабо вы бьёте
    }
debrief-luck-taken = { $much ->
        [1] Не повезло: так сильно вам достаётся
       *[0] Повезло: так легко вы отделываетесь
    }
debrief-as-expected = Кубики легли без сюрпризов: дело в заявках.{ $risked }

debrief-tip = 💡 { $reason } Попробуйте: **{ $order }**. В этом раунде вышло бы: { $gains }.
debrief-tip-attack = Можно было ударить сильнее.
debrief-tip-defend = Стоило уйти в оборону.
debrief-no-tip = 💡 Хорошая заявка: заметно лучшего ответа на этот ход я не нашёл. Следующую можно сперва проверить: `/шансы` и текст заявки.
debrief-gain-risk = риск выбыть { $was } → { $then }
debrief-gain-win = шанс вывести противника из строя { $was } → { $then }
debrief-gain-dealt = ваш средний урон { $was } → { $then }
debrief-gain-taken = средний урон по вам { $was } → { $then }
debrief-gain-protection = { $what } { $was } → { $then }

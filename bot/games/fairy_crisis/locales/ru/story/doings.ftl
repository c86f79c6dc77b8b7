### Всё, кроме ударов: засада, магия, машины, неудачи.

## Из укрытия и с поля боя

fc-ambush = Засада! Откуда ни возьмись { $names_size ->
        [1] появляется
       *[other] появляются
    } { $names }.
    .b = Это засада: внезапно { $names_size ->
        [1] нападает
       *[other] нападают
    } { $names }.
    .c = Засада: { $names } { $names_size ->
        [1] бьёт
       *[other] бьют
    } без предупреждения.
    .d = { $names } { $names_size ->
        [1] нападает
       *[other] нападают
    } из засады.
fc-emerge = { $names } { $names_size ->
        [1] выходит
       *[other] выходят
    } из тени.
    .b = { $names } больше не { $names_size ->
        [1] прячется
       *[other] прячутся
    }.
fc-comes-to-light = Теперь видно, где { $names_size ->
        [1] прячется
       *[other] прячутся
    } { $names }.
    .b = { $names_dat } больше не удаётся скрываться.
fc-leave = { $names } { $names_size ->
        [1] покидает
       *[other] покидают
    } поле боя.
    .b = { $names_dat } удаётся уйти с поля боя.
    .c = { $names } { $names_size ->
        [1] выбирается
       *[other] выбираются
    } из боя.

## Магия и вещи: сказуемые, которые говорят, зачем это было

fc-casts = { $own ->
        [1] творит заклинание «{ $bare }»
       *[other] накладывает на { $target_acc } заклинание «{ $bare }»
    }
    .b = { $own ->
        [1] пускает в ход чары «{ $bare }»
       *[other] насылает на { $target_acc } чары «{ $bare }»
    }
    .c = { $own ->
        [1] завершает плетение «{ $bare }»
       *[other] обращает на { $target_acc } заклинание «{ $bare }»
    }
    .d = { $own ->
        [1] прибегает к чарам «{ $bare }»
       *[other] направляет чары «{ $bare }» на { $target_acc }
    }
fc-uses-item = { $own ->
        [1] использует { $item_acc }
       *[other] использует { $item_acc } на { $target_pre }
    }
    .b = { $own ->
        [1] пускает в ход { $item_acc }
       *[other] направляет { $item_acc } на { $target_acc }
    }
fc-by-spell = заклинанием «{ $bare }»
    .b = чарами «{ $bare }»
    .c = с помощью чар «{ $bare }»
fc-by-item = { $item_ins }
    .b = с помощью { $item_gen }
    .c = при помощи { $item_gen }
fc-use-heal = лечит { $target_acc }
    .b = помогает { $target_dat }
    .c = врачует { $target_acc }
    .d = подлечивает { $target_acc }
    .e = поддерживает силы { $target_gen }
fc-use-heal-self = лечится
    .b = приводит себя в порядок
    .c = поправляет здоровье
    .d = подлечивается
    .e = восстанавливает силы
fc-use-ward = прикрывает { $target_acc }
    .b = защищает { $target_acc }
    .c = ограждает { $target_acc }
fc-use-ward-self = прикрывается
    .b = защищает себя
    .c = ограждает себя
    .d = закрывается от ударов
    .e = ставит себе защиту
fc-use-reveal = ищет скрытое
    .b = высматривает спрятанное
fc-use-in-vain = , но ничего нового не находит
    .b = , однако ничего не обнаруживает
fc-use-judged = — что из этого выйдет, скажет мастер
    .b = . Исход решит мастер
fc-use-nothing = , но сил на это не хватает
fc-restored = оживает
    .b = снова дышит в собственном теле
fc-woken = приходит в себя
    .b = открывает глаза
    .c = выходит из комы
fc-resists = не поддаётся
    .b = стряхивает их действие
    .c = устаивает перед магией
fc-bound = не может сойти с места
    .b = прирастает к земле
    .c = застревает на месте
fc-held-down = { $stat ->
        [might] теряет силу
        [mobility] теряет ловкость
        [perception] видит хуже
        [ap] успевает меньше
        [speed] замедляется
       *[other] слабеет
    }
    .b = { $stat ->
        [might] слабеет
        [mobility] движется скованно
        [perception] почти слепнет
        [ap] действует вяло
        [speed] еле переставляет ноги
       *[other] поддаётся
    }
fc-held-up = { $stat ->
        [might] наливается силой
        [mobility] становится проворнее
        [perception] видит острее
        [ap] успевает больше
        [speed] ускоряется
       *[other] крепнет
    }
    .b = { $stat ->
        [might] крепнет
        [mobility] движется легче
        [perception] замечает каждую мелочь
        [ap] действует быстрее
        [speed] прибавляет ходу
       *[other] чувствует прилив сил
    }

## Машины

fc-drives = движется в сторону { $place }
    .b = держит курс в сторону { $place }
fc-drives-up = достигает { $place }
    .b = останавливается у { $place }
fc-machine-stops = останавливается
fc-machine-covered = оказывается за укрытием
fc-machine-aims = наводится на цель
fc-machine-reloads = перезаряжается

## Неудачи

fc-out-of-reach = { $names } не { $names_size ->
        [1] достаёт
       *[other] достают
    } до цели.
    .b = { $names_dat } до цели слишком далеко.
    .c = Для { $names_gen } цель вне досягаемости.
    .d = { $names_dat } не дотянуться до противника.
fc-thwarted = { $names_dat } { $cause ->
        [throw-range] не добросить так далеко
        [not-here] не достаётся вещь: её уже забрали
        [on-the-move] на ходу не сделать остального
       *[other] не удаётся часть задуманного
    }.

### Особые заклинания в заявках: запись словами, вопросы, форма и каталог.

aerial-cast-aim = {" "}{ $names }
# Предлог повторяется: по нему видно, кто имеется в виду, Ян или Яна.
aerial-cast-target = { $helps ->
        [1] для { $target_gen }
       *[0] по { $target_dat }
    }
aerial-cast-targets = { $first } и { $others }

aerial-ask-spell-energy = Сколько энергии вложить в заклинание «{ $spell }»? Укажите после названия число от { $least }: `{ $spell } { $least }`.
aerial-ask-ally = Для кого заклинание «{ $spell }»? На выбор: { $allies }. Напишите имя после названия.
aerial-illegal-no-ally = Заклинание «{ $spell }» не на кого направить: { $falling ->
        [1] поблизости нет союзника, который только что начал падать.
       *[0] в бою у вас нет союзников.
    }

aerial-does-pierce = сквозь щит
aerial-does-catch = спасает от падения, но атаковать в этом раунде нельзя
aerial-does-last = на { $rounds } { $rounds ->
        [few] раунда
       *[many] раундов
    }{ $exposes ->
        [1] {" "}(ваш штраф — на один)
       *[0] {""}
    }
aerial-takes-targets = { $most ->
        [1] { $whom ->
            [ally] на союзника
           *[foe] на противника
        }
       *[other] до { $most } { $whom ->
            [ally] союзников
           *[foe] противников
        } сразу
    }
aerial-takes-range = { $range ->
        [melee] только вплотную
       *[normal] не дальше нормальной дистанции
    }
aerial-read-beyond = ⚠️ До { $target_gen } сейчас не достать. Заклинание сработает, только если после манёвров вы окажетесь { $range ->
        [melee] вплотную.
        [normal] не дальше нормальной дистанции.
       *[long] в пределах досягаемости.
    }
aerial-read-far = -# До { $target_gen } сейчас дальняя дистанция: { $long_range } к попаданию.

aerial-pick-also = { $spell }: добавить { $target_acc }
aerial-pick-also-detail = До { $most } целей за ту же энергию

aerial-spell-entry = Энергия { $variable ->
        [1] X, от { $cost }
       *[0] { $cost }
    }: { $summary }.
aerial-spell-entry-order = В заявке: `{ $cast }{ $whom ->
        [ally] {" "}для Анны
        [foe] {" "}по Гансу
       *[nobody] {""}
    }`.
aerial-spell-entry-words = Можно писать и так: { $words }.

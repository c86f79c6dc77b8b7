### Госпиталь и мастерская.

kind-recovery = восстановление
entry-field-days = дни
    .b = дней
aerial-ailment-scratch = царапина
aerial-ailment-serious = серьёзное ранение
aerial-ailment-mortal = смертельное ранение
aerial-ailment-orb = ремонт сферы
aerial-recovery = { $ailment ->
        [orb] В мастерской
       *[wound] В госпитале
    }: **{ $time }**
aerial-recovery-never = { $ailment ->
        [mortal] не лечится
       *[other] поможет только мастер
    }
aerial-rest = 🏥 **{ $who }**: { $news }.
aerial-rest-mended = { $ailment ->
        [scratch] царапина зажила
        [serious] серьёзное ранение вылечено
        [mortal] смертельное ранение вылечено
       *[orb] сфера починена
    }
aerial-rest-mending = { $what } (осталось: { $before } → { $after })
aerial-rest-fresh = щит полон, перегрева и чар больше нет
aerial-rest-dies = 💀 **{ $who }** умирает от смертельного ранения.
aerial-sheet-stay = ⏳ Ещё { $left }: { $what }
aerial-rules-recovery =
    🏥 **Между боями** (допущение: у автора сроков нет)
    Царапина: { $scratch }. Серьёзное ранение: { $serious }. Смертельное: { $mortal }. Сломанная сфера: { $orb }.
    Время проматывает мастер: `/мастер время`. Всё лечится и чинится одновременно, и часть срока засчитывается. Если рана не лечится, умирающий умирает. Упавшему и выжившему, подхватили его или нет, нужны только лечение и ремонт. Погибших время не вернёт.

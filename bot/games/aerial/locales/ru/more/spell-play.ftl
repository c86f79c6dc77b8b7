### Особые заклинания в бою: отказы и состояние.

aerial-illegal-too-little = В заклинание «{ $spell }» нужно вложить не меньше { $least } энергии.
aerial-illegal-many-targets = У заклинания «{ $spell }» { $most ->
        [1] одна цель.
       *[other] целей не больше { $most }, и каждую называют один раз.
    }
aerial-illegal-wrong-target = Заклинание «{ $spell }» нельзя направить на { $target_acc }: его цель — { $wanted ->
        [ally] союзник
        [foe] противник
       *[falling] союзник, который только что начал падать
    }.
aerial-illegal-too-far = { $target } падает слишком далеко: заклинание «{ $spell }» не достанет.
aerial-illegal-hands-full = Заклинание «{ $spell }» занимает обе руки: в этом раунде нельзя ни атаковать, ни стрелять.

aerial-roll-pierced = 🗡️ { $who }: **урон { $damage }** проходит сквозь щит

aerial-enchantment = { $spell }: { $effects }, { $rounds ->
        [1] последний раунд
        [few] ещё { $rounds } раунда
       *[many] ещё { $rounds } раундов
    }
aerial-enchantment-hit = { $modifier } к атакам
aerial-enchantment-defence = { $modifier } к защите
aerial-brief-enchantment = ⏳ { $enchantment }.
aerial-brief-catch = 🪂 **{ $target } падает.** Успеть можно только в этом раунде: `{ $spell } { $target }`, без атак.
aerial-brief-max-evasion = 🌀 Тяжёлая сфера: уклонение сверх { $most } защиты не прибавляет.
aerial-orb-heavy = { $orb }, уклонение до { $most }

field-max_evasion = предел уклонения
field-enchantments = наложенные чары

doubt-aerial-only-helps-foe = оно только помогает противнику, на которого наложено.
doubt-aerial-only-hinders-ally = оно только мешает союзнику, на которого наложено.

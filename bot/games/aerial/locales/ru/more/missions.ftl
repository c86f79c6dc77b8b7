## Tasks

aerial-read-task = 📌 **{ $name }**: энергия { $energy }
aerial-pick-task-cost = энергия { $energy }, в счёт потолка
aerial-ask-task-and-rest = Если в приказе есть задача, укажите всю энергию числами.

## Guns, vehicles and structures

aerial-illegal-unarmed = У { $who_gen } нет оружия, атаковать нечем.
aerial-condition-toughness = прочность { $left }
aerial-roll-toughness = { $who } получает попадание, без броска: прочности осталось **{ $left }**
field-toughness = прочность
entry-field-toughness = прочность
entry-field-unarmed = без оружия

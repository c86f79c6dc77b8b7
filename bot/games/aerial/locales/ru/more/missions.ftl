## Tasks

aerial-read-task = 📌 **{ $name }**: энергия { $energy }
aerial-pick-task-cost = энергия { $energy }, в счёт потолка
aerial-ask-task-and-rest = Если в приказе есть задача, укажите всю энергию числами.

## Tasks, and leaving the field

fc-words-leave = покинуть поле боя
fc-pick-leave =
    { $declared ->
        [1] остаться на поле боя
       *[0] покинуть поле боя
    }
fc-read-leave = Вы уйдёте в конце раунда, если вас не свалят и не схватят. Вернуться будет нельзя.
fc-escapes = { $who } отрывается от противника и покидает поле боя.
fc-kept-from-escaping = { $who } пытается покинуть поле боя, но уйти не удаётся.
fc-illegal-duty-held = Вас держат. Сначала вырвитесь: выполнить задачу или уйти можно будет в следующем раунде.
fc-illegal-task-place = Задача «{ $name }» выполняется в точке «{ $place }». Нужно начать раунд там или дойти туда за раунд.
fc-illegal-leave-attacking = Кто покидает поле боя, тот в этом раунде не атакует.
fc-illegal-leave-place = Уйти с поля боя можно только отсюда: { $places }. Сначала доберитесь туда.
fc-state-escaped = 💨 { $who }: удалось уйти
fc-mark-escaped = отход

## Guns, vehicles and structures

fc-state-machine = { $light } { $who } { $bar } { $left }/{ $most }
fc-state-wrecked = 💥 { $who }: одни обломки

## Tasks, and leaving the field

fc-words-leave = leave the field
fc-pick-leave =
    { $declared ->
        [1] stay on the field
       *[0] leave the field
    }
fc-read-leave = You are gone at the round's end, unless you are brought down or held. There is no coming back.
fc-escapes = { $who } breaks away and leaves the field.
fc-kept-from-escaping = { $who } tries to leave the field, and cannot get away.
fc-illegal-duty-held = You are held. Break free first: a task or leaving can follow in the next round.
fc-illegal-task-place = “{ $name }” is done at { $place }. Be there when the round starts, or get there in it.
fc-illegal-leave-attacking = Whoever leaves the field makes no attack in that round.
fc-illegal-leave-place = The way off the field is at { $places }. Get there first.
fc-state-escaped = 💨 { $who }: got away
fc-mark-escaped = got away

## Guns, vehicles and structures

fc-state-machine = { $light } { $who } { $bar } { $left }/{ $most }
fc-state-wrecked = 💥 { $who }: wrecked

### Healing, handing over and looting between fights.

fc-errand-unable = { $who } cannot do that: it takes a living body and a waking mind.
fc-errand-no-such = “{ $name }” is not there to use.{ $count ->
        [0] {""}
       *[other] {" "}There is: { $names }.
    }
fc-errand-no-room = You have these already, or can carry no more: { $names }.
fc-errand-no-remedy = { $who } has no item or spell that heals.
fc-errand-no-help = This would do nothing for { $target }, so nothing was spent: { $names }.
fc-errand-which-remedy = Several things would help, so name one: { $names }.
fc-errand-too-slow = The mana comes too slowly to fill { $item }.

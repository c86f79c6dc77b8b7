## Routes

fc-passes = { $who } passes { $places }.
    .b = { $who } leaves { $places } behind.
fc-sneaks = { $arrived ->
        [1] { $who } creeps up to { $place }.
       *[0] { $who } creeps towards { $place }.
    }
    .b = { $arrived ->
        [1] Keeping low, { $who } reaches { $place }.
       *[0] Keeping low, { $who } makes for { $place }.
    }
fc-illegal-cannot-leave = Something holds you where you are. Get free first.
fc-illegal-long-route = A route passes at most { $limit } places. Name fewer on the way.
fc-illegal-earlier-rulings = This fight began under earlier rulings, which have no routes or scouting. A new fight will have them.

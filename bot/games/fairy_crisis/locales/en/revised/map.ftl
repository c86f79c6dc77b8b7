### The map, and the words for state and effects.

fc-map-body = { $who }’s body

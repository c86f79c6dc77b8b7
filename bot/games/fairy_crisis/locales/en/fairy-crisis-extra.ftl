fc-passes-through = It passes straight through { $who }: there is no body to hurt.
fc-illegal-grab-aura = { $target } has no body to grab. Call out a stop instead.

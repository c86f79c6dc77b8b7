### A round's headline: one line with no full stop, which also serves as its notification.

headline-felled = { $who } brings down { $other }
headline-felled-unseen = { $other } is down
headline-rescued = { $who } saves { $other }
headline-rescued-unseen = { $other } is saved
headline-wounded = { $who } wounds { $other }
headline-wounded-unseen = { $other } is hurt
headline-hit = { $who } hits { $other }
headline-missed = Every attack goes wide
headline-lull = A lull

### Warnings about catalogue entries.

doubt-unchecked = -# There were too many combinations of orbs and spells to try them all for balance.
doubt-aerial-stalemate = two mages with Throughput { $throughput } and Ceiling { $ceiling } cannot hit each other while both keep to “{ $guard }”, so a duel may never end.
doubt-aerial-untouchable = with “{ $guard }” it cannot be hit even by a hovering mage on a training orb.
doubt-aerial-throughput = Throughput { $throughput } is above Ceiling { $ceiling }, so a spell at full power always overheats.
doubt-aerial-only-flies = staying aloft takes the whole Ceiling, so any other spell overheats.
doubt-aerial-cannot-cast = it knows { $spell }, but cannot spend { $cost } energy on it even by overheating.
doubt-aerial-never-fails = overheating never harms this orb, so there is little reason to stay within its limits.
doubt-aerial-always-breaks = any overheating breaks this orb for certain.
doubt-aerial-too-dear = no orb in the catalogue can cast a spell of { $cost } energy{ $barred ->
        [1] , even by overheating.
       *[0] {" "}without overheating.
    }
doubt-aerial-never-hits = it cannot hit even when both mages hover.
doubt-aerial-only-hinders = it only hinders its caster.

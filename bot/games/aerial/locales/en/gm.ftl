### Words for the GM's commands.

kind-orb = orb
kind-spell = spell
rerun-choose = Take the nearest legal order, or run the command again with your own in `orders`, like `Anna: evade 2`.
no-places = This game has no places. Distances are set with `/gm set`.
die-hit = hit
die-damage = damage
die-repair = repair
die-wound = wound
die-overheat = overheat
die-glitch = glitch
die-spell = spell

fc-measure-health = body HP
fc-measure-aura = aura HP
fc-measure-wounds = body damage
fc-measure-ammo = loaded ammunition
fc-measure-mana = mana
fc-measure-life = life force
fc-measure-harm = damage of every kind

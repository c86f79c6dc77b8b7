fc-measure-health = здоровье тела
fc-measure-aura = здоровье ауры
fc-measure-wounds = урон телу
fc-measure-ammo = патронов в оружии
fc-measure-mana = мана
fc-measure-life = жизненная сила
fc-measure-harm = весь урон

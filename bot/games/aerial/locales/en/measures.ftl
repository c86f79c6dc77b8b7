aerial-measure-shield = shield
aerial-measure-heat = heat
aerial-measure-wounds = number of serious wounds

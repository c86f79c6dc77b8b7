aerial-measure-shield = щит
aerial-measure-heat = перегрев
aerial-measure-wounds = серьёзных ран

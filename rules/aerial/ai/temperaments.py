"""What sets the temperaments apart. They all weigh the same options, each by its own lights."""

from dataclasses import dataclass
from typing import Literal

from rules.aerial.model.numbers import HIGHEST_HEAT
from rules.system import Temperament


@dataclass(frozen=True, kw_only=True)
class Character:
    # What harm to oneself weighs against the same harm to the enemy: with a whole shield, and with less.
    caution: float
    caution_when_hit: float
    # The most heat that it will run if the rules allow it, and how much of the true cost of heat it feels.
    heat: int
    fear_of_heat: float
    # How far below the best option it may pick, as a share of the gap between the best and the worst.
    slack: float
    # What a step towards a distant target is worth, in fighters.
    zeal: float
    # Whether it shares out targets with its side.
    disciplined: bool
    flees: Literal["never", "losing", "wounded", "in_panic"]
    # Whether it knows that many small shots are surer than a few large ones.
    splits_shots: bool = False
    # Whether it gives up a round of fire to catch a falling ally.
    catches: bool = True


CHARACTERS: dict[Temperament, Character] = {
    "rookie": Character(
        caution=1, caution_when_hit=1, heat=1, fear_of_heat=1, slack=0.7, zeal=0.2, disciplined=False, flees="in_panic"
    ),
    # With a higher `caution`, it would hardly ever fire while its shield is whole.
    "cautious": Character(
        caution=1.5, caution_when_hit=4, heat=0, fear_of_heat=1, slack=0.1, zeal=0.1, disciplined=True, flees="wounded"
    ),
    "reckless": Character(
        caution=0.15,
        caution_when_hit=0.15,
        heat=HIGHEST_HEAT,
        fear_of_heat=0.5,
        slack=0.05,
        zeal=0.5,
        disciplined=True,
        flees="never",
        catches=False,
    ),
    "ace": Character(
        caution=1,
        caution_when_hit=1,
        heat=HIGHEST_HEAT,
        fear_of_heat=1,
        slack=0.02,
        zeal=0.1,
        disciplined=True,
        flees="losing",
        splits_shots=True,
    ),
}

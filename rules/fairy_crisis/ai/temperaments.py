"""What sets the temperaments apart. They all weigh the same options, each by its own lights."""

from dataclasses import dataclass

from rules.system import Temperament


@dataclass(frozen=True, kw_only=True)
class Character:
    # What harm to oneself weighs against the same harm to the enemy: while the body has half its HP, and with less.
    caution: float
    caution_when_hurt: float
    # The same for harm to a friend.
    care: float
    # What harm done hand to hand weighs against the same harm done from afar.
    zeal: float = 1
    # How many of the rounds to come it thinks of.
    foresight: float
    # How far below the best plan it may pick, as a share of the gap between the best and the worst.
    slack: float = 0
    # Of four rounds, in how many it would wait for the enemy to come nearer.
    patience: int
    # Whether it shares out targets with its side.
    disciplined: bool = True
    # Whether it takes aim, with a gun or a grenade.
    aims: bool = True
    # More attacks than these make its round tedious to read.
    most_attacks: int = 6


CHARACTERS: dict[Temperament, Character] = {
    "rookie": Character(
        caution=0.5, caution_when_hurt=3, care=0, foresight=0.5, slack=0.3, patience=1, disciplined=False, aims=False
    ),
    "cautious": Character(caution=1.4, caution_when_hurt=2, care=1.5, zeal=0.8, foresight=2, patience=3),
    "reckless": Character(caution=0, caution_when_hurt=0, care=0, zeal=2, foresight=2, patience=0, aims=False),
    # Harm done ends the fight sooner, so with a `caution` of 1 it would lose to the reckless.
    "ace": Character(caution=0.6, caution_when_hurt=0.6, care=0.6, foresight=1.5, patience=2, most_attacks=8),
}

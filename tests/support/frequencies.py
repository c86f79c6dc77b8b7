"""Holding a forecast against what the resolver does with seeded dice."""

from collections import Counter, defaultdict

from rules.labelled_dice import Dice


def check(game, battle, orders, observed, rounds):
    """`observed` gives each fighter's quantities after a round."""
    forecast, counts = game.forecast(battle, orders, {}), defaultdict(Counter)
    for seed in range(rounds):
        outcome = game.resolve(battle, orders, Dice(str(seed)))
        for fighter in battle.fighters:
            for key, value in observed(fighter, outcome).items():
                counts[fighter.name, key][value] += 1
    for (name, key), seen in counts.items():
        chances = forecast.fighters[name][key]
        assert sum(chances.values()) == 1
        assert all(chances.get(value) for value in seen), (name, key)
        below = gap = 0
        for value in sorted(chances):
            below += chances[value]
            gap += seen[value] / rounds
            # By the Dvoretzky-Kiefer-Wolfowitz bound, a right forecast fails this once in 100,000 times.
            assert abs(gap - below) < 2.5 / rounds**0.5, (name, key, value)
    return forecast


def facts(outcome, key, **named):
    notes = (event.note.facts for event in outcome.events if event.note.key == key)
    return [each for each in notes if all(each[role] == fighter.who for role, fighter in named.items())]

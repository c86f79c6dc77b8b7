"""The two rounds whose odds were worked out without this code."""

from rules.aerial.model.order import Attack, Order


def volley(*energies):
    return tuple(Attack("Hans", energy) for energy in energies)


HOVERING = {"Anna": Order(hover=True, attacks=volley(2, 2, 1)), "Hans": Order(hover=True)}
EVADING = {"Anna": Order(evade=2, attacks=volley(2, 2)), "Hans": Order(evade=2, shield=2)}

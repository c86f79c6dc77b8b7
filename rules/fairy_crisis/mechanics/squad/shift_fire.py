"""Attacks that are left over when their target falls."""

from collections.abc import Sequence
from dataclasses import replace

from rules.fairy_crisis.model.order import Order


def with_spares(order: Order, spares: Sequence[str]) -> Order:
    return replace(order, shift_fire=tuple(dict.fromkeys((*order.shift_fire, *spares))))

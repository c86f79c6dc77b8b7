"""The page's words and numbers, in one language and safe to put in HTML."""

from html import escape

from bot.narrative.voice import Voice
from lab.report.charts import tag
from lab.report.fights import Estimate
from rules.aerial.model.mage import Orb
from rules.aerial.model.order import Order
from rules.notes import Fact


def orb_name(orb: Orb) -> str:
    return f"{orb.throughput}/{orb.ceiling}"


class Wording:
    def __init__(self, voice: Voice) -> None:
        self._voice, self.language = voice, voice.language

    def __call__(self, key: str, /, **facts: Fact) -> str:
        return escape(self._voice.label(f"lab-report-{key}", **facts))

    def number(self, value: float, places: int = 3) -> str:
        # Adding zero turns a rounded -0.0 into 0.0.
        text = f"{round(value, places) + 0.0:.{places}f}".replace("-", "−")
        return text.replace(".", ",") if self.language == "ru" else text

    def percent(self, share: float, places: int = 0) -> str:
        return f"{self.number(100 * share, places)}%"

    def estimate(self, estimate: Estimate, *, percent: bool = True) -> str:
        value, low, high = (self.number(100 * each, 1) if percent else self.number(each, 2) for each in estimate)
        return value + "%" * percent + tag("small", f"{low}–{high}")

    def order(self, order: Order) -> str:
        """A duel's order needs no names."""
        energies = {
            "evade": order.evade,
            "approach": order.move - order.retreat,
            "retreat": order.retreat,
            "shield": order.shield,
        }
        parts = [self("order-hover")] * order.hover
        parts += [self(f"order-{spell}", energy=energy) for spell, energy in energies.items() if energy]
        if attacks := [str(attack.energy) for attack in order.attacks if attack.energy]:
            parts.append(self("order-attacks", energies="+".join(attacks)))
        elif order.attacks:
            parts.append(self("order-shot"))
        return ", ".join(parts)

"""The page's words and numbers, in one language and safe to put in HTML."""

from html import escape

from bot.narrative.voice import Voice
from lab.changes import changes
from lab.course import MOST_ROUNDS
from lab.report.charts import tag
from lab.report.fights import Estimate
from rules.aerial.model.mage import Orb
from rules.aerial.model.numbers import Numbers
from rules.aerial.model.order import Order
from rules.notes import Fact


def orb_name(orb: Orb) -> str:
    return f"{orb.throughput}/{orb.ceiling}"


class Wording:
    def __init__(self, voice: Voice, prefix: str = "lab-report") -> None:
        self._voice, self._prefix, self.language = voice, prefix, voice.language

    def __call__(self, key: str, /, **facts: Fact) -> str:
        return escape(self._voice.label(f"{self._prefix}-{key}", **facts))

    def changes(self, before: Numbers, after: Numbers, between: str = "; ") -> str:
        return between.join(escape(self._voice.plain(each)) for each in changes(before, after))

    def figure(self, figure: str, value: float | None) -> str:
        """One of the figures of a `Balance`."""
        if value is None:
            return "—"
        if figure == "rounds":
            return f"{MOST_ROUNDS // 2}+" if value > MOST_ROUNDS // 2 else self.number(value, 2)
        return self.number(value) if figure == "skill" else self.percent(value, 1)

    def range(self, figure: str, ends: tuple[float, float]) -> str:
        share = figure not in ("skill", "rounds")
        text = "–".join(f"{100 * each if share else each:g}" for each in ends) + "%" * share
        return text.replace(".", ",") if self.language == "ru" else text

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

"""A plan as a PNG."""

import threading

from bot.pictures import chart, key, lineup, places
from rules.system import Json

# The fonts are shared, and FreeType lets one thread at a time use a font.
_ONE_AT_A_TIME = threading.Lock()


def draw(plan: Json) -> tuple[bytes, str]:
    """The picture and its alt text. It blocks, so call it off the event loop."""
    with _ONE_AT_A_TIME:
        if plan["kind"] == "fight":
            canvas = chart.paint(plan)
        elif "map" in plan:
            canvas = places.paint(plan)
        else:
            canvas = lineup.paint(plan) if lineup.fits(plan) else key.paint(plan)
    return canvas.png(), plan["alt"]

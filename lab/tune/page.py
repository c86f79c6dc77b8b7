"""A search's results as one page: what to change, what else came near, and what each change costs."""

from collections.abc import Iterable, Sequence

from bot.narrative.voice import Voice
from lab.balance import CLEAR_LEAD, Balance
from lab.report.charts import tag
from lab.report.layout import document, pair, table
from lab.report.wording import Wording, orb_name
from lab.tune.aim import POSSIBLE, point_of
from lab.tune.scatter import Axis, Dot, scatter
from lab.tune.search import Results
from lab.tune.steps import TABLE_STEP, Variant
from rules.aerial.model.numbers import AUTHORS, Numbers

_MOST_LISTED = 8
_ROUNDS = (1, 2, 3, 5, 8, 13, 20, 50)
# Overheating is a gamble if those behind choose it this many times as often as those ahead, and few duels see it.
_DESPERATE, _SELDOM, _NEVER = 1.5, 0.5, 0.01
_GAMBLE = ("overheats", "behind", "ahead", "falls")


def page(found: Results, file: str, voice: Voice) -> str:
    """`file` is the name of the catalogue file that holds the best variant."""
    say, task = Wording(voice, "lab-tune"), found.task
    parts = _Sections(found, say)
    sections = {"choices": parts.choices(), "singles": parts.singles(), "gamble": parts.gamble()}
    return document(
        say("title"),
        say.language,
        tag("p", say("lead", orb=orb_name(task.orb), modifier=say.number(task.orb.overheat_modifier, 0))),
        tag("p", say("from"), " ", say.changes(AUTHORS, task.start), ".") if task.start != AUTHORS else "",
        parts.answer(file),
        *(
            tag("section", tag("h2", say(name)), tag("p", say(f"{name}-about")), body, id=name)
            for name, body in sections.items()
        ),
        tag("section", tag("h2", say("method")), parts.method(), id="method"),
    )


def gamble_verdict(balance: Balance) -> str:
    if balance.overheats < _NEVER:
        return "never"
    desperate = bool(balance.behind) and (balance.behind or 0) >= _DESPERATE * (balance.ahead or 0)
    if balance.overheats <= _SELDOM:
        return "gamble" if desperate else "seldom"
    return "partly" if desperate else "routine"


class _Sections:
    def __init__(self, found: Results, say: Wording) -> None:
        self.found, self.say, self.aim = found, say, found.task.aim
        ranked = found.ranked()
        # The best of each smaller size too, since an author may settle for less in return for fewer changes.
        smaller = [next((each for each in ranked if each.size == size), None) for size in range(1, found.best.size)]
        chosen = {*ranked[:_MOST_LISTED], *smaller} - {found.start}
        self.listed = [each for each in ranked if each in chosen]

    def _changes(self, numbers: Numbers, between: str = "<br>") -> str:
        return self.say.changes(self.found.task.start, numbers, between) or self.say("start")

    def _judged(self, figure: str, balance: Balance) -> str:
        """The figure, and whether it is within the aim, if the aim says anything of it."""
        text = self.say.figure(figure, getattr(balance, figure))
        if self.aim.ranges.get(figure) in (None, POSSIBLE.get(figure)):
            return text
        return tag("b", text, " ✓", class_="met") if self.aim.holds(figure, balance) else text

    def _table(self, rows: Iterable[tuple[str, Balance]], figures: Sequence[str] = tuple(POSSIBLE)) -> str:
        cells = ((name, *(self._judged(figure, balance) for figure in figures)) for name, balance in rows)
        head = ["", *(self.say(f"figure-{figure}") for figure in figures)]
        return tag("figure", table(head, cells), class_="variants")

    def answer(self, file: str) -> str:
        say, found = self.say, self.found
        start, best = found.large[found.start], found.large[found.best]
        rows = (
            (say(f"figure-{figure}"), say.range(figure, aim), self._judged(figure, start), self._judged(figure, best))
            for figure, aim in self.aim.ranges.items()
        )
        verdict = tag(
            "article",
            tag("h3", say("reached" if found.reached else "missed", steps=found.best.size)),
            tag("strong", self._changes(found.best.numbers)) if found.best.steps else "",
            tag("p", say("cut-short")) if found.cut_short else "",
            tag("p", say("use", file=file)),
        )
        return pair(verdict, tag("figure", table(["", say("aim"), say("before"), say("after")], rows)))

    def choices(self) -> str:
        say, found = self.say, self.found
        marks = {variant: str(place) for place, variant in enumerate(self.listed, 1)} | {found.start: "0"}

        best = found.best

        def dot(variant: Variant, figure: str) -> Dot:
            balance, title = found.large[variant], self._changes(variant.numbers, "; ")
            colour = "first" if variant == best else "second" if variant in marks else "other"
            return Dot(getattr(balance, figure), balance.skill, title, colour, marks.get(variant, ""))

        def dots(figure: str) -> list[Dot]:
            """The best is drawn last, so that nothing hides it."""
            unmarked = [each for each in found.large if each not in marks]
            return [dot(each, figure) for each in (*unmarked, found.start, *reversed(self.listed))]

        def axis(figure: str, ticks: Iterable[tuple[float, str]]) -> Axis:
            return Axis(say(f"figure-{figure}"), list(ticks), self.aim.ranges[figure])

        skill = axis("skill", ((tick / 10, say.number(tick / 10, 1)) for tick in range(5, 11)))
        rounds = axis("rounds", ((tick, f"{tick}{'+' * (tick == _ROUNDS[-1])}") for tick in _ROUNDS))
        both_down = axis("both_down", ((tick / 4, say.percent(tick / 4)) for tick in range(5)))
        charts = (scatter(dots("rounds"), rounds, skill), scatter(dots("both_down"), both_down, skill))
        rows = []
        for each in (found.start, *self.listed):
            name = tag("div", tag("b", marks[each]), tag("span", self._changes(each.numbers)), class_="numbered")
            rows.append((name, found.large[each]))
        return pair(*(tag("figure", chart) for chart in charts)) + self._table(rows)

    def singles(self) -> str:
        large = self.found.large
        singles = [each for each in large if each.size <= 1]
        singles.sort(key=lambda each: (each.size, self.aim.distance(point_of(large[each]))))
        return self._table((self._changes(each.numbers), large[each]) for each in singles)

    def gamble(self) -> str:
        say, found = self.say, self.found
        best = found.large[found.best]
        rows = [(say("before"), found.large[found.start]), (say("after"), best)]
        rows += [(say("harsher", by=TABLE_STEP * step), each) for step, each in enumerate(found.harsher, 1)]
        verdict = tag("p", tag("b", say(f"gamble-{gamble_verdict(best)}")))
        lead = tag("p", say("gamble-lead", lead=say.number(CLEAR_LEAD, 1)), class_="quiet")
        return verdict + self._table(rows, (*_GAMBLE, "skill", "rounds", "both_down")) + lead

    def method(self) -> str:
        say, found = self.say, self.found
        notes = (
            say("method-figures"),
            say("method-steps", table=TABLE_STEP),
            say("method-search", small=len(found.small), large=len(found.large)),
            say("method-proved" if found.best in found.proved else "method-rough"),
        )
        return "".join(tag("p", each) for each in notes)

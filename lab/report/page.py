"""The findings laid out as one page that needs no network. Its verdicts follow from its figures."""

from bot.narrative.voice import Voice
from lab.report.charts import Bar, Cell, bars, heat_map, histogram, tag
from lab.report.layout import document, pair, table
from lab.report.study import Findings
from lab.report.wording import Wording, orb_name
from rules.aerial.model.numbers import AUTHORS

# "About as much as luck" is skill deciding this share of duels, give or take.
_AS_MUCH = (0.35, 0.65)
# A score this far above an even one is an edge that a table would notice.
_NOTICEABLE = 0.03
_LONGEST = 7
_RAREST_OPENING = 0.005


def page(found: Findings, voice: Voice) -> str:
    say = Wording(voice)
    parts = _Sections(found, say)
    sections = {
        "skill": parts.skill(),
        "overheat": parts.overheat(),
        "orbs": parts.orbs(),
        "length": parts.length(),
        "rules": parts.house_rules(),
        "method": parts.method(),
    }
    changes = say.changes(AUTHORS, found.scope.numbers)
    return document(
        say("title"),
        say.language,
        tag("p", say("lead", orb=orb_name(found.scope.orb), modifier=say.number(found.scope.orb.overheat_modifier, 0))),
        tag("p", say("numbers"), " ", changes, ".") if changes else "",
        parts.answers(),
        *(
            tag("section", tag("h2", say(name)), tag("p", say(f"{name}-about")), body, id=name)
            for name, body in sections.items()
        ),
    )


class _Sections:
    def __init__(self, found: Findings, say: Wording) -> None:
        self.found, self.say = found, say
        self._scores = [(tick / 10, say.number(tick / 10, 1)) for tick in range(5, 11)]

    def _source(self, *games: str, simulated: bool = False) -> str:
        say, kind = self.say, "simulated" if simulated else "exact"
        facts = [say(f"game-{game}") for game in games]
        facts += [say("sample", fights=self.found.scope.fights, seed=self.found.seed)] * simulated
        return tag("small", tag("span", say(kind), class_=f"badge {kind}"), " · ".join(facts))

    def _figure(self, title: str, source: str, *body: str) -> str:
        return tag("figure", tag("figcaption", tag("h3", title), source), *body)

    def answers(self) -> str:
        say, found = self.say, self.found
        largest = list(found.edges)[-1]
        plain, best = (found.edges[game]["careless"].best for game in ("plain", largest))
        decided = 2 * best - 1
        weight = "less" if decided < _AS_MUCH[0] else "more" if decided > _AS_MUCH[1] else "same"
        skill = say(
            "answer-skill",
            plain=say.number(plain),
            plain_share=say.percent(2 * plain - 1),
            best=say.number(best),
            share=say.percent(decided),
            knowing=say.number(found.edges[largest]["careless"].knowing),
        )
        option, sample = found.options["one-hot", found.scope.orb.overheat_modifier], found.samples["hot"]
        used = sample.overheated
        heat = say("answer-overheat", score=say.number(option))
        usage = say("answer-usage", **{key: say.percent(each, 1) for key, each in used._asdict().items()})
        return pair(
            tag(
                "article",
                tag("h3", say("question-skill")),
                tag("strong", say("verdict-skill", weight=weight)),
                tag("p", skill),
                self._source("plain", largest),
            ),
            tag(
                "article",
                tag("h3", say("question-overheat")),
                tag("strong", say("verdict-overheat", works=int(option - 0.5 >= _NOTICEABLE))),
                tag("p", heat),
                self._source("one-hot"),
                tag("p", usage),
                self._source("hot", simulated=True),
            ),
        )

    def skill(self) -> str:
        say = self.say
        colours = {"best": "first", "knowing": "second"}
        keys = (tag("span", tag("i", class_=colour), say(f"play-{play}")) for play, colour in colours.items())
        legend = tag("div", *keys, class_="legend")
        charts = []
        for game, edges in self.found.edges.items():
            rows = [
                (
                    say(f"habit-{habit}"),
                    [Bar(each, say.number(each), colour) for each, colour in zip(edge, colours.values(), strict=True)],
                )
                for habit, edge in edges.items()
            ]
            charts.append(
                self._figure(say("skill-chart", game=game), self._source(game), legend, bars(rows, self._scores))
            )
        openings = (
            self._figure(
                say("opening", game=game),
                self._source(game),
                table((), ((say.order(order), say.percent(p)) for order, p in mix if p >= _RAREST_OPENING)),
            )
            for game, mix in self.found.openings.items()
        )
        return "".join(charts) + pair(*openings)

    def overheat(self) -> str:
        say, spots = self.say, self.found.spots
        rows = [
            (
                say("option", modifier="+" * (modifier > 0) + say.number(modifier, 0), moving=int(game != "one-hot")),
                [Bar(value, say.number(value))],
            )
            for (game, modifier), value in self.found.options.items()
        ]
        most = max(_NOTICEABLE, *(spot.gain for row in spots for spot in row))
        hottest = max(1, self.found.scope.numbers.max_overheat)
        maps = {
            "gain": [[Cell(say.number(100 * spot.gain, 0), spot.gain / most) for spot in row] for row in spots],
            "heat": [[Cell(say.number(spot.heat, 1), -spot.heat / hottest) for spot in row] for row in spots],
        }
        shields, source = [str(shield) for shield in range(len(spots))], self._source("one-hot")
        return self._figure(say("option-chart"), source, bars(rows, self._scores)) + pair(
            *(
                self._figure(say(key), source, heat_map(cells, shields, say("own-shield"), say("foe-shield"), say(key)))
                for key, cells in maps.items()
            )
        )

    def orbs(self) -> str:
        say, duels, names = self.say, self.found.duels, list(map(orb_name, self.found.scope.rivals))
        cells = [
            [
                Cell("—", 0) if row == column else Cell(say.number(duels[row, column]), 2 * duels[row, column] - 1)
                for column in range(len(names))
            ]
            for row in range(len(names))
        ]
        chart = heat_map(cells, names, say("own-orb"), say("foe-orb"), say("orbs-chart"))
        return self._figure(say("orbs-chart"), self._source("plain"), chart)

    def length(self) -> str:
        say, samples = self.say, self.found.samples
        lengths = {name: sample.lengths(_LONGEST) for name, sample in samples.items()}
        top = max(share.high for shares in lengths.values() for share in shares)
        rounds = [*map(str, range(1, _LONGEST)), f"{_LONGEST}+"]
        charts = (
            self._figure(
                title := say(f"players-{name}"),
                tag("small", tag("span", say("simulated"), class_="badge simulated"), say("length-chart")),
                histogram(shares, rounds, [say.percent(share.value) for share in shares], top, title),
            )
            for name, shares in lengths.items()
        )
        every = samples.values()
        rows = [
            (say("rounds"), *(say.estimate(sample.rounds, percent=False) for sample in every)),
            *(
                (say(f"ending-{ending}"), *(say.estimate(sample.ended(ending)) for sample in every))
                for ending in ("win", "both", "undecided")
            ),
            (say("killed"), *(say.estimate(sample.with_any("dead", "dying")) for sample in every)),
            (say("fell"), *(say.estimate(sample.with_any("falling")) for sample in every)),
        ]
        endings = table(["", *(say(f"players-{name}") for name in samples)], rows)
        return self._figure(say("endings"), self._source(simulated=True), endings) + pair(*charts)

    def house_rules(self) -> str:
        say, rulings = self.say, self.found.rulings
        names = [say("rule-" + "-".join(each.change or ("none",))) for each in rulings]
        exact = (
            (name, say.number(each.skill), say.number(each.option)) for name, each in zip(names, rulings, strict=True)
        )
        simulated = (
            (
                name,
                say.estimate(each.sample.rounds, percent=False),
                say.estimate(each.sample.ended("both")),
                say.estimate(each.sample.with_any("dead", "dying")),
            )
            for name, each in zip(names, rulings, strict=True)
        )
        return self._figure(
            say("rules-scores"),
            self._source("hot", "one-hot"),
            table(("", say("rules-skill"), say("rules-option")), exact),
        ) + self._figure(
            say("rules-fights"),
            self._source("hot", simulated=True),
            table(("", say("rounds"), say("ending-both"), say("killed")), simulated),
        )

    def method(self) -> str:
        say = self.say
        notes = [
            say("method-exact", bound=say.number(max(self.found.exploitability, 1e-4), 4)),
            say("method-simulated"),
        ]
        notes += [say("method-partial")] * ("whole" not in self.found.edges)
        return "".join(tag("p", each) for each in notes)

"""Why a round of a duel went as it did: what was likely, what came of it, and an order that would have done better."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, cast

from rules.battle import TABLE, Battle, Declaration
from rules.coach.hooks import Tip
from rules.events import Outcome, heard_by
from rules.forecast import Forecast, mean
from rules.labelled_dice import Dice
from rules.notes import Lines, Note, Refusal, note
from rules.odds.numbers import decimal, percent, percents
from rules.system import Game

# A result is put down to luck if one at least as far out comes no more often than this.
LUCK = Fraction(1, 4)
EVEN = Fraction(1, 2)
# A newcomer who is put out learns no more, so that weighs more than putting the opponent out.
CAUTION = 2
# How much better another order must be to be worth a line, where putting the opponent out for certain is 1.
WORTH_TELLING = Fraction(1, 10)


@dataclass(frozen=True)
class DuelRound:
    """A round that has been played between two fighters, as the one called `name` looks back on it."""

    game: Game
    before: Battle[Any]
    orders: Mapping[str, Declaration]
    outcome: Outcome[Any]
    name: str

    @property
    def foe(self) -> str:
        return next(each for each in self.orders if each != self.name)

    def is_fall(self, name: str, status: str) -> bool:
        """Whether ending the round so puts out a fighter who began it well."""
        return self.before[name].status == "active" and status not in self.game.coach.safe_statuses

    def fell(self, name: str) -> bool:
        return self.is_fall(name, self.outcome.battle[name].status)

    def chance_to_fall(self, forecast: Forecast, name: str) -> Fraction:
        statuses = forecast.fighters[name].get("status", {})
        return sum((chance for status, chance in statuses.items() if self.is_fall(name, str(status))), Fraction(0))


def debrief(played: DuelRound) -> Lines:
    """Nothing if the game has no exact odds for the round, or if they would give away a secret."""
    if played.before.secretive or len(played.orders) != 2:
        return []
    try:
        forecast = played.game.forecast(played.before, played.orders, {})
    except Refusal:
        return []
    dealt, taken = (
        _attacks(played, forecast, *pair) for pair in ((played.name, played.foe), (played.foe, played.name))
    )
    happened = note("debrief", dealt=dealt, taken=taken, verdict=_verdict(played, forecast))
    return [happened, *_advice(played, forecast)]


def _tally(played: DuelRound, target: str) -> tuple[int, int]:
    """The attacks that were made on a fighter, and those that hit."""
    story = heard_by(TABLE, played.outcome.events, "story")
    blows = [each for each in played.game.blows(story) if each.target == target]
    return sum(each.attempts for each in blows), sum(each.hits for each in blows)


def _attacks(played: DuelRound, forecast: Forecast, who: str, target: str) -> Note:
    own = int(who == played.name)
    chances = [each.chances.get("hit", Fraction(0)) for each in forecast.attempts if each.target == target]
    attempts, hits = _tally(played, target)
    if not attempts or not chances:
        return note("debrief-no-attacks", own=own)
    return note("debrief-attacks", own=own, hits=hits, attempts=attempts, chance=percents(chances))


def _verdict(played: DuelRound, forecast: Forecast) -> Note:
    """Luck or choice: first for who fell or should have, and otherwise for the harm done."""
    risk, chance = (played.chance_to_fall(forecast, name) for name in (played.name, played.foe))
    if played.fell(played.name):
        return note("debrief-fell", likely=int(risk >= EVEN), risk=percent(risk))
    if played.fell(played.foe):
        return note("debrief-felled", likely=int(chance >= EVEN), chance=percent(chance), risked=_risked(risk))
    if risk >= EVEN:
        return note("debrief-survived", risk=percent(risk))
    if chance >= EVEN:
        return note("debrief-foe-survived", chance=percent(chance), risked=_risked(risk))
    surprises = [each for name in (played.foe, played.name) for each in _surprises(played, forecast, name)]
    if surprises:
        rarity, what = min(surprises, key=lambda each: each[0])
        return note("debrief-luck", what=what, chance=percent(rarity), risked=_risked(risk))
    return note("debrief-as-expected", risked=_risked(risk))


def _risked(risk: Fraction) -> Note | str:
    return note("debrief-risked", risk=percent(risk)) if risk else ""


def _surprises(played: DuelRound, forecast: Forecast, name: str) -> Iterator[tuple[Fraction, Note]]:
    """If a fighter took unusually much or little: how often that much or more, or that little or less, is taken."""
    damage = played.game.coach.damage_taken(played.outcome.events, name)
    quantity, taken = ("hits", _tally(played, name)[1]) if damage is None else ("damage", damage)
    chances = _numbers(forecast, name, quantity)
    # A blast is a hit to the forecast and no attack to the story, and then the two cannot be compared.
    if not chances.get(taken):
        return
    at_least = sum((chance for value, chance in chances.items() if value >= taken), Fraction(0))
    at_most = 1 - at_least + chances[taken]
    for much, rarity in ((1, at_least), (0, at_most)):
        if rarity <= LUCK:
            yield rarity, note("debrief-luck-taken" if name == played.name else "debrief-luck-dealt", much=much)


def _numbers(forecast: Forecast, name: str, quantity: str) -> Mapping[int, Fraction]:
    return cast(Mapping[int, Fraction], forecast.fighters[name].get(quantity, {}))


@dataclass(frozen=True)
class _Prospect:
    """What an order comes to against the one that the opponent gave."""

    risk: Fraction
    win: Fraction
    dealt: Fraction
    taken: Fraction
    protection: Fraction

    @classmethod
    def of(cls, played: DuelRound, forecast: Forecast) -> "_Prospect":
        risk, win = (played.chance_to_fall(forecast, name) for name in (played.name, played.foe))
        dealt, taken = (mean(_numbers(forecast, name, "damage")) for name in (played.foe, played.name))
        return cls(risk, win, dealt, taken, mean(_numbers(forecast, played.name, played.game.coach.protection)))

    def gain_over(self, other: "_Prospect") -> Fraction:
        # Damage counts as a share of all that is traded, so that it weighs alike in games of any scale.
        traded = self.dealt + self.taken + other.dealt + other.taken
        spared = other.taken - self.taken + CAUTION * (self.protection - other.protection)
        damage = (self.dealt - other.dealt + spared) / traded if traded else 0
        return self.win - other.win + CAUTION * (other.risk - self.risk) + damage * EVEN


def _advice(played: DuelRound, forecast: Forecast) -> Iterator[Note]:
    won = played.outcome.battle[played.foe].status != "active" and not played.fell(played.name)
    if won or any(each.status != "active" for each in played.before.fighters):
        return
    game = played.game
    actual = _Prospect.of(played, forecast)
    # The game's own tips come first: they change one thing, and say why.
    own = game.coach.tips(played.orders[played.name], played.before, played.outcome.battle, played.name)
    for tips in (own, _computers_tips(played)):
        better = [each for each in _tried(played, tips) if each[1].gain_over(actual) >= WORTH_TELLING]
        if better:
            tip, prospect = max(better, key=lambda each: each[1].gain_over(actual))
            gains = tuple(_differences(game, prospect, actual))
            yield note("debrief-tip", reason=tip.reason, order=game.words(tip.order), gains=gains)
            return
    yield note("debrief-no-tip")


def _computers_tips(played: DuelRound) -> Iterator[Tip[Declaration]]:
    game, place = played.game, (played.before, played.name)
    yield Tip(note("debrief-tip-attack"), game.simple_order(*place, Dice("debrief")))
    yield Tip(note("debrief-tip-defend"), game.fallback(*place))


def _tried(played: DuelRound, tips: Iterable[Tip[Declaration]]) -> Iterator[tuple[Tip[Declaration], _Prospect]]:
    game, place = played.game, (played.before, played.name)
    after = played.outcome.battle
    goes_on = not after.over and after[played.name].status == "active"
    for tip in tips:
        try:
            order = game.validate(tip.order, *place)
            # It is offered as something to try, so it must be safe to give in the next round too.
            if game.risks(order, *place) or (goes_on and not game.is_legal(order, after, played.name)):
                continue
            forecast = game.forecast(played.before, {**played.orders, played.name: order}, {})
        except Refusal:
            continue
        yield Tip(tip.reason, order), _Prospect.of(played, forecast)


def _differences(game: Game, better: _Prospect, actual: _Prospect) -> Iterator[Note]:
    """What the other order changes, for the worse too."""
    if (risk := percent(better.risk)) != percent(actual.risk):
        yield note("debrief-gain-risk", then=risk, was=percent(actual.risk))
    if (dealt := decimal(better.dealt)) != decimal(actual.dealt):
        yield note("debrief-gain-dealt", then=dealt, was=decimal(actual.dealt))
    elif (win := percent(better.win)) != percent(actual.win):
        yield note("debrief-gain-win", then=win, was=percent(actual.win))
    if (left := decimal(better.protection)) != decimal(actual.protection):
        what = note(f"{game.key}-protection")
        yield note("debrief-gain-protection", what=what, then=left, was=decimal(actual.protection))
    elif (taken := decimal(better.taken)) != decimal(actual.taken):
        yield note("debrief-gain-taken", then=taken, was=decimal(actual.taken))

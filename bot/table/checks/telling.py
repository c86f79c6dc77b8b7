"""A rolled check in words, built for each reader from what they may know."""

from dataclasses import dataclass

from bot.narrative.voice import Language, Voice
from bot.table.base.posts import lines
from bot.table.checks.entrants import Entrant
from rules.checks.rolling import Roll, succeeds
from rules.notes import Fact, Note, note
from rules.system import Game


@dataclass(frozen=True)
class Attempt:
    entrant: Entrant
    stat: str
    roll: Roll


@dataclass(frozen=True)
class Check:
    game: Game
    asker_id: int
    own: Attempt
    against: Attempt | int | None
    comment: str

    @property
    def attempts(self) -> list[Attempt]:
        return [self.own, self.against] if isinstance(self.against, Attempt) else [self.own]

    def told(self, language: Language, user_id: int | None = None, *, gm: bool = False) -> str:
        """With no user, for the table. A reader who may not know of the roller must not be told at all."""
        voice = Voice(language, [each.entrant.fighter for each in self.attempts], self.game)
        against, rolls = self.against, []
        for attempt in self.attempts:
            if attempt.entrant.is_open_to(user_id, gm=gm) or not attempt.entrant.veiled:
                rolls.append(_arithmetic(attempt))
            elif not attempt.entrant.hidden:
                rolls.append(note("check-roll-veiled", who=attempt.entrant.fighter.who, stat=stat_name(attempt.stat)))
        facts: dict[str, Fact] = {"who": self.own.entrant.fighter.who, "stat": stat_name(self.own.stat)}
        if isinstance(against, int):
            heading = note("check-against-number", **facts, number=against)
        elif against and len(rolls) > 1:
            foe = against.entrant
            heading = note("check-opposed", **facts, foe=foe.fighter.who, catalog=int(foe.from_catalog))
        else:
            heading = note("check-alone", **facts)
        return lines(
            voice.say(heading),
            voice("check-comment", text=self.comment) if self.comment else "",
            voice.lines(rolls),
            self._verdict(voice),
            voice("check-footer", user=self.asker_id, assumed=int(self.own.roll.dice.assumed)),
        )

    def _verdict(self, voice: Voice) -> str:
        if self.against is None:
            return ""
        bar = self.against if isinstance(self.against, int) else self.against.roll
        # A tie with somebody veiled is not called one, since that would give their total away.
        all_open = not any(each.entrant.veiled for each in self.attempts)
        if isinstance(bar, Roll) and all_open and bar.total == self.own.roll.total:
            return voice("check-tie")
        return voice("check-success" if succeeds(self.own.roll, bar) else "check-failure")


def stat_name(stat: str) -> Note:
    return note(f"check-stat-{stat}")


def _arithmetic(attempt: Attempt) -> Note:
    roll = attempt.roll
    faces = " + ".join(map(str, roll.faces))
    thrown = f"({faces}) / {roll.dice.count}" if roll.dice.count > 1 else f"[{faces}]"
    added = (f" {'+' if each > 0 else '−'} {abs(each)}" for each in (roll.dice.modifier, roll.extra) if each)
    return note(
        "check-roll",
        who=attempt.entrant.fighter.who,
        stat=stat_name(attempt.stat),
        count=roll.dice.count,
        sides=roll.dice.sides,
        sum=thrown + "".join(added),
        total=roll.total,
    )

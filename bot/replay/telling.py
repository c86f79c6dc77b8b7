"""One fight as pages, holding only what one reader may see. A stored fight and a scenario file both come this way."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from markupsafe import Markup

from bot.narrative import report, roster, stored
from bot.narrative.passages import Story
from bot.narrative.rolls import explained
from bot.narrative.voice import Language, Voice
from bot.pictures import plans
from bot.pictures.tokens import initials
from bot.replay import html, images
from bot.replay.pages import Block, Face, Member, Page, Picture, Seal, Side
from rules.battle import Battle, Viewer
from rules.editing.renaming import changes_of_name, renamed_battle
from rules.events import Outcome
from rules.missions import views as objectives
from rules.scenario.transcript import Turn
from rules.system import Game, provides

# Drawing is most of a replay's cost and size. One of more rounds than this has a picture every few rounds.
MAX_PICTURES = 150
# A round's text and picture share this, so that thirty rounds with their markup stay under 2 MB.
_ROUND_BYTES = 54_000


def picture_interval(rounds: int) -> int:
    return max(math.ceil(rounds / MAX_PICTURES), 1)


@dataclass(frozen=True)
class Reader:
    """Who reads a page, and the portraits that they may see. Both go by the names that the fighters had then."""

    viewer: Viewer
    portraits: Mapping[str, bytes] = field(default_factory=dict)


class Telling:
    def __init__(self, game: Game, language: Language, seed: str, rounds: int, picture_every: int | None) -> None:
        """`seed` picks the wording. With None for `picture_every`, nothing is drawn."""
        self._game, self._language, self._seed, self._rounds = game, language, seed, rounds
        self._picture_every = picture_every if provides(game, "pictures") else None
        self._chart_numbers = plans.charted_rounds(rounds) if rounds else []
        self._charted: dict[int, Battle[Any]] = {}
        # As the last round left it. Those who had fallen by then are only named.
        self._reported: Battle[Any] | None = None

    def voice(self, battle: Battle[Any]) -> Voice:
        """A voice remembers what it has said, so each page has its own."""
        return Voice(self._language, battle.fighters, self._game)

    def briefing(self, reader: Reader, battle: Battle[Any], title: str, text: str, news: Sequence[str] = ()) -> Page:
        voice = self.voice(battle)
        story = [Block("story", html.paragraphs(voice("as-is", text=text)))] if text else []
        return Page(
            kind="briefing",
            label=voice.label("replay-briefing"),
            headline=Markup.escape(title),
            blocks=(*story, *_news(news)),
            **self._state(reader, None, battle, voice),
        )

    def round(
        self,
        reader: Reader,
        turn: Turn,
        seal: Seal,
        *,
        news: Sequence[str] = (),
        posts: Sequence[tuple[str, str]] = (),
        is_disputed: bool = False,
    ) -> Page:
        """`news` came since the round before. A round `is_disputed` if it does not come out as its record says."""
        game, viewer, after = self._game, reader.viewer, turn.outcome.battle
        voice = self.voice(after)
        self._charted.setdefault(0, turn.start)
        if turn.number in self._chart_numbers:
            self._charted[turn.number] = after

        seen = tuple(f"{fighter.name}/" for fighter in after.seen_by(viewer))

        def told(outcome: Outcome[Any]) -> Page:
            story = report.passages(
                game, turn.start, outcome, viewer, voice, self._seed, turn.number, turn.story, turn.memory
            )
            warning = [Block("warning", html.paragraphs(voice("replay-disputed")))] if is_disputed else []
            ending = [Block("ending", html.paragraphs(report.ending(after, voice)))] if after.over else []
            page = Page(
                kind="round",
                label=voice.label("replay-round", number=turn.number, rounds=self._rounds),
                headline=html.inline(story.headline),
                before_picture=(*warning, *_news(news)),
                blocks=(*_with_posts(story, posts, _faces(reader, after)), *ending),
                rolls=html.paragraphs(explained(game, turn.start, outcome.events, viewer, voice)),
                seal=seal,
                is_pinned=any(label.startswith(seen) for label in turn.pins),
                **self._state(reader, self._reported, after, voice),
            )
            # Base64 makes four bytes of three.
            room = (_ROUND_BYTES - page.text_bytes) * 3 // 4
            return replace(page, picture=self._picture(reader, turn.number, outcome, voice, room))

        page = stored.tell(game, turn, voice, told)
        self._reported = after
        return page

    def interlude(self, reader: Reader, outcome: Outcome[Any], told: Sequence[str]) -> Page:
        """A scenario's step that plays no round."""
        voice = self.voice(outcome.battle)
        label = voice.label("replay-interlude")
        return Page(
            kind="interlude",
            label=label,
            headline=Markup.escape(label),
            blocks=tuple(Block("story", html.paragraphs(each)) for each in told if each),
            rolls=html.paragraphs(report.rolls(outcome.events, reader.viewer, voice)),
            **self._state(reader, self._reported, outcome.battle, voice),
        )

    def debrief(self, reader: Reader, battle: Battle[Any], summary: str, news: Sequence[str] = ()) -> Page:
        """The first paragraph of a `summary` is the outcome, and each of the others a side's deeds.

        With no summary the fight is not over, and the page shows how it stands.
        """
        voice = self.voice(battle)
        label = voice.label("replay-debrief" if summary else "replay-so-far")
        outcome, *deeds = (summary or voice("replay-unfinished")).split("\n\n")
        return Page(
            kind="debrief",
            label=label,
            headline=Markup.escape(label),
            before_picture=(*_news(news), Block("ending", html.lines(outcome))),
            picture=self._chart(battle, voice),
            blocks=tuple(Block("card", html.lines(each)) for each in deeds),
            **({} if summary else self._state(reader, None, battle, voice)),
        )

    def _picture(self, reader: Reader, number: int, outcome: Outcome[Any], voice: Voice, room: int) -> Picture | None:
        if not self._picture_every or number % self._picture_every:
            return None
        plan = plans.round_plan(self._game, outcome, voice, number, self._reported)
        return images.picture(plans.with_portraits(plan, reader.portraits), room)

    def _chart(self, last: Battle[Any], voice: Voice) -> Picture | None:
        if not self._picture_every or self._rounds < self._picture_every:
            return None
        states = [renamed_battle(self._game, each, changes_of_name(each, last)) for each in self._charted.values()]
        return images.picture(plans.fight_plan(self._game, states, voice, list(self._charted)))

    def _state(self, reader: Reader, reported: Battle[Any] | None, after: Battle[Any], voice: Voice) -> dict[str, Any]:
        game, viewer, faces = self._game, reader.viewer, _faces(reader, after)
        listed = {fighter.name for fighter in roster.remaining(reported, after)}
        sides: dict[str, Side] = {}
        for fighter in after.seen_by(viewer):
            face = faces[fighter.name]
            side = sides.setdefault(fighter.side, Side(fighter.side, face.side, [], []))
            if fighter.name not in listed and not fighter.hidden:
                side.gone.append(fighter.name)
            else:
                state = html.paragraphs(voice.lines(game.view(after, fighter.name, viewer)))
                side.members.append(Member(face, state, not fighter.in_fight))
        return {
            "sides": tuple(sorted(sides.values(), key=lambda side: side.number)),
            "scenery": html.paragraphs(voice.lines(game.scenery(after, viewer))),
            "objectives": html.lines(voice.lines(objectives.lines(after, viewer))),
        }


def _faces(reader: Reader, battle: Battle[Any]) -> dict[str, Face]:
    """Of those whom the reader sees. A side that the table has not seen takes a colour after all that it has."""
    seen = battle.seen_by(reader.viewer)
    numbers = roster.side_numbers(battle)
    for fighter in seen:
        numbers.setdefault(fighter.side, len(numbers))
    letters = initials(
        {each.name: each.short_name or each.name for each in sorted(seen, key=lambda each: numbers[each.side])}
    )
    return {
        each.name: Face(each.name, letters[each.name], numbers[each.side], reader.portraits.get(each.name))
        for each in seen
    }


def _news(news: Sequence[str]) -> list[Block]:
    return [Block("news", html.paragraphs(each)) for each in news if each]


def _with_posts(story: Story, posts: Sequence[tuple[str, str]], faces: Mapping[str, Face]) -> Iterator[Block]:
    """A post says what its fighter set out to do, so it comes before the first passage that names them.

    As in the channel, the post of one whom none names comes first.
    """
    waiting = {name: Block("post", html.post(text), faces[name]) for name, text in posts if name in faces}
    named = {name for passage in story.passages for name in passage.fighters}
    yield from [waiting.pop(name) for name in list(waiting) if name not in named]
    for passage in story.passages:
        yield from (waiting.pop(name) for name in passage.fighters if name in waiting)
        yield Block(passage.kind, html.paragraphs(passage.text))

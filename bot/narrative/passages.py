"""A round's story as passages: the storyteller's paragraphs, with remarks and speech put where they belong."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from bot.narrative.names.calling import Caller
from bot.narrative.names.marks import Marks
from bot.narrative.narrator import Narrator
from bot.narrative.voice import Voice
from rules.events import named_in
from rules.notes import Note


@dataclass(frozen=True)
class Passage:
    # In markdown.
    text: str
    # Those whom it names, in order. Of speech, the speakers.
    fighters: tuple[str, ...] = ()
    kind: Literal["story", "speech"] = "story"


@dataclass(frozen=True)
class Story:
    # One line of markdown, with no full stop, that can stand alone as a notification.
    headline: str
    passages: tuple[Passage, ...]
    # As `Narrator.spent`.
    spent: Mapping[str, range] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return "\n\n".join(each.text for each in self.passages)


def finished(paragraphs: Sequence[str], narrator: Narrator, marks: Marks, voice: Voice) -> list[Passage]:
    """The paragraphs with the remarks that the storyteller left, and with every fighter called what they should be."""
    texts = [each for each in paragraphs if each]
    for names, remark in narrator.remarks_left():
        shared = [len({*names} & {*marks.named_in(each)}) for each in texts]
        if texts:
            # A claim comments on a deed, so it follows the last paragraph that can hold it.
            place = max(range(len(texts)), key=lambda number: (shared[number], number))
            texts[place] += f" {remark}"
        else:
            texts.append(remark)
    caller = Caller(voice, marks.named_in("".join(texts)))
    return [Passage(caller.paragraph(marks.pieces(each)), marks.named_in(each)) for each in texts]


def with_speech(
    told: Sequence[Passage], speech: Sequence[Note], falling: Collection[str], voice: Voice
) -> list[Passage]:
    """Words follow their speaker's own passage. Those of one who is `falling` come before any that names them."""
    by_place: dict[int, list[Note]] = {}
    for each in speech:
        speaker = next(named_in(each), "")
        naming = [number for number, passage in enumerate(told) if speaker in passage.fighters]
        own = [number for number in naming if told[number].fighters[0] == speaker and speaker not in falling]
        scene = next(iter(own or naming), None)
        before, after = (0, len(told)) if scene is None else (scene, scene + 1)
        place = before if speaker in falling else after
        by_place.setdefault(place, []).append(each)
    passages = []
    for place in range(len(told) + 1):
        if spoken := by_place.get(place):
            passages.append(Passage(voice.lines(spoken), tuple(dict.fromkeys(named_in(tuple(spoken)))), "speech"))
        passages += told[place : place + 1]
    return passages

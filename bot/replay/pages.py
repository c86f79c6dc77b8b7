"""What a replay shows, already worded for one reader. `Markup` is our own HTML, and the template escapes all else."""

from dataclasses import dataclass
from typing import Literal

from markupsafe import Markup


@dataclass(frozen=True)
class Face:
    name: str
    initials: str
    # Picks the side's colour.
    side: int
    # WebP. Without one, a fighter goes by their initials.
    portrait: bytes | None = None


@dataclass(frozen=True)
class Block:
    kind: Literal["story", "speech", "post", "news", "ending", "warning", "card"]
    html: Markup
    # Who wrote a post.
    author: Face | None = None


@dataclass(frozen=True)
class Picture:
    webp: bytes
    width: int
    height: int
    alt: str


@dataclass(frozen=True)
class Member:
    face: Face
    state: Markup
    is_out: bool


@dataclass(frozen=True)
class Side:
    name: str
    number: int
    members: list[Member]
    # The names of those who were already out when the round began.
    gone: list[str]


@dataclass(frozen=True)
class Seal:
    commitment: str
    # None while it is withheld.
    seed: str | None
    # Whether the table was shown the commitment before the round. A written scenario's never was.
    was_published: bool = True


@dataclass(frozen=True, kw_only=True)
class Page:
    kind: Literal["briefing", "round", "interlude", "debrief"]
    # Its name in the list of pages.
    label: str
    headline: Markup
    before_picture: tuple[Block, ...] = ()
    picture: Picture | None = None
    blocks: tuple[Block, ...] = ()
    objectives: Markup | None = None
    sides: tuple[Side, ...] = ()
    scenery: Markup | None = None
    rolls: Markup | None = None
    seal: Seal | None = None
    # A GM fixed some of its dice, so a seed that matches does not vouch for them all.
    is_pinned: bool = False

    @property
    def text_bytes(self) -> int:
        """The parts that grow with a round's length."""
        states = (member.state for side in self.sides for member in side.members)
        told = (block.html for block in (*self.before_picture, *self.blocks))
        return sum(len(each.encode()) for each in (*told, *states, self.rolls or ""))

"""Pages laid out as HTML files that need nothing outside themselves."""

import base64
import hashlib
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

from mako.template import Template
from markupsafe import Markup

from bot.narrative.voice import Voice
from bot.replay import html, images
from bot.replay.pages import Face, Page


@dataclass(frozen=True)
class Entry:
    """A line of the campaign's contents: a mission, or with no title what came between two."""

    title: str
    summary: Markup


@dataclass(frozen=True)
class _Sheet:
    """A page that has been laid out."""

    anchor: str
    label: str
    html: Markup


@dataclass
class _Volume:
    # By the entry's place in the contents.
    sheets: dict[int, list[_Sheet]] = field(default_factory=lambda: defaultdict(list))
    # Each portrait is held once, as a rule of the style sheet. These are their numbers there.
    portraits: dict[bytes, int] = field(default_factory=dict)
    size: int = 0


class Replay:
    """Takes a page at a time, and starts another file whenever one has reached `volume_bytes`."""

    def __init__(
        self, title: str, voice: Voice, notes: list[str], *, is_campaign: bool = False, volume_bytes: int | None = None
    ) -> None:
        """`notes` say, in markdown, whose view this is and what it leaves out."""
        self._title, self._voice, self._notes, self._is_campaign = title, voice, notes, is_campaign
        self._volume_bytes = volume_bytes
        self._entries: list[Entry] = []
        self._volumes = [_Volume()]
        self._pages = 0

    def begin_mission(self, title: str, summary: str = "") -> None:
        self._entries.append(Entry(title, html.paragraphs(summary)))

    def between_missions(self, told: str) -> None:
        self.begin_mission("", told)
        self._volume_with_room().sheets[len(self._entries) - 1] = []
        self._volumes[-1].size += len(self._entries[-1].summary.encode())

    def add(self, page: Page) -> None:
        volume, mission = self._volume_with_room(), len(self._entries) - 1
        self._pages += 1
        anchor = f"p{self._pages}"

        def portrait_number(face: Face) -> int:
            portrait = face.portrait or b""
            if portrait not in volume.portraits:
                volume.portraits[portrait] = len(volume.portraits)
                volume.size += len(_portrait_rule(portrait, 0))
            return volume.portraits[portrait]

        drawn = self._drawn(
            "page.html", page=page, anchor=anchor, mission=self._entries[mission].title, portrait=portrait_number
        )
        volume.sheets[mission].append(_Sheet(anchor, page.label, Markup(drawn)))
        volume.size += len(drawn.encode())

    def files(self) -> list[bytes]:
        return [self._file(volume, number) for number, volume in enumerate(self._volumes, 1)]

    def _volume_with_room(self) -> _Volume:
        if self._volume_bytes and self._volumes[-1].size >= self._volume_bytes:
            self._volumes.append(_Volume())
        return self._volumes[-1]

    def _file(self, volume: _Volume, number: int) -> bytes:
        style = _asset("replay.css") + "".join(_portrait_rule(*each) for each in volume.portraits.items())
        script, count = _asset("replay.js"), len(self._volumes)
        return self._drawn(
            "replay.html",
            title=self._title,
            part=self._voice.label("replay-part", number=number, count=count) if count > 1 else "",
            notes=[html.paragraphs(each) for each in self._notes if each],
            is_campaign=self._is_campaign,
            contents=[(self._entries[place], sheets) for place, sheets in volume.sheets.items()],
            style=Markup(style),
            script=Markup(script),
            policy=(
                f"default-src 'none'; img-src data:; style-src '{_digest(style)}'; script-src '{_digest(script)}'; "
                "base-uri 'none'; form-action 'none'"
            ),
        ).encode()

    def _drawn(self, name: str, **facts: Any) -> str:
        voice = self._voice
        return str(_template(name).render(say=voice.label, language=voice.language, base64=_base64, **facts))


@cache
def _asset(name: str) -> str:
    return files(__package__).joinpath("assets", name).read_text("utf-8")


@cache
def _template(name: str) -> Template:
    # "h" escapes every value that is not `Markup`.
    return Template(_asset(name), default_filters=["h"], strict_undefined=True)


def _portrait_rule(portrait: bytes, number: int) -> str:
    return f".portrait{number}{{background-image:url(data:image/webp;base64,{_base64(images.thumbnail(portrait))})}}\n"


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


def _digest(text: str) -> str:
    return f"sha256-{_base64(hashlib.sha256(text.encode()).digest())}"

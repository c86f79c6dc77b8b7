"""What the bot says, before any platform draws it."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from pydantic import TypeAdapter

from bot.files import MAX_PACKED

MESSAGE_LIMIT = 2000
MENU_LIMIT = 25
BUTTONS_LIMIT = 25
BOX_LIMIT = 4000
FILES_LIMIT = 10
# The most that a command in backticks grows by when it is drawn as a mention.
_MENTION_ROOM = 32


@dataclass(frozen=True)
class Button:
    label: str
    # For a link, its address.
    action: str
    style: Literal["secondary", "primary", "success", "danger", "link"] = "secondary"


@dataclass(frozen=True)
class Option:
    label: str
    value: str
    detail: str = ""
    chosen: bool = False


@dataclass(frozen=True)
class Select:
    title: str
    action: str
    options: tuple[Option, ...]


@dataclass(frozen=True)
class Box:
    label: str
    limit: int
    text: str = ""
    required: bool = False

    def __post_init__(self) -> None:
        # A box must hold its own text even where an emoji counts as two. The use case checks what comes back.
        needed = len(self.text.encode("utf-16-le")) // 2
        object.__setattr__(self, "limit", min(max(self.limit, needed), BOX_LIMIT))


@dataclass(frozen=True)
class Dialog:
    title: str
    action: str
    boxes: tuple[Box, ...]


@dataclass(frozen=True)
class File:
    """An attachment, coming or going."""

    name: str
    data: bytes
    alt: str = ""


@dataclass(frozen=True)
class Post:
    text: str = ""
    buttons: tuple[Button, ...] = ()
    selects: tuple[Select, ...] = ()
    # What `bot.pictures` is to draw as the post is delivered.
    picture: dict[str, Any] | None = None
    # The users whom it notifies. Nobody else's mention does.
    pings: tuple[int, ...] = ()
    # It says that another message failed, so its own failure is only logged.
    about_delivery: bool = False
    # It is delivered with no sound and no push notification.
    silent: bool = False
    # The rest only in answer to a command or a tap, never through the outbox.
    files: tuple[File, ...] = ()
    # For the whole channel to see.
    public: bool = False
    # Redraw the tapped message, or open text boxes.
    in_place: bool = False
    dialog: Dialog | None = None

    def parts(self) -> list["Post"]:
        """The post as messages that fit, with its controls under the last text. Files that do not fit follow it."""
        room = min(self.text.count("`/") * _MENTION_ROOM, MESSAGE_LIMIT // 2)
        *leading, last = split(self.text, MESSAGE_LIMIT - room)
        first_files, *more_files = _bundled(self.files)
        return [
            *(Post(text, silent=self.silent, public=self.public) for text in leading),
            replace(self, text=last, files=first_files),
            *(Post(files=files, public=self.public) for files in more_files),
        ]


def _bundled(files: tuple[File, ...]) -> list[tuple[File, ...]]:
    bundles: list[tuple[File, ...]] = [()]
    for file in files:
        joined = (*bundles[-1], file)
        if bundles[-1] and (len(joined) > FILES_LIMIT or sum(len(each.data) for each in joined) > MAX_PACKED):
            bundles.append((file,))
        else:
            bundles[-1] = joined
    return bundles


POSTS = TypeAdapter(Post)


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def fitting(text: str, limit: int) -> str:
    """The longest start of the text within a limit. An emoji counts as two, which is the strictest way to count."""
    return text[:limit].encode("utf-16-le")[: 2 * limit].decode("utf-16-le", "ignore")


def clip(text: str, limit: int) -> str:
    return text if fitting(text, limit) == text else fitting(text, limit - 1) + "…"


def split(text: str, limit: int = MESSAGE_LIMIT) -> list[str]:
    """Cut between paragraphs if possible, else lines, sentences or words."""
    if 2 * len(text) <= limit:
        return [text]
    parts = []
    while (head := fitting(text, limit)) != text:
        cuts = (
            head.rfind(gap, len(head) // 2) + len(gap) - 1
            for gap in ("\n\n", "\n", ". ", " ")
            if gap in head[len(head) // 2 :]
        )
        cut = next(cuts, len(head.rstrip("\\")) or len(head))
        parts.append(text[:cut].rstrip())
        text = text[cut:].lstrip()
    return [*parts, text]

"""What the character and campaign files share: a name and a version, and errors that say where."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter

from bot.large_files import LongList
from rules.fields import Whole, keyword, validated
from rules.notes import Refusal, note
from rules.system import Json

VERSION = 1
_PLACE: TypeAdapter[int | None] = TypeAdapter(Whole | None)


@dataclass(frozen=True)
class Rows:
    key: str
    items: list[Any] | LongList

    def __len__(self) -> int:
        return len(self.items)

    def __iter__(self) -> Iterator[Json]:
        for place, item in enumerate(self.items, 1):
            if not isinstance(item, dict):
                raise Refusal("bad-field", field=f"{self.key}.{place}", cause="table", value=str(item)[:60], limit="")
            yield item


def header(kind: str) -> Json:
    return {"format": f"sealed-orders-{kind}", "version": VERSION}


def body(table: Json, kind: str) -> Json:
    """The rest of a file whose header is right."""
    if keyword(table.get("format")) != keyword(header(kind)["format"]):
        raise Refusal("import-wrong-format", command=note(f"import-command-{kind}"), format=header(kind)["format"])
    if str(table.get("version")).strip().removesuffix(".0") != str(VERSION):
        raise Refusal("import-wrong-version", version=str(table.get("version", "—"))[:20], known=VERSION)
    return {key: value for key, value in table.items() if key not in header(kind)}


@contextmanager
def at(*path: str | int) -> Iterator[None]:
    """Puts the place in the file before a refusal, joined to the place that it already names."""
    try:
        yield
    except Refusal as refusal:
        cause, place = refusal.note, ".".join(map(str, path))
        if cause.key in ("bad-field", "import-at"):
            field = f"{place}.{cause.facts['field']}".removesuffix(".—")
            raise Refusal(cause.key, **cause.facts | {"field": field}) from None
        raise Refusal("import-at", field=place, cause=cause) from None


def require(holds: object, field: str, value: object) -> None:
    if not holds:
        raise Refusal("bad-field", field=field, cause="other", value=str(value)[:60], limit="")


def rows(table: Json, key: str, limit: int) -> Rows:
    """Takes a list of tables out of a table. Its length is checked first, and each table as it is reached."""
    found = table.pop(key, [])
    if not isinstance(found, list | LongList):
        raise Refusal("bad-field", field=key, cause="list", value=str(found)[:60], limit="")
    if len(found) > limit:
        raise Refusal("bad-field", field=key, cause="long", value="", limit=limit)
    return Rows(key, found)


def position(table: Json, key: str, count: int) -> int | None:
    """Takes a reference out of a table: a position in a list of `count` items, counted from 1."""
    with at(key):
        place = validated(_PLACE, table.pop(key, None))
    require(place is None or 1 <= place <= count, key, place)
    return place

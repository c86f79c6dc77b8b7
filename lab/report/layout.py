"""What the lab's pages share: the frame around them, and their tables."""

from collections.abc import Iterable, Sequence
from importlib.resources import files

from lab.report.charts import tag


def document(title: str, language: str, *body: str) -> str:
    """A whole page that needs no network."""
    head = tag(
        "head",
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">',
        tag("title", title),
        tag("style", files("lab.report").joinpath("style.css").read_text("utf-8")),
    )
    return f"<!doctype html>\n{tag('html', head, tag('body', tag('main', tag('h1', title), *body)), lang=language)}\n"


def table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    top = tag("thead", tag("tr", *(tag("th", each, scope="col") for each in head))) if head else ""
    body = (tag("tr", tag("th", name, scope="row"), *(tag("td", each) for each in cells)) for name, *cells in rows)
    return tag("div", tag("table", top, tag("tbody", *body)), class_="scroll")


def pair(*figures: str) -> str:
    return tag("div", *figures, class_="pair")

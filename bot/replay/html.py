"""Our Discord markdown, and players' posts, as HTML. Users' text stays text in both."""

from itertools import groupby

from markdown_it import MarkdownIt
from markupsafe import Markup

from bot.narrative import emphasis

# Only the marks that the wording uses. With no rule for HTML, links, images or entities, none can come of any text.
_MARKDOWN = MarkdownIt("zero", {"breaks": True}).enable(
    ["backticks", "blockquote", "emphasis", "escape", "heading", "newline"]
)
_SMALL, _QUOTE = "-# ", "> "
_SPOILER = Markup('<span class="spoiler" tabindex="0">{}</span>')


def inline(markdown: str) -> Markup:
    return Markup(_MARKDOWN.renderInline(markdown))


def paragraphs(markdown: str) -> Markup:
    """Discord ends small print and a quotation with their line, which CommonMark does not."""
    drawn = []
    for mark, run in groupby(markdown.split("\n"), key=_mark_of):
        if mark == _SMALL:
            drawn.append(Markup('<p class="small">{}</p>').format(inline("\n".join(line[len(mark) :] for line in run))))
        else:
            drawn.append(Markup(_MARKDOWN.render("\n".join(run))))
    return Markup().join(drawn)


def lines(markdown: str) -> Markup:
    """Each line as a paragraph of its own, for a list whose lines are long."""
    return Markup().join(map(paragraphs, markdown.split("\n")))


def _mark_of(line: str) -> str:
    return next((mark for mark in (_SMALL, _QUOTE) if line.startswith(mark)), "")


def post(text: str) -> Markup:
    """With its author's emphasis, read as it is in the channel."""
    drawn = []
    for words, tags in emphasis.runs(text):
        html = Markup("<br>").join(words.split("\n"))
        for tag in reversed(tags):
            html = _SPOILER.format(html) if tag == "spoiler" else Markup("<{0}>{1}</{0}>").format(tag, html)
        drawn.append(html)
    return Markup().join(drawn)

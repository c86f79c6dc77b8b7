"""Our Discord markdown as a Markdown file or a forum post. Users' text stays text in both."""

import re

_SMALL = re.compile(r"^-# |^[ \t]+", re.MULTILINE)
_ENTITY_OR_RULE = re.compile(r"&(?=\\?#?\w+;)|^[=-](?=[=\- ]*$)", re.MULTILINE)
_HEADING = re.compile(r"#+ ")
_INLINE = re.compile(r"\\([^\w\s]|_)|(\*\*)|`|(\[)")
# Forums disagree on how to switch tags off, but none finds a tag behind a zero-width space.
_BRACKET = "[\u200b"


def markdown(text: str) -> str:
    """CommonMark has no small print, reads entities and underlines, and joins lines that lack two last spaces."""
    text = _ENTITY_OR_RULE.sub(r"\\\g<0>", _SMALL.sub("", text))
    return re.sub(r"(?<=\S)\n(?=\S)", "  \n", text) + "\n"


def bbcode(text: str) -> str:
    return "\n".join(map(_line, text.split("\n"))).replace("[/quote]\n[quote]", "\n") + "\n"


def _line(line: str) -> str:
    if heading := _HEADING.match(line):
        return f"[b][u]{_inline(line[heading.end() :])}[/u][/b]"
    if line.startswith("-# "):
        return f"[i]{_inline(line[3:])}[/i]"
    if line.startswith("> "):
        return f"[quote]{_inline(line[2:])}[/quote]"
    return _inline(line)


def _inline(text: str) -> str:
    bold = False

    def convert(found: re.Match[str]) -> str:
        nonlocal bold
        if found[2]:
            bold = not bold
            return "[b]" if bold else "[/b]"
        return (found[1] or found[3] or "").replace("[", _BRACKET)

    converted = _INLINE.sub(convert, text)
    return converted + "[/b]" * bold

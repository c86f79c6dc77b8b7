"""Discord's markdown: keeping users' text out of it, and taking it off again for a label or a terminal."""

import re

_SPECIAL = re.compile(r"[\\*_~`|\[\]<>#]|:(?=\S)|(?<=[a-z]\.gg)/|^[-+](?=\s|#)|(?<=\n)[-+]", re.IGNORECASE)
# Most names, such as "Jaeger 2".
_PLAIN = re.compile(r"[^\W_]+(?: [^\W_]+)*")
_NUMBERED = re.compile(r"^(\d+)([.)])", re.MULTILINE)
_MENTION = re.compile(r"@(?=everyone|here)")
_MARKUP = re.compile(r"\\([^\w\s]|_)|\*\*|`|^-# |^#+ |^> |\u200b", re.MULTILINE)


def escape(text: str) -> str:
    """Text that shows as typed wherever it is put: no markup, link, emoji code, timestamp or mention."""
    if text.isalpha() or _PLAIN.fullmatch(text):
        return text
    text = _NUMBERED.sub(r"\1\\\2", _SPECIAL.sub(r"\\\g<0>", text))
    # A backslash does not stop these two from being highlighted.
    return _MENTION.sub("@\u200b", text)


def unmark(text: str) -> str:
    """Our own markup removed and users' text restored. The wording uses only bold, code, headings and quotes."""
    return _MARKUP.sub(lambda found: found[1] or "", text)

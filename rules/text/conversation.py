"""Messages that talk about an order rather than give one."""

import re

from rules.notes import Refusal
from rules.text import MAX_ORDER
from rules.text.prose import split_prose

_POLITE = r"(?:please|pls|plz|пожалуйста|плиз|пж)"
_CANCEL = re.compile(
    rf"(?:{_POLITE} )?(?:i |я )?"
    r"(?:(?:cancel|withdraw|undo|retract|revoke|unseal)(?: (?:it|that|all|(?:my |the |that )?(?:last )?orders?))?"
    r"|(?:scratch|forget) that|take (?:it|that) back"
    r"|(?:отмена|отменить|отмени|отмените|отменяю|отозвать|отзови|отзываю|отбой|отставить)"
    r"(?: (?:это|все|(?:мою |мой |свою |моей )?(?:заявк[уиа]|приказа?|хода?)))?"
    r"|(?:снять|сними|снимаю|удали|удалить|убери) (?:мою )?заявку|заявку (?:отменяю|отзываю|снимаю))"
    rf"(?: {_POLITE})?"
)


def is_cancel(text: str) -> bool:
    """Whether the whole message withdraws the order."""
    if len(text) > MAX_ORDER or re.search(r"[?\"«“„]", text):
        return False
    return bool(_CANCEL.fullmatch(" ".join(re.findall(r"[^\W_]+", text.casefold().replace("ё", "е")))))


def only_speech(text: str) -> tuple[str, ...] | None:
    """What is quoted, if the message holds nothing else."""
    try:
        prose = split_prose(text)
    except Refusal:
        return None
    if prose.free_actions or prose.asides or re.search(r"[^\W_]", prose.rest):
        return None
    return prose.speech or None

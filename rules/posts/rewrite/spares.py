"""Spare targets: "Hans, else Greta", «если он выбыл, то Грету», «по любому»."""

import re
from collections.abc import Sequence
from string import digits

from rules.posts.plans import ANYBODY
from rules.posts.rewrite.mentions import NAME, PREPOSITION, Masked
from rules.text.roster import Roster

_MAY_HAVE = re.compile(
    r"если|когда|как |пока |иначе|коли|буде|запасн|резервн|крайн|случае|люб(?:ому|ого|ой|ую)"
    r"|\b(?:if|when|once|until|else|otherwise|unless|fall ?back|backup|failing|any)",
    re.IGNORECASE,
)
_SUBJECT = (
    rf"(?:(?:the )?(?P<subject>{NAME})|он[аои]?|его|е[её]|т(?:от|а|ого|у)|цель|he|she|it|they|the target|that one)"
)
_ADVERBS = (
    r"(?:(?:уже|вдруг|раньше|ещ[её]|вс[её] ещ[её]|к тому (?:моменту|времени)|будет"
    r"|окажется|кто-то|already|still|somehow) )*"
)
_DOWN = (
    r"(?:м[её]ртв\w*|труп|убит\w?|убь[юе]т?|добью|уложу|свалю|сбит\w?|собьют|добьют|добит\w?|завалят|выб(?:ыл\w?|удет)|у?пад[её]т|упал\w?"
    r"|па[лл]\w?|умр[её]т|умер\w*|погиб\w*|сдох\w*|готов\w?|ляжет|лежит|[пу]о?ложат|л[её]г\w*"
    r"|сбежит|сбежал\w?|уйд[её]т|уш[её]л\w?"
    r"|улет\w+|свали\w+|вс[её]|не (?:в бою|в строю|будет|доживет)|нет|недоступ\w+|вне (?:боя|игры|досягаемости)"
    r"|dead|down|gone|out(?: of (?:the fight|it|range|reach))?|killed|dies|falls|drops|dropped"
    r"|goes down|flees|fled|escapes)"
)
_UP = r"(?:жив\w?|в бою|в строю|на ногах|стоит|летает|в воздухе|up|alive|standing|around|flying|there|in the fight)"
_IS = r"(?:['’]s|['’]re| is| are| gets| has)?"
_IF = rf"(?:если|коли|буде|когда|как(?: только)?|if|when|once|unless|in case) {_ADVERBS}(?:{_SUBJECT}{_IS} )?{_ADVERBS}"
_LATER = r"(?: (?:first|already|by then|раньше|уже|к тому (?:моменту|времени)))?"
_ANYBODY = (
    r"(?:люб(?:ому|ого|ой|ую)|any(?:one|body)?|whoever(?:['’]s| is)?)"
    r"(?: (?:друго\w+|жив\w+|враг\w*|противник\w*|цел[ьи]|оставше\w+|else|other|enemy|target|left|standing))*"
)
_NEXT = (
    r"(?:(?:следующ|ближайш)(?:его|ему|ую|ей)(?: (?:врага|врагу|цел[ьи]))?"
    r"|(?:the )?(?:next|nearest)(?: one| enemy| target)?)"
)
_ORDINALS = ("перв|first", "втор|second", "трет|third", "четв[её]рт|fourth", "пят|fifth", "шест|sixth")
_ORDINAL = rf"(?:the )?(?P<ordinal>{'|'.join(_ORDINALS)})(?:ь?[ое](?:го|му)|ую|ью| one)?"
_SHIFTING = r"(?:переношу огонь|перенос огня|shift(?:ing)? fire)"
_VERB = rf"(?:(?:бью|стреляю|атакую|огонь|переключаюсь|{_SHIFTING}|цель|shoot|put it|hit|attack|target|switch|go) )?"
_SPARE = rf"{_VERB}{PREPOSITION}(?P<spare>{NAME}|{_ANYBODY}|{_NEXT}|{_ORDINAL}\b)(?: instead| вместо не\w+)?"
_ELSE = (
    r"(?:(?:or )?else|otherwise|if not|failing (?:that|which)|(?:а )?иначе|(?:а )?если нет"
    r"|в противном случае|на крайн(?:як"
    r"|ий случай)|(?:запасн|резервн)\w+(?: цель| вариант)?|fall ?back(?: target)?|backup(?: target)?)"
)
_THEN = r"[ ,:—–-]*(?:(?:то|тогда|then|in which case) )?"
_JOIN = r"[ ,;.—–-]*\(?(?:(?:а|и|но|and|but) )?"
_ENDS = r"(?:\)|(?= *(?:[,.;!\n]|$|(?:и|and|then) )))"
_FORMS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_JOIN}\b{_IF}{_DOWN}{_LATER}{_THEN}{_SPARE}{_ENDS}",
        rf"{_JOIN}\b{_IF}{_DOWN}{_LATER}{_THEN}(?P<spare>{_SHIFTING}){_ENDS}",
        rf"{_JOIN}\b(?P<spare>{_SHIFTING}),? {_IF}{_DOWN}{_LATER}{_ENDS}",
        rf"{_JOIN}\b(?:пока (?:{_SUBJECT} )?не|until (?:he|she|it|they){_IS}) {_DOWN}[ ,]+(?:а )?(?:потом|затем|then) "
        rf"{_SPARE}{_ENDS}",
        rf"{_JOIN}\b(?:or|или|либо) {_SPARE},? {_IF}{_DOWN}{_LATER}{_ENDS}",
        rf"(?:{_JOIN}\b{_IF}{_UP}\)?)?{_JOIN}\b{_ELSE}{_THEN}{_SPARE}(?:\)|(?![\w'’]))",
        rf"{_JOIN}\b(?:or|или|либо) {PREPOSITION}(?P<spare>{_ANYBODY})(?:\)|\b)",
    )
]
_AT_ANYBODY = re.compile(rf"(?<![\w-]){_ANYBODY}\b", re.IGNORECASE)


def split_spares(text: str, roster: Roster, targets: Sequence[str], *, later: bool) -> tuple[str, tuple[str, ...]]:
    """The order at its first choice of target, and the others. Only an order for `later` may name no first choice."""
    if not _MAY_HAVE.search(text):
        return text, ()
    masked = Masked(text, roster)
    rest, spares = masked.text, []
    while found := _first(rest, masked, targets):
        spares.append(_spare(found, masked))
        rest = rest[: found.start()] + rest[found.end() :]
    rest = masked.restored(rest)
    if targets and (later or len(targets) == 1) and _AT_ANYBODY.search(rest):
        rest, spares = _AT_ANYBODY.sub(lambda _: targets[0], rest), [*spares, ANYBODY]
    return (rest, tuple(dict.fromkeys(spares))) if spares else (text, ())


def _spare(found: re.Match[str], masked: Masked) -> str:
    """After «в первого пикси», «во второго» is Пикси 2."""
    if ordinal := found.groupdict().get("ordinal"):
        number = next(at for at, stems in enumerate(_ORDINALS, 1) if re.fullmatch(stems, ordinal, re.IGNORECASE))
        last = masked.names_in(found.string[: found.start()])[-1]
        return f"{last.rstrip(digits)}{number}"
    return masked.name(found["spare"]) if len(found["spare"]) == 1 else ANYBODY


def _first(text: str, masked: Masked, targets: Sequence[str]) -> re.Match[str] | None:
    for found in sorted(filter(None, (form.search(text) for form in _FORMS)), key=lambda each: each.start()):
        aimed_at = [name for name in masked.names_in(text[: found.start()]) if name in targets]
        subject = masked.names_in(found.groupdict().get("subject") or "")
        # "If Boris falls, Greta" is a condition, and "else Boris" no target, if Boris is a friend.
        if aimed_at and set(subject) <= set(aimed_at) and _spare(found, masked) in (*targets, ANYBODY):
            return found
    return None

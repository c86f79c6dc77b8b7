"""What dictation and autocorrect do to an order."""

import re

from rules.posts.respelling.words import WORD, plain
from rules.text.roster import Roster

_MARKS = {
    "точка с запятой": ";",
    "точка": ".",
    "запятая": ",",
    "двоеточие": ":",
    "тире": " -",
    "восклицательный знак": "!",
    "вопросительный знак": "?",
    "знак вопроса": "?",
    "с новой строки": "\n",
    "новая строка": "\n",
    "следующая строка": "\n",
    "новый абзац": "\n",
    "абзац": "\n",
    "semicolon": ";",
    "period": ".",
    "full stop": ".",
    "comma": ",",
    "colon": ":",
    "exclamation mark": "!",
    "exclamation point": "!",
    "question mark": "?",
    "new line": "\n",
    "newline": "\n",
    "next line": "\n",
    "new paragraph": "\n",
}
# «Два точка пять» is a fraction, and stays unread.
_MARK = re.compile(rf" *\b({'|'.join(_MARKS)})\b(?! (?:пять|five|5)\b)", re.IGNORECASE)
_SIGN_OFF = re.compile(
    r"(?<!\bне)(?<!n't)(?<!\bnot)(?<!\bdont)\s+(?:(?:вс[её],? )?отправ(?:ить|ь|ляй)(?: сообщение)?|конец сообщения"
    r"|send(?: it| message)?|(?:отправлено|sent) (?:с|из|from) (?:моего |my )?(?:iphone|ipad|android|phone|телефона))"
    r"[.!\s]*\Z",
    re.IGNORECASE,
)
_HESITATION = re.compile(r"(?<=\w )(?:э+м*|мм+|uh+|um+|erm?) ", re.IGNORECASE)
_CLOCK = re.compile(r"\b0?(\d):00\b")
_SPELT_OUT = re.compile(r"\b(?:о\.? д|о\.д|a\.? p|a\.p)\b", re.IGNORECASE)

_NUMBERS = {"to": "2", "too": "2", "for": "4", "fore": "4", "won": "1", "tree": "3", "free": "3", "ate": "8"}
_NUMBERS |= {"тори": "3", "дав": "2", "опять": "5", "шерсть": "6", "семья": "7", "надо": "на 2", "натри": "на 3"}
_ENDS_AMOUNT = re.compile(r"\s*(?:$|[,.;!\n]|(?:and|then|ap|times|и|потом|од)\b)", re.IGNORECASE)
_BEFORE_AMOUNT = re.compile(r"\b(?:for|with|by|на|по) $", re.IGNORECASE)
_STARTS_OBJECT = frozenset({"the", "a", "my", "me", "him", "her", "one", "two", "three", "four", "five", "six"})

# Words of a fight, and the commoner words that a phone puts in their place.
_REPLACED_BY = {
    "aim": "arm ain",
    "attack": "attach attic stack",
    "cover": "covet clover cove cower",
    "dodge": "doge lodge dogs dodgy",
    "evade": "invade",
    "hover": "hoover however hovel hove",
    "parry": "party perry pary",
    "reload": "reloaf preload",
    "retreat": "retread retweet treat",
    "shield": "shelf sealed yield field",
    "shoot": "shout short chute suit shoe shook shoo",
    "sword": "sward sworn swore soared",
    "wand": "wanda wind",
    "атака": "атаман атлас",
    "луч": "лук",
    "меч": "мяч матч меть",
    "мечом": "мячом матчем",
    "парение": "варенье варение парень прение курение старение горение пение",
    "парирую": "пародирую паркую планирую",
    "парю": "дарю варю пору парк",
    "сближение": "снижение сбережение снабжение",
    "удаление": "давление удивление удвоение",
    "уклон": "клон улов поклон укол",
    "уклонение": "отклонение склонение поклонение уточнение",
    "укрытие": "открытие покрытие закрытие",
    "щит": "счет щи щип щель чит шить сшит ищет",
}
_MEANT = {typed: meant for meant, listed in _REPLACED_BY.items() for typed in listed.split()}


def with_punctuation(text: str, roster: Roster) -> str:
    """The text with «запятая» as a comma, and without what was said to the phone or added by it."""
    text = _MARK.sub(lambda found: found[0] if roster.knows(plain(found[1])) else _mark(found), text)
    text = _SPELT_OUT.sub(lambda found: re.sub("[. ]", "", found[0]), _CLOCK.sub(r"\1", text))
    return _HESITATION.sub("", _SIGN_OFF.sub("", text))


def _mark(found: re.Match[str]) -> str:
    return _MARKS.get(found[1].lower(), found[0])


def without_autocorrect(text: str, roster: Roster) -> str:
    def meant(found: re.Match[str]) -> str:
        word = plain(found[0])
        return _MEANT[word] if word in _MEANT and not roster.knows(word) else found[0]

    return WORD.sub(meant, text)


def with_numbers(text: str, roster: Roster) -> str:
    """The text with "shield too" as "shield 2". In "for two" and "to Greta" the first word is a preposition."""

    def meant(found: re.Match[str]) -> str:
        word = plain(found[0])
        if word not in _NUMBERS:
            return found[0]
        if _ENDS_AMOUNT.match(text, found.end()) or _BEFORE_AMOUNT.search(text, 0, found.start()):
            return _NUMBERS[word]
        following = plain("".join(text[found.end() :].split()[:1]).strip(",.;!"))
        leads = following.isdigit() or following in _STARTS_OBJECT or following in _NUMBERS or roster.knows(following)
        return found[0] if not word.isascii() or (leads and word in ("to", "for")) else _NUMBERS[word]

    return WORD.sub(meant, text)

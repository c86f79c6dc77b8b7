"""Whether a Russian word is an English name written as it is heard: Кейт for Kate, Энсону for Anson."""

import re
from functools import lru_cache

# English letters, and how Russian may write their sound. The first match wins.
_HEARD = (
    ("tch", "т?ч"),
    ("sch", "ш|ск|щ"),
    ("ch", "ч|х|к|ш"),
    ("sh", "ш"),
    ("zh", "ж"),
    ("kh", "х"),
    ("th", "т|с|ф|з"),
    ("ph", "ф"),
    ("ck", "кк?"),
    ("qu", "кв|ку"),
    ("t[sz]", "ц|тс|тц"),
    ("^kn", "к?н"),
    ("^wr", "в?р"),
    ("wh?", "в|у"),
    ("igh", "ай"),
    ("gh", "г|ф|"),
    ("dge?", "дж"),
    ("ee|ea", "и|е|э|иа|еа"),
    ("oo", "у|о"),
    ("o[uw]", "[оа][ув]?|у"),
    ("a[uw]", "о|а[ув]"),
    ("[ae][iy]", "[аеэя]й|[еэи]"),
    ("e[uw]", "ь?ю|ой|ев"),
    ("ie", "и|ай|[иь]е"),
    ("oa|oe", "оу?|е|о[аэ]"),
    ("ue|ü", "ь?ю|у[эе]?"),
    ("ae|ä", "[еэ]й?|а[эе]"),
    ("[yi]a", "[иь]?я|иа|ай[ае]|айя"),
    ("yu", "ь?ю"),
    ("(?<=[^aeiou])e(?=s?$)", "[еэи]?"),
    ("(?<=w)a|a(?=l)", "[аоэе]|[еэ]й"),
    ("a", "[аэея]|[еэ]й"),
    ("e|é|è", "[еэи]?"),
    ("i(?=r)", "[иеэ]|ай"),
    ("[iy]", "[иыйь]|[аи]й"),
    ("o|ö", "оу?|е"),
    ("u(?=r)", "[уюе]"),
    ("u", "[уа]|ь?ю"),
    ("c(?=[eiy])", "[сцч]"),
    ("cc?|kk?|q", "кк?"),
    ("g(?=[eiy])", "г|д?ж"),
    ("j", "д?ж|[йих]?"),
    ("(?<=[aeiou])h", "[хг]?"),
    ("h", "[хг]"),
    ("x", "к[сз]|з"),
    ("ll?", "лл?ь?"),
    ("ss?", "сс?|[зш]"),
    ("zz?", "зз?|ц"),
    ("v", "[вф]"),
    *((f"{latin}+", f"{russian}{russian}?ь?") for latin, russian in zip("bdfgmnprt", "бдфгмнпрт", strict=True)),
)
_LETTERS = re.compile("|".join(f"({letters})" for letters, _ in _HEARD))
_OPENINGS = [re.compile(heard) for _, heard in _HEARD]
_ENDING = "(?:ь|[ауеыияю]|[ое][мй])?"
_SHORTEST = 3
# The pattern of a longer word could take long to try, and it is nobody's name.
_LONGEST = 16


@lru_cache(maxsize=1024)
def _pattern(english: str) -> re.Pattern[str]:
    # Greta's last letter gives way to the ending of «Грете».
    declined = english.endswith("a") and len(english) > _SHORTEST
    stem = english[:-1] if declined else english
    heard = "".join(f"(?:{_HEARD[(found.lastindex or 1) - 1][1]})" for found in _LETTERS.finditer(stem))
    return re.compile(heard + ("(?:[ауеыияю]|[ое]й)" if declined else _ENDING))


def is_heard_as(english: str, russian: str) -> bool:
    if min(len(english), len(russian)) < _SHORTEST or len(english) > _LONGEST:
        return False
    # The first letter alone tells most words apart, and spares building a pattern for them.
    first = _LETTERS.match(english)
    if not first or not _OPENINGS[(first.lastindex or 1) - 1].match(russian):
        return False
    return bool(_pattern(english).fullmatch(russian))

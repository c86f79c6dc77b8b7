"""Ranks and titles, which people also write into a name: «Обер-лейтенант Серебрякова»."""

import re

# The first half of «обер-лейтенант» and «генерал-майор» never declines.
PREFIXES = "обер унтер штабс штаб лейб вице контр генерал капитан мастер флаг инженер гаупт экс шеф премьер секунд"
_RUSSIAN = (
    "рядовой рядовая ефрейтор капрал сержант старшина прапорщик мичман вахмистр фельдфебель офицер кадет курсант юнкер "
    "корнет фенрих подпоручик поручик лейтенант ротмистр капитан гауптман майор подполковник полковник оберст генерал "
    "адмирал маршал командир командор комиссар агент инспектор доктор профессор"
)
_ENGLISH = (
    "private corporal sergeant cadet ensign officer lieutenant captain major colonel general admiral marshal commander "
    "agent inspector doctor professor lt sgt cpl capt col dr"
)
_BEFORE = "младший старший гвардии мл ст first second senior junior staff master lance flight warrant chief"
_WORD = rf"(?:(?:{PREFIXES.replace(' ', '|')})-?)?(?:{f'{_RUSSIAN} {_ENGLISH}'.replace(' ', '|')})"
_RANK = re.compile(rf"(?:(?:{_BEFORE.replace(' ', '|')})\.?\s+)*(?:{_WORD}\.?(?:\s+|$))+", re.IGNORECASE)


def split_rank(name: str) -> tuple[str, str]:
    """The rank that the name begins with, with the space after it, and the rest. Either may be empty."""
    found = _RANK.match(name)
    return (found[0], name[found.end() :]) if found else ("", name)

"""Without a #, a comment may hold nothing that its writer could expect to change the roll."""

import re

from rules.notes import Refusal

QUOTED = 20

_NUMBER = r"(?:\d|(?:one|two|three|four|five|six|ten|half|один|одного|два|двух|три|тр[её]х|четыре|пять)\b)"
_ALONE = r"(?![\w'’]|-[^\W\d_])"
_ARITHMETIC = re.compile(
    rf"""
      ^[\W_]*\d | ^[=<>^%!)] | ^(?:[dд]|k[hl]|d[hl])\b | ^(?:[xхкkr]|k[hl]|d[hl])\ ?\d | \b\d*[dдк][\d%]
    | (?:[+*×÷]|\ [-−–—/])[\ (]*\d | (?<![-=])[<>≤≥]=?\ ?\d | \b\d+\+(?!\S)
    | \b(?:plus|minus|плюс|минус)[\ (]*{_NUMBER}
    """,
    re.IGNORECASE | re.VERBOSE,
)
# Other rollers' modifiers. Straight after the dice, any short code counts; further on, M4 and F1 are things.
_CODES = r"(?:i?e|i?rg?|r[ora]|[kdp][hlm]?|t[ln]?|f|b|c[sf]|m[ia]|min|max|x)"
_FLAGS = r"(?:[b-hj-z]|i$|ie|irg?|r[orag]|[kdp][hlm]|t[ln]|c[sf]|s[ad]|ul|nr|advx)"
# With one of these after them, dice are counted by that game's own rules.
_GAMES = r"(?:hs[nkh]?|cp[rd]|wng|wit|gbs?|ms[ad]?|mnm|tdh|ww|fudge|(?:fitd|wfrp|esss)\d*|(?:alien|plot|shadowrun)\d*$)"
_NOTATION = re.compile(
    rf"""
      ^\W*(?: (?i:{_CODES}[<>=!]*\d | (?:{_FLAGS}|{_GAMES}){_ALONE})
          | (?!dc|ac|vs|сл|кд)(?:[a-z]{{1,3}}|[а-я]{{1,2}})[<>=!]*\d )
    | \b(?:{_CODES}|х)[<>=!]*\d
    """,
    re.VERBOSE,
)
_INSTRUCTION = re.compile(
    rf"""
      \b(?:(?:dis)?adv(?:antage)?|re-?roll\w*|перебр[оа]с\w*|с\ (?:преимуществом|помехой))\b
    | ^\W*(?:dis|преим|преимущество|помеха)\b | \b(?:dis|преимущество|помеха)\W*$
    | \b(?:drop|keep|take|discard|remove|ignore|без|(?:остав|убр|убер|убир|отбр[оа]с|выкин|скин|взя|бер)\w+)
        \ (?:the\ )?(?:{_NUMBER}\w*\ )?(?:сам\w+\ )?
        (?:(?:low|high)(?:e(?:st|r)\b|$)|best\b|worst\b|smallest|largest|(?:наи)?(?:меньш|худш|лучш)
          |(?:наи)?больш(?:ий|его|и[ех])\b|младш|старш)
    | \b(?:times|(?:multipl|divid)\w+(?:\ by)?|add|subtract|drop|keep|(?:best|worst)\ of|repeat
        |(?:умнож|(?:раз|по)?дел[иё])\w*\ на|прибав\w+|добавить|отнять|вычесть|оставить|отбросить)\ {_NUMBER}
    | ^\W*(?:min|max|minimum|maximum|at\ least|at\ most|over|мин|макс|минимум|максимум|не\ (?:меньше|больше))\ \d
    | \b{_NUMBER}\ ?(?:times|раза?)\b
    | ^\W*(?:count\ )?(?:success\w*|успех\w*)\ (?:on\ |от\ |на\ )?\d | \bcount\ success
    | \b(?:explod(?:e|es|ing)|взрывн\w+|взрыва[ею]\w+|со\ взрыв\w+)(?:$|\ (?:on|dice|sixes|на|куб\w+)\b|\ \d)
    | \b(?:doubled|halved|squared|maximi[sz]ed|round(?:ed)?\ (?:up|down)|пополам|вдвое|удвоить)\b
    | ^\W*(?:twice|thrice|double|triple|half|highest|lowest|min|max|sorted|дважды|трижды|половина)\W*$
    """,
    re.IGNORECASE | re.VERBOSE,
)


def checked(comment: str) -> str:
    """The comment, if it is nothing more than that."""
    for pattern, cause in ((_ARITHMETIC, "dice-stray"), (_NOTATION, "dice-unknown"), (_INSTRUCTION, "dice-unknown")):
        if found := pattern.search(comment):
            raise Refusal(cause, text=comment[found.start() :].strip()[:QUOTED])
    return comment

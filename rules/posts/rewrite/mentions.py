"""An order's text with each fighter's name as one sign, so that a pattern can speak of "a name"."""

import re

from rules.text.roster import Roster
from rules.text.tokens import tokens

_FIRST_SIGN = 0xE000
NAME = "[\ue000-\uf8ff]"
PREPOSITION = r"(?:(?:по|во?|на|ко?|со?|от|at|on|to|for|with) )?(?:the )?"


class Masked:
    def __init__(self, text: str, roster: Roster) -> None:
        self._typed: list[str] = []
        self._names: list[str] = []
        text = re.sub(NAME, " ", text)
        cut, parts, position, index = tokens(text), [], 0, 0
        while index < len(cut):
            found = roster.at(cut, index, loosely=len(cut[index].text) > 2) if cut[index].kind == "word" else []
            if not found or len(found[0].names) != 1:
                index += 1
                continue
            start, index = cut[index].start, index + found[0].length
            parts += [text[position:start], chr(_FIRST_SIGN + len(self._names))]
            position = cut[index - 1].end
            self._typed.append(text[start:position])
            self._names.append(found[0].names[0])
        self.text = "".join([*parts, text[position:]])

    def name(self, sign: str) -> str:
        return self._names[ord(sign) - _FIRST_SIGN]

    def names_in(self, text: str) -> list[str]:
        return [self.name(sign) for sign in re.findall(NAME, text)]

    def restored(self, text: str) -> str:
        return re.sub(NAME, lambda sign: self._typed[ord(sign[0]) - _FIRST_SIGN], text)

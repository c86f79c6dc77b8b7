"""One text with orders for several fighters: "1-3: evade 2; AA gun: attack Anna 2; rest: hover"."""

import re
from collections.abc import Mapping, Sequence

from bot.table.base.user_text import one_named
from bot.table.gm.name_matching import same_noun
from rules.names import fold, spelt_as
from rules.notes import Refusal, Unclear, Who
from rules.text.short_names import Named, in_full

MAX_TEXT = 4000
_QUOTED = re.compile(r'"[^"]*"|«[^»]*»|[“„][^”“]*[”“]')
_HEAD = re.compile(r"(?:^|(?<=[;\n])|(?<=\. ))[ \t]*(?:[-•*] )?([^;\n:]{1,200}):")
_RANGE = re.compile(r"(?:(.*\D) )?[#№]?([0-9]{1,3})(?: ?[-–—] ?([0-9]{1,3}))?")
_ALL = {fold(word) for word in ("all", "everyone", "everybody", "все", "всем")}
_REST = {fold(word) for word in ("rest", "the rest", "others", "the others", "остальные", "остальным", "прочие")}


class Address:
    def __init__(self, squad: Mapping[int, str], others: Sequence[str] = (), cast: Sequence[Named] = ()) -> None:
        """`squad` is the GM's fighters by number. `others` may be addressed too, by name alone."""
        self._squad = squad
        self._cast = cast
        self._names = [*squad.values(), *others]

    def opens(self, text: str) -> bool:
        """Whether the text starts by saying who it is for."""
        head = _HEAD.match(text[:MAX_TEXT].strip())
        try:
            return bool(head and self.meant(head[1]) is not None)
        except Refusal:
            # A short name that fits several is still an address, and `orders` will ask whose.
            return True

    def orders(self, text: str, acting: Sequence[str]) -> dict[str, str]:
        """Each fighter's part of the text. With no address at all, it is for the whole squad."""
        if len(text) > MAX_TEXT:
            raise Refusal("text-too-long", length=len(text), limit=MAX_TEXT)
        text = text.strip()
        masked = _QUOTED.sub(lambda quoted: "_" * len(quoted[0]), text)
        heads = [
            (head, meant)
            for head in _HEAD.finditer(masked)
            if (meant := self.meant(text[head.start(1) : head.end(1)])) is not None
        ]
        if heads and heads[0][0].start():
            raise Unclear("squad-whose", words=text[: heads[0][0].start()][:60])
        starts = [head.end() for head, _ in heads] or [0]
        ends = [*(head.start() for head, _ in heads[1:]), len(text)]
        given: dict[str, str] = {}
        rest = None
        for meant, start, end in zip([meant for _, meant in heads] or [[]], starts, ends, strict=True):
            part = text[start:end].strip(" \t\n;")
            # "1: attack Anna 2, 2: shield 1" must not become two attacks.
            if stray := re.search(r"\S*[0-9]\s*:", masked[start:end]):
                raise Unclear("squad-stray-address", words=stray[0][:60])
            if not meant and rest is not None:
                raise Unclear("squad-whose", words=part[:60])
            rest = rest if meant else part
            if meant and not any(name in acting for name in meant):
                raise Refusal("squad-out", names=tuple(map(Who, meant)))
            for name in filter(acting.__contains__, meant):
                if name in given:
                    raise Unclear("squad-twice", who=Who(name))
                given[name] = part
        others = [name for name in self._squad.values() if name in acting and name not in given]
        return given | (dict.fromkeys(others, rest) if rest is not None else {})

    def meant(self, head: str) -> list[str] | None:
        """The fighters that an address means; an empty list for "the rest"; None if it is no address."""
        if not spelt_as(head, self._names):
            head = " ".join(head.strip("*_` \t").split())
        if fold(head) in _REST | _ALL:
            return []
        if spelt_as(head, self._names):
            return self._named(head)
        meant, group = [], ""
        for item in re.split(r" ?[,&+] ?| and | и ", head):
            # In "Jaegers 1, 3" both numbers are the Jaegers' own.
            counted = _RANGE.fullmatch(item)
            group = (counted[1] or group) if counted else ""
            if spelt_as(item, self._names):
                found = self._named(item)
            elif counted:
                found = self._numbered(group, int(counted[2]), int(counted[3] or counted[2]))
            else:
                found = [name for name in self._squad.values() if same_noun(item, _family(name))]
            found = found or self._named(item)
            if not found:
                return None
            meant += found
        return list(dict.fromkeys(meant))

    def _named(self, typed: str) -> list[str]:
        name = one_named(in_full(typed, self._cast), self._names)
        return [name] if name else []

    def _numbered(self, group: str, first: int, last: int) -> list[str]:
        by_number = self._squad
        if group:
            marked = (
                (name.rpartition(" ")[2], name) for name in self._squad.values() if same_noun(group, _family(name))
            )
            by_number = {int(mark): name for mark, name in marked if mark.isdecimal()}
        numbers = range(first, last + 1)
        return [by_number[number] for number in numbers] if all(number in by_number for number in numbers) else []


def _family(name: str) -> str:
    """A name without the number or the letters that tell one of a kind from another."""
    return re.sub(r" (?:[0-9]+|[A-ZА-Я]{1,2})$", "", name)

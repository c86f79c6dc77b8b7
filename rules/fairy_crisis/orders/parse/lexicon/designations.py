"""Fighters and places that are named otherwise than they are spelt: «первому импу», "the hound" for Гончая."""

import re
from collections.abc import Sequence

from rules.fairy_crisis.orders.parse.lexicon.item_names import Match, Things
from rules.fairy_crisis.orders.parse.lexicon.words import VOCABULARY
from rules.text.dictionary import lemmas
from rules.text.roster import Roster
from rules.text.tokens import Token
from rules.text.vocabulary import Sense

# Common nouns that a GM names enemies and places with. At a table of two languages each player uses their own.
_PAIRS = """
    hound=гончая dog=пес dog=собака hound=пес wolf=волк werewolf=оборотень fairy=фея faerie=фея ogre=огр giant=великан
    witch=ведьма hag=карга hag=ведьма wizard=колдун sorcerer=колдун knight=рыцарь archer=лучник hunter=охотник
    guard=страж spider=паук rat=крыса raven=ворон crow=ворона bear=медведь boar=кабан boar=вепрь snake=змея toad=жаба
    cat=кот horse=конь ghost=призрак spirit=дух shadow=тень dragon=дракон imp=бес dwarf=гном elf=эльф mermaid=русалка
    queen=королева king=король prince=принц lady=леди redcap=колпак cap=колпак changeling=подменыш wisp=огонек
    scarecrow=пугало dryad=дриада pixie=пикси banshee=банши harpy=гарпия
    bridge=мост mill=мельница gate=ворота gates=ворота yard=двор courtyard=двор tower=башня wall=стена door=дверь
    tunnel=тоннель tunnel=туннель platform=платформа escalator=эскалатор depot=депо station=станция chapel=часовня
    church=церковь pond=пруд lake=озеро river=река stream=ручей shore=берег bank=берег ford=брод swamp=болото
    forest=лес woods=лес grove=роща clearing=поляна hill=холм field=поле garden=сад greenhouse=оранжерея cave=пещера
    road=дорога street=улица alley=переулок square=площадь market=рынок house=дом hut=хижина barn=амбар barn=сарай
    warehouse=склад roof=крыша rooftop=крыша cellar=подвал basement=подвал attic=чердак stairs=лестница hall=зал
    corridor=коридор lobby=вестибюль kitchen=кухня library=библиотека balcony=балкон porch=крыльцо well=колодец
    fountain=фонтан altar=алтарь ruins=руины graveyard=кладбище cemetery=кладбище crypt=склеп pier=причал dock=причал
    lighthouse=маяк camp=лагерь stage=сцена parking=парковка garage=гараж workshop=цех ravine=овраг
    black=черный white=белый red=красный green=зеленый grey=серый old=старый north=северный south=южный
"""
_ORDINAL = re.compile(r"(\d\d?)(?:st|nd|rd|th|-?[ое]?(?:му|го|й|м))")


def _translations() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for english, russian in (pair.split("=") for pair in _PAIRS.split()):
        found.setdefault(english, []).append(russian)
        found.setdefault(russian, []).append(english)
    return found


_TRANSLATIONS = _translations()


class Designations:
    def __init__(self, roster: Roster, things: Things) -> None:
        self._roster, self._things = roster, things

    def at(self, text: Sequence[Token], index: int, *, is_listed: bool) -> Match:
        """The one fighter or place that the words here mean, if the roster alone would not find it."""
        if ordinal := _ordinal_at(text, index):
            length, names = self._fighters(text, index + ordinal[0])
            return _numbered(names, ordinal[1], ordinal[0] + length)
        if is_listed or text[index].kind != "word":
            return 1, ()
        spelt = self._roster.at(text, index, loosely=True)
        length, names = self._fighters(text, index)
        if len(names) > 1:
            number = _ordinal_at(text, index + length) or _number_at(text, index + length)
            return _numbered(names, number[1], length + number[0]) if number else (1, ())
        if spelt or self._things.partial(text, index, loosely=False)[1]:
            return 1, ()
        return (length, [Sense("name", names[0])]) if names else self._place(text, index)

    def _fighters(self, text: Sequence[Token], index: int) -> tuple[int, Sequence[str]]:
        if index >= len(text):
            return 0, ()
        # With the number after it, the roster takes a bare «пикси» for nobody.
        for words in (text[index:][:4], text[index:][:1]):
            for mention in self._roster.at(words, 0, loosely=not VOCABULARY.at(text, index)[1]):
                return mention.length, mention.names
        found = [self._translated_names(token) for token in text[index : index + 2]]
        if len(found) == 2 and (both := [name for name in found[0] if name in found[1]]):
            return 2, both
        return 1, found[0]

    def _translated_names(self, token: Token) -> list[str]:
        mentions = (each for word in _translated(token) for each in self._roster.at([word], 0, loosely=False))
        return list(dict.fromkeys(name for mention in mentions for name in mention.names))

    def _place(self, text: Sequence[Token], index: int) -> Match:
        length = 2 if text[index].text == "old" and index + 1 < len(text) else 1
        senses = (self._things.partial([word], 0, loosely=False)[1] for word in _translated(text[index + length - 1]))
        return length, list(dict.fromkeys(sense for each in senses for sense in each if sense.role == "place"))


def _translated(token: Token) -> list[Token]:
    words = (other for form in (token.text, *lemmas(token.text)) for other in _TRANSLATIONS.get(form, ()))
    return [token._replace(text=word) for word in words]


def _ordinal_at(text: Sequence[Token], index: int) -> tuple[int, str] | None:
    """The length and the value of the ordinal that starts here."""
    if index >= len(text):
        return None
    if text[index].kind == "number":
        for length in (2, 3):
            run = text[index : index + length]
            typed = "".join(token.text for token in run)
            if run[-1].end - run[0].start == len(typed) and (found := _ORDINAL.fullmatch(typed)):
                return len(run), found[1]
        return None
    length, senses = VOCABULARY.at(text, index)
    return next(((length, sense.value) for sense in senses if sense.role == "ordinal"), None)


def _number_at(text: Sequence[Token], index: int) -> tuple[int, str] | None:
    marked = index < len(text) and text[index].text in ("номер", "number", "#", "№")
    if index + marked >= len(text):
        return None
    if text[index + marked].kind == "number":
        return 1 + marked, text[index + marked].text
    senses = VOCABULARY.at(text, index + marked)[1]
    return next(((1 + marked, sense.value) for sense in senses if sense.role == "number"), None)


def _numbered(names: Sequence[str], number: str, length: int) -> Match:
    fitting = [name for name in names if re.findall(r"\d+", name)[-1:] == [number]]
    return (length, [Sense("name", fitting[0])]) if len(fitting) == 1 else (1, ())

"""Roundabout wordings, put as the grammar has them: «стреляю в любого, кто выйдет на мост» is overwatch."""

import re
from functools import partial

from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.orders.parse.lexicon.words import VOCABULARY
from rules.notes import Unclear
from rules.text import MAX_ORDER
from rules.text.prose import split_prose
from rules.text.tokens import tokens
from rules.text.vocabulary import Sense

# A place's or a fighter's name. The grammar asks about it if it is none.
_NAME = r"(?P<name>[\w-]+(?: [\w-]+){0,2}?)"
_ENDS = r"(?= *(?:[,;.!\n]|$)| (?:и|and|then)\b)"
_FIRING = r"(?:стреляю|открываю огонь|огонь)"
_COMES = r"(?:выйдет|войд[её]т|зайд[её]т|пойд[её]т|ступит|сунется|полезет|побежит|появится|покажется)"
_ONTO = r"(?:на|во?|через|по|к|у)"
_WHOEVER = rf"{_FIRING} (?:во?|по) (?:любо|перво|каждо|всяко|то)(?:го|му),? кто {_COMES}"
_WATCHING = r"(?:слежу|наблюдаю) за"
_SHOOT = r"(?:i )?(?:shoot|fire|open fire)"
_ANYONE = r"(?:any(?:one|body|thing)|some(?:one|body)|the first (?:one|enemy)|any enemy)"
_ENTERS = r"(?:(?:steps|comes|walks|moves|appears|gets) (?:on|onto|to|into|at|over|across)|enters|crosses)"
_CROSSING = r"(?:перехожу|перебегаю|пересекаю)(?: через)?"
_FOR_MINES = r"на (?:мины|ловушки|(?:предмет|наличие) (?:мин|ловушек))"
_MINES = r"(?:mines|traps|an ambush)"

_PARAPHRASES = [
    (re.compile(rf"\b{wording}", re.IGNORECASE), plainly)
    for wording, plainly in (
        # Taking somebody into one's sights is aiming. Only keeping them there is overwatch.
        (rf"(?:беру|бер[её]т|возьму|взять|ловлю) {_NAME} (?:на|в) (?:прицел|мушку)\b", r"целюсь в \g<name>"),
        (rf"{_WATCHING} {_NAME}(?:,| и) {_WHOEVER}{_ENDS}", r"прикрываю \g<name>"),
        (rf"прикрываю {_NAME} огн[её]м\b", r"прикрываю \g<name>"),
        (rf"{_WHOEVER} {_ONTO} {_NAME}{_ENDS}", r"прикрываю \g<name>"),
        (
            rf"(?:если|как только) кто(?:-то|-нибудь)? {_COMES} {_ONTO} {_NAME}[ ,—–-]+(?:то )?{_FIRING}{_ENDS}",
            r"прикрываю \g<name>",
        ),
        (rf"{_SHOOT} (?:at )?(?:{_ANYONE} (?:who|that)|whoever) {_ENTERS} {_NAME}{_ENDS}", r"overwatch \g<name>"),
        (rf"(?:if|when) {_ANYONE} {_ENTERS} {_NAME},? {_SHOOT}{_ENDS}", r"overwatch \g<name>"),
        (rf"(?:проверяю|осматриваю) {_NAME} {_FOR_MINES}\b", r"осматриваю \g<name>"),
        (r"(?:проверяю|смотрю),? (?:нет|есть) ли (?:тут |здесь )?(?:мины?|ловуш(?:ки|ек)|засад[аы])\b", "осматриваюсь"),
        (rf"(?:check|search|scan|examine) {_NAME} for {_MINES}\b", r"scout \g<name>"),
        (rf"(?:check|search|examine|go through) {_NAME}['’]s (?:body|corpse|pockets)\b", r"search \g<name>"),
        (rf"take {_NAME}['’]s (?P<thing>\w+(?: \w+)??){_ENDS}", r"take \g<thing> from \g<name>"),
        (rf"{_CROSSING} {_NAME} и (?=(?:иду|бегу|крадусь) (?:к|на|в)\b)", r"через \g<name> "),
        (rf"cross {_NAME} (?:and (?:go|run|head) )?to\b", r"go via \g<name> to"),
    )
]


def plainly_put(text: str, field: FairyBattle) -> str:
    if not field.revised or len(text) > MAX_ORDER:
        return text
    for wording, plainly in _PARAPHRASES:
        text = wording.sub(partial(_outside_prose, plainly), text)
    return text


def _outside_prose(plainly: str, found: re.Match[str]) -> str:
    """The player's own words stay as they are: speech, a note, and what is operated."""
    clause = tokens(re.split(r"[,;.!\n]", found.string[: found.start()])[-1])
    operates = any(Sense("operate") in VOCABULARY.at(clause, index)[1] for index in range(len(clause)))
    return found[0] if operates or is_prose(found.string, found.start()) else found.expand(plainly)


def is_prose(text: str, position: int) -> bool:
    """Whether this point of the text is inside speech, a free action or a note."""
    try:
        return not split_prose(text[:position] + "\0").rest.endswith("\0")
    except Unclear:
        return True

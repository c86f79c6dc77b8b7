"""What people say around an order that changes nothing in it, and what they say that takes it back."""

import re
from itertools import pairwise

_ADDRESS = (
    r"(?:всем|все|ребят[а]?|народ|друзья|господа|мастер|гм|бот|all|everyone|guys|folks|team|gm|dm|bot|there|again)"
)
_ORDER = r"(?:заявк\w|ход\w?|приказ\w?|сообщени\w+|пост\w?|order|message|one|move|turn|post|that|it)"
_EARLIER = r"(?:прошл\w+|предыдущ\w+|стар\w+|перв\w+|last|previous|earlier|old|first|above)"
# Any word of a courtesy but a verb such as «стреляю», which begins an order that has no comma before it.
_ANY = r"(?!\w+(?:[аяью]ю|[жч]у|[ую]сь)\b)[^\W\d]+"
# Each is a whole clause, in lower case with е for ё.
_SMALL_TALK = re.compile(
    "|".join(
        (
            rf"(?:{_ADDRESS} )?(?:привет\w*|прив|здравствуй(?:те)?|зд[ао]ров[ао]?|хай|ку|йо|салют|дратути|утречк\w"
            r"|вечер\w*"
            r"|добр\w+(?: (?:день|вечер|утро|ночи|вечера|утра|дня|времени суток))?|hi|hey|hiya|heya|hello|yo|howdy"
            rf"|(?:good )?(?:morning|evening|afternoon|night))(?: {_ADDRESS})?",
            _ADDRESS,
            r"(?:so |очень )?(?:сорр?[иия]\w*|сорян|извин\w+|прости(?:те)?|прошу прощения|пардон|sorry|sry|soz"
            r"|apologies|my bad)"
            rf"(?: {_ADDRESS})?(?: (?:за|что|for|about|i'm|im|i am|to|this is)"
            r"(?:(?<!delay)(?<!wait) [^\W\d]+(?:'\w+)?){1,4})?(?: all| guys| folks| everyone)?",
            r"(?:что|за) (?:так )?(?:долго|поздно|задерж\w+|опозда\w+|пропа\w+|ожидание|молчание|торможу|тормозил\w?)",
            r"(?:(?:заранее|всем|большое) )?(?:спасибо|спс|благодарю|пасиб\w*|thanks|thank you|thx|ty|cheers)"
            rf"(?: (?:за|for)(?: {_ANY}){{1,3}}| {_ANY})?",
            rf"(?:всем |вам )?(?:удачи|good luck|gl|glhf)(?: {_ANY}){{0,3}}|wish me luck|fingers crossed"
            r"|sent from my \w+|отправлено с \w+"
            r"|here goes(?: nothing)?",
            r"(?:кубы|кубики|дайсы|dice(?: gods)?)|не подведите|(?:be kind|don't fail me)(?: now)?|авось \w+|с богом",
            r"ну|так|итак|ладно|лан|окей|оке?|хорошо|короче?|кор\w?ч|значит(?: так)?|в общем|вобщем|эх|ох|ух|ах|уф+"
            r"|хм+|эм+|э+|м+|блин|черт|что ж|штош|чтож|ну что(?: ж)?|ну ладно|ну ок|ну все|ну вот|вот|да|ага|лол|кек"
            r"|а?(?:ха)+х?|ok(?:ay)?(?: so| then)?|so|well|alright|all right|right|fine|ugh(?: fine)?|hm+|um+|uh+|lol"
            r"|lmao|yeah|yep|welp",
            r"пожалуйста|пж|плиз|please|pls|поехали|погнали|го|let's go|let's do this|here we go|yolo",
            r"(?:я )?по (?:классике|стандарту|старинке)|была не была|гулять так гулять|все или ничего|будь что будет"
            r"|давай(?:те)?(?: так)?|(?:делаю|сделаем|пусть будет|пусть|тогда|правильно) так|без поста|коротко|быстро"
            r"|(?:я )?(?:с телефона|с работы|на работе|в дороге|тут|здесь|вернул\w+)|(?:на работе )?завал"
            r"|(?:i'm )?(?:on (?:my )?(?:phone|mobile)|back|here)|quick one|playing it safe(?: this time)?|screw it"
            r"|all in",
            r"(?:(?:вроде|пока|на этом|у меня|это|и) )?все|как(?: |-)то так|больше ничего|конец(?: хода| заявки)?"
            r"|готово|(?:that's|thats|that is) (?:it|all|me|my (?:turn|move|order))|done|end (?:of )?turn|nothing else",
            r"(?:прошу )?(?:запиши(?:те)?|прими(?:те)?|принять|принимай(?:те)?|лови(?:те)?"
            r"|держи(?:те)?)(?: пожалуйста)?"
            rf"(?: (?:мою |мой )?{_ORDER})?|(?:вот |here's |here is )?(?:моя|мой|my) {_ORDER}(?: is)?",
            # The new order takes the old one's place whatever is said.
            r"(?:я )?передумал\w?|(?:i )?changed my mind|change of plans?|новая(?: заявка)?|(?:все )?заново|new order"
            rf"|(?:исправляю|меняю|переписываю|changing|correcting) (?:my |свою )?{_ORDER}"
            rf"|(?:отмен\w+|забудь\w*|scratch|ignore|cancel|forget|disregard) (?:my |the |мою )?"
            rf"(?:{_EARLIER}(?: {_ORDER})?|{_ORDER} above|что я писал\w? (?:выше|раньше))"
            rf"|{_EARLIER}(?: {_ORDER})? (?:не считай(?:те)?|забудь(?:те)?|отмени(?:те)?|отменяю|отменяется|не в счет)",
            r"(?:даже если|что бы ни|even if|even though|no matter|whether or not"
            rf"|regardless)(?: [^\W\d]+(?:'\w+)?)?(?: {_ANY}(?:'\w+)?){{0,6}}",
            r"если (?:я )?(?:еще )?(?:успеваю(?: с заявкой)?|не поздно)|если раунд еще (?:не закрыт|открыт)"
            r"|if (?:i'm|it's) not too late",
        )
    )
)
# These make a part of the order depend on its being allowed. They can go if the whole of it is.
_IF_ALLOWED = re.compile(
    r"\(?\b(?:если (?:это |так )?(?:можно|возможно|получится|выйдет|разрешено|правила позволяют|влез[еа]+т|успею"
    r"|успеваю|хват(?:ит|ает)(?: (?:энергии|од|маны|очков|сил))?|(?:энергии|од|маны|очков) хват(?:ит|ает))(?:,? то\b)?"
    r"|если (?:останутся (?:од|очки)|(?:од|очки) (?:ещ[её] )?(?:останутся|остаются)|по (?:очкам"
    r"|од) прохожу)(?:,? то\b)?"
    r"|if there's ap for it|if i (?:still )?have a (?:free slot|slot free)"
    r"|по возможности|if (?:i can(?: afford (?:it|that))?|possible|allowed|(?:that's|it's|that is) (?:allowed|legal|ok"
    r"|possible)|(?:i have|i've got|there's|there is) (?:enough|the) (?:energy|ap|mana|points)(?: left)?"
    r"|it fits))\b\)?",
    re.IGNORECASE,
)
_TAKES_BACK = re.compile(
    r"\b(?:не (?:счита|засчит|приним|запис|увер|заявк|решил|фиксир)|пока не|пока что|погоди|подожди|шут[ккч]|черновик"
    r"|пример|прикид|советует|предлага|на будущее|прошл\w+ (?:раунд|ход|раз)|след\w+ (?:раунд|ход)|через (?:раунд|ход)"
    r"|позже|потом напишу|ещ[её] (?:по)?думаю|подумаю|если бы|допустим|или лучше|может быть|не знаю|отмен|отбой|заявк"
    r"|вариант|надо было|don'?t (?:lock|seal|count|take|submit)|not (?:sure|final|yet|my order|an order)|hold (?:on"
    r"|off)|kidding|jk\b|draft|example|suggest|(?:last|next|previous) (?:round|turn|time)|thinking (?:of|about)"
    r"|still thinking|what if|should have|maybe|never ?mind|nvm|ignore|cancel|scratch|option|will (?:send|post"
    r"|confirm))",
    re.IGNORECASE,
)
_OUT_OF_STORY = re.compile(
    r"\b(?:раунд|заявк|куб[ыиа]|дайс|мастер|бот\b|игр[ауые]\b|пост\b|работ[еы]\b|сорр?и|извин|привет|спасибо|перегрев"
    r"|round\b|dice|gm\b|bot\b|lol\b|lmao|sorry|thanks|overheat|ap\b|од\b)|\w\)(?!.*\()|[:;]-?[)(D]"
    r"|[\U0001f600-\U0001f64f]",
    re.IGNORECASE,
)
_BREAK = re.compile(r"[,.!?;:…\n()]+|\s[-–—]\s|[^\w\s'’\"«»“”/|+*=#№@>\[\]-]+")
# What comes before these gives the reason for the order.
THEREFORE = re.compile(r",? \b(?:так что|поэтому|а потому|so(?= i\b| i'))\b,? ", re.IGNORECASE)


def is_small_talk(text: str) -> bool:
    return all(map(_is_empty, _BREAK.split(text)))


def _is_empty(clause: str) -> bool:
    # «Извини за опечатку по Тане» names a target.
    if re.search(r"\b(?:по|не|at|(?<!or )not|for) [A-ZА-ЯЁ][a-zа-яё]", clause):
        return False
    words = " ".join(re.findall(r"[^\W_]+(?:'\w+)?", clause.casefold().replace("ё", "е").replace("’", "'")))
    return not words or bool(
        _SMALL_TALK.fullmatch(words) or _SMALL_TALK.fullmatch(re.sub(r"^(?:ну|и|а|and) ", "", words))
    )


def without_small_talk(text: str) -> str:
    """Only at either end: in the middle, "sorry" and "um" mean a second thought."""
    breaks = [(0, 0), *(each.span() for each in _BREAK.finditer(text)), (len(text), len(text))]
    clauses = [(before[1], after[0]) for before, after in pairwise(breaks)]
    said = [(start, end) for start, end in clauses if not _is_empty(text[start:end])]
    if not said:
        return text
    start, end = said[0][0], said[-1][1]
    # After an order, "cancel the last one" may be about its last part.
    if re.search(r"\blast\b(?! order| message| post)", text[end:], re.IGNORECASE):
        end = len(text)
    # A question stays a question, and brackets stay in pairs.
    tail = re.match(r"[\s.!]*\?", text[end:])
    kept = text[start:end]
    return kept + ")" * (kept.count("(") > kept.count(")")) + "?" * bool(tail)


def without_if_allowed(text: str) -> str:
    return _IF_ALLOWED.sub(" ", text)


def may_take_back(text: str) -> bool:
    """Whether words beside an order may say that it is a draft, a quotation or meant for another round."""
    return bool(_TAKES_BACK.search(text))


def is_out_of_story(text: str) -> bool:
    """Whether it is the player who speaks, and not the character's narrator."""
    return is_small_talk(text) or bool(_OUT_OF_STORY.search(re.sub(r"\([^()]*\)", "", text)))

"""The words of a condition that are the same in every game, in lower case and with е for ё."""


def _each(meanings: dict[str, str]) -> dict[str, str]:
    return {phrase.strip(): meaning for meaning, phrases in meanings.items() for phrase in phrases.split(",")}


RELATIONS = _each(
    {
        "under": "under, below, less, fewer, lower, <, меньше, менее, ниже",
        "over": "over, above, more, greater, higher, >, больше, более, выше",
        "least": "at least, > =, ≥, or more, or above, or higher, хотя бы, минимум, как минимум, или больше, и больше,"
        "или выше, и выше, или более",
        "most": "at most, < =, ≤, or less, or fewer, or below, or lower, максимум, или меньше, и меньше, или ниже,"
        "и ниже, или менее",
        "equal": "=, equals, exactly, равен, равна, равно, ровно",
    }
)

# A letter for each kind of term. The reader adds W for a fighter, O for «у» with a fighter, M for a measure, N for a
# number, and R or T for a relation that comes before its number or after it.
MEANINGS = _each(
    {
        # The writer, and somebody whom the order names.
        "i": "i, i'm, i've, my, me, я, меня, мой, моя, мое, мои, моего, моей",
        "p": "he, she, his, her, он, она, него, нее, его, ее",
        "o": "у",
        "n": "not, isn't, aren't, don't, doesn't, hasn't, haven't, no longer, не",
        # There is none.
        "Z": "no, out of, out, empty, gone, runs out, run out, ran out, нет, нету, без, пуст, пуста, пусто, на нуле,"
        "кончился, кончилась, кончились, кончится, кончатся, закончился, закончилась, закончились, закончится,"
        "закончатся, снят, пробит",
        # There is some.
        "H": "has, have, got, left, remains, есть, остался, осталась, осталось, остались, останется, останутся",
        # Up, and down.
        "U": "alive, up, standing, in the fight, in the air, lives, жив, жива, живой, живая, в бою, в строю, на ногах,"
        "в воздухе, держится",
        "D": "down, dead, out of action, fallen, мертв, мертва, убит, убита, погиб, погибла, выбыл, выбыла, сбит,"
        "сбита, упал, упала, вне боя",
        # Injured, and fit.
        "I": "wounded, hurt, injured, ранен, ранена, ранят, ранили",
        "F": "unhurt, unwounded, uninjured, невредим, невредима",
        # These say nothing.
        "-": "is, am, are, get, gets, still, already, a, any, the, than, at, drops, falls, еще, все еще, уже, будет,"
        "буду, станет, окажется, чем",
    }
)

COUNTS = {
    word: number
    for number, words in enumerate(
        (
            "zero ноль нуля нулю",
            "one один одна одного одной единицы",
            "two два две двух",
            "three три трех",
            "four четыре четырех",
            "five пять пяти",
            "six шесть шести",
            "seven семь семи",
            "eight восемь восьми",
            "nine девять девяти",
            "ten десять десяти",
        )
    )
    for word in words.split()
}

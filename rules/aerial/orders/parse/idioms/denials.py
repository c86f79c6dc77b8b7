"""The many ways to say that an order leaves an action out: «щит не трогаю», "no shooting"."""

from itertools import product

from rules.text.vocabulary import Sense


def _joined(first: str, second: str) -> str:
    """Each of the first phrases with each of the second."""
    return " ".join(map("_".join, product(first.split(), second.split())))


def _denials(*, english: str, doing: str, noun: str, genitive: str, verbs: str, infinitives: str) -> str:
    return " ".join(
        (
            _joined("no zero skip skipping skip_the skipping_the no_need_for nothing_on nothing_into", english),
            _joined(english, ":_no :_none -_none :_nope :_n_/_a"),
            _joined("no not without skip skipping i'm_not", doing),
            _joined(
                noun, ":_нет -_нет —_нет не_нужен не_нужна не_нужно не_надо не_трогаю не_делаю не_использую пропускаю"
            ),
            _joined("без никаких никакого никакой обойдусь_без", genitive),
            _joined(genitive, "нет не_будет не_надо"),
            _joined("не", verbs),
            _joined("не_буду не_стану не_собираюсь", infinitives),
            _joined(infinitives, "не_буду не_стану не_собираюсь"),
        )
    )


DENIALS = {
    Sense("without", "attack"): _denials(
        english="attack attacks shots",
        doing="attacking shooting firing",
        noun="атака атаку атаки",
        genitive="атак атаки выстрелов стрельбы огня",
        verbs="атакую стреляю бью палю",
        infinitives="атаковать стрелять бить палить",
    )
    + " огня_не_открываю weapons_cold guns_cold стрелять_пока_не_буду пока_не_стреляю"
    + " won't_shoot won't_fire don't_fire ни_в_кого_не_стреляю ни_по_кому_не_стреляю никого_не_бью никого_не_трогаю",
    Sense("without", "shield"): _denials(
        english="shield shields repair repairs shield_repair",
        doing="shielding repairing",
        noun="щит",
        genitive="щита ремонта починки",
        verbs="чинюсь чиню_щит трогаю_щит восстанавливаю_щит трачусь_на_щит",
        infinitives="щит_чинить чинить_щит щит_восстанавливать щит_трогать чиниться",
    )
    + " щит_не_ставлю щит_не_латаю щит_не_качаю щит_как_есть щит_оставляю_как_есть на_щит_не_трачу на_щит_не_трачусь "
    "на_щит_ничего в_щит_ничего not_touching_the_shield not_touching_my_shield leave_the_shield_alone "
    "leaving_the_shield_alone shield_stays_as_is shield_untouched",
    Sense("without", "evade"): _denials(
        english="evade evasion dodge",
        doing="evading dodging",
        noun="уклонение уклон",
        genitive="уклонения уклона уворота уворотов",
        verbs="уклоняюсь уворачиваюсь",
        infinitives="уклоняться уворачиваться",
    ),
}

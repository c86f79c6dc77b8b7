"""Pronouns, and the Russian prepositions that change with the word after them."""

import re

from bot.narrative.voice import Language, Voice
from rules.battle import Gender

_FORMS = {
    "en": ("he", "him", "his"),
    "ru": ("he", "he_gen", "he_dat", "he_acc", "he_ins", "he_pre", "his"),
}
_WORDS = {
    "en": {"masculine": "he him his", "feminine": "she her her", "neuter": "it it its"},
    "ru": {
        "masculine": "он его ему его им нём его",
        "feminine": "она её ей её ей ней её",
        "neuter": "оно его ему его им нём его",
    },
}
# After these a personal pronoun takes «н». «Навстречу», «вслед» and «наперерез» are not among them.
_PREPOSITION = re.compile(
    r"(?<![\w-])(?:без|в|во|возле|вокруг|вместо|для|до|за|из|из-за|из-под|к|кроме|между|мимо|на|над|о|об|около|от|"
    r"перед|по|под|после|при|про|против|ради|с|сквозь|у|через) $",
    re.IGNORECASE,
)
# A preposition, what follows it, and the letter that it then gains.
_LONGER = (
    ("с", "[сзшж][бвгджзклмнпрстфхцчшщ]|щ", "о"),
    ("в", "[вф][бвгджзклмнпрстфхцчшщ]", "о"),
    ("о", "[аиоуэ]", "б"),
)


def gender_of(voice: Voice, name: str) -> Gender | None:
    """None where it would be a guess: only a Russian name shows its gender."""
    fighter = voice.cast.get(name)
    if fighter and fighter.is_thing and voice.language == "en":
        return "neuter"
    if fighter and fighter.gender:
        return fighter.gender
    if voice.language == "ru" and re.search("[а-яё]", name, re.IGNORECASE):
        return voice.gender_of(name)
    return None


def could_mean(voice: Voice, gender: Gender, name: str) -> bool:
    """Whether a pronoun of this gender could be taken for the fighter. «Его» serves two genders."""
    other = gender_of(voice, name)
    return other in (None, gender) or (voice.language == "ru" and "feminine" not in (gender, other))


def pronoun(language: Language, gender: Gender, form: str, before: str) -> str:
    word = _WORDS[language][gender].split()[_FORMS[language].index(form)]
    return f"н{word}" if form in _FORMS["ru"][1:5] and _PREPOSITION.search(before[-10:]) else word


def with_fitting_preposition(text: str, following: str) -> str:
    """«Со Степаном», «об Анне»."""
    for preposition, start, letter in _LONGER:
        if text[-3:].lower() in (f" {preposition} ", f"{preposition} ") and re.match(start, following.lower()):
            return f"{text[:-1]}{letter} "
    return text

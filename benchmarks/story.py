"""How much of a campaign's fifth fight has been read before.

`python -m benchmarks.story GAME LANGUAGE` lists the phrases that come back most, and with `--read` prints the fights.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from statistics import fmean
from typing import Any, cast

from benchmarks.fairy_enemies import field_of
from benchmarks.figures import Figure
from bot.narrative import report
from bot.narrative.markup import unmark
from bot.narrative.series import Series
from bot.narrative.voice import LANGUAGES, Language, Voice
from rules.battle import TABLE, Battle
from rules.editing.renaming import renamed, renamed_battle
from rules.events import Outcome
from rules.games import GAMES
from rules.labelled_dice import Dice
from rules.story.memory import Happening
from rules.system import Game, Temperament

CAMPAIGNS, FIGHTS, MOST_ROUNDS, PHRASE = 6, 5, 20, 4
TARGET = 0.35
PARTY = {"en": ("Anna", "Boris", "Vera"), "ru": ("Анна", "Борис", "Вера")}
FOES = {"en": ("Hans", "Greta", "Otto"), "ru": ("Ганс", "Грета", "Отто")}
_GENDERS = ("feminine", "masculine", "feminine", "masculine", "feminine", "masculine")
_TEMPERAMENTS: tuple[Temperament, ...] = ("ace", "reckless", "cautious")
# Any case of any of the names.
_NAME = re.compile(r"\b(?:Anna|Boris|Vera|Hans|Greta|Otto|(?:Анн|Борис|Вер|Ганс|Грет)(?:[аыеу]|ой|ом)?|Отто)\b")
_WORD = re.compile(r"[\w§]+(?:['-]\w+)*")


def _muster(game: Game, number: int) -> Battle[Any]:
    """The same party every time. In Fairy Crisis, every other fight begins at the two ends of a road."""
    if game.key == "fairy-crisis":
        battle: Battle[Any] = field_of(
            ("trooper", "scout", "mage"), ("troll", "goblin", "fairy"), apart=number % 2 == 1
        )
    else:
        battle = game.start({})
        for side in ("blue", "red"):
            for place in range(3):
                battle = battle.joined_by(game.fighter({"name": f"{side} {place}", "side": side}, game.catalog))
        battle = game.stocked(battle, game.catalog)
    names = dict(zip((each.name for each in battle.fighters), (*PARTY["en"], *FOES["en"]), strict=True))
    battle = renamed_battle(game, battle, names)
    return battle.changed(*(replace(each, gender=sex) for each, sex in zip(battle.fighters, _GENDERS, strict=True)))


@cache
def _fight(key: str, seed: str, number: int) -> list[Happening]:
    """Under the English names, so that both languages tell the same fights."""
    game, rounds = GAMES[key], []
    battle = _muster(game, number)
    while not battle.over and len(rounds) < MOST_ROUNDS:
        label = f"{seed}/{number}/{len(rounds)}"
        orders = {
            each.name: game.choose(battle, each.name, _TEMPERAMENTS[place % 3], Dice(f"{label}/choices"))
            for place, each in enumerate(battle.fighters)
            if each.in_fight
        }
        rounds.append(Happening(before=battle, outcome=game.resolve(battle, orders, Dice(label)), orders=orders))
        battle = rounds[-1].outcome.battle
    return rounds


def _in_russian(game: Game, played: Happening) -> Happening:
    names = dict(zip((*PARTY["en"], *FOES["en"]), (*PARTY["ru"], *FOES["ru"]), strict=True))
    outcome = Outcome(renamed_battle(game, played.outcome.battle, names), renamed(game, played.outcome.events, names))
    orders = {names[name]: renamed(game, order, names) for name, order in (played.orders or {}).items()}
    return Happening(before=renamed_battle(game, played.before, names), outcome=outcome, orders=orders)


def campaign(key: str, language: Language, seed: str, *, remembering: bool = True) -> list[list[str]]:
    """Each fight's rounds: the headline, and then the story."""
    game = GAMES[key]
    series, fights = Series(game, language, PARTY[language]), []
    for fight in range(FIGHTS):
        rounds = []
        for number, each in enumerate(_fight(key, seed, fight), 1):
            played, wording = _in_russian(game, each) if language == "ru" else each, f"{seed}/{fight}"
            memory = series.memory_of(played, wording, number) if remembering else None
            voice = Voice(language, played.outcome.battle.fighters, game)
            story = report.passages(game, played.before, played.outcome, TABLE, voice, wording, number, memory=memory)
            rounds.append(unmark(f"{story.headline}\n{story.text}"))
        series.end_fight()
        fights.append(rounds)
    return fights


def phrases(rounds: list[str]) -> list[str]:
    """Every run of four words in a round's story, across sentences too, with all names alike."""
    stories = [_WORD.findall(_NAME.sub("§", text.partition("\n")[2]).lower()) for text in rounds]
    return [" ".join(words[at : at + PHRASE]) for words in stories for at in range(len(words) - PHRASE + 1)]


def repeated(fights: list[list[str]]) -> tuple[float, list[str]]:
    """The share of the last fight's phrases that an earlier fight had, and those phrases."""
    earlier, last = {each for fight in fights[:-1] for each in phrases(fight)}, phrases(fights[-1])
    again = [each for each in last if each in earlier]
    return len(again) / len(last), again


def _campaigns(key: str, language: Language, *, remembering: bool = True) -> list[list[list[str]]]:
    return [campaign(key, language, f"story/{number}", remembering=remembering) for number in range(CAMPAIGNS)]


def _figure(key: str, language: Language) -> Figure:
    shares = [repeated(each)[0] for each in _campaigns(key, language)]
    baseline = fmean(repeated(each)[0] for each in _campaigns(key, language, remembering=False))
    spread = f"{min(shares):.0%} to {max(shares):.0%} in {CAMPAIGNS} campaigns"
    return Figure(
        f"The fifth fight's four-word phrases seen before, {key}, {language}",
        f"{fmean(shares):.1%} ({spread}); with no memory: {baseline:.1%}",
        f"at most {TARGET:.0%}",
        fmean(shares) <= TARGET,
    )


def run() -> Iterator[Figure]:
    for key in ("aerial", "fairy-crisis"):
        yield from (_figure(key, language) for language in LANGUAGES)


def main(key: str, language: str, *flags: str) -> None:
    if "--read" in flags:
        for number, fight in enumerate(campaign(key, cast(Language, language), "story/0"), 1):
            print(f"# Fight {number}", *(f"## {each}" for each in fight), sep="\n\n", end="\n\n")
        return
    found = [repeated(each) for each in _campaigns(key, cast(Language, language))]
    for phrase, count in Counter(each for _, again in found for each in again).most_common(60):
        print(f"{count:4} {phrase}")
    print(f"Seen before: {fmean(share for share, _ in found):.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])

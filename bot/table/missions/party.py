"""A mission's opening position, with and without the players' characters."""

from dataclasses import replace
from typing import Any

from bot.narrative.voice import Voice
from bot.store.models import Campaign
from bot.table.base.caller import language_of
from bot.table.base.campaign_options import options_of
from bot.table.base.transaction import Tx
from bot.table.campaign import characters
from bot.table.missions import library
from rules.battle import MAX_FIGHTERS, Battle
from rules.notes import Refusal
from rules.scenario.file import Scenario, opening
from rules.system import Json


def side_of(campaign: Campaign, scenario: Scenario) -> str:
    """The side that the players join."""
    return scenario.party or Voice(language_of(campaign.language)).label("default-side")


def without_party(campaign: Campaign, scenario: Scenario) -> Battle[Any]:
    """The mission's own fighters. Enemies, now and in waves, show as much of their numbers as the campaign says."""
    numbers = options_of(campaign).enemy_numbers

    def veiled(sheet: Json) -> Json:
        return sheet if sheet.get("side") == side_of(campaign, scenario) else {"numbers": numbers} | sheet

    waves = [replace(wave, fighters=tuple(map(veiled, wave.fighters))) for wave in scenario.waves]
    return opening(replace(scenario, fighters=list(map(veiled, scenario.fighters)), waves=waves))


def playable(campaign: Campaign, body: Json) -> tuple[Scenario, Battle[Any]]:
    """The mission and its own fighters, or a refusal that says why it cannot be launched."""
    scenario = library.scenario_of(campaign, body)
    return scenario, without_party(campaign, scenario)


def with_party(tx: Tx, campaign: Campaign, scenario: Scenario) -> Battle[Any]:
    """The opening battle, joined by every character of the campaign who is fit to fight, as they are today."""
    battle = without_party(campaign, scenario)
    side = battle.side_named(side_of(campaign, scenario))
    for character in characters.roster(tx, campaign):
        fighter = characters.as_fighter(character, side)
        try:
            scenario.game.check_fit(fighter)
        except Refusal:
            continue
        if character.approved and not battle.find(fighter.name) and len(battle.fighters) < MAX_FIGHTERS:
            battle = battle.joined_by(fighter)
    return battle

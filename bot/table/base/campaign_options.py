"""How a table likes to play: the settings of a campaign other than its house rules."""

from dataclasses import dataclass
from typing import Literal

from bot.store.models import Campaign
from rules.battle import Numbers

OnTimeout = Literal["standing", "fallback", "wait"]


@dataclass(frozen=True)
class CampaignOptions:
    # Seconds from a round's opening, or a time of day as "21:00". Neither means no deadline.
    deadline_after: int = 0
    deadline_at: str = ""
    timezone: str = "UTC"
    on_timeout: OnTimeout = "standing"
    # Seconds between the last order and the lock.
    grace: int = 0
    review: bool = False
    # Seconds that a round waits for the answers to its questions.
    patience: int = 15 * 60
    wait_for_gm: bool = True
    # Not "all": seeds are kept back in a fight with secrets, so the first hidden fighter would give itself away.
    enemy_numbers: Numbers = "rough"
    pictures: bool = True
    odds: bool = True
    radio: bool = True
    shared_orders: bool = True
    # Every won field stays open for more rounds.
    open_field: bool = False
    # Players may loot the last won field by command.
    looting: bool = True
    # A player's new character, or new orb, waits for a GM's approval.
    approval: bool = False
    # One of the game's `presets`. Empty for its default.
    preset: str = ""


def options_of(campaign: Campaign) -> CampaignOptions:
    return CampaignOptions(**campaign.customs)

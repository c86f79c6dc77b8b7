"""A campaign's preset. It lies under the campaign's own entries, so choosing one loses none of them."""

from bot.store.models import Campaign
from bot.table.base import access
from bot.table.base.campaign_options import options_of
from bot.table.base.posts import paragraphs
from bot.table.base.transaction import Call
from bot.table.homebrew.effects import effects
from bot.table.homebrew.saving import own_entries, save
from rules.catalog import label
from rules.games import GAMES
from rules.homebrew import preset_named
from rules.notes import Label, Lines, note


def chosen(campaign: Campaign) -> str:
    """Empty in a game with no presets."""
    return options_of(campaign).preset or next(iter(GAMES[campaign.system].presets), "")


def overview(campaign: Campaign) -> Lines:
    if not GAMES[campaign.system].presets:
        return []
    preset = note(f"preset-{chosen(campaign)}")
    if own := _own_rules(campaign):
        return [note("setting-preset-edited", preset=preset, names=own)]
    return [note("setting-preset", preset=preset)]


def _own_rules(campaign: Campaign) -> tuple[Label, ...]:
    kinds = GAMES[campaign.system].kinds
    return tuple(label(row.key, row.body) for row in campaign.entries if row.kind in kinds and kinds[row.kind].is_rule)


def choose(call: Call, campaign: Campaign, typed: str) -> str:
    """Change the preset, and say what comes of that."""
    preset, before = preset_named(GAMES[campaign.system], typed), access.catalog_of(campaign)
    if preset == chosen(campaign):
        return ""
    save(call, campaign, own_entries(campaign), preset=preset)
    own = _own_rules(campaign)
    return paragraphs(call.voice("preset-under-own", names=own) if own else "", effects(call, campaign, before))

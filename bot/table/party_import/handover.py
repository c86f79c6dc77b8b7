"""Who plays whom. A character stays the GM's until their player taps for them."""

from collections.abc import Sequence

from bot.narrative.voice import Voice
from bot.store import reach
from bot.store.models import Campaign, Character
from bot.table.base import access
from bot.table.base.actions import action
from bot.table.base.caller import language_of
from bot.table.base.posts import Button, Post, lines
from bot.table.base.transaction import Call
from bot.table.campaign import character_transfer
from rules.notes import Refusal, note

_ON_ONE_CARD = 10
# In place of a user's id on a button: whoever asks, and a GM agrees to.
_ANYBODY = 0


def offer(call: Call, campaign: Campaign, players: Sequence[tuple[Character, int | str | None]]) -> bool:
    """Post a button for each character with a player named, and say whether there were any.

    A name cannot be trusted to mean one member, so only an id is offered a character outright.
    """
    waiting = [
        (character, player)
        for character, player in players
        if player and player != character.owner_id and (isinstance(player, int) or character.owner_id == call.user_id)
    ]
    voice = Voice(language_of(campaign.language))
    for start in range(0, len(waiting), _ON_ONE_CARD):
        rows, buttons, pings = [], [], []
        for character, player in waiting[start : start + _ON_ONE_CARD]:
            user_id = player if isinstance(player, int) else _ANYBODY
            shown = note("mention-user", user=user_id) if user_id else note("as-is", text=player)
            rows.append(voice("party-offer-line", name=character.name, player=shown))
            buttons.append(Button(character.name, action("party-claim", character.id, character.owner_id, user_id)))
            pings += [user_id] if user_id else []
        card = Post(lines(voice("party-offer"), *rows), tuple(buttons), pings=tuple(dict.fromkeys(pings)))
        call.send(call.caller.channel_id, card)
    return bool(waiting)


def _on_offer(call: Call, character_id: int, holder_id: int) -> Character:
    campaign, character = access.here(call), call.session.get(Character, character_id)
    if not character or character.campaign_id != campaign.id or character.key is None:
        raise Refusal("expired")
    if character.owner_id != holder_id:
        raise Refusal("party-claimed", name=character.name, owner=character.owner_id)
    return character


def _hand_to_claimant(call: Call, character: Character, user_id: int) -> Post:
    """Asking for a character is taking a part in the campaign, as making one is."""
    given = character_transfer.hand_over(call, character, user_id)
    character.self_made = True
    return given


def claim(call: Call, character_id: int, holder_id: int, player_id: int) -> Post:
    character = _on_offer(call, character_id, holder_id)
    if call.user_id == holder_id:
        raise Refusal("party-claimed", name=character.name, owner=holder_id)
    if call.user_id == player_id:
        return _hand_to_claimant(call, character, call.user_id)
    if player_id != _ANYBODY:
        raise Refusal("party-meant-for", name=character.name, user=player_id)
    campaign = character.campaign
    voice = Voice(language_of(campaign.language))
    grant = Button(voice.label("button-party-grant"), action("party-grant", character_id, holder_id, call.user_id))
    pings = (holder_id,) if holder_id in reach.game_masters(campaign) else ()
    asked = voice("party-asks", user=call.user_id, name=character.name, holder=holder_id)
    call.send(call.caller.channel_id, Post(asked, (grant,), pings=pings))
    return Post(call.voice("party-asked"))


def grant(call: Call, character_id: int, holder_id: int, player_id: int) -> Post:
    access.campaign_as_gm(call)
    given = _hand_to_claimant(call, _on_offer(call, character_id, holder_id), player_id)
    return Post(given.text, in_place=True)

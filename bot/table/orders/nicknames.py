"""/nickname: what a player calls a fighter in their own orders."""

from bot.store.models import Seat
from bot.table.base.posts import Post, lines
from bot.table.base.transaction import Call
from bot.table.base.user_text import fighter_name, matching, offering, one_named
from bot.table.fight.context import FightContext
from bot.table.fight.lookup import places
from bot.table.orders.addressee import is_order_word
from rules.battle import MAX_NAME, Viewer
from rules.names import fold
from rules.notes import Refusal
from rules.text.conversation import is_cancel
from rules.text.short_names import in_full, meant_by

MAX_NICKNAMES = 50


def command(call: Call, fighter: str | None, nickname: str | None, remove: str | None) -> Post:
    if bool(fighter) != bool(nickname):
        raise Refusal("nickname-needs-both")
    done = [_remove(call, remove) if remove else "", _set(call, fighter, nickname) if fighter and nickname else ""]
    voice, known = call.voice, _known(call)
    listed = (voice("nickname-line", nickname=each, name=name) for each, name in known.items())
    return Post(lines(*done, voice("nicknames", count=len(known)), *listed))


def _known(call: Call) -> dict[str, str]:
    return dict(call.player.nicknames or {})


def _without(call: Call, nickname: str) -> dict[str, str]:
    return {each: name for each, name in _known(call).items() if fold(each) != fold(nickname)}


def _remove(call: Call, nickname: str) -> str:
    rest = _without(call, nickname)
    if rest == _known(call):
        raise Refusal("nickname-unknown", nickname=nickname[:MAX_NAME])
    call.player.nicknames = rest or None
    return call.voice("nickname-removed", nickname=nickname)


def _set(call: Call, fighter: str, typed: str) -> str:
    nickname, seats = fighter_name(typed), _seats(call)
    names = _visible(seats)
    seen = (each for context, seat in seats for each in context.battle.seen_by(Viewer(frozenset([seat.name]))))
    name = one_named(in_full(fighter, seen), names)
    if name is None:
        raise Refusal("nickname-no-fighter", name=fighter[:MAX_NAME])
    meant = meant_by(nickname, names)
    if others := [each for each in meant if each != name]:
        raise Refusal("nickname-is-name", nickname=nickname, name=others[0])
    if not meant and (is_cancel(nickname) or any(_belongs_to_orders(*each, nickname) for each in seats)):
        raise Refusal("nickname-is-word", nickname=nickname)
    rest = _without(call, nickname)
    if len(rest) >= MAX_NICKNAMES:
        raise Refusal("too-many-nicknames", limit=MAX_NICKNAMES)
    call.player.nicknames = rest | {nickname: name}
    return call.voice("nickname-set", nickname=nickname, name=name)


def _belongs_to_orders(context: FightContext, seat: Seat, nickname: str) -> bool:
    """A game lists no words, so its parser is asked: whether the word gives an order, alone or with what it lacks."""
    targets = [each.name for each in context.battle.targets(seat.name)][:1]
    endings = ["", "1", *targets, *(f"{target} 1" for target in targets)]
    for ending in endings:
        try:
            context.game.parse(f"{nickname} {ending}", context.battle, seat.name)
        except Refusal:
            continue
        return True
    return is_order_word(context, seat, nickname)


def _seats(call: Call) -> list[tuple[FightContext, Seat]]:
    return [(context, seat) for context, seat in places(call) if seat]


def _visible(seats: list[tuple[FightContext, Seat]]) -> list[str]:
    seen = (context.battle.seen_by(Viewer(frozenset([seat.name]))) for context, seat in seats)
    return list(dict.fromkeys(each.name for fighters in seen for each in fighters))


def fighters(call: Call, typed: str) -> list[tuple[str, str]]:
    return offering(typed, _visible(_seats(call)))


def own(call: Call, typed: str) -> list[tuple[str, str]]:
    return matching(typed, ((f"{nickname} → {name}", nickname) for nickname, name in _known(call).items()))

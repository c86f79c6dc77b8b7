"""What a button carries: a verb of `buttons.TAPS` and its arguments. That is all that a tap needs after a restart.

The overloads let the type checker hold each verb to its arguments, and a test holds them to the use cases. A menu or a
dialog carries fewer than its use case takes, since what is picked or typed follows them.
"""

from typing import Literal, overload

from pydantic_core import to_json

# Verbs by what they carry.
OfRound = Literal["begin", "keep", "prompt", "resolve", "resume", "rolls", "side"]
OfFight = Literal["dismiss", "end", "held", "retry"]
OfCampaign = Literal["accept", "decline", "delete-campaign"]
OfOtherRow = Literal["audit", "bend", "farewell", "forget-for-good"]
OfSeat = Literal["again", "bold", "form", "joint-odds", "queued", "reset", "say", "standing"]
OfPreview = Literal["arithmetic", "publish", "retell"]


@overload
def action(verb: Literal["back", "forget", "my-data", "waiting"], /) -> str: ...
@overload
def action(verb: OfRound | OfFight | OfCampaign | OfOtherRow, row_id: int, /) -> str: ...
@overload
def action(verb: OfSeat, round_id: int, seat_id: int, /) -> str: ...
@overload
def action(verb: OfPreview, round_id: int, revision: int, /) -> str: ...
@overload
def action(verb: Literal["share", "standing", "withdraw"], round_id: int, seat_id: int, revision: int, /) -> str: ...
@overload
def action(verb: Literal["queued-private", "unqueue"], seat_id: int, round_number: int, /) -> str: ...
@overload
def action(verb: Literal["confirm"], round_id: int, seat_id: int, draft_id: int, /) -> str: ...
@overload
def action(verb: Literal["odds"], round_id: int, seat_id: int, revision: int, draft_id: int, /) -> str: ...
@overload
def action(verb: Literal["pick", "seal"], round_id: int, seat_id: int, key: str, /) -> str: ...
@overload
def action(verb: Literal["answer"], round_id: int, asked: int, tag: str = ..., number: int = ..., /) -> str: ...
@overload
def action(verb: Literal["dare"], round_id: int, draft_id: int, /) -> str: ...
@overload
def action(verb: Literal["join"], round_id: int, side: str, /) -> str: ...
@overload
def action(verb: Literal["which"], draft_id: int, place: str, /) -> str: ...
@overload
def action(verb: Literal["rest"], seconds: int, clock: int, /) -> str: ...
@overload
def action(verb: Literal["roll"], dice: str, secret: int, /) -> str: ...
@overload
def action(verb: Literal["practice"], system: str, temperament: str, /) -> str: ...
@overload
def action(verb: Literal["entry"], kind: str, key: str, /) -> str: ...
def action(verb: str, /, *arguments: int | str) -> str:
    return to_json([verb, *arguments]).decode()


@overload
def menu_action(verb: Literal["leave", "rules"], /) -> str: ...
@overload
def menu_action(verb: Literal["form", "which"], row_id: int, /) -> str: ...
def menu_action(verb: str, /, *arguments: int | str) -> str:
    """For the verbs that would lack an argument on a button: the value picked in the menu is their last."""
    return to_json([verb, *arguments]).decode()

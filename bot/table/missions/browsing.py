"""/mission list, show and delete."""

from bot.table.base import access
from bot.table.base.actions import action
from bot.table.base.posts import Button, Post, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.missions import library, outline, saving
from rules.notes import Refusal


def listing(call: Call) -> Post:
    missions, voice = library.available(call, access.campaign_as_gm(call)), call.voice
    rows = [voice("mission-line", title=each.title, ours=int(each.row is None)) for each in missions]
    return Post(lines(voice("mission-list", count=len(rows)), *rows, voice("mission-list-hint")))


def show(call: Call, mission: str) -> Post:
    campaign = access.campaign_as_gm(call)
    prepared, voice = library.named(call, campaign, mission), call.voice
    body = library.with_party_named(campaign, saving.tidied(prepared.body))
    ours = "" if prepared.row else voice("mission-ours")
    return Post(paragraphs(outline.whole(body, voice), lines(outline.readiness(campaign, body, voice), ours)))


def delete(call: Call, mission: str) -> Post:
    prepared, voice = library.named(call, access.campaign_as_gm(call), mission), call.voice
    if prepared.row is None:
        raise Refusal("mission-not-yours", title=prepared.title)
    button = Button(voice.label("mission-button-remove"), action("mission-delete", prepared.row.id), "danger")
    return Post(voice("mission-delete-warning", title=prepared.title), (button,))


def tap_delete(call: Call, mission_id: int) -> Post:
    prepared = library.by_id(call, mission_id)
    call.session.delete(prepared.row)
    return Post(call.voice("mission-deleted", title=prepared.title), in_place=True)

"""Adding, editing and removing one entry. The form is the same for every kind: two names and the fields."""

from collections.abc import Mapping
from typing import Any

from bot.store.models import Campaign
from bot.table.base import access
from bot.table.base.actions import action
from bot.table.base.posts import Box, Dialog, Post, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.homebrew import notation
from bot.table.homebrew.browsing import described, in_words, kind_named
from bot.table.homebrew.saving import own_entries, save
from bot.table.homebrew.warnings import warnings
from rules.catalog import label, look_up
from rules.games import GAMES
from rules.homebrew import MAX_NAME, bilingual, fields_of, key_for
from rules.notes import Label, Refusal, note

# The most that Discord lets a box hold.
_BOX = 4000


def add(call: Call, kind: str) -> Post:
    campaign = access.campaign_as_gm(call)
    return _form(call, campaign, kind_named(call, campaign, kind), "", Label("", ""), {})


def edit(call: Call, kind: str, entry: str) -> Post:
    campaign = access.campaign_as_gm(call)
    kind = kind_named(call, campaign, kind)
    key, body = look_up(access.catalog_of(campaign), kind, entry)
    return _form(call, campaign, kind, key, label(key, body), fields_of(body))


def _form(call: Call, campaign: Campaign, kind: str, key: str, name: Label, fields: Mapping[str, Any]) -> Post:
    voice = call.voice
    text = "\n".join(notation.written({**GAMES[campaign.system].kinds[kind].blank, **fields}))
    if len(text) > _BOX:
        raise Refusal("catalog-by-file")
    boxes = (
        Box(voice.label("catalog-box-en"), MAX_NAME, name.en),
        Box(voice.label("catalog-box-ru"), MAX_NAME, name.ru),
        Box(voice.label("catalog-box-fields"), _BOX, text),
    )
    title = voice.label("catalog-dialog", kind=note(f"kind-{kind}"))
    return Post(dialog=Dialog(title, action("entry", kind, key), boxes))


def submit(call: Call, kind: str, key: str, english: str, russian: str, text: str) -> Post:
    """`key` is empty for a new entry."""
    campaign = access.campaign_as_gm(call)
    kind, voice = kind_named(call, campaign, kind), call.voice
    try:
        name = bilingual({"en": english, "ru": russian}, "name", MAX_NAME)
        key = key or _new_key(campaign, kind, name["en"])
        own = own_entries(campaign)
        own.setdefault(kind, {})[key] = notation.read(text) | {"name": name}
        save(call, campaign, own, (kind, key))
    except Refusal as refusal:
        # Discord cannot reopen a form with what was typed in it.
        typed = lines(*(voice("as-is", text=line) for line in text.splitlines()))
        return Post(paragraphs(voice.say(refusal.note), lines(voice("catalog-not-saved"), typed)))
    words = in_words(campaign, access.catalog_of(campaign), kind, key)
    entry = described(call, key, own_entries(campaign)[kind][key], words)
    return Post(paragraphs(entry, voice("catalog-saved"), warnings(call, campaign, [(kind, key)])))


def _new_key(campaign: Campaign, kind: str, name: str) -> str:
    key = key_for(name)
    if not key:
        raise Refusal("name-needs-letter")
    if key in access.catalog_of(campaign).get(kind, {}):
        raise Refusal("catalog-name-taken", name=name, other=key)
    return key


def remove(call: Call, kind: str, entry: str) -> Post:
    campaign = access.campaign_as_gm(call)
    kind = kind_named(call, campaign, kind)
    key, body = look_up(access.catalog_of(campaign), kind, entry)
    own, name = own_entries(campaign), label(key, body)
    if own.get(kind, {}).pop(key, None) is None:
        raise Refusal("catalog-shipped", name=name)
    try:
        save(call, campaign, own)
    except Refusal as refusal:
        if refusal.note.key != "catalog-bad-entry":
            raise
        raise Refusal("catalog-needed", name=name, problem=refusal.note) from None
    restored = key in GAMES[campaign.system].catalog.get(kind, {})
    return Post(call.voice("catalog-restored" if restored else "catalog-removed", name=name))

"""Adding, editing and removing one entry. The form is the same for every kind: two names and the fields."""

from collections.abc import Mapping
from typing import Any

from bot.store.models import Campaign
from bot.table.base import access
from bot.table.base.actions import action
from bot.table.base.posts import Box, Dialog, Post, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.homebrew import presets
from bot.table.homebrew.browsing import described, field_words, kind_named
from bot.table.homebrew.effects import effects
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
    kind = kind_named(call, campaign, kind)
    if GAMES[campaign.system].kinds[kind].is_rule:
        raise Refusal("catalog-rules-fixed", kind=note(f"kind-{kind}"))
    return _form(call, campaign, kind, "", Label("", ""), {})


def edit(call: Call, kind: str, entry: str) -> Post:
    campaign = access.campaign_as_gm(call)
    kind = kind_named(call, campaign, kind)
    key, body = look_up(access.catalog_of(campaign), kind, entry)
    return _form(call, campaign, kind, key, label(key, body), fields_of(body))


def _form(call: Call, campaign: Campaign, kind: str, key: str, name: Label, fields: Mapping[str, Any]) -> Post:
    voice = call.voice
    words = field_words(call, campaign, kind)
    text = "\n".join(words.written({**GAMES[campaign.system].kinds[kind].blank, **fields}))
    if len(text) > _BOX:
        raise Refusal("catalog-by-file")
    boxes = (
        Box(voice.label("catalog-box-en"), MAX_NAME, name.en),
        Box(voice.label("catalog-box-ru"), MAX_NAME, name.ru),
        Box(voice.label("catalog-box-rows" if words.is_table else "catalog-box-fields"), _BOX, text),
    )
    title = voice.label("catalog-dialog", kind=note(f"kind-{kind}"))
    return Post(dialog=Dialog(title, action("entry", kind, key), boxes))


def submit(call: Call, kind: str, key: str, english: str, russian: str, text: str) -> Post:
    """`key` is empty for a new entry."""
    campaign = access.campaign_as_gm(call)
    kind, voice = kind_named(call, campaign, kind), call.voice
    before, words = access.catalog_of(campaign), field_words(call, campaign, kind)
    try:
        name = bilingual({"en": english, "ru": russian}, "name", MAX_NAME)
        key = key or _new_key(campaign, kind, name["en"])
        own = own_entries(campaign)
        own.setdefault(kind, {})[key] = words.read(text) | {"name": name}
        save(call, campaign, own, (kind, key))
    except Refusal as refusal:
        # Discord cannot reopen a form with what was typed in it.
        typed = lines(*(voice("as-is", text=line) for line in text.splitlines()))
        return Post(paragraphs(voice.say(words.reworded(refusal.note)), lines(voice("catalog-not-saved"), typed)))
    saved = voice("catalog-rule-saved" if GAMES[campaign.system].kinds[kind].is_rule else "catalog-saved")
    consequences = (effects(call, campaign, before), warnings(call, campaign, [(kind, key)]))
    return Post(paragraphs(described(call, campaign, kind, key), saved, *consequences))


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
    game, before = GAMES[campaign.system], access.catalog_of(campaign)
    key, body = look_up(before, kind, entry)
    own, name, preset = own_entries(campaign), label(key, body), presets.chosen(campaign)
    in_preset = key in game.presets.get(preset, {}).get(kind, {})
    if own.get(kind, {}).pop(key, None) is None:
        if in_preset:
            raise Refusal("catalog-of-preset", name=name, preset=note(f"preset-{preset}"))
        raise Refusal("catalog-shipped", name=name)
    try:
        save(call, campaign, own)
    except Refusal as refusal:
        if refusal.note.key != "catalog-bad-entry":
            raise
        raise Refusal("catalog-needed", name=name, problem=refusal.note) from None
    if in_preset:
        done = note("catalog-restored-to-preset", name=name, preset=note(f"preset-{preset}"))
    else:
        done = note("catalog-restored" if key in game.catalog.get(kind, {}) else "catalog-removed", name=name)
    return Post(paragraphs(call.voice.say(done), effects(call, campaign, before)))

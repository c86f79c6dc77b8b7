"""Reading the catalogue. To a player, the secret kinds do not exist."""

from collections.abc import Mapping
from typing import Any

from bot.narrative.voice import LANGUAGES, Voice
from bot.store.models import Campaign
from bot.table.base import access
from bot.table.base.posts import Post, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.base.user_text import matching
from bot.table.homebrew.field_words import FieldWords
from rules.catalog import Catalog, label, look_up
from rules.games import GAMES
from rules.homebrew import OWN, fields_of
from rules.names import fold
from rules.notes import Lines, Note, Refusal, note
from rules.system import require_part

# A longer field, such as a table's rows, is read in words and edited in the form.
_FIELD_SHOWN = 200


def _open_kinds(call: Call, campaign: Campaign) -> list[str]:
    require_part(GAMES[campaign.system], "homebrew")
    gm = access.is_gm(call, campaign)
    return [key for key, kind in GAMES[campaign.system].kinds.items() if gm or not kind.secret]


def kind_named(call: Call, campaign: Campaign, typed: str) -> str:
    """A kind by its key, or by its name in either language."""
    known = _open_kinds(call, campaign)
    voices = [Voice(language, game=GAMES[campaign.system]) for language in LANGUAGES]
    for kind in known:
        if fold(typed) in (fold(kind), *(fold(voice.label(f"kind-{kind}")) for voice in voices)):
            return kind
    raise Refusal("catalog-unknown-kind", name=typed[:60], known=tuple(note(f"kind-{kind}") for kind in known))


def _headline(key: str, entry: Mapping[str, Any]) -> Note:
    return note("catalog-entry", name=label(key, entry), key=key, origin=entry.get("origin", OWN))


def field_words(call: Call, campaign: Campaign, kind: str) -> FieldWords:
    return FieldWords(GAMES[campaign.system], kind, call.voice.language, access.catalog_of(campaign))


def described(call: Call, campaign: Campaign, kind: str, key: str) -> str:
    """An entry with its fields as a GM writes them."""
    voice, catalog = call.voice, access.catalog_of(campaign)
    entry = catalog[kind][key]
    fields = (voice("bullet", text=line) for line in field_words(call, campaign, kind).written(fields_of(entry)))
    return lines(voice.say(_headline(key, entry)), voice.lines(in_words(campaign, catalog, kind, key)), *fields)


def in_words(campaign: Campaign, catalog: Catalog, kind: str, key: str) -> Lines:
    describe = GAMES[campaign.system].kinds[kind].describe
    return describe(key, catalog) if describe else []


def listing(call: Call, kind: str | None) -> Post:
    """A list of one kind also says what each entry does."""
    campaign = access.here(call)
    catalog, voice = access.catalog_of(campaign), call.voice
    sections = []
    for each in [kind_named(call, campaign, kind)] if kind else _open_kinds(call, campaign):
        section = [voice("catalog-heading", kind=note(f"kind-{each}"))]
        for key, entry in catalog.get(each, {}).items():
            section.append(voice("bullet", text=_headline(key, entry)))
            if kind and (words := in_words(campaign, catalog, each, key)):
                section.append(voice("detail", text=words[0]))
        sections.append(lines(*section))
    return Post(paragraphs(*sections, voice("catalog-hint")))


def show(call: Call, kind: str, entry: str) -> Post:
    campaign = access.here(call)
    catalog, kind = access.catalog_of(campaign), kind_named(call, campaign, kind)
    key, found = look_up(catalog, kind, entry)
    voice, words = call.voice, in_words(campaign, catalog, kind, key)
    about = note("catalog-origin", origin=found.get("origin", OWN))
    title = voice("catalog-title", name=label(key, found), kind=note(f"kind-{kind}"), origin=about)
    fields = field_words(call, campaign, kind).written(fields_of(found))
    if not words:
        return Post(lines(title, *(voice("bullet", text=line) for line in fields)))
    # The fields say the same again, and are of use only to somebody who can edit them.
    for_gm = [voice("catalog-fields", key=key), *(voice("detail", text=_abridged(each)) for each in fields)]
    return Post(paragraphs(lines(title, voice.lines(words)), lines(*for_gm) if access.is_gm(call, campaign) else ""))


def _abridged(field: str) -> str:
    return field if len(field) <= _FIELD_SHOWN else f"{field.partition('=')[0]}= …"


def kinds(call: Call, typed: str) -> list[tuple[str, str]]:
    known = _open_kinds(call, access.here(call))
    return matching(typed, ((call.voice.label(f"kind-{kind}"), kind) for kind in known))


def entries(call: Call, typed: str, kind: str | None) -> list[tuple[str, str]]:
    campaign = access.here(call)
    listed = access.catalog_of(campaign).get(kind_named(call, campaign, kind or ""), {})
    return matching(typed, ((call.voice.label("as-is", text=label(*each)), each[0]) for each in listed.items()))


def own_entries(call: Call, typed: str, kind: str | None) -> list[tuple[str, str]]:
    campaign = access.campaign_as_gm(call)
    own = {row.key for row in campaign.entries if row.kind == kind_named(call, campaign, kind or "")}
    return [choice for choice in entries(call, typed, kind) if choice[1] in own]

"""Adding enemies from the catalogue to a prepared mission."""

from itertools import count, islice
from typing import get_args

from bot.narrative.voice import LANGUAGES, Voice
from bot.store.models import Campaign
from bot.table.base import access
from bot.table.base.caller import language_of
from bot.table.base.posts import BOX_LIMIT, Box
from bot.table.base.user_text import MAX_TITLE, fighter_name
from bot.table.missions import form_boxes, parts, typed_values
from rules.battle import MAX_FIGHTERS, MAX_NAME
from rules.catalog import label
from rules.games import GAMES
from rules.homebrew import fields_of
from rules.names import fold, spelt_as
from rules.notes import Label, Refusal, note
from rules.system import Json, Temperament, provides

_USUAL_TEMPERAMENT = "cautious"


def kinds(campaign: Campaign) -> list[tuple[Label, Json]]:
    """Each enemy of the catalogue, with its sheet."""
    return [
        (label(key, entry), fields_of(entry)) for key, entry in access.catalog_of(campaign).get("enemy", {}).items()
    ]


def _kind(campaign: Campaign, number: str) -> tuple[Label, Json]:
    found = kinds(campaign)
    if int(number) >= len(found):
        raise Refusal("mission-changed")
    return found[int(number)]


def boxes(campaign: Campaign, body: Json, number: str, voice: Voice) -> tuple[Box, ...]:
    others = parts.sides(body)[1:] or [Voice(language_of(campaign.language)).label("default-enemy-side")]
    name = getattr(_kind(campaign, number)[0], campaign.language)
    found = [
        Box(voice.label("mission-box-names"), BOX_LIMIT // 4, name, required=True),
        Box(voice.label("mission-box-how-many"), 2, "1"),
        Box(voice.label("mission-box-side"), MAX_NAME, others[0], required=True),
    ]
    if provides(GAMES[campaign.system], "opponent"):
        found.append(
            Box(voice.label("mission-box-temperament"), MAX_NAME, voice.label(f"temperament-{_USUAL_TEMPERAMENT}"))
        )
    if places := parts.places(body):
        found.append(Box(voice.label("mission-box-place"), MAX_NAME, places[-1]))
    return tuple(found)


def sheets(campaign: Campaign, body: Json, number: str, answers: list[str]) -> list[Json]:
    names, how_many, side, *rest = answers
    sheet = _kind(campaign, number)[1] | {"side": form_boxes.side_named(body, side)}
    if provides(GAMES[campaign.system], "opponent") and rest:
        parts.put(sheet, "temperament", _temperament(rest.pop(0)))
    if rest and rest[0].strip():
        sheet["place"] = typed_values.one_of(rest[0], parts.places(body), "objective-no-such-place")
    copies = typed_values.number(how_many, MAX_FIGHTERS) or 1
    taken, found = parts.fighters(body), []
    for base in map(fighter_name, typed_values.listed(names)):
        numbered = (f"{base[: MAX_NAME - 3]} {each}" for each in count(1))
        free = (each for each in numbered if not spelt_as(each, taken))
        new = [base] if copies == 1 and not spelt_as(base, taken) else list(islice(free, copies))
        taken += new
        found += [{"name": name} | sheet for name in new]
        if len(taken) > MAX_FIGHTERS:
            raise Refusal("too-many-fighters", limit=MAX_FIGHTERS)
    return found


def _temperament(typed: str) -> str | None:
    if not typed.strip():
        return None
    for key in get_args(Temperament):
        if fold(typed.strip()) in (fold(Voice(language).label(f"temperament-{key}")) for language in LANGUAGES):
            return str(key)
    known = tuple(note(f"temperament-{each}") for each in get_args(Temperament))
    raise Refusal("unknown-choice", value=typed[:MAX_TITLE], known=known)

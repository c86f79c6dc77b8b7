"""A prepared mission in words, for its GM. It reads the table alone, so an unfinished mission can be shown too."""

from typing import get_args

from bot.narrative.voice import Voice
from bot.store.models import Campaign
from bot.table.base.posts import lines, paragraphs
from bot.table.missions import parts, party
from rules.notes import Fact, Note, Refusal, note
from rules.system import Json, Temperament

SECTIONS = ("fighters", "places", "objectives", "waves")


def summary(body: Json, kind: str, entry: Json) -> Note:
    """One entry of a list, in a line."""
    describe = {"fighters": _fighter, "places": _place, "objectives": _objective, "waves": _wave}[kind]
    head, *details = (each for each in describe(body, entry) if each)
    return note("outline-entry", head=head, details=tuple(details))


def _if(entry: Json, key: str) -> Note | None:
    value = entry.get(key)
    return note(f"outline-{key}", value=tuple(value) if isinstance(value, list) else value) if value else None


def _fighter(body: Json, sheet: Json) -> list[Fact | None]:
    temperament, place = sheet.get("temperament"), parts.place_of(body, sheet)
    played = note(f"temperament-{temperament}") if temperament in get_args(Temperament) else note("outline-by-gm")
    hidden = note("outline-unseen") if sheet.get("hidden") else None
    return [sheet["name"], sheet["side"], played, note("outline-place", value=place) if place else None, hidden]


def _place(_body: Json, place: Json) -> list[Fact | None]:
    return [place["name"], _if(place, "to"), _if(place, "metres"), _if(place, "items")]


def _objective(_body: Json, objective: Json) -> list[Fact | None]:
    about = [*filter(None, [objective.get("name")]), *objective.get("targets", ())]
    head = note(
        "outline-goal", side=objective["side"], kind=note(f"objective-kind-{objective['kind']}"), about=tuple(about)
    )
    keys = ("place", "count", "rounds", "cost", "words", "by_round", "hidden", "optional")
    return [head, *(_if(objective, key) for key in keys)]


def _wave(_body: Json, wave: Json) -> list[Fact | None]:
    losses = wave.get("losses") and note("outline-losses", value=wave["losses"], side=wave.get("losses_of", "—"))
    triggers = (_if(wave, "round"), _if(wave, "fallen"), losses, _if(wave, "met"), _if(wave, "failed"))
    return [note("outline-triggers", triggers=tuple(filter(None, triggers))), _if(wave, "reveal")]


def entry_text(body: Json, kind: str, entry: Json, voice: Voice) -> str:
    """With all that a wave brings."""
    brought = [
        summary(body, inner, each)
        for inner in ("fighters", "objectives")
        if kind == "waves"
        for each in entry.get(inner, ())
    ]
    return lines(
        voice.say(summary(body, kind, entry)),
        voice("outline-wave-text", text=" ".join(entry["text"].split()))
        if kind == "waves" and entry.get("text")
        else "",
        *(voice("bullet", text=each) for each in brought),
    )


def section(body: Json, kind: str, entries: list[Json], voice: Voice) -> str:
    rows = (f"**{number}.** {entry_text(body, kind, each, voice)}" for number, each in enumerate(entries, 1))
    return lines(voice("outline-section", title=note(f"outline-title-{kind}")), *rows)


def whole(body: Json, voice: Voice) -> str:
    return paragraphs(
        lines(voice("outline-heading", title=body["title"]), voice("as-is", text=body.get("briefing", ""))),
        voice("outline-party", side=body["party"]),
        *(section(body, kind, body[kind], voice) for kind in SECTIONS if body.get(kind)),
    )


def readiness(campaign: Campaign, body: Json, voice: Voice) -> str:
    try:
        party.playable(campaign, body)
    except Refusal as refusal:
        return voice("outline-not-ready", cause=refusal.note)
    return voice("outline-ready")

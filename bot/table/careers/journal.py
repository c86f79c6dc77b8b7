"""/campaign journal: the missions and what came between them, in pages, as one document or as a replay."""

from dataclasses import dataclass, replace

from sqlalchemy import select

from bot.narrative import documents, stored
from bot.narrative.voice import Voice
from bot.store.models import Campaign, Fight, Override, Round
from bot.table.base import access, audit
from bot.table.base.actions import action
from bot.table.base.caller import language_of
from bot.table.base.posts import Button, Post, clip, lines, paragraphs
from bot.table.base.transaction import Call
from bot.table.campaign import career_fields
from bot.table.careers import service
from bot.table.fight.context import FightContext
from bot.table.records import history, logs, replays
from bot.table.records.volumes import Volumes
from rules.battle import TABLE, Viewer
from rules.games import GAMES
from rules.missions import views as objectives
from rules.notes import Note, Refusal, note

# A page holds at most this many entries, and fewer if they would not fit one message.
_ENTRIES = 10
_PAGE_LENGTH = 1750
_ENTRY_LENGTH = 1500
_TIME = "audit-time"
_TOLD = (career_fields.PROMOTION, career_fields.AWARD, career_fields.AWARD_REMOVED, _TIME)


@dataclass(frozen=True)
class _Mission:
    number: int
    fight: Fight


def journal(call: Call, file: bool | None) -> Post:
    campaign = access.here(call)
    return tap_file(call, campaign.id) if file else call.on_snapshot(_page, None, 0)


def tap_page(call: Call, campaign_id: int, edge: int, forwards: int) -> Post:
    _check_here(call, campaign_id)
    return replace(call.on_snapshot(_page, edge, forwards), in_place=True)


def tap_file(call: Call, campaign_id: int) -> Post:
    _check_here(call, campaign_id)
    return call.on_snapshot(_document)


def tap_replay(call: Call, campaign_id: int) -> Post:
    _check_here(call, campaign_id)
    return call.on_snapshot(_replay)


def _check_here(call: Call, campaign_id: int) -> None:
    if access.here(call).id != campaign_id:
        raise Refusal("expired")


def _entries(call: Call, campaign: Campaign) -> list[_Mission | Override]:
    """Oldest first. A fight that never got past its muster is no mission."""
    begun = set(
        call.session.scalars(
            select(Fight.id).join(Fight.round).where(Fight.campaign_id == campaign.id, Round.number > 0)
        )
    )
    fights = sorted(
        (each for each in history.readable(call) if each.id in begun), key=lambda each: (each.opened_at, each.id)
    )
    between = select(Override).where(Override.campaign_id == campaign.id, Override.what["key"].as_string().in_(_TOLD))
    entries: list[_Mission | Override] = [
        *call.session.scalars(between.order_by(Override.id)),
        *(_Mission(number, fight) for number, fight in enumerate(fights, 1)),
    ]
    return sorted(entries, key=lambda each: each.at if isinstance(each, Override) else each.fight.opened_at)


def _page(call: Call, edge: int | None, forwards: int) -> Post:
    """The entries that end at `edge`, or with `forwards` those that start there. With no edge, the latest."""
    campaign = access.here(call)
    entries = _entries(call, campaign)
    edge = len(entries) if edge is None else min(edge, len(entries))
    shown: dict[int, str] = {}
    for place in (range(edge, len(entries)) if forwards else range(edge - 1, -1, -1))[:_ENTRIES]:
        text = clip(_on_page(call, entries[place]), _ENTRY_LENGTH)
        if sum(map(len, shown.values())) + len(text) > _PAGE_LENGTH:
            break
        shown[place] = text
    voice = call.voice
    heading = voice("journal", name=campaign.name, count=sum(isinstance(each, _Mission) for each in entries))
    buttons = []
    if first := min(shown, default=edge):
        buttons.append(Button(voice.label("button-older"), action("journal", campaign.id, first, 0)))
    if (after := max(shown, default=edge) + 1) < len(entries):
        buttons.append(Button(voice.label("button-newer"), action("journal", campaign.id, after, 1)))
    if entries:
        buttons.append(Button(voice.label("button-journal-file"), action("journal-file", campaign.id), "primary"))
    if any(isinstance(each, _Mission) for each in entries):
        buttons.append(Button(voice.label("button-replay"), action("replay", campaign.id)))
    return Post(paragraphs(heading, *(shown[place] for place in sorted(shown))), tuple(buttons))


def _on_page(call: Call, entry: _Mission | Override) -> str:
    if isinstance(entry, Override):
        return _between(entry, call.voice)
    context = FightContext(call, entry.fight)
    voice, link = call.voice, _link(context)
    when = voice("journal-when", at=int(entry.fight.opened_at.timestamp()), rounds=_rounds_played(context.fight))
    return lines(
        voice("journal-mission", number=entry.number, title=context.title),
        # An address is ours, and must not be escaped as a user's text is.
        f"{when} · [{voice('journal-link')}](<{link}>)" if link else when,
        _summary(context, context.viewer(call), voice),
    )


def _between(line: Override, voice: Voice) -> str:
    told = audit.NOTE.validate_python(line.what)
    return voice.say(stored.sayable(voice, Note("journal-time", told.facts) if told.key == _TIME else told))


def _rounds_played(fight: Fight) -> int:
    return fight.round.number - (fight.round.phase != "resolved")


def _link(context: FightContext) -> str:
    """To the fight's first message. An imported fight has none here."""
    fight = context.fight
    boards = select(Round.board_id).where(Round.fight_id == fight.id, Round.board_id.is_not(None)).order_by(Round.id)
    message_id = fight.message_id or context.tx.session.scalar(boards.limit(1))
    if not message_id or fight.stranded:
        return ""
    return f"https://discord.com/channels/{context.campaign.guild_id}/{fight.channel_id}/{message_id}"


def _summary(context: FightContext, viewer: Viewer, voice: Voice) -> str:
    seen = {fighter.name for fighter in context.battle.seen_by(viewer)}
    party = [context.battle[seat.name] for seat in context.seats if seat.user_id is not None and seat.name in seen]
    names = tuple(note("journal-fighter", who=each.who, dead=int(each.status == "dead")) for each in party)
    return lines(
        voice.lines(_outcome(context, viewer)),
        voice("journal-party", names=names) if names else "",
        voice.lines(objectives.lines(context.battle, viewer)),
    )


def _outcome(context: FightContext, viewer: Viewer) -> list[Note]:
    fight, battle = context.fight, context.battle
    if not (fight.over or battle.aftermath):
        return [note("journal-under-way")]
    ruled = fight.outcome or {}
    winner = ruled.get("winner", battle.winner)
    words = [note("journal-gm-words", text=str(ruled["words"]))] if ruled.get("words") else []
    if not winner:
        return [note("journal-no-winner" if battle.over or ruled else "journal-stopped"), *words]
    # Even the name of a side that nobody has seen is a secret.
    is_seen = any(each.side == winner for each in battle.seen_by(viewer))
    return [note("journal-won", side=winner) if is_seen else note("report-ending-unseen"), *words]


def _document(call: Call) -> Post:
    """It is made to be published, so even a GM's holds only what the table heard."""
    campaign = access.here(call)
    voice = Voice(language_of(campaign.language), (), GAMES[campaign.system])
    document = Volumes(f"journal {campaign.name}", "md")
    document.write(documents.markdown(voice("journal-title", name=campaign.name)))
    for entry in _entries(call, campaign):
        if isinstance(entry, Override):
            document.write("\n" + documents.markdown(f"{entry.at:%Y-%m-%d} · {_between(entry, voice)}"))
        else:
            _write_mission(document, FightContext(call, entry.fight), entry.number)
    return Post(call.voice("journal-exported", name=campaign.name), files=document.files())


def _write_mission(document: Volumes, context: FightContext, number: int) -> None:
    fight, voice, link = context.fight, context.voice, _link(context)
    when = voice("journal-day", day=f"{fight.opened_at:%Y-%m-%d}", rounds=_rounds_played(context.fight))
    opening = paragraphs(
        voice("journal-chapter", number=number, title=context.title),
        f"{when} · [{voice('journal-link')}]({link})" if link else when,
        voice("as-is", text=fight.briefing) if fight.briefing else "",
    )
    document.write("\n" + documents.markdown(opening))
    logs.write_story(context, document)
    victories = [
        voice("journal-victories", name=name, names=tuple(sortie.victories))
        for name, sortie in service.sorties_in(context).items()
        if sortie.victories and context.seat(name).user_id is not None and not context.battle[name].hidden
    ]
    document.write(
        "\n" + documents.markdown(lines(voice("journal-result"), _summary(context, TABLE, voice), *victories))
    )


def _replay(call: Call) -> Post:
    """Like the document, it holds only what the table heard."""
    campaign = access.here(call)
    voice, entries = Voice(language_of(campaign.language), (), GAMES[campaign.system]), _entries(call, campaign)
    fights = [each.fight for each in entries if isinstance(each, _Mission)]
    if not fights:
        raise Refusal("history-empty")
    rounds = sum(map(_rounds_played, fights))
    replay = replays.blank(campaign.name, voice, TABLE, rounds, is_campaign=True)
    for entry in entries:
        if isinstance(entry, Override):
            replay.between_missions(_between(entry, voice))
            continue
        context = FightContext(call, entry.fight)
        when = voice("journal-day", day=f"{entry.fight.opened_at:%Y-%m-%d}", rounds=_rounds_played(entry.fight))
        title = voice.label("replay-mission", number=entry.number, title=context.title)
        replay.begin_mission(title, lines(f"-# {when}", _summary(context, TABLE, context.voice)))
        replays.write_fight(replay, context, TABLE, rounds)
    files = replays.attachments(replay, campaign.name)
    parts = call.voice("log-replay-parts", count=len(files)) if len(files) > 1 else ""
    return Post(lines(call.voice("replay-exported", name=campaign.name), parts), files=files)

"""/campaign settings."""

from dataclasses import asdict, replace
from datetime import datetime
from typing import Any

from sqlalchemy import select

from bot.narrative.voice import LANGUAGES, Voice
from bot.store.models import Campaign, Fight
from bot.table.base import access, audit, time_zones
from bot.table.base.campaign_options import CampaignOptions, options_of
from bot.table.base.posts import MENU_LIMIT, Post, clip, lines, paragraphs
from bot.table.base.times_of_day import read_time
from bot.table.base.transaction import Call
from bot.table.base.user_text import matching, one_line
from bot.table.campaign import approvals
from bot.table.fight import timers
from bot.table.fight.context import FightContext
from bot.table.homebrew import presets
from bot.table.rounds import corrections
from rules import durations
from rules.fields import keyword
from rules.games import GAMES
from rules.names import fold
from rules.notes import Lines, Note, Refusal, note
from rules.system import Part, provides, require_part

SHORTEST_DEADLINE = 30
_LABEL_LIMIT = 100
# The settings that switch a part of the game, and have its name.
_PARTS: tuple[Part, ...] = ("pictures", "odds")


def _house_rule(rule: str, value: object) -> Note:
    return note(f"house-rule-{rule}-{keyword(str(value))}")


def _house_rule_choices(campaign: Campaign) -> dict[str, tuple[str, object]]:
    rules = GAMES[campaign.system].house_rules
    return {f"{rule}={keyword(str(value))}": (rule, value) for rule, values in rules.items() for value in values}


def _house_rule_named(campaign: Campaign, typed: str) -> tuple[str, object]:
    """By its value or by its label, which Discord sends instead when a filled option has been edited."""
    choices = _house_rule_choices(campaign)
    if not choices:
        raise Refusal("no-house-rules")
    voices = [Voice(language, game=GAMES[campaign.system]) for language in LANGUAGES]
    for value, rule in choices.items():
        labels = (clip(voice.plain(_house_rule(*rule)), _LABEL_LIMIT) for voice in voices)
        if "=".join(map(keyword, typed.split("="))) == value or fold(typed) in map(fold, labels):
            return rule
    raise Refusal("unknown-choice", value=typed[:60], known=tuple(choices))


def _overview(campaign: Campaign, now: datetime) -> Lines:
    options, span = options_of(campaign), durations.span
    absent = [part for part in _PARTS if not provides(GAMES[campaign.system], part)]
    hidden = [*absent, *["looting"] * (not provides(GAMES[campaign.system], "errands"))]
    deadline = (
        note("deadline-daily", clock=options.deadline_at) if options.deadline_at else span(options.deadline_after)
    )
    return [
        note("setting-name", name=campaign.name, system=note(f"system-{campaign.system}")),
        note("setting-language", language=note(f"language-{campaign.language}")),
        note("setting-deadline", deadline=deadline, zone=time_zones.zone_label(options.timezone, now)),
        note("setting-on-timeout", choice=note(f"timeout-{options.on_timeout}")),
        note("setting-grace", span=span(options.grace)),
        note("setting-patience", span=span(options.patience)),
        note("setting-enemy-numbers", choice=note(f"numbers-{options.enemy_numbers}")),
        *(
            note(f"setting-{name}", state=note("value-yes" if value else "value-no"))
            for name, value in asdict(options).items()
            if isinstance(value, bool) and name not in hidden
        ),
        *(
            _house_rule(rule, campaign.house_rules.get(rule, values[0]))
            for rule, values in GAMES[campaign.system].house_rules.items()
        ),
        *presets.overview(campaign),
    ]


def change(
    call: Call,
    name: str | None,
    language: str | None,
    house_rule: str | None,
    deadline: str | None,
    timezone: str | None,
    on_timeout: str | None,
    grace: str | None,
    patience: str | None,
    review: bool | None,
    wait_for_gm: bool | None,
    enemy_numbers: str | None,
    pictures: bool | None,
    odds: bool | None,
) -> Post:
    """`configure` with the options of the first release."""
    timing = (deadline, timezone, on_timeout, grace, patience)
    shown = (enemy_numbers, pictures, odds)
    later = (None, None, None, None, None)
    return configure(call, name, language, house_rule, *timing, review, wait_for_gm, *shown, *later)


def configure(
    call: Call,
    name: str | None,
    language: str | None,
    house_rule: str | None,
    deadline: str | None,
    timezone: str | None,
    on_timeout: str | None,
    grace: str | None,
    patience: str | None,
    review: bool | None,
    wait_for_gm: bool | None,
    enemy_numbers: str | None,
    pictures: bool | None,
    odds: bool | None,
    radio: bool | None,
    shared_orders: bool | None,
    open_field: bool | None,
    looting: bool | None,
    approval: bool | None,
    preset: str | None = None,
) -> Post:
    campaign = access.campaign_as_gm(call)
    before = _overview(campaign, call.now)
    effects = presets.choose(call, campaign, preset) if preset else ""
    options = options_of(campaign)
    campaign.name = one_line(name) if name else campaign.name
    campaign.language = language or campaign.language
    if house_rule:
        campaign.house_rules = campaign.house_rules | dict([_house_rule_named(campaign, house_rule)])
    zone = time_zones.zone_named(timezone) if timezone else None
    given = {
        "timezone": zone,
        **(_deadline(deadline, zone) if deadline else {}),
        "on_timeout": on_timeout,
        "grace": grace and durations.seconds_in(grace, durations.DAY),
        "patience": patience and durations.seconds_in(patience, 7 * durations.DAY),
        "review": review,
        "wait_for_gm": wait_for_gm,
        "enemy_numbers": enemy_numbers,
        "pictures": pictures,
        "odds": odds,
        "radio": radio,
        "open_field": open_field,
        "looting": looting,
        "shared_orders": shared_orders,
        "approval": approval,
    }
    for part in _PARTS:
        if given[part]:
            require_part(GAMES[campaign.system], part)
    campaign.customs = campaign.customs | {key: value for key, value in given.items() if value is not None}
    if approval is False:
        approvals.free_all(call, campaign)
    after = _overview(campaign, call.now)
    if changes := [
        note("was-now", before=was, after=now) for was, now in zip(before, after, strict=True) if was != now
    ]:
        audit.record(call, campaign, note("audit-settings"), changes)
        for fight in call.session.scalars(select(Fight).where(Fight.campaign_id == campaign.id, ~Fight.over)).all():
            _bring_in(FightContext(call, fight), options)
    voice = call.voice
    overview = lines(
        voice.say(after[0]),
        *(voice("bullet", text=each) for each in after[1:]),
        voice("settings-next-round") if house_rule else "",
    )
    return Post(paragraphs(overview, effects))


def _deadline(text: str, zone: str | None) -> dict[str, Any]:
    if time := read_time(text):
        if time.zone and zone and time.zone != zone:
            raise Refusal("two-timezones", first=time.zone, second=zone)
        return {"deadline_at": time.clock, "deadline_after": 0, "timezone": time.zone or zone}
    if 0 < (seconds := durations.seconds_in(text)) < SHORTEST_DEADLINE:
        raise Refusal("deadline-too-short", limit=durations.span(SHORTEST_DEADLINE))
    return {"deadline_at": "", "deadline_after": seconds}


def _bring_in(context: FightContext, old: CampaignOptions) -> None:
    """Apply changed options to a fight under way."""
    new, battle = context.options, context.battle
    if new == old:
        return
    moved = (new.deadline_after, new.deadline_at, new.deadline_at and new.timezone) != (
        old.deadline_after,
        old.deadline_at,
        old.deadline_at and old.timezone,
    )
    if context.is_open and moved:
        timers.start(context)
    elif not timers.is_held(context, old.grace):
        # What is left of a longer grace must not pass for the GM's extension.
        timers.release(context)
    if old.wait_for_gm and not new.wait_for_gm and any(seat.standing_order is not None for seat in context.squad):
        context.round.gm_ready = True
    if new.enemy_numbers != old.enemy_numbers:
        enemies = (battle[seat.name] for seat in context.seats if seat.user_id is None and seat.character_id is None)
        battle = battle.changed(*(replace(each, numbers=new.enemy_numbers) for each in enemies))
    corrections.apply(context, battle)


def house_rules(call: Call, typed: str) -> list[tuple[str, str]]:
    choices = _house_rule_choices(access.campaign_as_gm(call))
    return matching(typed, ((call.voice.plain(_house_rule(*rule)), value) for value, rule in choices.items()))


def zone_choices(call: Call, typed: str) -> list[tuple[str, str]]:
    offered = time_zones.zones_like(typed)[:MENU_LIMIT]
    return [(call.voice.label("as-is", text=time_zones.zone_label(name, call.now)), name) for name in offered]

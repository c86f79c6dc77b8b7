"""Fairy Crisis as the table sees it."""

from dataclasses import replace
from functools import partial

from rules.catalog import Catalog, shipped
from rules.events import Outcome
from rules.fairy_crisis import sheet
from rules.fairy_crisis.ai.choice import choose
from rules.fairy_crisis.ai.coach import FairyCoach
from rules.fairy_crisis.ai.simple import simple_order
from rules.fairy_crisis.gm import checks, downtime, errands, overrides, supplies, terrain, treatment
from rules.fairy_crisis.homebrew.character_form import CHARACTER_FORM
from rules.fairy_crisis.homebrew.kinds import KINDS
from rules.fairy_crisis.homebrew.warnings import doubts
from rules.fairy_crisis.mechanics import actions
from rules.fairy_crisis.mechanics.round import dice_of, resolve
from rules.fairy_crisis.mechanics.squad.grappling import loosened
from rules.fairy_crisis.mechanics.squad.shift_fire import with_spares
from rules.fairy_crisis.model.agent import Agent
from rules.fairy_crisis.model.battle import FairyBattle
from rules.fairy_crisis.model.order import Order
from rules.fairy_crisis.odds.advice import as_known, bare_odds, joint_prospects, prospects
from rules.fairy_crisis.odds.exact import forecast, perils
from rules.fairy_crisis.odds.heard import attack_roll
from rules.fairy_crisis.orders import defaults, duties, form
from rules.fairy_crisis.orders.guess import guesses
from rules.fairy_crisis.orders.parse import parse
from rules.fairy_crisis.views import read_back
from rules.fairy_crisis.views import summary as view
from rules.fairy_crisis.views.feats import feats, gambles
from rules.fairy_crisis.views.measures import measures
from rules.labelled_dice import Dice
from rules.questions import Treatment
from rules.released import first_release
from rules.system import Arrangement, System


class FairyCrisis(System[Agent, FairyBattle, Order]):
    key = "fairy-crisis"
    wording = "bot.games.fairy_crisis"
    missions = "bot.games.fairy_crisis"
    storyteller = "bot.games.fairy_crisis.story"
    catalog = shipped("rules.fairy_crisis")
    house_rules = {"luck": (True, False), "wear": ("rated", "current"), "strike_cap": ("all", "light")}  # noqa: RUF012
    kinds = KINDS
    character_form = CHARACTER_FORM
    template_kind = "template"
    demo_templates = ("trooper", "trooper")
    coach = FairyCoach()
    topics = (
        *("round", "orders", "sheet", "dice", "field", "roads", "mines", "actions", "things", "overwatch"),
        *("defence", "interrupts", "melee", "magic", "weaving", "body", "aura", "life", "recovery", "assumed"),
    )
    check_stats = checks.CHECK_STATS
    name_fields = (
        *("held", "held_by", "aim", "refuses", "accepts", "searched", "spotted_by"),
        *("shift_fire", "refuse", "accept", "heed"),
    )
    always_forecast = ("damage", "body_hp", "aura_hp")
    switches = {"bounded": True, "revised": True}  # noqa: RUF012
    released = first_release("rules.fairy_crisis")

    fighter = staticmethod(sheet.agent_from)
    stored_fighter = staticmethod(partial(sheet.agent_from, stored=True))
    new_sheet = staticmethod(sheet.new_sheet)
    stocked = staticmethod(sheet.stocked)
    check_fit = staticmethod(sheet.check_fit)
    fields = staticmethod(overrides.fields)
    show_field = staticmethod(overrides.show_field)
    treatments = staticmethod(treatment.treatments)
    rest = staticmethod(downtime.rest)
    things_for = staticmethod(errands.things_for)
    run_errand = staticmethod(errands.run_errand)
    resupply = staticmethod(supplies.resupply)
    places = staticmethod(terrain.places)
    check_dice = staticmethod(checks.check_dice)
    dice_of = staticmethod(dice_of)
    parse = staticmethod(parse)
    guesses = staticmethod(guesses)
    with_spares = staticmethod(with_spares)
    measures = staticmethod(measures)
    validate = staticmethod(actions.validate)
    suggest = staticmethod(defaults.suggest)
    risks = staticmethod(read_back.risks)
    fallback = staticmethod(defaults.fallback)
    with_task = staticmethod(duties.with_task)
    leaving = staticmethod(duties.leaving)
    form = staticmethod(form.menus)
    simple_order = staticmethod(simple_order)
    choose = staticmethod(choose)
    resolve = staticmethod(resolve)
    forecast = staticmethod(forecast)
    perils = staticmethod(perils)
    as_known = staticmethod(as_known)
    prospects = staticmethod(prospects)
    joint_prospects = staticmethod(joint_prospects)
    doubts = staticmethod(doubts)
    bare_odds = staticmethod(bare_odds)
    words = staticmethod(read_back.words)
    order_summary = staticmethod(read_back.order_summary)
    read_back = staticmethod(read_back.read_back)
    figure = staticmethod(view.figure)
    field_map = staticmethod(view.field_map)
    attack_roll = staticmethod(attack_roll)
    feats = staticmethod(feats)
    gambles = staticmethod(gambles)
    blows = staticmethod(view.blows)
    glance = staticmethod(view.glance)
    scenery = staticmethod(view.scenery)
    briefing = staticmethod(view.briefing)
    explain = staticmethod(view.explain)
    summary = staticmethod(view.summary)
    view = staticmethod(view.view)
    sheet = staticmethod(sheet.sheet_of)

    # Whatever the GM does may move or fell one of the two in a grapple, which ends it.

    def override(self, battle: FairyBattle, name: str, field: str, value: str, catalog: Catalog, /) -> FairyBattle:
        return loosened(overrides.override(battle, name, field, value, catalog))

    def treat(self, battle: FairyBattle, given: Treatment, dice: Dice, /) -> Outcome[FairyBattle]:
        outcome = treatment.treat(battle, given, dice)
        return replace(outcome, battle=loosened(outcome.battle))

    def arrange(self, battle: FairyBattle, arrangement: Arrangement, catalog: Catalog, /) -> Outcome[FairyBattle]:
        outcome = terrain.arrange(battle, arrangement, catalog)
        return replace(outcome, battle=loosened(outcome.battle))

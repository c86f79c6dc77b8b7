"""Aerial combat as the table sees it."""

from functools import partial

from rules.aerial import sheet
from rules.aerial.ai.choice import choose
from rules.aerial.ai.coach import AerialCoach
from rules.aerial.ai.simple import simple_order
from rules.aerial.gm import checks, downtime, overrides, treatment
from rules.aerial.homebrew.character_form import CHARACTER_FORM
from rules.aerial.homebrew.exchanges import exchanges
from rules.aerial.homebrew.kinds import KINDS, refitted, stocked
from rules.aerial.homebrew.pages import rules_page
from rules.aerial.homebrew.warnings import doubts
from rules.aerial.mechanics import attacks, catching, legality
from rules.aerial.mechanics.round import dice_of, resolve
from rules.aerial.model.battle import AerialBattle
from rules.aerial.model.mage import Mage
from rules.aerial.model.order import Order
from rules.aerial.odds.advice import as_known, joint_prospects, prospects
from rules.aerial.odds.exact import forecast, perils
from rules.aerial.orders import defaults, form
from rules.aerial.orders.guess import guesses
from rules.aerial.orders.parse import parse
from rules.aerial.presets import PRESETS
from rules.aerial.views import read_back, state
from rules.aerial.views.feats import feats, gambles
from rules.aerial.views.measures import measures
from rules.aerial.views.rolls import attack_roll
from rules.catalog import Catalog, shipped
from rules.released import first_release
from rules.system import Json, System


class Aerial(System[Mage, AerialBattle, Order]):
    key = "aerial"
    wording = "bot.games.aerial"
    missions = "bot.games.aerial"
    storyteller = "bot.games.aerial.story"
    catalog = shipped("rules.aerial")
    house_rules = {"shield_cap": ("after", "before"), "failed_shield": ("holds", "drops")}  # noqa: RUF012
    kinds = KINDS
    character_form = CHARACTER_FORM
    presets = PRESETS
    template_kind = "orb"
    coach = AerialCoach()
    topics = ("round", "orders", "orb", "manoeuvres", "distance", "attacks", "shield", "wounds", "overheat", "spells")
    sheet_tables = ("orb", "wounds")
    check_stats = checks.CHECK_STATS
    always_forecast = ("damage", "shield")
    switches = {"bounded": True}  # noqa: RUF012
    released = first_release("rules.aerial")

    def new_sheet(self, template: str | None, catalog: Catalog) -> Json:
        blank = {"name": "-", "side": "-", "orb": template or sheet.DEFAULT_ORB}
        return sheet.sheet_of(sheet.mage_from(blank, catalog))

    fighter = staticmethod(sheet.mage_from)
    stored_fighter = staticmethod(partial(sheet.mage_from, stored=True))
    stocked = staticmethod(stocked)
    refitted = staticmethod(refitted)
    check_fit = staticmethod(sheet.check_fit)
    fields = staticmethod(overrides.fields)
    override = staticmethod(overrides.override)
    show_field = staticmethod(overrides.show_field)
    treatments = staticmethod(treatment.treatments)
    treat = staticmethod(treatment.treat)
    check_dice = staticmethod(checks.check_dice)
    left_open = staticmethod(catching.left_open)
    rest = staticmethod(downtime.rest)
    resupply = staticmethod(downtime.resupply)
    dice_of = staticmethod(dice_of)
    figure = staticmethod(state.figure)
    attack_roll = staticmethod(attack_roll)
    feats = staticmethod(feats)
    gambles = staticmethod(gambles)
    blows = staticmethod(attacks.blows)
    parse = staticmethod(parse)
    guesses = staticmethod(guesses)
    measures = staticmethod(measures)
    validate = staticmethod(legality.validate)
    suggest = staticmethod(defaults.within_limits)
    risks = staticmethod(read_back.risks)
    fallback = staticmethod(defaults.fallback)
    with_task = staticmethod(defaults.with_task)
    leaving = staticmethod(defaults.leaving)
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
    exchanges = staticmethod(exchanges)
    rules_page = staticmethod(rules_page)
    words = staticmethod(read_back.words)
    order_summary = staticmethod(read_back.order_summary)
    read_back = staticmethod(read_back.read_back)
    briefing = staticmethod(state.briefing)
    explain = staticmethod(state.explain)
    summary = staticmethod(state.summary)
    view = staticmethod(state.view)
    sheet = staticmethod(sheet.sheet_of)

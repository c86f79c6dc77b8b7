"""Aerial combat as the table sees it."""

from functools import partial

from pydantic import TypeAdapter

from rules.aerial import attacks, defaults, entries, form, legality, overrides, read_back, sheet, treatment, view
from rules.aerial.doubts import doubts
from rules.aerial.mage import Mage
from rules.aerial.odds import forecast
from rules.aerial.order import Order
from rules.aerial.parse import parse
from rules.aerial.prospects import as_known, prospects
from rules.aerial.round import dice_of, resolve
from rules.aerial.sky import Sky
from rules.aerial.temperament.choice import choose
from rules.catalog import Catalog, shipped
from rules.released import first_release
from rules.system import Json, System


class Aerial(System[Mage, Sky, Order]):
    key = "aerial"
    catalog = shipped("rules.aerial")
    house_rules = {"shield_cap": ("after", "before"), "failed_shield": ("holds", "drops")}  # noqa: RUF012
    kinds = entries.KINDS
    template_kind = "orb"
    topics = ("round", "orders", "orb", "manoeuvres", "distance", "attacks", "shield", "wounds", "overheat", "spells")
    battles = TypeAdapter(Sky)
    orders = TypeAdapter(Order)
    switches = {"bounded": True}  # noqa: RUF012
    released = first_release("rules.aerial")

    def new_sheet(self, template: str | None, catalog: Catalog) -> Json:
        blank = {"name": "-", "side": "-", "orb": template or sheet.DEFAULT_ORB}
        return sheet.sheet_of(sheet.mage_from(blank, catalog))

    fighter = staticmethod(sheet.mage_from)
    stored_fighter = staticmethod(partial(sheet.mage_from, stored=True))
    stocked = staticmethod(entries.stocked)
    check_fit = staticmethod(sheet.check_fit)
    fields = staticmethod(overrides.fields)
    override = staticmethod(overrides.override)
    show_field = staticmethod(overrides.show_field)
    treatments = staticmethod(treatment.treatments)
    treat = staticmethod(treatment.treat)
    dice_of = staticmethod(dice_of)
    figure = staticmethod(view.figure)
    blows = staticmethod(attacks.blows)
    parse = staticmethod(parse)
    validate = staticmethod(legality.validate)
    suggest = staticmethod(defaults.within_limits)
    risks = staticmethod(read_back.risks)
    fallback = staticmethod(defaults.fallback)
    form = staticmethod(form.menus)
    simple_order = staticmethod(defaults.simple_order)
    choose = staticmethod(choose)
    resolve = staticmethod(resolve)
    forecast = staticmethod(forecast)
    as_known = staticmethod(as_known)
    prospects = staticmethod(prospects)
    doubts = staticmethod(doubts)
    words = staticmethod(read_back.words)
    order_summary = staticmethod(read_back.order_summary)
    read_back = staticmethod(read_back.read_back)
    briefing = staticmethod(view.briefing)
    explain = staticmethod(view.explain)
    summary = staticmethod(view.summary)
    view = staticmethod(view.view)
    sheet = staticmethod(sheet.sheet_of)

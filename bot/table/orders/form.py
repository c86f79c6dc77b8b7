"""The order form: the game's menus over a draft, offering only what is legal now."""

import hashlib
from dataclasses import replace
from typing import Any

from sqlalchemy import select

from bot.store.models import Draft
from bot.store.queries import add_draft
from bot.table.base.actions import action
from bot.table.base.posts import MENU_LIMIT, Box, Button, Dialog, Option, Post, Select, lines
from bot.table.base.transaction import Call
from bot.table.base.user_text import one_line
from bot.table.fight.lookup import tapped
from bot.table.orders import intents, sealing
from rules.battle import Declaration
from rules.notes import Refusal
from rules.posts.plans import Plan, dump_plan, load_plan
from rules.posts.reading import Proposal, When
from rules.system import Choice, Json, Menu, WordedChoice, require_part

_MORE = "…"
_TEXTS = ("speech", "free_actions", "asides")
_TEXT_LIMIT = 200


class _Form:
    def __init__(
        self, call: Call, round_id: int, seat_id: int, *, opening: bool = False, filled: Json | None = None
    ) -> None:
        """`filled` is what a new draft starts with, in place of any that there is."""
        self.call = call
        self.context, self.seat = tapped(call, round_id, seat_id)
        self.game, self.place = self.context.game, (self.context.battle, self.seat.name)
        require_part(self.game, "form")
        draft = call.session.scalar(select(Draft).filter_by(round_id=round_id, seat_id=self.seat.id, kind="form"))
        if draft and (filled or (opening and draft.body.get("when", "now") != "now")):
            call.session.delete(draft)
            draft = None
        if draft is None:
            if not opening:
                raise Refusal("form-expired")
            start = sealing.in_mind(call, self.context, self.seat) or self.game.blank(*self.place)
            body = {
                "order": self.game.dump_order(start),
                "bold": bool(self.game.risks(start, *self.place)),
                "pages": {},
                **(filled or {}),
            }
            draft = Draft(round_id=round_id, seat_id=self.seat.id, user_id=call.user_id, kind="form", body=body)
            add_draft(call.session, draft)
        self.draft = draft
        self.when: When = draft.body.get("when", "now")
        self.order = self.game.orders.validate_python(draft.body["order"])
        # A GM's correction may have spoilt the draft since it was last drawn.
        if not self.game.is_legal(self.order, *self.place):
            self.keep(self.game.suggest(self.order, *self.place))

    def keep(self, order: Declaration | None = None, **state: Any) -> None:
        self.order = self.game.validate(order or self.order, *self.place)
        self.draft.body = self.draft.body | state | {"order": self.game.dump_order(self.order)}

    @property
    def revision(self) -> str:
        shown = repr(self.order) if self.when == "now" else repr((self.when, self.order))
        return hashlib.sha256(shown.encode()).hexdigest()[:12]

    def menus(self) -> list[Menu[Any]]:
        return [
            replace(menu, choices=[each for each in menu.choices if self.game.is_legal(each.order, *self.place)])
            for menu in self.game.form(self.order, *self.place)
        ]

    def is_risky(self, choice: Choice[Any]) -> bool:
        return bool(self.game.risks(self.game.validate(choice.order, *self.place), *self.place))

    @property
    def ids(self) -> tuple[int, int]:
        """The round and the seat, which each of the form's controls carries."""
        return self.context.round.id, self.seat.id

    def draw(self, *, in_place: bool = True, notice: str = "") -> Post:
        voice, menus, bold = self.call.voice, self.menus(), self.draft.body["bold"]
        buttons = [Button(voice.label("button-seal"), action("seal", *self.ids, self.revision), "success")]
        # Asked once for each choice: a large fight has hundreds.
        risky = [{choice.key for choice in menu.choices if self.is_risky(choice)} for menu in menus]
        if any(risky):
            buttons.append(
                Button(
                    voice.label("button-bold", on=int(bold)),
                    action("bold", *self.ids),
                    "danger" if bold else "secondary",
                )
            )
        buttons += [
            Button(voice.label("button-say"), action("say", *self.ids)),
            Button(voice.label("button-reset"), action("reset", *self.ids)),
        ]
        return Post(
            lines(
                voice("form", heading=intents.heading(self.context, self.seat, self.when)),
                sealing.spelt_out(voice, self.context, self.seat, self.order),
                voice("proposal-has-post") if self.draft.body.get("story") else "",
                notice,
            ),
            tuple(buttons),
            tuple(filter(None, map(self._select, menus, risky))),
            in_place=in_place,
        )

    def _select(self, menu: Menu[Any], risky: set[str]) -> Select | None:
        voice = self.call.voice
        any_risk = self.draft.body["bold"] or self.game.risks(self.order, *self.place)
        options = [
            Option(
                ("🔥 " if choice.key in risky else "") + voice.plain(choice.label),
                choice.key,
                voice.plain(choice.detail) if choice.detail else "",
                choice.chosen,
            )
            for choice in menu.choices
            if choice.key not in risky or any_risk
        ]
        if all(option.chosen for option in options):
            return None
        if len(options) > MENU_LIMIT:
            size = MENU_LIMIT - 1
            pages = -(-len(options) // size)
            page = self.draft.body["pages"].get(menu.key, 0) % pages
            more = Option(voice.label("form-more", page=page + 1, pages=pages), _MORE)
            options = [*options[page * size : (page + 1) * size], more]
        return Select(voice.plain(menu.title), action("pick", *self.ids, menu.key), tuple(options))


def open_form(call: Call, round_id: int, seat_id: int) -> Post:
    return _Form(call, round_id, seat_id, opening=True).draw(in_place=False)


def open_filled(call: Call, round_id: int, seat_id: int, when: When, reading: Proposal) -> Post:
    """The form for that round, starting from a proposed reading."""
    game = tapped(call, round_id, seat_id)[0].game
    filled = {"order": game.dump_order(reading.plan.order), "when": when, "story": reading.story}
    # A condition for the open round is left behind: the player sees what it would test.
    if when != "now":
        filled["plan"] = dump_plan(game, reading.plan)
    return _Form(call, round_id, seat_id, opening=True, filled=filled).draw(in_place=False)


def pick(call: Call, round_id: int, seat_id: int, menu_key: str, key: str, text: str | None = None) -> Post:
    form = _Form(call, round_id, seat_id)
    if key == _MORE:
        pages = form.draft.body["pages"]
        form.keep(pages=pages | {menu_key: pages.get(menu_key, 0) + 1})
        return form.draw()
    choice = next(
        (each for menu in form.menus() if menu.key == menu_key for each in menu.choices if each.key == key), None
    )
    if choice is None:
        return form.draw(notice=call.voice("form-choice-gone"))
    if not isinstance(choice, WordedChoice):
        form.keep(choice.order)
    elif text is None:
        box = Box(call.voice.plain(choice.prompt), choice.limit, required=True)
        return Post(dialog=Dialog(call.voice.plain(choice.label), action("pick", *form.ids, menu_key, key), (box,)))
    elif text.strip():
        form.keep(choice.worded(one_line(text, choice.limit)))
    return form.draw()


def toggle_risks(call: Call, round_id: int, seat_id: int) -> Post:
    form = _Form(call, round_id, seat_id)
    form.keep(bold=not form.draft.body["bold"])
    return form.draw()


def reset(call: Call, round_id: int, seat_id: int) -> Post:
    form = _Form(call, round_id, seat_id)
    form.keep(form.game.blank(*form.place), bold=False, pages={})
    return form.draw()


def say(call: Call, round_id: int, seat_id: int, *texts: str) -> Post:
    form, voice = _Form(call, round_id, seat_id), call.voice
    if not texts:
        written = {field: " ".join(getattr(form.order, field)) for field in _TEXTS}
        boxes = tuple(
            Box(voice.label(f"box-{field}"), max(_TEXT_LIMIT, len(text)), text) for field, text in written.items()
        )
        return Post(dialog=Dialog(voice.label("dialog-say"), action("say", *form.ids), boxes))
    said = {
        field: (one_line(text, len(text)),) if text.strip() else () for field, text in zip(_TEXTS, texts, strict=True)
    }
    form.keep(replace(form.order, **said))
    return form.draw()


def seal(call: Call, round_id: int, seat_id: int, shown: str) -> Post:
    form = _Form(call, round_id, seat_id)
    # Two copies of the form share one draft. What is sealed is never other than what the tapped copy showed.
    if shown != form.revision:
        return form.draw(notice=call.voice("form-changed"))
    body = form.draft.body
    plan = replace(load_plan(form.game, body["plan"]), order=form.order) if "plan" in body else Plan(form.order)
    receipt = intents.give(call, form.context, form.seat, form.when, plan, body.get("story", ""))
    return replace(receipt, in_place=True)

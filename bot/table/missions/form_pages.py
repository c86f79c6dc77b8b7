"""The pages of the mission form: the mission, one of its lists, or one entry. Each is one message on a phone."""

from dataclasses import dataclass
from typing import get_args

from bot.narrative.voice import Voice
from bot.store.models import Campaign
from bot.table.base.actions import action
from bot.table.base.posts import MENU_LIMIT, Button, Option, Post, Select, clip, lines, paragraphs
from bot.table.missions import form_enemies, form_menus, outline, parts
from bot.table.missions.parts import Path
from rules.games import GAMES
from rules.notes import Fact, note
from rules.objectives import Kind
from rules.system import Json, provides

# Characters. What is left of a message is for warnings.
_ROOM = 1200
_ROOM_FOR_REMARKS = 600


@dataclass(frozen=True)
class Page:
    campaign: Campaign
    mission_id: int
    body: Json
    path: Path
    voice: Voice

    def draw(self, remarks: str = "", start: int = 0) -> Post:
        """`start` is the first option of menus that have too many."""
        if not self.path.text:
            page = self._mission()
        elif self.path.is_list:
            page = self._list(start)
        else:
            page = self._entry()
        shown = clip(page.text, _ROOM)
        told = clip(lines(remarks, outline.readiness(self.campaign, self.body, self.voice)), _ROOM_FOR_REMARKS)
        cut = self.voice("mission-page-cut") if shown != page.text else ""
        return Post(paragraphs(shown, lines(told, cut)), page.buttons, page.selects, in_place=True)

    def _pick(self, menu: str) -> str:
        return action("mission-pick", self.mission_id, self.path.text, parts.mark_of(self.body, self.path), menu)

    def _button(self, key: str, menu: str, **facts: Fact) -> Button:
        return Button(self.voice.label(key, **facts), self._pick(menu), "danger" if menu == "remove" else "secondary")

    def _list_button(self, kind: str) -> Button:
        size = len(parts.at(self.body, self.path).get(kind, ()))
        label = self.voice.label("mission-button-list", title=note(f"outline-title-{kind}"), count=size)
        return Button(label, action("mission-page", self.mission_id, self.path.to(kind).text))

    def _back(self) -> Button:
        return Button(
            self.voice.label("mission-button-back"),
            action("mission-page", self.mission_id, self.path.parent.text),
            "primary",
        )

    def _mission(self) -> Post:
        has_places = provides(GAMES[self.campaign.system], "places")
        buttons = (
            self._button("mission-button-briefing", "edit"),
            *(self._list_button(kind) for kind in outline.SECTIONS if kind != "places" or has_places),
            Button(self.voice.label("mission-button-launch"), action("mission-launch", self.mission_id), "success"),
        )
        return Post(outline.whole(self.body, self.voice), buttons)

    def _list(self, start: int) -> Post:
        kind, entries, voice = self.path.kind, parts.at(self.body, self.path), self.voice
        menus: dict[str, dict[str, Fact]] = {
            "add": self._additions(),
            "open": {str(number): outline.summary(self.body, kind, each) for number, each in enumerate(entries)},
        }
        selects = tuple(
            Select(voice.label(f"mission-select-{menu}"), self._pick(menu), options)
            for menu, choices in menus.items()
            if (
                options := tuple(Option(voice.label("as-is", text=label), value) for value, label in choices.items())[
                    start : start + MENU_LIMIT
                ]
            )
        )
        buttons = [self._back()]
        if kind in ("places", "waves"):
            buttons.append(self._button("mission-select-add", "add"))
        if (longest := max(map(len, menus.values()))) > MENU_LIMIT:
            following = start + MENU_LIMIT if start + MENU_LIMIT < longest else 0
            more = action("mission-page", self.mission_id, self.path.text, following)
            buttons.append(Button(voice.label("mission-button-more"), more))
        text = lines(outline.section(self.body, kind, entries, voice), voice(f"mission-help-{kind}"))
        return Post(text, tuple(buttons), selects)

    def _additions(self) -> dict[str, Fact]:
        if self.path.kind == "fighters":
            return {str(number): name for number, (name, _) in enumerate(form_enemies.kinds(self.campaign))}
        game = GAMES[self.campaign.system]
        lacking = {"reach": not provides(game, "places"), "task": not provides(game, "tasks")}
        kinds = [each for each in get_args(Kind) if self.path.kind == "objectives" and not lacking.get(each)]
        return {each: note(f"objective-kind-{each}") for each in kinds}

    def _entry(self) -> Post:
        kind, entry, voice = self.path.kind, parts.at(self.body, self.path), self.voice
        selects = tuple(
            Select(
                voice.label(f"mission-menu-{menu.key}", choice="…"),
                self._pick(menu.key),
                tuple(
                    Option(voice.label(f"mission-menu-{menu.key}", choice=label), value, chosen=value == menu.chosen)
                    for value, label in menu.choices.items()
                ),
            )
            for menu in form_menus.menus(GAMES[self.campaign.system], self.body, kind, entry)
        )
        buttons = (
            self._back(),
            self._button("mission-button-edit", "edit"),
            *(self._list_button(inner) for inner in ("fighters", "objectives") if kind == "waves"),
            *(
                self._button(f"mission-switch-{key}", key, on=int(bool(entry.get(key))))
                for key in form_menus.SWITCHES.get(kind, ())
            ),
            self._button("mission-button-remove", "remove"),
        )
        return Post(outline.entry_text(self.body, kind, entry, voice), buttons, selects)

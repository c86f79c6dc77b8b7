"""The mission form's taps. Each change is saved at once, and the page says what still stands in the way of a launch."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import select

from bot.store.models import PendingChange
from bot.table.base import access
from bot.table.base.actions import action
from bot.table.base.posts import Box, Button, Dialog, Post, lines
from bot.table.base.transaction import Call
from bot.table.campaign import pending_changes
from bot.table.missions import form_boxes, form_enemies, form_menus, library, parts, saving
from bot.table.missions.form_pages import Page
from bot.table.missions.library import Prepared
from bot.table.missions.parts import Path
from rules.games import GAMES
from rules.notes import Refusal, note
from rules.system import Json

# In place of what is being added, for a dialog about something that is there already.
_EXISTING = ""
# The kind of the pending change that holds a refused dialog's answers.
_REFUSED = "mission dialog"


def create(call: Call, title: str) -> Post:
    return _opened(call, saving.save(call, access.campaign_as_gm(call), {"title": title}), "mission-created")


def edit(call: Call, mission: str) -> Post:
    campaign = access.campaign_as_gm(call)
    prepared = library.named(call, campaign, mission)
    if prepared.row:
        return _opened(call, prepared, "mission-saved-as-you-go")
    return _opened(call, saving.save(call, campaign, prepared.body), "mission-own-version")


def copy(call: Call, mission: str, title: str) -> Post:
    campaign = access.campaign_as_gm(call)
    body = library.named(call, campaign, mission).body | {"title": title}
    return _opened(call, saving.save(call, campaign, body), "mission-saved-as-you-go")


def _opened(call: Call, prepared: Prepared, remark: str) -> Post:
    assert prepared.row
    return replace(_page(call, prepared.row.id, "").draw(call.voice(remark)), in_place=False)


def _page(call: Call, mission_id: int, path: str, mark: int | None = None) -> Page:
    body, campaign = library.by_id(call, mission_id).body, access.campaign_as_gm(call)
    if mark is not None and mark != parts.mark_of(body, Path(path)):
        raise Refusal("mission-changed")
    return Page(campaign, mission_id, library.with_party_named(campaign, body), Path(path), call.voice)


def _saved(call: Call, page: Page, path: Path, remarks: str = "") -> Post:
    saving.save(call, page.campaign, page.body, library.by_id(call, page.mission_id).row)
    return _page(call, page.mission_id, path.text).draw(remarks)


def tap_page(call: Call, mission_id: int, path: str, start: int = 0) -> Post:
    return _page(call, mission_id, path).draw(start=start)


def tap_pick(call: Call, mission_id: int, path: str, mark: int, menu: str, value: str = "-") -> Post:
    page = _page(call, mission_id, path, mark)
    if menu == "open":
        return replace(page, path=page.path.to(value)).draw()
    if menu in ("add", "edit"):
        return _dialog(page, mark, value if menu == "add" else _EXISTING)
    if menu == "mend":
        return _mend(call, page, mark)
    if menu == "remove":
        parts.remove(page.body, page.path)
        return _saved(call, page, page.path.parent)
    entry = parts.at(page.body, page.path)
    if menu in form_menus.SWITCHES.get(page.path.kind, ()):
        parts.put(entry, menu, not entry.get(menu))
        return _saved(call, page, page.path)
    for each in form_menus.menus(GAMES[page.campaign.system], page.body, page.path.kind, entry):
        if each.key == menu and value in each.choices:
            each.take("" if value == form_menus.NONE else value)
            return _saved(call, page, page.path)
    raise Refusal("mission-changed")


def _subject(page: Page, adding: str) -> Json:
    """The entry that a dialog is about."""
    if adding == _EXISTING:
        existing: Json = parts.at(page.body, page.path)
        return existing
    blanks = {"objectives": {"side": page.body["party"], "kind": adding}, "places": {"name": ""}, "waves": {}}
    return blanks[page.path.kind]


def _adds_enemies(page: Page, adding: str) -> bool:
    return page.path.kind == "fighters" and adding != _EXISTING


def _dialog(page: Page, mark: int, adding: str, typed: Sequence[str] = ()) -> Post:
    voice, kind = page.voice, page.path.kind
    title = voice.label(f"mission-dialog-{kind}")
    if _adds_enemies(page, adding):
        boxes = form_enemies.boxes(page.campaign, page.body, adding, voice)
    else:
        entry = _subject(page, adding)
        title = voice.label(f"objective-kind-{entry['kind']}") if kind == "objectives" else title
        fields = form_boxes.fields(page.body, kind, entry)
        boxes = tuple(
            Box(voice.label(f"mission-box-{each.key}"), each.limit, each.text, each.required) for each in fields
        )
    if len(typed) == len(boxes):
        boxes = tuple(replace(box, text=text) for box, text in zip(boxes, typed, strict=True))
    return Post(dialog=Dialog(title, action("mission-text", page.mission_id, page.path.text, mark, adding), boxes))


def submit(call: Call, mission_id: int, path: str, mark: int, adding: str, *answers: str) -> Post:
    """A dialog that is refused as a whole is kept, so that it opens again as the GM filled it in."""
    page = _page(call, mission_id, path, mark)
    pending_changes.forget(call, _REFUSED, page.campaign)
    try:
        return _take(call, page, adding, answers)
    except Refusal as refusal:
        body = {"about": [mission_id, path], "adding": adding, "answers": list(answers)}
        pending_changes.keep(call, _REFUSED, page.campaign, body)
        buttons = (
            Button(call.voice.label("mission-button-mend"), action("mission-pick", mission_id, path, mark, "mend")),
            Button(call.voice.label("mission-button-back"), action("mission-page", mission_id, path)),
        )
        return Post(call.voice("mission-dialog-refused", cause=refusal.note), buttons, in_place=True)


def _mend(call: Call, page: Page, mark: int) -> Post:
    own = select(PendingChange).filter_by(user_id=call.user_id, campaign_id=page.campaign.id, kind=_REFUSED)
    kept = call.session.scalar(own)
    if not kept or kept.body["about"] != [page.mission_id, page.path.text]:
        raise Refusal("mission-changed")
    return _dialog(page, mark, kept.body["adding"], kept.body["answers"])


def _take(call: Call, page: Page, adding: str, answers: Sequence[str]) -> Post:
    """A box that is refused costs the GM none of the others."""
    if _adds_enemies(page, adding):
        parts.at(page.body, page.path).extend(form_enemies.sheets(page.campaign, page.body, adding, list(answers)))
        return _saved(call, page, page.path)
    entry, title, refused = _subject(page, adding), page.body["title"], []
    fields = form_boxes.fields(page.body, page.path.kind, entry)
    if len(fields) != len(answers):
        raise Refusal("mission-changed")
    for field, answer in zip(fields, answers, strict=True):
        try:
            # What was left as it was need not be read again, and a name from a file may hold a comma.
            if answer != field.text or (field.required and not answer):
                field.take(answer)
        except Refusal as refusal:
            if field.required and adding != _EXISTING:
                raise
            refused.append(page.voice("mission-box-refused", box=note(f"mission-box-{field.key}"), cause=refusal.note))
    if saving.is_taken(call, page.campaign, page.body["title"], page.mission_id):
        refused.append(page.voice("mission-title-taken", title=page.body["title"]))
        page.body["title"] = title
    shown = page.path if adding == _EXISTING else parts.append(page.body, page.path, entry)
    return _saved(call, page, shown, lines(*refused))

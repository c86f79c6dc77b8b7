"""The `story` of an item or a spell: a GM's own words for its use, with placeholders for who and whom."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator

from rules.homebrew import keyed
from rules.notes import Fact, Label, Refusal
from rules.visible import visible_line

MAX_WORDINGS = 6
MAX_WORDING = 120

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_USER = {"en": "who", "ru": "кто"}
# The target's placeholders, each with the case that it asks for.
_TARGET = {
    "en": {"whom": "nom"},
    "ru": {"кого": "acc", "кому": "dat", "кем": "ins", "ком": "pre", "кого-чего": "gen"},
}
TARGET_CASES = _TARGET["en"] | _TARGET["ru"]
_SEPARATOR = "|"
# What a form offers.
BLANK_STORY = {"en": "", "ru": ""}


def wordings(text: str) -> list[str]:
    return [each.strip() for each in text.split(_SEPARATOR) if each.strip()]


def names_target(wording: str) -> bool:
    return any(each in TARGET_CASES for each in PLACEHOLDER.findall(wording))


def story_facts(story: Label | None) -> dict[str, Fact]:
    """The event of a use keeps the words, so that no later change of the catalogue alters how the round is told."""
    return {"story": story} if story else {}


def cleaned_story(written: Any) -> Label | None:
    """A language that is left out stays empty, and gets the game's own wording."""
    if written is None or isinstance(written, Label):
        return written
    if isinstance(written, Mapping):
        texts = keyed(written, "story")
    else:
        texts = {"ru" if re.search("[а-яё]", str(written), re.IGNORECASE) else "en": written}
    for language in texts:
        if language not in _USER:
            raise Refusal("bad-field", field=f"story.{language[:60]}", cause="unknown", value="", limit="")
    en, ru = (_cleaned(texts.get(language, ""), language) for language in _USER)
    return Label(en, ru) if en or ru else None


def _cleaned(written: Any, language: str) -> str:
    field = f"story.{language}"
    texts = written if isinstance(written, list | tuple) else [written]
    if not all(isinstance(each, str) for each in texts):
        raise Refusal("bad-field", field=field, cause="text", value=str(written)[:60], limit="")
    found = wordings(_SEPARATOR.join(texts))
    if len(found) > MAX_WORDINGS:
        raise Refusal("own-wording-many", field=field, limit=MAX_WORDINGS)
    if any(len(each) > MAX_WORDING for each in found):
        raise Refusal("bad-field", field=field, cause="long", value="", limit=MAX_WORDING)
    return f" {_SEPARATOR} ".join(_checked(each, field, language) for each in found)


def _checked(written: str, field: str, language: str) -> str:
    # The storyteller goes on with the result, so the sentence must not have ended.
    wording = " ".join(visible_line(written).split()).rstrip(" .,;:!")
    wording = PLACEHOLDER.sub(lambda found: f"{{{found[1].strip().casefold()}}}", wording)
    user, used = _USER[language], PLACEHOLDER.findall(wording)
    known = (user, *_TARGET[language])
    unknown = [f"{{{each}}}" for each in used if each not in known] or re.findall("[{}]", PLACEHOLDER.sub("", wording))
    if unknown:
        braced = tuple(f"{{{each}}}" for each in known)
        raise Refusal("own-wording-unknown", field=field, name=unknown[0], known=braced)
    if user not in used:
        raise Refusal("own-wording-nobody", field=field, name=f"{{{user}}}", text=wording)
    return wording


OwnWording = Annotated[Label | None, BeforeValidator(cleaned_story)]

"""An entry's fields in the user's language, as far as its kind words them. Every language is read."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, get_args

from bot import files
from bot.narrative.voice import LANGUAGES, Language, Voice
from bot.table.homebrew import notation
from bot.table.homebrew.notation import Bare
from rules.battle import Gender
from rules.catalog import Catalog, label, look_up
from rules.fields import keyword
from rules.homebrew import Fields, Kind
from rules.names import fold
from rules.notes import Note, Refusal
from rules.system import Game

# A table's line: `up to 3 = scratch`, or `above = fatal`.
_ROW = re.compile(r"([^\d=:−–-]*+)([−–-]?[0-9]{1,6})?\s*+[=:](.*)")
_SWITCHES = {True: "true", False: "false"}
# In 1,000 the comma may part thousands, so that is left to be refused.
_DECIMAL_COMMA = re.compile(r"-?(?:0,[0-9]+|[0-9]+,(?![0-9]{3}$)[0-9]+)")


def _spelling(word: str) -> str:
    return str(keyword(fold(word)))


def spells_out(typed: str, key: str, game: Game) -> bool:
    """Whether the text is one of a message's wordings, in any language."""
    voices = [Voice(language, game=game) for language in LANGUAGES]
    return voices[0].knows(key) and _spelling(typed) in _spellings(key, voices)


def _spellings(key: str, voices: list[Voice]) -> set[str]:
    """A message's attributes are other ways to type it."""
    return {_spelling(voice.say(Note(key), variant)) for voice in voices for variant in range(voice.variants(key))}


def character_file_words(game: Game, catalog: Catalog) -> "FieldWords":
    """A character's file may write out an orb or gear in full, so it takes the words of every kind."""
    kinds = [*game.kinds.values(), *filter(None, [game.character_form])]
    if not kinds:
        kinds = [Kind({}, lambda key, fields, catalog: fields)]
    career = dict.fromkeys(("rank", "short_name", "notes", "awards"), ())
    worded = {field: values for kind in kinds for field, values in kind.worded.items()}
    return FieldWords(game, replace(kinds[-1], worded=career | worded | {"gender": get_args(Gender)}), "en", catalog)


class FieldWords:
    def __init__(self, game: Game, kind: str | Kind, language: Language, catalog: Catalog) -> None:
        self._kind = game.kinds[kind] if isinstance(kind, str) else kind
        self._catalog = catalog
        self._entries = catalog.get(kind, {}) if isinstance(kind, str) else {}
        self._voices = [Voice(each, game=game) for each in LANGUAGES]
        self._voice = Voice(language, game=game)
        # In English the program's own keywords serve, as they do in a file.
        self._translates = language != "en" and bool(self._kind.worded)
        self.is_table = set(self._kind.worded) == {"rows", "upto", "result"}

    # Writing

    def written(self, fields: Mapping[str, Any]) -> list[str]:
        if self.is_table:
            return self._written_rows(fields.get("rows", ()))
        return notation.written(self._shown(fields) if self._translates else fields)

    def _written_rows(self, rows: list[Mapping[str, Any]]) -> list[str]:
        upto, above = self._voice.label("entry-row-upto"), self._voice.label("entry-row-above")
        totals = [*(f"{upto} {row['upto']}" for row in rows[:-1]), above]
        results = (self._voice.label(f"entry-value-{row['result']}") for row in rows)
        return [f"{total} = {result}" for total, result in zip(totals, results, strict=False)]

    def _field(self, field: str) -> str:
        return Bare(self._voice.label(f"entry-field-{field}")) if field in self._kind.worded else field

    def _shown(self, value: Any, field: str = "") -> Any:
        if isinstance(value, Mapping):
            return {self._field(key): self._shown(inner, key) for key, inner in value.items()}
        if isinstance(value, list | tuple):
            # A table within a list is read as TOML, which takes no bare Russian word.
            return [each if isinstance(each, Mapping) else self._shown(each, field) for each in value]
        if isinstance(value, bool) and field in self._kind.worded:
            return Bare(self._voice.label(f"entry-switch-{_SWITCHES[value]}"))
        if value in self._kind.worded.get(field, ()):
            return Bare(self._voice.label(f"entry-value-{value}"))
        return self._name(self._kind.refers_to[field], value) if field in self._kind.refers_to else value

    def _name(self, kind: str, key: str) -> str:
        """Another entry's name, if that leads back to it."""
        if key not in self._catalog[kind]:
            return key
        name: str = getattr(label(key, self._catalog[kind][key]), self._voice.language)
        return name if look_up(self._catalog, kind, name)[0] == key else key

    # Reading

    def read(self, text: str) -> Fields:
        if self.is_table:
            return {"rows": self._read_rows(text)}
        if len(self._kind.worded) == 1 and not re.search(r"[=:\n]", text.strip()):
            # The only field needs no name.
            text = f"{next(iter(self._kind.worded))} = {text.strip()}"
        fields: Fields = self.meant(notation.read(text))
        return fields

    def _spellings(self, key: str) -> set[str]:
        return _spellings(key, self._voices)

    def field_named(self, typed: str) -> str | None:
        return self._fields.get(_spelling(typed))

    @cached_property
    def _fields(self) -> dict[str, str]:
        fields = ("name", *self._kind.worded)
        return {word: field for field in fields for word in self._spellings(f"entry-field-{field}")}

    def meant(self, value: Any, field: str = "") -> Any:
        """Fields, or the value of one, in the program's own keywords."""
        if isinstance(value, Mapping):
            fields: Fields = {}
            for typed, inner in value.items():
                key = self.field_named(typed) or str(typed)
                if key in fields:
                    raise Refusal("catalog-twice", name=typed[: files.LONGEST_QUOTE])
                fields[key] = self.meant(inner, key)
            return fields
        if isinstance(value, list):
            return [self.meant(each, field) for each in value]
        if not isinstance(value, str) or field not in self._kind.worded:
            return value
        if _DECIMAL_COMMA.fullmatch(value):
            return value.replace(",", ".")
        if "," in value and self._kind.worded[field]:
            return [self.meant(each.strip(), field) for each in value.split(",") if each.strip()]
        if isinstance(self._kind.blank.get(field), bool) or field in self._kind.switches:
            known: dict[Any, str] = {switch: f"entry-switch-{word}" for switch, word in _SWITCHES.items()}
        else:
            known = {each: f"entry-value-{each}" for each in self._kind.worded[field]}
        return next((meant for meant, key in known.items() if _spelling(value) in self._spellings(key)), value)

    def _read_rows(self, text: str) -> list[Fields]:
        upto, above = self._spellings("entry-row-upto") | {""}, self._spellings("entry-row-above")
        rows: list[Fields] = []
        ended = False
        for number, line in enumerate(map(str.strip, text.split("\n")), 1):
            if not line or line.startswith(("#", "```")):
                continue
            found = _ROW.fullmatch(line)
            if ended or not found or _spelling(found[1]) not in (upto if found[2] else above):
                raise Refusal("catalog-bad-row", line=number, text=line[: files.LONGEST_QUOTE])
            ended = not found[2]
            next_total = rows[-1]["upto"] + 1 if rows else 0
            total = next_total if ended else int(re.sub("[−–]", "-", found[2]))
            rows.append({"upto": total, "result": self.meant(notation.unquoted(found[3].strip()), "result")})
        if rows and not ended:
            raise Refusal("catalog-no-last-row", upto=rows[-1]["upto"])
        return rows

    # Refusing

    def reworded(self, problem: Note) -> Note:
        """A refusal that names fields and their choices as the form does."""
        if not self._translates:
            return problem
        facts = {key: self.reworded(fact) if isinstance(fact, Note) else fact for key, fact in problem.facts.items()}
        if problem.key == "catalog-bad-entry" and (key := str(facts["key"])) in self._entries:
            facts["key"] = label(key, self._entries[key])
        if isinstance(path := facts.get("field"), str):
            facts["field"] = " ".join(map(self._field, path.split(".")))
            if facts.get("cause") == "choice":
                field = next((part for part in reversed(path.split(".")) if not part.isdigit()), "")
                facts["limit"] = ", ".join(self._shown(str(facts["limit"]).split(", "), field))
                facts["value"] = str(self._shown(facts["value"], field))
        return Note(problem.key, facts)

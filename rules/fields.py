"""Validation of data that people write, with errors that name the field."""

from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator, ConfigDict, TypeAdapter, ValidationError, ValidationInfo
from pydantic_core import PydanticKnownError

from rules.notes import Refusal

T = TypeVar("T")

CLOSED = ConfigDict(extra="forbid")
_LIMITED = {"limited": True}


def keyword(value: Any) -> Any:
    """A keyword as the program spells it: `Hover Only` and `hover-only` are `hover_only`."""
    return "_".join(value.casefold().replace("-", " ").split()) if isinstance(value, str) else value


def _not_a_switch(value: Any) -> Any:
    # Pydantic would read `true` as 1.
    return str(value) if isinstance(value, bool) else value


def at_most(limit: int) -> BeforeValidator:
    """A limit on a list or a table, checked before any of its entries is read.

    Only `validated` applies it, so that what was stored before the limit still loads.
    """

    def check(value: Any, info: ValidationInfo) -> Any:
        if info.context is _LIMITED and isinstance(value, list | tuple | dict) and len(value) > limit:
            raise PydanticKnownError(
                "too_long", {"field_type": "List", "max_length": limit, "actual_length": len(value)}
            )
        return value

    return BeforeValidator(check)


def texts_within(limit: int) -> BeforeValidator:
    """The same for the length of each text in a list or a table."""

    def check(value: Any, info: ValidationInfo) -> Any:
        if info.context is _LIMITED and isinstance(value, list | tuple | dict):
            texts = value.values() if isinstance(value, dict) else value
            if any(isinstance(text, str) and len(text) > limit for text in texts):
                raise PydanticKnownError("string_too_long", {"max_length": limit})
        return value

    return BeforeValidator(check)


AnyCase = BeforeValidator(keyword)
Whole = Annotated[int, BeforeValidator(_not_a_switch)]

_CAUSES = {
    "missing": "missing",
    "extra_forbidden": "unknown",
    "unexpected_keyword_argument": "unknown",
    "greater_than_equal": "small",
    "less_than_equal": "large",
    "string_too_short": "empty",
    "too_short": "empty",
    "string_too_long": "long",
    "too_long": "long",
    "literal_error": "choice",
    "int": "whole",
    "float": "number",
    "bool": "switch",
    "string": "text",
    "list": "list",
    "tuple": "list",
    "dict": "table",
    "dataclass": "table",
    "model": "table",
}


def validated(adapter: TypeAdapter[T], data: Any, *, stored: bool = False) -> T:
    try:
        return adapter.validate_python(data, context=None if stored else _LIMITED)
    except ValidationError as failure:
        error = failure.errors(include_url=False)[0]
        kind, limits = error["type"], error.get("ctx", {})
        limit = next((limits[key] for key in ("ge", "le", "max_length", "expected") if key in limits), "")
        raise Refusal(
            "bad-field",
            field=".".join(str(part + 1 if isinstance(part, int) else part) for part in error["loc"]) or "—",
            cause=_CAUSES.get(kind) or _CAUSES.get(kind.split("_")[0], "other"),
            value="" if kind == "too_long" else str(error["input"])[:60],
            limit=str(limit).replace("'", "").replace(" or ", ", "),
        ) from None

"""`dataclasses.replace` for the plain records of a fight's state, which a round copies thousands of times.

The standard one passes every field through `__init__`, and for a fighter of sixty fields that was a third of a round.
This one suits a dataclass with no slots, no `__post_init__` and no cached property.
"""

from typing import TYPE_CHECKING, Any

__all__ = ["replace"]

if TYPE_CHECKING:
    # So that mypy goes on checking the names and the types of the fields.
    from dataclasses import replace
else:

    def replace(record: Any, /, **changes: Any) -> Any:
        fields = record.__dict__ | changes
        if len(fields) != len(record.__dict__):
            raise TypeError(f"{type(record).__name__} has no field {', '.join(fields.keys() - record.__dict__.keys())}")
        copy = object.__new__(type(record))
        object.__setattr__(copy, "__dict__", fields)
        return copy

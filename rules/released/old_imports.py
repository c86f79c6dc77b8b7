"""Makes the module paths and names of `old_names` work, each with a `DeprecationWarning`.

It is an import hook, so that no stand-in files lie in the tree and a type checker sees only today's names.
"""

import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

from rules.released.old_names import MEMBERS, MODULES, NAMES

# Modules that still exist, and have lost or renamed something.
_CHANGED = {*MODULES, *(place.partition(":")[0] for place in (*NAMES, *MEMBERS))}


def install() -> None:
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())


def _warn(old: str, new: str, stacklevel: int) -> None:
    warnings.warn(f"{old} is now {new}", DeprecationWarning, stacklevel=stacklevel + 1)


def _present_place(module: str, name: str) -> tuple[ModuleType, str] | None:
    if place := NAMES.get(f"{module}:{name}"):
        module, _, name = place.partition(":")
        return import_module(module), name
    if module in MODULES and not name.startswith("__") and hasattr(moved := import_module(MODULES[module]), name):
        return moved, name
    return None


class _WithOldNames(ModuleType):
    """Setting an old name sets the present one, so that a program which changes a limit still does."""

    def __getattr__(self, name: str) -> Any:
        if place := _present_place(self.__name__, name):
            _warn(f"{self.__name__}.{name}", f"{place[0].__name__}.{place[1]}", stacklevel=2)
            return getattr(*place)
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")

    def __setattr__(self, name: str, value: Any) -> None:
        # Importing a package's module sets that module on the package.
        if name in vars(self) or isinstance(value, ModuleType) or not (place := _present_place(self.__name__, name)):
            super().__setattr__(name, value)
        else:
            setattr(*place, value)


def _old_member(owner: str, old: str, new: str) -> property:
    def get(instance: Any) -> Any:
        _warn(f"{owner}.{old}", f"{owner}.{new}", stacklevel=2)
        return getattr(instance, new)

    def put(instance: Any, value: Any) -> None:
        _warn(f"{owner}.{old}", f"{owner}.{new}", stacklevel=2)
        setattr(instance, new, value)

    return property(get, put)


class _Loader(Loader):
    """Loads a module as usual, if its file is still there, and adds the old names."""

    def __init__(self, usual: Any) -> None:
        self._usual = usual

    def __getattr__(self, name: str) -> Any:
        return getattr(self._usual, name)

    def exec_module(self, module: ModuleType) -> None:
        if self._usual:
            self._usual.exec_module(module)
        else:
            # The import machinery's own frames are not counted.
            _warn(module.__name__, MODULES[module.__name__], stacklevel=2)
        module.__class__ = _WithOldNames
        for place, new in MEMBERS.items():
            home, _, member = place.partition(":")
            if home == module.__name__:
                owner, old = member.split(".")
                setattr(getattr(module, owner), old, _old_member(owner, old, new))


class _Finder(MetaPathFinder):
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in _CHANGED:
            return None
        spec = PathFinder.find_spec(name, path)
        # A checkout may keep the emptied folder of a package that has moved.
        if spec and spec.has_location:
            spec.loader = _Loader(spec.loader)
            return spec
        return ModuleSpec(name, _Loader(None), is_package=any(old.startswith(f"{name}.") for old in MODULES))

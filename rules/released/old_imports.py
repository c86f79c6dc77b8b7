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

_OLD_PATHS = {new: old for old, new in MODULES.items()}
_RENAMED_IN = {place.partition(":")[0] for place in NAMES}
# By today's paths, the modules that have lost or renamed something.
_CHANGED = {
    *_RENAMED_IN,
    *(MODULES[old] for old in _RENAMED_IN & MODULES.keys()),
    *(place.partition(":")[0] for place in MEMBERS),
}


def install() -> None:
    if not any(isinstance(finder, _Finder) for finder in sys.meta_path):
        sys.meta_path.insert(0, _Finder())


def _warn(old: str, new: str, stacklevel: int) -> None:
    warnings.warn(f"{old} is now {new}", DeprecationWarning, stacklevel=stacklevel + 1)


def _present_place(old: ModuleType, name: str) -> tuple[ModuleType, str] | None:
    if place := NAMES.get(f"{_OLD_PATHS.get(old.__name__, old.__name__)}:{name}"):
        module, _, name = place.partition(":")
        return import_module(module), name
    if old.__name__ not in MODULES or name.startswith("__"):
        return None
    # Where the old path is now a package, the package's own modules come first.
    if PathFinder.find_spec(name, vars(old).get("__path__", [])):
        return None
    moved = import_module(MODULES[old.__name__])
    return (moved, name) if hasattr(moved, name) else None


class _WithOldNames(ModuleType):
    """Setting an old name sets the present one, so that a program which changes a limit still does."""

    def __getattr__(self, name: str) -> Any:
        if place := _present_place(self, name):
            _warn(
                f"{_OLD_PATHS.get(self.__name__, self.__name__)}.{name}",
                f"{place[0].__name__}.{place[1]}",
                stacklevel=2,
            )
            return getattr(*place)
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")

    def __setattr__(self, name: str, value: Any) -> None:
        # Importing a package's module sets that module on the package.
        if name in vars(self) or isinstance(value, ModuleType) or not (place := _present_place(self, name)):
            super().__setattr__(name, value)
        else:
            vars(self).setdefault("_replaced", {}).setdefault(name, getattr(*place))
            setattr(*place, value)

    def __delattr__(self, name: str) -> None:
        # This is how test tools undo the setting of a name that is not in the module's own dictionary.
        if name in vars(self).get("_replaced", ()) and (place := _present_place(self, name)):
            setattr(*place, vars(self)["_replaced"].pop(name))
        else:
            super().__delattr__(name)


def _old_member(owner: str, old: str, new: str) -> property:
    def get(instance: Any) -> Any:
        _warn(f"{owner}.{old}", f"{owner}.{new}", stacklevel=2)
        return getattr(instance, new)

    def put(instance: Any, value: Any) -> None:
        _warn(f"{owner}.{old}", f"{owner}.{new}", stacklevel=2)
        setattr(instance, new, value)

    return property(get, put)


class _Moved(Loader):
    """Gives the present module itself for an old path."""

    def exec_module(self, module: ModuleType) -> None:
        # The import machinery's own frames are not counted.
        _warn(module.__name__, MODULES[module.__name__], stacklevel=2)
        sys.modules[module.__name__] = import_module(MODULES[module.__name__])


class _Changed(Loader):
    """Loads a module as usual, and adds its old names."""

    def __init__(self, usual: Any) -> None:
        self._usual = usual

    def __getattr__(self, name: str) -> Any:
        return getattr(self._usual, name)

    def exec_module(self, module: ModuleType) -> None:
        self._usual.exec_module(module)
        module.__class__ = _WithOldNames
        for place, new in MEMBERS.items():
            home, _, member = place.partition(":")
            if home == module.__name__:
                owner, old = member.split(".")
                setattr(getattr(module, owner), old, _old_member(owner, old, new))


class _Finder(MetaPathFinder):
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name not in _CHANGED and name not in MODULES:
            return None
        package = name.rpartition(".")[0]
        # An old package is the present one under another name, and its files must not be loaded a second time.
        spec = PathFinder.find_spec(name, path) if sys.modules[package].__name__ == package else None
        # A checkout may keep the emptied folder of a package that has moved.
        if spec and spec.has_location:
            spec.loader = _Changed(spec.loader)
            return spec
        return ModuleSpec(name, _Moved()) if name in MODULES else None

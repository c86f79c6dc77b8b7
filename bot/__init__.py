"""Sealed Orders: everything around the rules."""

# Installs the hook that keeps the first release's module paths working.
import rules  # noqa: F401

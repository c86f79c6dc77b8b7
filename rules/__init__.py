"""The games. Pure: no Discord, SQL, clock, global randomness or wording."""

from rules.released import old_imports

old_imports.install()

"""The games. Pure: no Discord, SQL, clock, global randomness or wording."""

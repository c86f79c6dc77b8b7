"""A user's own data: a copy of it, and its deletion."""

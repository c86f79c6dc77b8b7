"""A campaign's characters, settings and GMs."""

"""A campaign's catalogue: reading it, and changing it by form or by file."""

"""Characters beyond their numbers: profiles, service records, the roster and the journal."""

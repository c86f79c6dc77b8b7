"""A mission's forecast: its opening position, played to the end many times by the computer."""

"""The debrief that ends a fight, and its buttons."""

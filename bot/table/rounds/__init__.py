"""A round's life, from its opening to its report."""

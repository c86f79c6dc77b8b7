"""Magic: its budgets, its effects, and spells that players make."""

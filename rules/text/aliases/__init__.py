"""Other words for a fighter's name: its diminutives, its translation, its sound in the other alphabet, its number."""

"""What the story calls a fighter: in full, for short, or by a pronoun."""

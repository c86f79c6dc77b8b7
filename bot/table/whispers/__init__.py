"""Words between a GM and players: whispers, their replies, and answers to free actions and notes."""

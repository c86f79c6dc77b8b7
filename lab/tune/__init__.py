"""`lab tune`: the fewest changes to the numbers that bring a duel to an aim."""

"""/check: a roll from the sheet that belongs to no round."""

"""The Discord side: commands, DMs, buttons and delivery."""

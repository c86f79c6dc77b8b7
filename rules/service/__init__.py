"""Who did what to whom, and what that adds up to over a fight. From public events alone."""

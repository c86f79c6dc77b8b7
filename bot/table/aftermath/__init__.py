"""After a win: the open field, and what players do by command until the next fight."""

"""How a message is laid out: its radio lines, its rounds, and its pieces of story, order and chat."""

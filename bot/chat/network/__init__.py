"""The connection to Discord: its proxy, its rate-limit gate, and why a request failed."""

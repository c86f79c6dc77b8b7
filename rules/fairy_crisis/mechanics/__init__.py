"""The rules that play a round."""

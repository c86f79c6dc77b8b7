"""The shipped games' wording and storytellers, and the check that every game has its own."""

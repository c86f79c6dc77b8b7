"""The balance lab: the aerial duel solved as a zero-sum stochastic game. It needs the extra `lab`."""

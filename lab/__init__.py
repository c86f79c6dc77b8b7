"""The balance lab: the aerial duel solved as a zero-sum stochastic game. It needs the extra `lab`."""

import os

# The matrices are small, and BLAS threads that spin between them take the cores from the real work.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

"""The balance lab: the aerial duel solved as a zero-sum stochastic game. It needs the extra `lab`."""

import numpy  # noqa: F401 (it loads the BLAS that is limited below)
from threadpoolctl import threadpool_limits

# The matrices are small, and BLAS threads that spin between them take the cores from the real work.
threadpool_limits(1, user_api="blas")

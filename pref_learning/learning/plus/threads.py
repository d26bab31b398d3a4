"""Linear algebra on one thread.

NumPy and SciPy each bring a pool of BLAS threads that spin while they wait. On a learner's small
matrices the two pools fight for the cores, and a step takes many times longer.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from threadpoolctl import ThreadpoolController


@contextmanager
def one_thread() -> Iterator[None]:
    with _pools().limit(limits=1):
        yield


@cache
def _pools() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")

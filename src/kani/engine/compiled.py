"""How the engine's functions are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

from kani.engine.cache import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])
Record = Any
"""An element of a NumPy structured array. Kernels get it by reference and change it in place."""
Array = Any

# Without the runtime (_nrt) a kernel cannot allocate, and pays for no reference counts.
_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_SUMS_IN_ANY_ORDER = {"reassoc", "contract", "nsz"}


def kernel(function: Function) -> Function:
    """Compile a function that Python calls: it releases the GIL, and is cached on disk."""
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(cache_folder())
    try:
        return cast(Function, numba.njit(cache=True, fastmath=_SUMS_IN_ANY_ORDER, **_OPTIONS)(function))
    finally:
        numba.config.CACHE_DIR = usual


def inner(function: Function) -> Function:
    """Compile a function that only kernels call."""
    return cast(
        Function, numba.njit(no_cpython_wrapper=True, fastmath=_SUMS_IN_ANY_ORDER, **_OPTIONS)(function)
    )


def inlined(function: Function) -> Function:
    """Like `inner`, for a function so hot that the call itself would count."""
    return cast(Function, numba.njit(no_cpython_wrapper=True, forceinline=True, **_OPTIONS)(function))


def new_record(layout: np.dtype[np.void]) -> Record:
    return np.zeros(1, layout)[0]

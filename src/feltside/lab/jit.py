"""How kernels are compiled."""

import zlib
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

import numba
import numpy as np

# Machine integers. An unsigned index spares Numba the check for a negative one. A constant that is
# passed as `Signed` spares it compiling a kernel again for that very value.
if TYPE_CHECKING:
    U = Signed = int
else:
    U, Signed = np.uint64, np.int64

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile on first use, and keep the machine code for the next process."""
    return _compile(function)


def lean_kernel(function: Function) -> Function:
    """A kernel that makes no arrays, and so need not count references to those it is given."""
    return _compile(function, _nrt=False)


def inline_kernel(function: Function) -> Function:
    """A lean kernel that is copied into its callers, for the innermost loop."""
    return _compile(function, _nrt=False, forceinline=True)


@cache
def _stamp(folder: Path) -> int:
    return zlib.crc32(b"".join(path.read_bytes() for path in sorted(folder.glob("*.py"))))


def _compile(function: Function, **options: bool) -> Function:
    # Numba notices edits to a kernel's own file, but not to a neighbour whose constants or kernels
    # it has built in. The name is the cache's key, so it is made to change with either.
    function.__qualname__ += f"_{_stamp(Path(function.__code__.co_filename).parent):08x}"
    njit = partial(numba.njit, nogil=True, error_model="numpy", **options)
    try:
        # Numba keeps it beside the source, or in the user's cache folder if that is read-only.
        return cast(Function, njit(cache=True)(function))
    except RuntimeError:  # Neither can be written.
        return cast(Function, njit()(function))

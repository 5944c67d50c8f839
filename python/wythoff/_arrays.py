"""The calls that take or give NumPy arrays. Only they import this module, and so NumPy."""

from operator import index
from typing import Any

try:
    import numpy as np
    from numpy.typing import NDArray
except ImportError as error:
    raise ImportError("wythoff needs NumPy for arrays: pip install numpy") from error

from ._engine import Game, _decide_words

# How many heaps go to the engine in one call. It bounds the copy that NumPy makes of an array whose
# items are not adjacent 64-bit integers.
_CHUNK = 1 << 20
# Typed `Any` because NumPy's stubs know neither "contig" nor a list for each operand.
_OPERAND_FLAGS: Any = [["readonly", "contig", "aligned"]] * 2 + [["writeonly", "contig"]]


def require_unmasked(given: object) -> None:
    if np.ma.is_masked(given):
        raise ValueError("a masked value is not a number; fill or drop it first")


def _heaps(given: Any) -> NDArray[Any]:
    if isinstance(given, bool):
        raise TypeError("heaps must be integers, not bool")
    if hasattr(given, "mask"):  # so that plain arrays do not pay for importing numpy.ma
        require_unmasked(given)
    # NumPy's guess at a type for plain Python values could round them, or take True for 1.
    heaps = np.asarray(given if hasattr(given, "ndim") else index(given))
    if heaps.dtype.kind not in "iuO":
        raise TypeError(f"heaps must be integers, not {heaps.dtype}")
    return heaps


def are_losing(game: Game, a: object, b: object) -> NDArray[np.bool_]:
    heaps = [_heaps(a), _heaps(b)]
    losing = np.empty(np.broadcast_shapes(*(x.shape for x in heaps)), dtype=np.bool_)
    if any(x.dtype.kind == "O" for x in heaps):
        losing[...] = np.frompyfunc(game.is_losing, 2, 1)(*heaps)
        return losing
    signed = [x.dtype.kind == "i" for x in heaps]
    with np.nditer(
        [*heaps, losing],
        flags=["external_loop", "buffered", "zerosize_ok"],
        op_flags=_OPERAND_FLAGS,
        op_dtypes=[*(np.int64 if is_signed else np.uint64 for is_signed in signed), np.bool_],
        buffersize=_CHUNK,
    ) as chunks:
        for x, y, out in chunks:
            _decide_words(game, x, signed[0], y, signed[1], out)
    return losing


def empty_table(side: int) -> NDArray[np.uint32]:
    return np.empty((side, side), dtype=np.uint32)

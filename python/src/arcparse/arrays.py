"""Turns rows of hex digits into NumPy arrays, and back. NumPy is imported only when an array is asked for."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from arcparse.geometry import SIZE

if TYPE_CHECKING:
    from numpy.typing import NDArray

Array: TypeAlias = "NDArray[Any]"

# A dot stands for a pixel that is transparent, unseen or not predicted. As a number that is -1, or the byte 255.
_DIGITS = b"0123456789abcdef."
_NUMBERS = bytes([*range(16), 255])
_TO_NUMBERS = bytes.maketrans(_DIGITS, _NUMBERS)
_TO_DIGITS = bytes.maketrans(_NUMBERS, _DIGITS)
_DIGIT_OF = {number: chr(_DIGITS[number]) for number in range(-1, 16)}
_WANTED = f"a grid has {SIZE} rows of {SIZE} numbers, each a colour from 0 to 15, or -1 to abstain"


def to_array(rows: Sequence[str]) -> Array:
    """Return rows of hex digits as an array of int8, with -1 for a dot."""
    import numpy

    numbers = bytearray("".join(rows), "ascii").translate(_TO_NUMBERS)
    return numpy.frombuffer(numbers, numpy.int8).reshape(len(rows), -1)


def to_letters(rows: Sequence[str]) -> Array:
    """Return rows of text as an array of single characters."""
    import numpy

    return numpy.array([list(row) for row in rows])


def to_mask(points: Iterable[tuple[int, int]]) -> Array:
    """Return some pixels of the screen as an array of truths."""
    import numpy

    mask = numpy.zeros((SIZE, SIZE), bool)
    for point in points:
        mask[point] = True
    return mask


def to_rows(grid: Any) -> list[str]:
    """Return a grid as rows of hex digits. It is an array, nested lists, or such rows already."""
    if getattr(grid, "shape", None) == (SIZE, SIZE) and grid.dtype.kind in "iu" and -1 <= grid.min() <= grid.max() < 16:
        digits = grid.astype("int8").tobytes().translate(_TO_DIGITS).decode()
        return [digits[start : start + SIZE] for start in range(0, SIZE * SIZE, SIZE)]
    try:
        rows = [row if isinstance(row, str) else "".join([_DIGIT_OF[cell] for cell in row]) for row in grid]
    except KeyError as error:
        raise ValueError(f"{_WANTED}, but this has {error.args[0]}") from None
    except TypeError:
        raise ValueError(_WANTED) from None
    if len(rows) != SIZE or any(len(row) != SIZE for row in rows):
        raise ValueError(f"{_WANTED}, but this has {len(rows)} rows of {sorted({len(row) for row in rows})}")
    return rows

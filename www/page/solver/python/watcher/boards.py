"""Recognises a Sudoku board in whatever Python value holds it, and builds one in a given form."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, product
from math import isqrt
from types import FrameType, ModuleType

type Digits = list[int]
"""The cells in reading order: 0 for a blank, a digit, or NOT_A_DIGIT."""

type Reader = Callable[[object], list]
"""Lists a board's values in reading order."""

NOT_A_DIGIT = 10
BOX_HEIGHTS = {4: 2, 6: 2, 9: 3}
CELL_COUNTS = {size * size for size in BOX_HEIGHTS}
BLANKS = (0, ".", -1, "0", None, "", " ", "_", "-", "*", "x", "X", "?")
DIGITS = {form(digit): digit for digit in range(1, 10) for form in (int, str)}
PLAIN_TYPES = {int, float, str, type(None)}


def digit_of(value: object, blanks: tuple = BLANKS) -> int:
    try:
        if value in DIGITS:
            return DIGITS[value]
    except TypeError:
        return NOT_A_DIGIT
    # Norvig's solver keeps a cell's candidates as text, such as "139".
    has_candidates = isinstance(value, str) and len(value) > 1 and set(value) <= DIGITS.keys()
    return 0 if has_candidates or value in blanks else NOT_A_DIGIT


def is_array(value: object) -> bool:
    return hasattr(type(value), "tolist") and hasattr(type(value), "ravel")


def reader_for(value: object) -> Reader | None:
    """How to read boards like this one, or None if it is no board."""
    read = _layout_reader(value)
    if read is None:
        return None
    cells = read(value)
    if len(cells) not in CELL_COUNTS:
        return None
    if not set(map(type, cells)) <= PLAIN_TYPES:
        read = _unwrapping(read)
        cells = read(value)
    # A table of True and False is no board, but a board with a few mistakes is one.
    strangers = sum(type(cell) is bool or digit_of(cell) == NOT_A_DIGIT for cell in cells)
    return read if strangers <= len(cells) // 8 else None


def digits_in(value: object) -> Digits | None:
    read = reader_for(value)
    return read and [digit_of(cell) for cell in read(value)]


def _layout_reader(value: object) -> Reader | None:
    if is_array(value):
        return (lambda board: board.ravel().tolist()) if value.size in CELL_COUNTS else None
    if not isinstance(value, (list, tuple, dict, str)):
        return None
    if isinstance(value, dict):
        if len(value) not in CELL_COUNTS or len(set(map(type, value))) > 1:
            return None
        if not isinstance(next(iter(value)), (str, int, tuple)):
            return None
        keys = sorted(value)
        return lambda board: [board[key] for key in keys]
    if len(value) in CELL_COUNTS:
        return list
    is_row = lambda row: isinstance(row, (list, tuple, str)) and len(row) == len(value)
    if len(value) in BOX_HEIGHTS and all(map(is_row, value)):
        return lambda board: [*chain.from_iterable(board)]
    return None


def _unwrapping(read: Reader) -> Reader:
    """For cells that are sets of candidates, numpy's numbers, or objects with a `value`."""

    def unwrap(cell: object) -> object:
        if isinstance(cell, (set, frozenset, list)):
            return next(iter(cell)) if len(cell) == 1 else 0
        return cell.item() if is_array(cell) else getattr(cell, "value", cell)

    return lambda board: [*map(unwrap, read(board))]


def extends(board: Digits, puzzle: Digits) -> bool:
    same_size = len(board) == len(puzzle)
    return same_size and all(given in (0, digit) for given, digit in zip(puzzle, board))


def solves(board: Digits, puzzle: Digits) -> bool:
    size = isqrt(len(board))
    if not extends(board, puzzle) or not all(1 <= digit <= size for digit in board):
        return False
    height = BOX_HEIGHTS[size]
    seen = set()
    for cell, digit in enumerate(board):
        row, column = divmod(cell, size)
        box = (row // height, column // (size // height))
        seen |= {("row", row, digit), ("column", column, digit), ("box", box, digit)}
    return len(seen) == 3 * len(board)


def attributes_of(value: object) -> dict[str, object]:
    """The attributes of an object or class, unless it is a library's."""
    owner = value if isinstance(value, type) else type(value)
    if isinstance(value, ModuleType) or owner.__module__ not in ("__main__", "solver"):
        return {}
    slots = {name: getattr(value, name, None) for name in getattr(owner, "__slots__", ())}
    return {**vars(owner), **slots, **getattr(value, "__dict__", {})}


def variables_of(frame: FrameType) -> Iterator[tuple[str, object]]:
    """What a frame can see, as `board` or `self.game.grid`, with its own variables first."""
    own = dict(frame.f_locals)
    shared = {name: value for name, value in frame.f_globals.items() if name not in own}
    return _with_attributes(own | shared, "", levels=2)


def _with_attributes(scope: dict, prefix: str, levels: int) -> Iterator[tuple[str, object]]:
    for name, value in scope.items():
        if not name.startswith("__"):
            yield prefix + name, value
            if levels:
                yield from _with_attributes(attributes_of(value), f"{prefix}{name}.", levels - 1)


def look_up(frame: FrameType, path: str) -> object:
    """The value of a name that `variables_of` gave."""
    name, *attributes = path.split(".")
    own = frame.f_locals
    value = own[name] if name in own else frame.f_globals.get(name)
    for attribute in attributes:
        value = getattr(value, attribute, None)
    return value


def is_part_of(container: object, board: object) -> bool:
    if container is board:
        return True
    if is_array(board):
        owner = board if board.base is None else board.base
        return getattr(container, "base", None) is owner
    return isinstance(board, (list, tuple)) and any(container is row for row in board)


@dataclass(frozen=True)
class Form:
    """How a program holds a board."""

    layout: str
    """`rows`, `flat`, `dict`, `array`, `text`, or `lines` for a list of strings."""
    digit: type
    blank: object

    @classmethod
    def of(cls, board: object) -> "Form":
        cells = reader_for(board)(board)
        blank = next((cell for cell in cells if not digit_of(cell)), 0)
        digit = type(next((cell for cell in cells if digit_of(cell)), 1))
        if isinstance(board, (str, dict)):
            return cls("text" if isinstance(board, str) else "dict", digit, blank)
        if len(board) in CELL_COUNTS:
            return cls("flat", digit, blank)
        return cls("lines" if isinstance(board[0], str) else "rows", digit, blank)

    def build(self, puzzle: Digits) -> object:
        size = isqrt(len(puzzle))
        cells = [self.digit(digit) if digit else self.blank for digit in puzzle]
        rows = [cells[start : start + size] for start in range(0, len(cells), size)]
        match self.layout:
            case "flat":
                return cells
            case "text":
                return "".join(cells)
            case "lines":
                return [*map("".join, rows)]
            case "dict":
                names = map("".join, product("ABCDEFGHI"[:size], "123456789"[:size]))
                return dict(zip(names, cells))
            case "array":
                import numpy

                return numpy.array(rows)
        return rows

"""The fixed puzzles that a solver is judged on. `scripts/battery/` chose them."""

from functools import cache
from pathlib import Path

from .grid import Puzzle, digits_of

BATTERY_FILE = Path(__file__).with_name("battery.txt")
"""`index.js` copies it here from the console program, whose crate has to hold it."""


@cache
def battery(size: int, is_tall: bool = False) -> list[Puzzle]:
    """The first is the sample: plain, with a few blanks. The rest have ever more."""
    if is_tall:
        return [puzzle.transposed() for puzzle in battery(size)]
    rows = (line.split() for line in BATTERY_FILE.read_text().splitlines() if line[:1] != "#")
    return [Puzzle(digits_of(row[0])) for row in rows if len(row[0]) == size * size]


def count_of(puzzle: Puzzle) -> int:
    return len(puzzle.solutions or ())

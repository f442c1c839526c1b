"""Looks for the solution in what a finished program returned, kept or printed."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import islice

from .boards import Digits, attributes_of, digits_in, solves
from .recorder import Recorder

MOST_VALUES = 3000
MOST_ITEMS = 50
TALLY_NAME = re.compile("solution|count|total|found|ways|answer|ans$|res", re.IGNORECASE)


def solution_given(run: Recorder, puzzle: Digits) -> Digits | None:
    boards = filter(None, map(digits_in, _values_kept(run)))
    printed = re.sub("[^0-9]", "", run.output_tail)
    pattern = "".join(str(digit or ".") for digit in puzzle)
    printed_boards = ([*map(int, text)] for text in re.findall(f"(?=({pattern}))", printed))
    solutions = (board for group in (boards, printed_boards) for board in group)
    return next((board for board in solutions if solves(board, puzzle)), None)


def used_solution(run: Recorder) -> bool:
    """Whether it printed the solution in a layout of its own, or only counts solutions."""
    if run.digits_printed_while_solved >= len(run.puzzle):
        return True
    results = [*run.results[:1], *(run.returned or ())[:1]]
    owners = [*run.results, *_globals(run).values()]
    scopes = [_globals(run), *map(attributes_of, owners)]
    variables = (variable for scope in scopes for variable in scope.items())
    tallies = [value for name, value in variables if TALLY_NAME.search(name)]
    tallies = [value[0] if isinstance(value, list) and value else value for value in tallies]
    # A count of calls or steps is at least the number of blanks.
    is_count = lambda value: type(value) is int and 0 < value < run.puzzle.count(0)
    return any(type(value) is int and value > 0 for value in results) or any(map(is_count, tallies))


def _globals(run: Recorder) -> dict[str, object]:
    return {name: value for name, value in run.namespace.items() if not name.startswith("__")}


def _values_kept(run: Recorder) -> Iterator[object]:
    # A solution that is written out in the source, for a test to compare with, is not an answer.
    waiting = deque([*run.results, *run.outputs[-MOST_ITEMS:]])
    waiting += (value for name, value in _globals(run).items() if name not in run.program.solutions)
    for _ in range(MOST_VALUES):
        if not waiting:
            return
        value = waiting.popleft()
        yield value
        if isinstance(value, dict):
            waiting += islice(value.values(), MOST_ITEMS)
        elif isinstance(value, (list, tuple, set, deque)):
            waiting += (item for item in islice(value, MOST_ITEMS) if not isinstance(item, int))
        else:
            waiting += attributes_of(value).values()

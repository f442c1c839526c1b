"""The run that counts: it follows one board, and sends each change to the host.

An event is a 32-bit number, which `../../recording.js` reads:

    line (19 bits) | kind (2) | cell (7) | digit (4)
"""

import codecs
import sys
from array import array
from collections.abc import Callable
from math import isqrt
from types import CodeType, FrameType
from typing import Any

from .boards import BLANKS, Reader, digit_of, digits_in, is_part_of, look_up, reader_for
from .exam import Exam
from .grid import Digits, Puzzle, extends, solves
from .monitor import EVENTS
from .probe import Target, name_of, parts_of, puzzle_under
from .program import POP_HOOK, STORE_HOOK
from .run import Execution, Limits

type Send = Callable[[bytes, str, int], None]
"""Takes the events and the printed text that are new, and the number of cells."""

LINE_SHIFT = 13
WRITE = 0 << 11
"""The student's line wrote this cell, perhaps with the digit that it held already."""
CHANGE = 1 << 11
"""The cell turned out to differ, as it does when each call has its own copy."""
BOARD = 2 << 11
"""The cells as they stand are the log's next board."""
RETURN = 3 << 11

MOST_OUTPUT = 20_000
BEATS_AFTER_THE_LOG = 20
_UNKNOWN = object()


class Recorder(Execution):
    def __init__(
        self,
        exam: Exam,
        puzzle: Puzzle,
        limits: Limits,
        target: Target | None,
        most_boards: int,
        send: Send,
    ):
        super().__init__(exam.program.watched, exam.call, puzzle, limits)
        self.target = target
        self.most_boards = most_boards
        self.send = send
        self.puzzle: Digits = []
        self.digits: Digits = []
        self.board: object = None
        self.boards = 0
        self.solved = False
        self.goes_on = False
        """Whether the log may go on after a solution, as that of a search for all of them does."""
        self.went_on = False
        self.erased_on: int | None = None
        self.returned_on: int | None = None
        """The line on which the outermost call returned."""
        self.printed_while_solved = 0
        self._output_when_solved = 0
        self._output_sent = 0
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._events = array("I")
        self._read: Reader = list
        self._values: list[object] = []
        self._offsets: dict[int, int] = {}
        self._blanks: tuple[object, ...] = BLANKS
        self._depth = 0
        self._beats_since_erased = 0

    def hook(self) -> None:
        if not self.target:
            return
        self._followed = target = self.target
        self.hooks[STORE_HOOK] = self._on_store
        if target.moment == "calls":
            self.monitor.watch(
                (code for code in self.program.codes() if name_of(code) == target.function),
                {EVENTS.PY_START: self._on_call, EVENTS.PY_RETURN: self._on_call_return},
            )
        elif target.moment == "pops":
            self.hooks[POP_HOOK] = self._on_pop
        elif target.moment == "shows":
            self.hooks["show"] = lambda board: self.take(board, sys._getframe(1).f_lineno)
        else:
            self.hooks[STORE_HOOK] = self._await_first_store

    def heartbeat(self, frames: list[FrameType]) -> None:
        self.flush_events()
        # The log has ended, and the battery tests the rest of a search for every solution.
        self._beats_since_erased += self.erased_on is not None and not self.goes_on
        if self._beats_since_erased > BEATS_AFTER_THE_LOG:
            self.halt("time")
        super().heartbeat(frames)

    def flush_events(self) -> None:
        # This interrupts the hooks at any point, so all that they do to the events is append.
        events = self._events.tobytes()
        del self._events[:]
        output = b""
        if self._output_sent < MOST_OUTPUT:
            output = self.streams.output.getvalue()[self._output_sent : MOST_OUTPUT]
            self._output_sent += len(output)
        self.send(events, self._decoder.decode(output), len(self.digits))

    def known_puzzles(self) -> list[Digits]:
        """The puzzles that the program may be working on."""
        return [*(self.program.puzzles if self.keeps_own else ()), self.offered.digits]

    def _on_call(self, code: CodeType, offset: int) -> None:
        frame = sys._getframe(1)
        board = look_up(frame, self._followed.path)
        if self.returned_on and self._is_another_puzzle(board):
            self.unhook()
            return
        self.returned_on = None
        self._depth += 1
        self.take(board, (self._depth > 1 and frame.f_back or frame).f_lineno)

    def _is_another_puzzle(self, board: object) -> bool:
        digits = digits_in(board)
        return self.solved or bool(digits and self.puzzle and not extends(digits, self.puzzle))

    def _on_call_return(self, code: CodeType, offset: int, result: object) -> None:
        frame = sys._getframe(1)
        line = frame.f_lineno
        self._depth -= 1
        if not self._depth:
            self.returned_on = line
        if self.puzzle and not self.solved:
            board = look_up(frame, self._followed.path)
            # The writes to a list that is being watched have been seen already.
            if board is not self.board or not self._offsets:
                self._compare(board, line)
            self._events.append(line << LINE_SHIFT | RETURN)

    def _on_pop(self, popped: object, line: int) -> object:
        if name_of(sys._getframe(1).f_code) == self._followed.function:
            for part in parts_of(popped):
                if reader_for(part):
                    self.take(part, line)
                    break
        return popped

    def _await_first_store(self, container: object, line: int) -> object:
        frame = sys._getframe(1)
        if line < self._followed.line or name_of(frame.f_code) != self._followed.function:
            return container
        board = look_up(frame, self._followed.path)
        if not is_part_of(container, board) or not reader_for(board):
            return container
        self.take(board, line)
        self.hooks[STORE_HOOK] = self._on_store
        return self._on_store(container, line)

    def _on_store(self, container: object, line: int) -> object:
        is_watched = id(container) in self._offsets or container is self.board
        # An array's rows are views, which are made afresh for each store.
        if is_watched or (not self._offsets and is_part_of(container, self.board)):
            return _WatchedStore(self, container, line)
        return container

    def stored(self, container: Any, index: object, value: object, line: int) -> None:
        if self.solved and self.erased_on is None and digits_in(self.board) != self.digits:
            self.erased_on = line
            self.printed_while_solved = self.streams.output_length - self._output_when_solved
            if not self.goes_on:
                self.hooks[STORE_HOOK] = lambda container, line: container
        if self._has_ended:
            return
        if type(index) is int and id(container) in self._offsets:
            self._set(self._offsets[id(container)] + index % len(container), value, WRITE, line)
            self._end_if_solved(line)
        else:
            self._watch_rows_of(self.board)
            self._compare(self.board, line)
        if self._followed.moment == "writes":
            self._log_board(line)

    @property
    def _has_ended(self) -> bool:
        return self.solved and not self.goes_on

    def take(self, board: object, line: int) -> None:
        """Adds a board to the log."""
        if self._has_ended or not (self.puzzle or self._begin(board, line)):
            return
        self._compare(board, line)
        self._log_board(line)

    def _begin(self, board: object, line: int) -> bool:
        read = reader_for(board)
        if not read:
            return False
        self._read = read
        values = read(board)
        digits = [*map(digit_of, values)]
        # A solver that erases with another mark won't see that cell as blank again.
        self._blanks = tuple({value for value in values if value in BLANKS}) or BLANKS
        puzzle = puzzle_under(digits, self.known_puzzles()) or digits
        self.start_from(puzzle, line, log=puzzle != digits)
        return True

    def start_from(self, puzzle: Digits, line: int, log: bool) -> None:
        self.puzzle, self.digits = puzzle, list(puzzle)
        self._values = [_UNKNOWN] * len(puzzle)
        self._events.extend(CHANGE | cell << 4 | digit for cell, digit in enumerate(puzzle))
        if log:
            self._log_board(line)

    def _compare(self, board: object, line: int) -> None:
        try:
            values = self._read(board)
        except TypeError, KeyError, AttributeError:
            # Some solvers pass False or None on, in place of a board that has failed.
            return
        if len(values) != len(self._values):
            return
        if board is not self.board:
            self._watch_rows_of(board)
        if values != self._values:
            for cell, (value, old) in enumerate(zip(values, self._values, strict=True)):
                if value != old:
                    self._set(cell, value, CHANGE, line)
            self._end_if_solved(line)

    def _watch_rows_of(self, board: object) -> None:
        self.board = board
        # Holding the rows keeps their ids from being used again.
        self._rows: list[object] = []
        if isinstance(board, list):
            self._rows = [board] if len(board) == len(self.digits) else list(board)
        size = isqrt(len(self.digits))
        self._offsets = {id(row): number * size for number, row in enumerate(self._rows)}

    def _set(self, cell: int, value: object, kind: int, line: int) -> None:
        digit = digit_of(value, self._blanks)
        self._values[cell] = value
        if kind == WRITE or digit != self.digits[cell]:
            self.digits[cell] = digit
            self._events.append(line << LINE_SHIFT | kind | cell << 4 | digit)

    def _end_if_solved(self, line: int) -> None:
        if 0 not in self.digits and solves(self.digits, self.puzzle, self.offered.is_tall):
            self._log_board(line, is_solution=True)
            if not self.solved:
                self.solved = True
                self._output_when_solved = self.streams.output_length

    def _log_board(self, line: int, is_solution: bool = False) -> None:
        if self.solved:
            # A script may go on to load another puzzle.
            self.goes_on = self.goes_on and extends(self.digits, self.puzzle)
            is_new = self.went_on if is_solution else 0 in self.digits
            if not self.goes_on or not is_new:
                return
            self.went_on = True
        if self.boards == self.most_boards:
            self.halt("steps")
        self.boards += 1
        self._events.append(line << LINE_SHIFT | BOARD)

    def finish(self, puzzle: Digits, answer: Digits | None) -> None:
        """Ends the log with an answer that turned up elsewhere, or the board as it was left."""
        self.most_boards += 3
        line = self.returned_on or 0
        if self.solved and self.erased_on is None:
            self.printed_while_solved = self.streams.output_length - self._output_when_solved
        if not self.puzzle:
            self.start_from(puzzle, line, log=True)
        if answer and not self.solved and puzzle == self.puzzle:
            for cell, digit in enumerate(answer):
                self._set(cell, digit, CHANGE, line)
            self._end_if_solved(line)
            self._log_board(line)
        elif self.board is not None and (not self.solved or self.erased_on) and not self.halted:
            self.take(self.board, line)
        self.flush_events()


class _WatchedStore:
    """Stands in for a row while one of its cells is assigned."""

    __slots__ = ("recorder", "container", "line")

    def __init__(self, recorder: Recorder, container: Any, line: int):
        self.recorder = recorder
        self.container = container
        self.line = line

    def __getitem__(self, index: object) -> object:
        return self.container[index]

    def __setitem__(self, index: object, value: object) -> None:
        self.container[index] = value
        self.recorder.stored(self.container, index, value, self.line)

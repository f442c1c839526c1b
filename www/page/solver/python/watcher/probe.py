"""A short run that finds out which function works on which board."""

import sys
from collections import Counter
from dataclasses import dataclass
from types import CodeType, FrameType

from .boards import digits_in, is_part_of, variables_of
from .exam import Exam
from .grid import Digits, Puzzle, extends
from .monitor import EVENTS
from .program import POP_HOOK, STORE_HOOK
from .run import Execution, Limits

ENOUGH_CHANGES = 3
MOST_LOOKS_AT_CALLS = 200
MOST_LOOKS_AT_A_LINE = 30

MOMENTS = ["writes", "pops", "calls", "shows"]
"""When a board can be taken, from the last resort to the best."""


@dataclass
class Target:
    """A board that could be followed, and what the probe saw of it."""

    moment: str
    function: str
    path: str
    line: int
    is_search: bool
    is_puzzle: bool
    board: object
    digits: Digits
    changes: int = 0
    takes_back: bool = False

    def see(self, board: object, digits: Digits) -> None:
        # A table of zeros and ones is no board.
        if digits != self.digits and max(digits) > 1:
            self.changes += 1
            self.takes_back |= not extends(digits, self.digits)
        self.board, self.digits = board, digits

    def merit(self) -> tuple[object, ...]:
        moment = MOMENTS.index(self.moment) if self.is_search else -1
        # A puzzle is read in before it is solved, so a later line is likelier.
        writes = (self.takes_back, self.line) if self.moment == "writes" else ()
        return (self.changes > 0, self.is_puzzle, moment, writes, self.changes)


class Probe(Execution):
    def __init__(self, exam: Exam, puzzle: Puzzle, limits: Limits, choice: tuple[str, str] | None):
        """`choice` is the function and board that the student chose."""
        super().__init__(exam.program.watched, exam.call, puzzle, limits)
        self.choice = choice
        self.targets: dict[tuple[object, ...], Target] = {}
        self._looks: Counter[object] = Counter()

    def hook(self) -> None:
        self.hooks.update({STORE_HOOK: self._on_store, POP_HOOK: self._on_pop}, show=self._on_show)
        codes = (
            code for code in self.program.codes() if code.co_name in self.program.outline.calls
        )
        self.monitor.watch(codes, {EVENTS.PY_START: self._on_call})

    def execute(self) -> None:
        super().execute()
        for target in self.targets.values():
            if target.moment == "writes" and (digits := digits_in(target.board)):
                target.see(target.board, digits)

    def best(self) -> Target | None:
        targets = list(self.targets.values())
        chosen = [target for target in targets if (target.function, target.path) == self.choice]
        return max(chosen or targets, key=Target.merit, default=None)

    def following(self) -> dict[str, object]:
        """What the protocol's `Following` says of it."""
        targets = sorted(self.targets.values(), key=Target.merit, reverse=True)
        pairs = dict.fromkeys((target.function, target.path) for target in targets)
        best = self.best()
        return {
            "target": best and {"function": best.function, "board": best.path},
            "moment": best and best.moment,
            "choices": [{"function": function, "board": path} for function, path in pairs],
        }

    def _on_call(self, code: CodeType, offset: int) -> None:
        frame = sys._getframe(1)
        self._looks[code] += 1
        is_recursive = code.co_name in self.program.outline.recursive
        if not is_recursive or self._looks[code] == MOST_LOOKS_AT_CALLS:
            self.monitor.ignore(code)
        for path, value in variables_of(frame):
            self._see("calls", frame, path, value, code.co_name in self.program.outline.searches)
        self._stop_if_sure()

    def _on_store(self, container: object, line: int) -> object:
        if self._may_look_at(line):
            frame = sys._getframe(1)
            for path, value in variables_of(frame):
                if is_part_of(container, value):
                    self._see("writes", frame, path, value)
            self._stop_if_sure()
        return container

    def _on_pop(self, popped: object, line: int) -> object:
        if self._may_look_at(line):
            for part in parts_of(popped):
                self._see("pops", sys._getframe(1), "pop()", part)
            self._stop_if_sure()
        return popped

    def _on_show(self, board: object) -> None:
        self._see("shows", sys._getframe(1), "show()", board)
        self._stop_if_sure()

    def _may_look_at(self, line: int) -> bool:
        self._looks[line] += 1
        return self._looks[line] <= MOST_LOOKS_AT_A_LINE

    def _see(
        self, moment: str, frame: FrameType, path: str, board: object, is_search: bool = True
    ) -> None:
        digits = digits_in(board)
        if not digits:
            return
        function = name_of(frame.f_code)
        statement = self.program.outline.statement_at(frame.f_lineno)
        line = statement.lineno if statement else 1
        key = (moment, function, path, line)
        if key not in self.targets:
            puzzle = puzzle_under(digits, [self.offered.digits])
            # Only a search is credited with digits that were filled before its first call.
            start = puzzle if puzzle and is_search else digits
            target = Target(moment, function, path, line, is_search, bool(puzzle), board, start)
            self.targets[key] = target
        self.targets[key].see(board, digits)

    def _stop_if_sure(self) -> None:
        best = self.best()
        if not best or best.changes < ENOUGH_CHANGES or not best.is_search:
            return
        if self.choice and self.choice != (best.function, best.path):
            return
        if best.moment != "shows" and self.program.outline.calls_show:
            return
        if best.moment != "writes" or (best.takes_back and not self.program.outline.searches):
            self.halt("sure")


def name_of(code: CodeType) -> str:
    return code.co_qualname.replace("<locals>.", "")


def parts_of(popped: object) -> list[object]:
    """A stack holds boards, or small tuples with a board in them."""
    return [popped, *popped] if isinstance(popped, (tuple, list)) and len(popped) < 9 else [popped]


def puzzle_under(board: Digits, puzzles: list[Digits]) -> Digits | None:
    return max((puzzle for puzzle in puzzles if extends(board, puzzle)), key=sum, default=None)

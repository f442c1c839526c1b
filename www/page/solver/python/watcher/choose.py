"""Finds by trial how a program is meant to be called, and whether that is sure enough to blame it.

A call that solves the battery's sample is sure. For a solver that no call gets that far, there must
be other signs that it was given what it expects: see `_Attempt`.
"""

import re
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from .boards import attributes_of, digit_of, reader_for
from .calls import Call
from .coverage import Covered
from .errors import is_deliberate, line_of
from .exam import Exam, Outcome
from .grid import extends
from .guesses import Entry, Guess, entries, script_guesses, sizes, variable_guesses
from .outline import NO_SOLVER_NAME, written_by
from .probe import Probe
from .program import Program
from .results import Results
from .run import Execution, Limits

MOST_SLOW_ATTEMPTS = 2
GUESSES_BESIDE_A_WINDOW = 3
WINDOW_CALL = 'run_script(); use_window(button="solve")'
GUESSES_FOR_A_HELPER = 20
LEETCODE_CALL = 'Solution().solveSudoku(the_puzzle(digit=str, blank="."))'
SURROUNDINGS = re.compile(r"argv|argparse|glob\b|listdir|environ|getpass|requests|urllib")
"""What a script may get from its author's computer, and find empty here."""


@dataclass
class Choice:
    exam: Exam
    is_sure: bool
    is_plain: bool = True
    """Whether it is a usual call to the program's solver, though it may have done nothing."""


class _Attempt:
    """One guess, tried on the sample."""

    def __init__(
        self, program: Program, guess: Guess, size: int, limits: Limits, entry: Entry | None
    ):
        self.exam = Exam(program, guess.call, size)
        self.outline = program.outline
        self.guess = guess
        self.entry = entry
        self.limits = limits
        self.sample = self.exam.puzzles[0]
        self.run = Covered(program, guess.call, self.sample, limits)
        self.outcome: Outcome = self.exam.learn(self.run)
        self.results = Results(self.run, self.sample)

    @cached_property
    def has_passed(self) -> bool:
        # A script's window would wait for a person, on this puzzle or the next.
        is_waiting = self.guess.call.is_script and self.run.halted and self.run.stand_ins
        return self.outcome.has_passed and not is_waiting and not self._has_used_a_menu

    @property
    def _has_used_a_menu(self) -> bool:
        """A digit of the typed puzzle may happen to choose "solve" for the script's own."""
        if not (self.run.has_own_puzzle and self.run.streams.input.tell()):
            return False
        run = Execution(self.exam.program, self.guess.call, self.sample, self.limits)
        run.keeps_own = True
        run.execute()
        return "text=" in self.guess.call.line and not Results(run, self.sample).is_solved

    @property
    def hides_result(self) -> bool:
        """A script that tests or times its solver may show no board at all."""
        return self.outcome.kind == "unsolved" and not self.results.prints_puzzle

    def shows_nothing(self) -> bool:
        """Then it may have solved the sample, and kept the answer where it can't be read."""
        return self.hides_result and not self.is_leetcode and not self._changes_board

    @cached_property
    def _changes_board(self) -> bool:
        """If only for a moment. One that takes every cell for a blank needs the first to be one."""
        if self.results.is_changed:
            return True
        opening = next(at for at in self.exam.puzzles if not at.digits[0])
        probe = Probe(self.exam, opening, self.limits, None)
        probe.execute()
        return any(target.is_puzzle and target.changes for target in probe.targets.values())

    @cached_property
    def sees_blanks(self) -> bool:
        """Whether it changed the board, or ran a line that a full board doesn't make it run."""
        if self.results.is_changed:
            return True
        if self.run.error and is_deliberate(self.run.error, self.run):
            return False
        full = self.sample.filled(self.sample.blanks)
        lines = (
            self.run.lines - Covered(self.exam.program, self.guess.call, full, self.limits).lines
        )
        solving = self.outline.solvers | self.outline.reached_from(self.outline.solvers)
        functions = filter(None, map(self.outline.function_at, lines))
        has_searched = self.run.functions & self.outline.searches or not self.outline.searches
        if has_searched and any(function.name in solving for function in functions):
            return True
        return bool(has_searched) and not self.run.error and self._changes_board

    @property
    def cannot_start(self) -> bool:
        """Whether no call could get past what stopped it."""
        return isinstance(self.run.error, ModuleNotFoundError)

    @property
    def changes_given(self) -> bool:
        return not all(extends(board, self.sample.digits) for board in self.results.passed_on)

    @property
    def mixes_types(self) -> bool:
        """Whether the board came to hold both 5 and "5"."""
        boards = (read(value) for value in self.run.kept if (read := reader_for(value)))
        return any({int, str} <= {type(at) for at in cells if digit_of(at)} for cells in boards)

    @cached_property
    def unprepared(self) -> set[str]:
        """What the solver reads, that code which didn't run would have written."""
        outline, call = self.outline, self.guess.call
        called = call.names | outline.reached_from(call.names) | {"__init__"}
        written = outline.state_used(outline.calls.keys() - called, is_written=True)
        # A table that the top level made from its own board doesn't fit the one put in its place.
        for statement in self.exam.program.statements:
            if statement in self.run.skipped or call.assigned & statement.reads:
                written |= written_by(statement.node)
        needed = written & outline.state_used(called)
        return {name for name in needed if not re.search(rf"{re.escape(name)}\b", call.line)}

    def as_passed(self) -> Choice:
        """The sample is too easy to need every table, or any search."""
        if not self.entry:
            return Choice(self.exam, is_sure=True)
        is_whole = is_whole_solver(self.entry)
        lacking = self.unprepared - self.outline.state_used(self.entry.reached, is_written=True)
        return Choice(self.exam, is_whole and self.guess.is_plain and not lacking, is_whole)

    @property
    def is_plain(self) -> bool:
        if self.guess.call.is_script:
            return self.run.has_own_puzzle and self.has_started_solver
        if not self.entry:
            return True
        return self.guess.is_plain and is_whole_solver(self.entry) and not self.unprepared

    @property
    def has_started_solver(self) -> bool:
        cores = self.outline.searches or self.outline.solvers
        return bool(self.run.functions & (self.outline.solvers - self.outline.drivers | cores))

    @cached_property
    def is_sure(self) -> bool:
        if self.outcome.has_passed:
            return False
        if self.outcome.doubt and self.outcome.doubt["kind"] not in ("time", "memory"):
            return False
        if self.guess.call.is_script:
            return self._is_script_sure()
        if self.is_leetcode or type(self.run.error) is NameError or self._lacks_method:
            return self.is_plain
        return self.is_plain and self.sees_blanks and not self.mixes_types

    @property
    def _lacks_method(self) -> bool:
        """Whether it asked an object of its own for something that no line of the file defines."""
        error = self.run.error
        if not isinstance(error, AttributeError) or not attributes_of(error.obj):
            return False
        is_set = f".{error.name}" in written_by(self.outline.tree)
        return (
            not is_set
            and error.name not in self.outline.calls
            and f"self.{error.name}(" in self.outline.source
        )

    @property
    def is_leetcode(self) -> bool:
        """LeetCode's form is fixed, so no other may excuse a solver that fails with it."""
        return self.guess.call.line == LEETCODE_CALL and "." in self.outline.constants

    def _is_script_sure(self) -> bool:
        run, error = self.run, self.run.error
        if error and is_deliberate(error, run):
            return False
        if type(error) is NameError:
            return not run.streams.was_read or self.has_started_solver
        has_read_it = not run.has_own_puzzle and self.sample.digits in self.results.kept
        if (
            isinstance(error, (TypeError, AttributeError))
            and has_read_it
            and not self.has_started_solver
        ):
            return True
        if run.streams.was_read or SURROUNDINGS.search(self.outline.source):
            has_puzzle = bool(self.results.kept) and (self.has_started_solver or not error)
            return has_puzzle and not self.mixes_types and self.sees_blanks
        if error:
            return True
        if not run.has_own_puzzle:
            return False
        return self.sees_blanks or (self.has_started_solver and bool(self.results.passed_on))

    def merit(self) -> tuple[object, ...]:
        error = self.run.error
        is_ours = error and not line_of(error)
        return self.is_sure, self.is_plain, not is_ours, self.sees_blanks, not error


def is_whole_solver(entry: Entry) -> bool:
    """A helper that fills the easy cells must not be blamed for leaving the rest."""
    searches = entry.program.outline.searches
    if searches & entry.reached:
        return entry.is_named_as_solver or entry.name in searches
    if searches or NO_SOLVER_NAME.search(entry.name):
        return False
    is_called = any(entry.name in called for called in entry.program.outline.calls.values())
    return entry.is_named_as_solver or (not is_called and len(entry.reached) > 1)


class Chooser:
    def __init__(self, program: Program, limits: Limits, deadline: float):
        self.program = program
        self.limits = limits
        self.deadline = deadline

    def choose(self, line: str | None) -> Choice | None:
        """`line` is the student's own. None if there is nothing to call."""
        fallbacks: list[_Attempt | None] = []
        for size in sizes(self.program):
            best = self._best([Guess(Call(line))], size, None) if line else self._best_of_size(size)
            if best and best.has_passed:
                return best.as_passed()
            if best and best.is_sure and (not fallbacks or size == 9):
                return Choice(best.exam, is_sure=not best.shows_nothing())
            fallbacks.append(best)
        first = fallbacks[0]
        return Choice(first.exam, is_sure=False, is_plain=first.is_plain) if first else None

    def _best_of_size(self, size: int) -> _Attempt | None:
        script = self._best(self._script_guesses(size), size, None)
        if script and (script.has_passed or script.cannot_start):
            return script
        if script and script.is_sure and not script.hides_result:
            return script
        # A direct call shows more of the search, so the window comes second.
        window = self._passing_window(script, size)
        failed: list[_Attempt] = []
        for entry in entries(self.program):
            most = None if is_whole_solver(entry) else GUESSES_FOR_A_HELPER
            most = GUESSES_BESIDE_A_WINDOW if window else most
            best = self._best(islice(entry.guesses(size), most), size, entry)
            if best and best.has_passed:
                # A wrapper that spoils its helper's work is the program's solver all the same.
                blamed = (at for at in failed if at.is_sure and _wraps(at.entry, entry))
                return next(blamed, best)
            failed += [best] if best else []
        if window:
            return window
        if script and script.is_sure:
            return script
        if script and (script.is_plain or not failed):
            is_idle = not (script.run.error or script.run.halted or script.results.kept)
            failed += [] if is_idle else [script]
        return max(failed, key=lambda at: (at.is_sure, at.is_plain), default=None)

    def _passing_window(self, script: _Attempt | None, size: int) -> _Attempt | None:
        """One that fails the sample is dropped, as the imitation of tkinter may be to blame."""
        if not script or not script.run.imports.window.boxes:
            return None
        attempt = _Attempt(self.program, Guess(Call(WINDOW_CALL)), size, self.limits, None)
        return attempt if attempt.has_passed else None

    def _script_guesses(self, size: int) -> Iterator[Guess]:
        for guesses in script_guesses(self.program.outline, size):
            yield guesses[0]
            if self._last.run.streams.was_read:
                yield from guesses[1:]
        if self._last.has_started_solver and not self._last.run.has_own_puzzle:
            yield from variable_guesses(self.program, self._last.run.namespace)

    def _best(self, guesses: Iterable[Guess], size: int, entry: Entry | None) -> _Attempt | None:
        attempts: list[_Attempt] = []
        for guess in guesses:
            self._last = attempt = _Attempt(self.program, guess, size, self.limits, entry)
            if attempt.has_passed:
                return attempt
            attempts.append(attempt)
            slow = sum(each.run.halted in ("time", "loop") for each in attempts)
            if (
                attempt.is_leetcode
                or slow >= MOST_SLOW_ATTEMPTS
                or time.monotonic() > self.deadline
            ):
                break
        # A solver that should start on a blank writes over a given if it is started on one.
        attempts.sort(key=lambda at: at.changes_given and ", 0, 0" in at.guess.call.line)
        sure = next((attempt for attempt in attempts if attempt.is_sure), None)
        return sure or max(attempts[:12], key=_Attempt.merit, default=None)


def _wraps(outer: Entry | None, inner: Entry) -> bool:
    return bool(outer and outer.is_named_as_solver and inner.name in outer.reached)

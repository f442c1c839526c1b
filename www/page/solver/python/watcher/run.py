"""One execution of the student's program, with its own input, output and limits."""

import builtins
import io
import signal
import sys
import time
import typing
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from math import isqrt
from types import CodeType, FrameType, ModuleType

from .boards import Digits
from .loops import LoopCheck, student_frames
from .plans import Plan
from .program import FILE_NAME, POP_HOOK, STORE_HOOK, Program

if typing.TYPE_CHECKING:
    from .probe import Target

MONITOR = sys.monitoring.DEBUGGER_ID
EVENTS = sys.monitoring.events
MOST_RECURSION = 50_000
RECURSION_ROOM = 20
"""Frames for the watcher itself, under and over the student's."""

# LeetCode supplies these without an import.
LEETCODE_NAMES = {
    **{name: getattr(typing, name) for name in ("List", "Optional", "Set", "Dict", "Tuple")},
    **{kind.__name__: kind for kind in (Counter, defaultdict, deque)},
    **{name: __import__(name) for name in ("collections", "itertools", "heapq", "math")},
}


# The heartbeat goes on between runs, and must not become a KeyboardInterrupt.
signal.signal(signal.SIGINT, lambda *_: None)


class Halt(BaseException):
    """Ends the student's program. `except Exception` doesn't catch it."""


class Run(io.TextIOBase):
    """A subclass says what the hooks do. The run is also the program's standard output."""

    def __init__(self, program: Program, plan: Plan, puzzle: Digits, seconds: float):
        self.program = program
        self.plan = plan
        self.offered = puzzle
        self.deadline = time.monotonic() + seconds
        self.halted: str | None = None
        self.error: BaseException | None = None
        self.results: list[object] = []
        self.stdin = io.StringIO(plan.typed(puzzle))
        self.loops = LoopCheck(program, on_stuck=lambda: self.halt("loop"))
        self.module = ModuleType("solver" if plan.entry else "__main__")
        self.namespace = vars(self.module)
        self.namespace.update(LEETCODE_NAMES, __file__=FILE_NAME)
        self.hooks = dict(vars(builtins))
        self.namespace["__builtins__"] = self.hooks
        self._watched: list[CodeType] = []
        self._is_in_heartbeat = False
        self.unhook()

    def hook(self) -> None:
        """Called just before the code that is to be watched."""

    def unhook(self) -> None:
        ignore = lambda value, line=0: value
        self.hooks.update({STORE_HOOK: ignore, POP_HOOK: ignore, "show": lambda board: None})
        for code in self._watched:
            sys.monitoring.set_local_events(MONITOR, code, 0)

    def monitor(self, codes: Iterable[CodeType], callbacks: dict[int, Callable]) -> None:
        for event, callback in callbacks.items():
            sys.monitoring.register_callback(MONITOR, event, callback)
        self._watched = list(codes)
        for code in self._watched:
            sys.monitoring.set_local_events(MONITOR, code, sum(callbacks))

    def progress(self) -> object:
        """A value that changes whenever the solver makes a step."""

    def write(self, text: str) -> int:
        return len(text)

    def halt(self, reason: str) -> typing.NoReturn:
        self.halted = self.halted or reason
        self.unhook()
        raise Halt

    def _on_signal(self, number: int, frame: FrameType | None) -> None:
        # On a busy machine the next signal can come before this one has been handled.
        if not self._is_in_heartbeat:
            self._is_in_heartbeat = True
            try:
                self.heartbeat(frame)
            finally:
                self._is_in_heartbeat = False

    def heartbeat(self, frame: FrameType | None) -> None:
        """The host raises SIGINT many times a second, since nothing else can interrupt Python."""
        frames = student_frames(frame)
        if not frames:
            return
        if self.halted or time.monotonic() > self.deadline:
            self.halt("time")
        self.loops.check(frames, self.progress())

    def execute(self) -> None:
        with ExitStack() as restore:
            self._isolate(restore)
            try:
                self._start()
            except (Halt, SystemExit):
                pass
            except BaseException as error:
                self.error = None if self.halted else error

    def _start(self) -> None:
        entry, form = self.plan.entry, self.plan.form
        if not entry:
            self.hook()
        exec(self.program.code, self.namespace)
        if entry:
            board = form and form.build(self.offered)
            self.hook()
            self.results = entry.call(self.namespace, board, isqrt(len(self.offered)))

    def _isolate(self, restore: ExitStack) -> None:
        def replace(owner: object, name: str, value: object) -> None:
            restore.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, value)

        set_limit = sys.setrecursionlimit
        restore.callback(set_limit, sys.getrecursionlimit())
        set_capped = lambda depth: set_limit(min(depth, MOST_RECURSION) + RECURSION_ROOM)
        replace(sys, "setrecursionlimit", set_capped)
        sys.setrecursionlimit(1000)
        replace(sys, "stdin", self.stdin)
        replace(sys, "stdout", self)
        replace(sys, "stderr", self)
        replace(sys, "argv", [FILE_NAME])
        # Pauses that animate a terminal would only use up the time.
        replace(time, "sleep", lambda seconds: None)
        # Dataclasses and pickle look a class's module up by name.
        name = self.module.__name__
        restore.callback(sys.modules.__setitem__, name, sys.modules.get(name))
        sys.modules[name] = self.module
        sys.monitoring.use_tool_id(MONITOR, "undoku")
        restore.callback(sys.monitoring.free_tool_id, MONITOR)
        restore.callback(self.unhook)
        restore.callback(self.loops.close)
        idle = signal.signal(signal.SIGINT, self._on_signal)
        restore.callback(signal.signal, signal.SIGINT, idle)

    def misread_input(self, target: "Target | None") -> bool:
        """Whether it failed on input in a layout that it didn't expect, which is no mistake."""
        return bool(self.error and self.stdin.tell() and not (target and target.has_searched()))

    def known_puzzles(self) -> list[Digits]:
        """The puzzles that the program may be working on."""
        return [self.offered] if self.plan.form else [*self.program.puzzles, self.offered]

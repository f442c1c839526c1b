"""Tells a `while` loop that is stuck from one that is only slow: its variables go in a circle."""

import ast
import sys
from collections.abc import Callable
from types import CodeType, FrameType

from .boards import variables_of
from .program import FILE_NAME, Program

MONITOR = sys.monitoring.PROFILER_ID
LINE = sys.monitoring.events.LINE
IDLE_HEARTBEATS = 5
REPEATS = 100
"""Rounds in a row that bring nothing new. One would do, if loops never drew random numbers."""
MOST_ROUNDS = 2000


def student_frames(frame: FrameType | None) -> list[FrameType]:
    frames = []
    while frame:
        if frame.f_code.co_filename == FILE_NAME:
            frames.append(frame)
        frame = frame.f_back
    return frames


class LoopCheck:
    def __init__(self, program: Program, on_stuck: Callable[[], None]):
        self.line: int | None = None
        """Where the stuck loop starts."""
        self._program = program
        self._on_stuck = on_stuck
        self._progress: object = None
        self._idle = 0
        self._lasting: list[FrameType] = []
        self._codes: set[CodeType] = set()

    def check(self, frames: list[FrameType], progress: object) -> None:
        """Called at each heartbeat. Lines are only monitored after some without a step."""
        if progress != self._progress or not self._idle:
            self.close()
            self._progress, self._idle, self._lasting = progress, 0, frames
        self._idle += 1
        standing = set(frames)
        self._lasting = [frame for frame in self._lasting if frame in standing]
        if self._idle == IDLE_HEARTBEATS:
            self._open()

    def _open(self) -> None:
        nodes = ast.walk(self._program.tree)
        self._loops = {node.lineno: _tallies(node) for node in nodes if isinstance(node, ast.While)}
        self._seen: set[int] = set()
        self._repeated: list[int] = []
        self._codes = {frame.f_code for frame in self._lasting}
        if self._codes:
            sys.monitoring.use_tool_id(MONITOR, "undoku loops")
            sys.monitoring.register_callback(MONITOR, LINE, self._on_line)
        for code in self._codes:
            sys.monitoring.set_local_events(MONITOR, code, LINE)

    def close(self) -> None:
        for code in self._codes:
            sys.monitoring.set_local_events(MONITOR, code, 0)
        sys.monitoring.free_tool_id(MONITOR)
        self._codes = set()

    def _on_line(self, code: CodeType, line: int) -> None:
        frame = sys._getframe(1)
        if line not in self._loops or frame not in self._lasting:
            return
        tallies = self._loops[line]
        values = [value for name, value in variables_of(frame) if name not in tallies]
        state = hash((id(frame), line, repr(values)))
        if state in self._seen:
            self._repeated.append(line)
        else:
            self._seen.add(state)
            self._repeated.clear()
        if len(self._repeated) >= REPEATS:
            self.line = min(self._repeated)
            self._on_stuck()
        if len(self._seen) > MOST_ROUNDS:
            self.close()


def _tallies(loop: ast.While) -> set[str]:
    """The counters that a loop adds to and never reads, which can't be what ends it."""
    nodes = list(ast.walk(loop))
    names = (node for node in nodes if isinstance(node, (ast.Name, ast.Attribute)))
    read = {ast.unparse(node) for node in names if isinstance(node.ctx, ast.Load)}
    return {ast.unparse(node.target) for node in nodes if isinstance(node, ast.AugAssign)} - read

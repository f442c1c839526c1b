"""One Run, from the source to the lines at fault. `../../protocol.js` has its messages."""

import json
import re
import time
import warnings
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib.util import decode_source
from typing import Any

from .battery import count_of
from .calls import Call
from .choose import Choice, Chooser
from .clock import ATTEMPT, CHOOSING, LINES, PUZZLE, Clock
from .errors import Cause, is_deliberate, message_of
from .exam import Exam, Outcome
from .grid import Puzzle, digits_of, text_of
from .pasted import why_unreadable
from .probe import Probe
from .program import Program
from .recorder import MOST_OUTPUT, Recorder, Send
from .results import Results
from .run import Execution
from .suspects import LineSearch
from .variants import better_call, may_have_other_rules, means_tall_boxes, with_tall_boxes
from .witness import Hunt

PROGRESS_SECONDS = 0.1


def decode(data: memoryview) -> str:
    """Returns a `Decoded`."""
    try:
        return json.dumps({"text": decode_source(bytes(data))})
    except (SyntaxError, UnicodeError, LookupError) as error:
        return json.dumps({"undecodable": message_of(error)})


def judge(request_json: str, send_json: Callable[[str], None], send_events: Send) -> None:
    with warnings.catch_warnings(action="ignore"):
        Judge(json.loads(request_json), send_json, send_events).run()


class Judge:
    def __init__(self, request: dict[str, Any], send_json: Callable[[str], None], send: Send):
        self.request = request
        self.send_json = send_json
        self.send_events = send
        self.clock = Clock(request["seconds"], on_loop=lambda line: self.send(loop=line))
        self.line: str = (request.get("call") or "").strip()
        self.size = 0
        self.passed = 0
        self._progress_due = 0.0

    def send(self, **reply: object) -> None:
        self.send_json(json.dumps(reply))

    def progress(self, stage: str, done: int = 0, total: int = 0) -> None:
        if not done or time.monotonic() > self._progress_due:
            self._progress_due = time.monotonic() + PROGRESS_SECONDS
            self.send(progress={"stage": stage, "done": done, "total": total})

    def conclude(self, verdict: str, cause: Cause, **more: object) -> None:
        facts = {"size": self.size, "puzzles": self.passed}
        self.send(verdict={"verdict": verdict, "cause": cause, **facts, **more})

    def run(self) -> None:
        source = re.sub(r"\r\n?", "\n", self.request["code"]).removeprefix("\ufeff")
        try:
            program = Program(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return self.conclude("unknown", why_unreadable(source, error))
        try:
            _ = Call(self.line).code
        except (SyntaxError, ValueError) as error:
            self.send(call={"line": self.line, "isSure": False})
            return self.conclude("unknown", _call_doubt({"message": message_of(error)}))
        self.progress("call")
        chooser = Chooser(program, self.clock.limits(ATTEMPT), self.clock.deadline(CHOOSING))
        choice = chooser.choose(self.line)
        if not choice:
            self._play(Exam(program, Call("run_script()"), 9))
            return self.conclude("unknown", {"kind": "no-solver"})
        exam, self.size = choice.exam, choice.exam.size
        self.send(call={"line": exam.call.line, "isSure": choice.is_sure})
        played = self._play(exam)
        hunt = Hunt(exam, self.clock)
        outcome = hunt.run(played, partial(self.progress, "battery"))
        self.passed = hunt.passed
        if not outcome:
            self._acquit(exam)
        elif outcome.doubt:
            self.conclude("unknown", outcome.doubt)
        elif not self._excuse(exam, outcome):
            self.progress("witness")
            self._accuse(choice, hunt.shrink(outcome))

    def _acquit(self, exam: Exam) -> None:
        self.passed = len(exam.puzzles)
        self.send(call={"line": exam.call.line, "isSure": True})
        self.conclude("right", {"kind": "counts" if exam.manner.counts else "solves"})

    def _excuse(self, exam: Exam, failed: Outcome) -> bool:
        """Concludes, if the solver was tested in a way that its author may not have meant."""
        limits = self.clock.limits(PUZZLE)
        tall = with_tall_boxes(exam, limits)
        if tall and means_tall_boxes(exam):
            self._acquit(tall)
        elif not self.line and (better := better_call(exam, failed, limits)):
            self._acquit(better)
        elif tall or may_have_other_rules(exam, failed, self.passed > 0):
            self.conclude("unknown", {"kind": "other-rules"})
        else:
            return False
        return True

    def _accuse(self, choice: Choice, failed: Outcome) -> None:
        exam = choice.exam
        failed = self._explain(exam, failed)
        if not failed.failure:
            return self.conclude("unknown", {"kind": "unreadable"})
        search = LineSearch(exam, failed, self.clock.deadline(LINES))
        mends = search.search(partial(self.progress, "lines"))
        if not choice.is_sure:
            # If one small change makes it right under this call, then this call is the right one.
            if not choice.is_plain or not next(mends, None):
                has_solver = exam.program.outline.solvers or self.passed or self.line
                doubt = _call_doubt(failed.failure) if has_solver else {"kind": "no-solver"}
                return self.conclude("unknown", doubt)
            self.send(call={"line": exam.call.line, "isSure": True})
        board = failed.board and text_of(failed.board)
        self.conclude("wrong", failed.failure, witness=text_of(failed.puzzle.digits), board=board)
        self._record("witness", exam, failed.puzzle, PUZZLE, failed.is_own)
        for _ in mends:
            self.send(suspects=search.suspects())
        return self.send(suspects=search.suspects())

    def _explain(self, exam: Exam, failed: Outcome) -> Outcome:
        """Adds what only its steps show, such as that it reached the solution and went on."""
        if failed.kind not in ("unsolved", "false-success"):
            return failed
        run, _ = self._record(None, exam, failed.puzzle, PUZZLE, failed.is_own)
        if failed.kind == "false-success":
            return replace(failed, failure={"kind": failed.kind, "line": run.returned_on})
        if not run.solved:
            return failed
        # It may have shown the solution in a way of its own.
        if run.printed_while_solved >= len(run.puzzle) or run.stand_ins:
            return replace(failed, failure=None)
        kind = "erased" if run.erased_on else "not-returned"
        return replace(failed, failure={"kind": kind, "line": run.erased_on or run.returned_on})

    def _play(self, exam: Exam) -> Outcome | None:
        """Records the puzzle on show, or a script's own. None if that is no test of the solver."""
        self.progress("play")
        shown = Puzzle(digits_of(self.request["puzzle"]), exam.is_tall)
        if shown.size != exam.size:
            shown = next(at for at in reversed(exam.puzzles) if count_of(at) == 1)
        share = self.request["playSeconds"] / self.request["seconds"]
        # The student chose the puzzle on show, but a script's own may be hard by chance.
        share /= 3 if exam.call.is_script and exam.program.puzzles else 1
        run, puzzle = self._record("play", exam, shown, share, keeps_own=exam.call.is_script)
        is_own = puzzle is not shown
        has_several = is_own and len({*map(tuple, exam.program.puzzles)}) > 1
        # Where it is unclear which puzzle a script worked on, only a crash counts.
        is_foreign = (
            run.keeps_own and not is_own and run.has_own_puzzle and not run.streams.was_read
        )
        if not puzzle.solutions or ((has_several or is_foreign) and not run.error):
            return None
        if run.halted in ("time", "steps") and run.solved:
            return None
        outcome = exam.assess(run, puzzle)
        if outcome.failure:
            # Being watched must not be what made it fail.
            plain = Execution(exam.program, exam.call, shown, self.clock.limits(share))
            plain.keeps_own = run.keeps_own
            plain.execute()
            outcome = exam.assess(plain, puzzle)
            if has_several and (not plain.error or is_deliberate(plain.error, plain)):
                return None
        return replace(outcome, is_own=is_own)

    def _record(
        self, name: str | None, exam: Exam, puzzle: Puzzle, share: float, keeps_own: bool
    ) -> tuple[Recorder, Puzzle]:
        """Returns the run, and the puzzle that it turned out to work on. No `name`, no sending."""
        chosen = self.request.get("choice")
        choice = (chosen["function"], chosen["board"]) if chosen else None
        # An easy puzzle may be solved before the search has begun.
        probed = max(puzzle, exam.puzzles[-1], key=lambda at: len(at.blanks))
        probe = Probe(exam, probed, self.clock.limits(ATTEMPT / 2), choice)
        probe.execute()
        if name:
            self.send(following={"run": name, **probe.following()})
        send = self.send_events if name else lambda *news: None
        limits, boards = self.clock.limits(share), self.request["boards"]
        run = Recorder(exam, puzzle, limits, probe.best(), boards, send)
        run.keeps_own, run.goes_on = keeps_own, name == "play"
        run.execute()
        own = (
            exam.program.puzzles
            if keeps_own and run.has_own_puzzle and not run.streams.was_read
            else []
        )
        if own and (not run.puzzle or run.puzzle in own):
            puzzle = Puzzle(run.puzzle or own[0], exam.is_tall)
        results = Results(run, puzzle)
        run.finish(puzzle.digits, results.solution or results.offered_wrongly())
        if name:
            has_returned = not run.halted and (not run.error or bool(run.returned_on))
            is_whole = has_returned or (run.solved and not run.went_on)
            is_cut = run.streams.output_length > MOST_OUTPUT
            self.send(recorded={"isWhole": is_whole, "outputCut": is_cut})
            self.send(loop=None)
        return run, puzzle


def _call_doubt(failure: Cause) -> Cause:
    return {"kind": "call", "line": failure.get("line"), "message": failure.get("message", "")}

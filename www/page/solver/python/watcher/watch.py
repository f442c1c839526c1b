"""Probes a program, records it, and reports what a log of its boards can't show."""

import json
import time
import traceback
from collections.abc import Callable

from .answers import solution_given, used_solution
from .boards import Digits
from .plans import LEETCODE_ENTRY, call_plans, script_plans
from .probe import Probe
from .program import FILE_NAME, Program
from .recorder import MOST_OUTPUT, Recorder

PROBE_SHARE = 0.15
"""Of the time limit, the most that one probe may take."""
PROBING_SHARE = 0.4


def watch(request_json: str, send: Callable, announce: Callable[[str], None]) -> str:
    """Takes a `Request`, announces a `Following` and returns an `Ending`: see `../protocol.js`."""
    request = json.loads(request_json)
    deadline = time.monotonic() + request["seconds"]
    puzzle = _digits(request["puzzle"])
    try:
        program = Program(request["code"], None)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        line = getattr(error, "lineno", None)
        message = getattr(error, "msg", str(error))
        return json.dumps({"kind": "syntax", "line": line, "message": message})

    choice = request.get("choice")
    choice = choice and (choice["function"], choice["board"])
    probe = _best_probe(program, puzzle, request["seconds"], choice)
    announce(json.dumps(_following(probe)))
    # The probes keep to the first puzzle, since another may be too easy to show anything.
    if request.get("instead"):
        puzzle = _digits(request["instead"])
        program = Program(request["code"], puzzle)
    run = Recorder(
        program,
        probe.plan,
        puzzle,
        deadline - time.monotonic(),
        target=probe.best(),
        most_boards=request["boards"],
        send=send,
    )
    run.execute()
    return json.dumps(_conclude(run))


def _digits(board: str) -> Digits:
    return [*map(int, board.replace(".", "0"))]


def _best_probe(
    program: Program, puzzle: Digits, seconds: float, choice: tuple[str, str] | None
) -> Probe:
    """The first probe in which a board changed, or else the one that is likeliest to be meant."""
    deadline = time.monotonic() + seconds * PROBING_SHARE
    scripts, calls, mixed = [], [], []
    for plans, probes in [
        (script_plans(program), scripts),
        (call_plans(program, choice and choice[0]), calls),
    ]:
        for plan in plans:
            if scripts and time.monotonic() > deadline:
                break
            probe = Probe(program, plan, puzzle, seconds * PROBE_SHARE, choice=choice)
            probe.execute()
            probes.append(probe)
            if not probe.progress() or probe.misread_input(probe.best()):
                continue
            # LeetCode says that digits are text. Elsewhere, the other type may be what is meant.
            if not (probe.best().mixes_types and plan.form) or plan.entry.name == LEETCODE_ENTRY:
                return probe
            mixed.append(probe)
        script = scripts[0]
        if script.halted or any(target.is_search for target in script.targets.values()):
            return script
    return (mixed + calls + scripts)[0]


def _following(probe: Probe) -> dict:
    target, plan = probe.best(), probe.plan
    pair = lambda function, board: {"function": function, "board": board}
    return {
        "target": target and pair(target.function, target.path),
        "moment": target and target.moment,
        "choices": [pair(*choice) for choice in probe.choices()],
        "call": plan.entry and str(plan.entry),
        "mixesTypes": bool(target and target.mixes_types),
    }


def _conclude(run: Recorder) -> dict:
    puzzles = [run.puzzle] if run.puzzle else run.known_puzzles()
    answers = ((puzzle, solution_given(run, puzzle)) for puzzle in puzzles)
    puzzle, solution = next((answer for answer in answers if answer[1]), (None, None))
    result, last_line = run.returned or (None, 0)
    if solution and not run.puzzle:
        run.start_from(puzzle, 0, log=True)
    run.finish(solution, last_line)
    return {
        "stranger": run.stranger,
        "claimsSuccess": result is True,
        "returnLine": last_line or None,
        "readInput": run.stdin.tell() > 0,
        "outputCut": run.output_length > MOST_OUTPUT,
        **_how_it_ended(run, solution),
    }


def _how_it_ended(run: Recorder, solution: Digits | None) -> dict:
    if run.halted:
        return {"kind": run.halted, "line": run.loops.line}
    if run.error:
        return _describe(run)
    if run.solved and not solution and not used_solution(run):
        if run.erased_on:
            return {"kind": "erased", "line": run.erased_on}
        # What a script's own loop does with the solution is out of sight.
        if run.returned or run.plan.entry:
            return {"kind": "not-returned", "line": run.returned and run.returned[1]}
    return {"kind": "finished"}


def _describe(run: Recorder) -> dict:
    error = run.error
    steps = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in steps if frame.f_code.co_filename == FILE_NAME]
    # Of a runaway recursion, the line to look at is the call that fills the stack.
    if isinstance(error, RecursionError) and lines:
        return {"kind": "recursion", "line": max(set(lines), key=lines.count)}
    line = lines[-1] if lines else None
    if isinstance(error, ModuleNotFoundError):
        return {"kind": "module", "line": line, "message": error.name}
    if isinstance(error, RuntimeError) and "thread" in str(error):
        return {"kind": "module", "line": line, "message": "threading"}
    message = traceback.format_exception_only(error)[0].strip()[:300]
    if isinstance(error, (EOFError, FileNotFoundError)) or run.misread_input(run.target):
        return {"kind": "input", "line": line, "message": message}
    return {"kind": "exception", "line": line, "message": message}

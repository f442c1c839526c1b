"""Runs the programs of a JSON list on standard input, and writes what each did as JSON.

With --trace, that includes what Python's own tracer reports of solve().
"""

import json
import sys


def run(source):
    printed, events, frames = [], [], []
    lines = source.split("\n")

    def record(frame, **more):
        event = {"text": lines[frame.f_lineno - 1], "depth": len(frames), **more}
        events.append({**event, "locals": json.loads(json.dumps(dict(frame.f_locals)))})

    def on_call(frame, event, argument):
        if frame.f_code.co_name != "solve":
            return None
        frames.append(frame)
        if len(frames) == 1:
            record(frame)
        return in_solve

    def in_solve(frame, event, argument):
        if event == "line":
            record(frame)
        elif event == "return":
            frames.pop()
            if frames:
                record(frames[-1], result=argument)
        return in_solve

    sys.settrace(on_call if "--trace" in sys.argv else None)
    exec(source, {"print": lambda *words: printed.append(" ".join(map(str, words)))})
    sys.settrace(None)
    return {"printed": printed, "events": events}


json.dump([run(source) for source in json.load(sys.stdin.buffer)], sys.stdout)

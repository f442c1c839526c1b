"""Chooses the battery by mutation testing, and measures it. Needs CPython 3.14.

python3 scripts/battery choose     rewrites battery.txt
python3 scripts/battery measure    judges the mutants of solvers that had no part in that
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "www/page/solver/python"))

from watcher import battery

battery.BATTERY_FILE = Path(__file__).parents[2] / "src/bin/sudoku/judge/battery.txt"

from choice import write_battery  # noqa: E402
from measure import measure  # noqa: E402

COMMANDS = {"choose": write_battery, "measure": measure}

if len(sys.argv) != 2 or sys.argv[1] not in COMMANDS:
    sys.exit(__doc__)
COMMANDS[sys.argv[1]]()

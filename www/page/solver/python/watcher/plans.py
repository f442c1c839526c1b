"""The ways in which a program might be started on a puzzle, the likeliest first."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from math import isqrt
from types import GeneratorType

from .boards import Digits, Form
from .program import Function, Program

LEETCODE_ENTRY = "solveSudoku"
MOST_ENTRIES = 4
SOLVER_NAME = re.compile("solve|sudoku|backtrack|search|dfs", re.IGNORECASE)
POSITION_NAME = re.compile(r"[rcijkxyp]|(start_?)?(row|col|pos|ind|idx|cell|depth|level|start)\w*")
SIZE_NAME = re.compile(r"[nN]|size")
CELL_FORMS = [(int, 0), (str, "."), (int, -1), (str, "0"), (int, "."), (int, None), (str, "")]


@dataclass(frozen=True)
class Entry:
    """A function that the watcher calls, because the program doesn't."""

    owner: str | None
    name: str
    owner_parameters: tuple[str, ...]
    parameters: tuple[str, ...]
    """Each is `board`, `position` or `size`."""

    @property
    def takes_board(self) -> bool:
        return "board" in self.owner_parameters + self.parameters

    def call(self, namespace: dict, board: object, size: int) -> list[object]:
        """Returns whatever may hold the solution afterwards, with the function's result first."""
        values = {"board": board, "position": 0, "size": size}
        if self.owner:
            instance = namespace[self.owner](*map(values.get, self.owner_parameters))
            function = getattr(instance, self.name)
        else:
            instance, function = None, namespace[self.name]
        result = function(*map(values.get, self.parameters))
        if isinstance(result, GeneratorType):
            # A generator may yield its solutions, or each board on the way to one.
            result = [*islice(result, 100_000)][::-1]
        return [result, board, instance]

    def __str__(self) -> str:
        def call(name: str, parameters: tuple[str, ...]) -> str:
            shown = ({"position": "0", "size": "9"}.get(kind, kind) for kind in parameters)
            return f"{name}({', '.join(shown)})"

        owner = f"{call(self.owner, self.owner_parameters)}." if self.owner else ""
        return owner + call(self.name, self.parameters)


@dataclass(frozen=True)
class Plan:
    """Without an entry, the program runs as a script."""

    entry: Entry | None = None
    form: Form | None = None
    separators: tuple[str, str] = (" ", "\n")
    """What stands between cells and between rows when `input()` reads the puzzle."""

    def typed(self, puzzle: Digits) -> str:
        size = isqrt(len(puzzle))
        in_row, between_rows = self.separators
        rows = (puzzle[start : start + size] for start in range(0, len(puzzle), size))
        return between_rows.join(in_row.join(map(str, row)) for row in rows) + "\n"


def script_plans(program: Program) -> Iterator[Plan]:
    yield Plan()
    if "input" in program.source or "stdin" in program.source:
        for separators in [("", "\n"), ("", ""), (",", "\n"), ("\n", "\n")]:
            yield Plan(separators=separators)


def call_plans(program: Program, followed: str | None) -> Iterator[Plan]:
    """`followed` is the function that the student chose, if any."""
    for entry in _entries(program, followed):
        if entry.takes_board:
            yield from (Plan(entry, form) for form in _forms(program, entry))
        else:
            yield Plan(entry)


def _entries(program: Program, followed: str | None) -> list[Entry]:
    entries = []
    for node in program.tree.body:
        if isinstance(node, ast.FunctionDef):
            entries.append(_entry(node))
        elif isinstance(node, ast.ClassDef):
            methods = {item.name: item for item in node.body if isinstance(item, ast.FunctionDef)}
            constructor = methods.pop("__init__", None)
            entries += (_entry(method, node.name, constructor) for method in methods.values())

    def likelihood(entry: Entry) -> tuple:
        reached = {entry.name} | program.reachable_from(entry.name)
        return (
            followed is not None and followed.rpartition(".")[2] in reached,
            entry.name == LEETCODE_ENTRY,
            bool(reached & program.searches),
            entry.takes_board,
            bool(SOLVER_NAME.search(entry.name)),
            len(reached),
        )

    return sorted(filter(None, entries), key=likelihood, reverse=True)[:MOST_ENTRIES]


def _entry(
    function: Function, owner: str | None = None, constructor: Function | None = None
) -> Entry | None:
    """None if it needs an argument that can't be guessed."""
    is_static = any(getattr(mark, "id", "") == "staticmethod" for mark in function.decorator_list)
    parameters = _parameters(function, skip=bool(owner) and not is_static)
    owner_parameters = _parameters(constructor, skip=True) if constructor else ()
    if parameters.count("board") > 1 or owner_parameters.count("board") > 1:
        return None
    return Entry(owner, function.name, owner_parameters, parameters)


def _parameters(function: Function, skip: bool) -> tuple[str, ...]:
    names = [argument.arg for argument in function.args.posonlyargs + function.args.args]
    required = names[skip : len(names) - len(function.args.defaults)]

    def kind(name: str) -> str:
        if SIZE_NAME.fullmatch(name):
            return "size"
        is_position = POSITION_NAME.fullmatch(name) and not name.endswith("s") or name == "pos"
        return "position" if is_position else "board"

    return tuple(map(kind, required))


def _forms(program: Program, entry: Entry) -> list[Form]:
    compared = program.compared_constants()
    # Nearly all code compares something with 0 or None, so the other marks say more.
    cells = sorted(CELL_FORMS, key=lambda form: form[1] in (0, None) or form[1] not in compared)
    layouts = ["rows", "flat", "text", "dict"]
    if re.search("ABCDEFGHI|A1", program.source):
        layouts.reverse()
    elif "][" not in program.source:
        layouts.sort(key=lambda layout: layout != "flat")
    forms = [Form("rows", str, ".")] if entry.name == LEETCODE_ENTRY else []
    if "numpy" in program.source:
        forms += (Form("array", int, blank) for blank in (0, -1))
    forms += program.forms
    for layout in layouts:
        fits = lambda digit, blank: layout != "text" or (digit is str and blank != "")
        forms += (Form(layout, *cell) for cell in cells if fits(*cell))
    return list(dict.fromkeys(forms))

"""The student's source: what can be read from it, and its code with the watcher's hooks."""

import ast
from collections.abc import Iterator
from types import CodeType

from .boards import Digits, Form, digits_in

FILE_NAME = "solver.py"
STORE_HOOK = "__undoku_store__"
POP_HOOK = "__undoku_pop__"
POPS = {"pop", "popleft", "heappop", "get"}

type Function = ast.FunctionDef


class Program:
    def __init__(self, source: str, replacement: Digits | None):
        """`replacement` takes the place of every puzzle that is written out in the source."""
        self.source = source
        self.tree = ast.parse(source, FILE_NAME)
        self.functions = [node for node in ast.walk(self.tree) if isinstance(node, ast.FunctionDef)]
        self._calls: dict[str, set[str]] = {}
        for function in self.functions:
            self._calls.setdefault(function.name, set()).update(_names_called(function))
        self.recursive = {name for name in self._calls if name in self.reachable_from(name)}
        # A search may call a recursive propagation. The search is the one to follow.
        self.searches = {name for name in self.recursive if not self._is_inner(name)}

        names = {node.id for node in ast.walk(self.tree) if isinstance(node, ast.Name)}
        self.calls_show = "show" in names and "show" not in self._calls

        hooks = _Hooks(replacement)
        self.code = compile(hooks.visit(ast.parse(source, FILE_NAME)), FILE_NAME, "exec")
        self.puzzles = hooks.puzzles
        self.forms = hooks.forms
        self.solutions = set(_names_of_full_boards(self.tree))

    def reachable_from(self, name: str) -> set[str]:
        reached: set[str] = set()
        waiting = [name]
        while waiting:
            called = (self._calls.get(waiting.pop(), set()) & self._calls.keys()) - reached
            reached |= called
            waiting += called
        return reached

    def _is_inner(self, name: str) -> bool:
        outside = self.recursive - self.reachable_from(name)
        return any(name in self.reachable_from(other) for other in outside)

    def function_codes(self) -> Iterator[CodeType]:
        waiting = [self.code]
        while waiting:
            inner = [value for value in waiting.pop().co_consts if isinstance(value, CodeType)]
            yield from (code for code in inner if code.co_name in self._calls)
            waiting += inner

    def statement_start(self, line: int) -> int:
        """The first line of the top-level statement that holds this line."""
        return max((node.lineno for node in self.tree.body if node.lineno <= line), default=1)

    def compared_constants(self) -> list[object]:
        """What the code compares things with, which includes its mark for a blank."""
        comparisons = (node for node in ast.walk(self.tree) if isinstance(node, ast.Compare))
        sides = (side for node in comparisons for side in (node.left, *node.comparators))
        return [value for side in sides for value in _constant(side)]


def _constant(node: ast.expr) -> list[object]:
    """The value of a literal, as a list of one, or else an empty list."""
    try:
        return [ast.literal_eval(node)]
    except (ValueError, TypeError):
        return []


def _names_of_full_boards(tree: ast.Module) -> Iterator[str]:
    for node in tree.body:
        if isinstance(node, ast.Assign):
            boards = filter(None, map(digits_in, _constant(node.value)))
            if any(0 not in board for board in boards):
                yield from map(ast.unparse, node.targets)


def _name_called(call: ast.Call) -> str | None:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def _names_called(function: Function) -> Iterator[str | None]:
    waiting = list(function.body)
    while waiting:
        node = waiting.pop()
        if isinstance(node, ast.Call):
            yield _name_called(node)
        if not isinstance(node, ast.FunctionDef):
            waiting += ast.iter_child_nodes(node)


class _Hooks(ast.NodeTransformer):
    """Rewrites `row[c] = d` as `store(row, line)[c] = d`, and `stack.pop()` as
    `pop(stack.pop(), line)`. Line numbers stay as they are."""

    def __init__(self, replacement: Digits | None):
        self.replacement = replacement
        self.puzzles: list[Digits] = []
        self.forms: list[Form] = []

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Store):
            node.value = _hooked(STORE_HOOK, node.value)
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.stmt:
        self.generic_visit(node)
        if isinstance(node.value, ast.Call) and _name_called(node.value) in POPS:
            node.value = _hooked(POP_HOOK, node.value)
        return node

    def visit_literal(self, node: ast.expr) -> ast.expr:
        for value in _constant(node):
            puzzle = digits_in(value)
            if puzzle and 0 in puzzle and 1 < max(puzzle) <= 9:
                return self._note_puzzle(node, puzzle, Form.of(value))
        return self.generic_visit(node)

    visit_List = visit_Tuple = visit_Dict = visit_Constant = visit_literal

    def _note_puzzle(self, node: ast.expr, puzzle: Digits, form: Form) -> ast.expr:
        self.forms.append(form)
        if self.replacement is None or len(self.replacement) != len(puzzle):
            self.puzzles.append(puzzle)
            return node
        literal = ast.parse(repr(form.build(self.replacement)), mode="eval").body
        for part in ast.walk(literal):
            ast.copy_location(part, node)
        return literal


def _hooked(hook: str, value: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name(hook, ast.Load()), [value, ast.Constant(value.lineno)], [])
    return ast.fix_missing_locations(ast.copy_location(call, value))

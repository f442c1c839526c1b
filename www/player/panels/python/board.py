board = [0 if mark == "." else int(mark) for mark in PUZZLE]
path = []
counts = {"placements": 0, "undos": 0, "lookups": 0}

ROWS = [[9 * r + c for c in range(9)] for r in range(9)]
COLUMNS = [[9 * r + c for r in range(9)] for c in range(9)]
BOXES = [[27 * (b // 3) + 3 * (b % 3) + 9 * r + c for r in range(3) for c in range(3)] for b in range(9)]
UNITS = ROWS + COLUMNS + BOXES
PEERS = [{peer for unit in UNITS if cell in unit for peer in unit} for cell in range(81)]


def empty_cells():
    return [cell for cell in range(81) if not board[cell]]


def candidates(cell):
    counts["lookups"] += 1
    used = {board[peer] for peer in PEERS[cell]}
    return [digit for digit in range(1, 10) if digit not in used]


def place(cell, digit):
    counts["placements"] += 1
    board[cell] = digit
    path.append(cell)


def undo(cell):
    counts["undos"] += 1
    board[cell] = 0
    path.pop()

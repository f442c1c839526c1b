path = []  # the cells that the search has filled, oldest first


def count(name, amount=1):
    counts[name] += amount


def is_full():
    return all(board)


def empty_cells():
    return [cell for cell in CELLS if not board[cell]]


def empty_peers(cell):
    return [peer for peer in PEERS[cell] if not board[peer]]


def candidates(cell):
    count("lookups")
    return legal(cell)


def place(cell, digit):
    count("placements")
    board[cell] = digit
    path.append(cell)


def undo(cell):
    count("undos")
    board[cell] = 0
    path.pop()


def givens_clash():
    return any(board[cell] and board[cell] not in legal(cell) for cell in CELLS)


def print_board():
    for start in range(0, len(board), SIZE):
        print(*(digit or "." for digit in board[start : start + SIZE]))
    print()

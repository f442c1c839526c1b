DIGITS = range(1, SIZE + 1)
CELLS = range(SIZE * SIZE)  # in reading order
board = [int(mark) for mark in PUZZLE.replace(".", "0")]  # 0 is an empty cell


def box_of(cell):
    row, column = divmod(cell, SIZE)
    return row - row % BOX_ROWS + column // BOX_COLUMNS


ROWS = [[cell for cell in CELLS if cell // SIZE == row] for row in range(SIZE)]
COLUMNS = [[cell for cell in CELLS if cell % SIZE == column] for column in range(SIZE)]
BOXES = [[cell for cell in CELLS if box_of(cell) == box] for box in range(SIZE)]
UNITS = ROWS + COLUMNS + BOXES
# A cell's peers are the other cells of its row, column and box.
PEERS = [
    sorted({peer for unit in UNITS if cell in unit for peer in unit} - {cell})
    for cell in CELLS
]


def unused(cells):
    used = {board[cell] for cell in cells}
    return [digit for digit in DIGITS if digit not in used]


def legal(cell):
    return unused(PEERS[cell])

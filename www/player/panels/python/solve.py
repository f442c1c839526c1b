def solve():
    if all(board): return True
    cell, digits = CHOOSE()
    for digit in digits:
        place(cell, digit)
        if solve(): return True
        undo(cell)
    return False

def first_empty():
    cell = board.index(0)
    return cell, candidates(cell)

def fewest():
    best, least = None, 10
    for cell in empty_cells():
        digits = candidates(cell)
        n = len(digits)
        if n < least:
            best, least = (cell, digits), n
        if n <= 1: break
    return best

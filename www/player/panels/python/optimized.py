def fewest():
    best, least = None, 10
    for cell in empty_cells():
        digits = candidates(cell)
        choice = cell, digits
        n = len(digits)
        if n < least:
            best, least = choice, n
        if n <= 1: break
    return best

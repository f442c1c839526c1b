def fewest_but_9():
    best, least = None, 10
    for cell in empty_cells():
        digits = candidates(cell)
        choice = cell, digits
        n = len(set(digits) - {9})
        if n < least:
            best, least = choice, n
        if n == 0: break
    return best

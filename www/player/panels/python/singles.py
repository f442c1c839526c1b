def most_forced():
    cell, digits = fewest()
    if len(digits) > 1:
        for unit, digit in missing():
            cells = places(unit, digit)
            if not cells: return None, []
            if len(cells) == 1:
                return cells[0], [digit]
    return cell, digits


def missing():
    for unit in UNITS:
        used = {board[cell] for cell in unit}
        yield from ((unit, digit) for digit in range(1, 10) if digit not in used)


def places(unit, digit):
    counts["lookups"] += 1
    empty = (cell for cell in unit if not board[cell])
    return [cell for cell in empty if all(board[peer] != digit for peer in PEERS[cell])]

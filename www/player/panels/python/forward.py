def look_ahead():
    for cell in affected_cells():
        if not candidates(cell):
            return cell, []
    return first_empty()


def affected_cells():
    return [cell for cell in empty_cells() if not path or cell in PEERS[path[-1]]]

COLUMNS = range(1, SIZE + 1)
ROWS = range(SIZE)
board = [0] * SIZE  # the column of each row's queen, or 0
PEERS = [[peer for peer in ROWS if peer != row] for row in ROWS]


def attacked(row, column, peer):
    return {column, column + (peer - row), column - (peer - row)}


def legal(row):
    queens = [peer for peer in PEERS[row] if board[peer]]
    used = {column for peer in queens for column in attacked(peer, board[peer], row)}
    return [column for column in COLUMNS if column not in used]

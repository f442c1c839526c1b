def fits(row, column):
    for peer in PEERS[row]:
        if board[peer] == column:
            return False
        queen = board[peer]
        dx = abs(queen - column)
        dy = abs(peer - row)
        if queen and dx == dy:
            return False  # diagonal
    return True


def lcv(row, domains):
    # Least constraining value.
    peers = empty_peers(row)
    def cost(column):
        return sum(
            other in domains[peer]
            for peer in peers
            for other in attacked(
                row, column, peer))
    columns = domains[row]
    return sorted(columns, key=cost)


def arc_consistent(domains):
    if not all(domains.values()):
        return False
    queue = list(domains)
    return ac3(queue, domains)


def ac3(queue, domains):
    # A peer loses each column that
    # attacks all that a row has.
    while queue:
        row = queue.pop(0)
        has = set(domains[row])
        peers = empty_peers(row)
        for peer in peers:
            old = domains[peer]
            domains[peer] = [
                c for c in old
                if has - attacked(
                    peer, c, row)]
            if not domains[peer]:
                return False
            if domains[peer] != old:
                queue.append(peer)
    return True

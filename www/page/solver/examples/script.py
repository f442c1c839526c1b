grid = [
    [0, 0, 1, 2, 3, 0, 5, 4, 0],
    [0, 6, 0, 0, 9, 1, 0, 0, 7],
    [7, 0, 0, 6, 5, 4, 0, 9, 8],
    [0, 9, 5, 0, 6, 0, 4, 0, 1],
    [1, 0, 0, 0, 0, 0, 9, 0, 0],
    [6, 7, 0, 4, 0, 0, 0, 8, 0],
    [0, 1, 9, 5, 7, 0, 0, 3, 0],
    [8, 0, 0, 1, 0, 0, 6, 0, 9],
    [3, 5, 0, 0, 0, 2, 0, 1, 4],
]


def allowed(r, c, digit):
    column = [row[c] for row in grid]
    band = grid[r - r % 3 :][:3]
    box = [d for row in band for d in row[c - c % 3 :][:3]]
    return digit not in grid[r] + column + box


def solve(cell):
    if cell == 81:
        return True
    r, c = divmod(cell, 9)
    if grid[r][c]:
        return solve(cell + 1)
    for digit in range(1, 10):
        if allowed(r, c, digit):
            grid[r][c] = digit
            if solve(cell + 1):
                return True
    grid[r][c] = 0
    return False


solve(0)
print(*grid, sep="\n")

def fits(grid, cell, digit):
    r, c = divmod(cell, 9)
    corner = r // 3 * 27 + c // 3 * 3
    box = [grid[corner + i // 3 * 9 + i % 3] for i in range(9)]
    return digit not in grid[r * 9 : r * 9 + 9] + grid[c::9] + box


def solve(grid):
    blanks = [cell for cell in range(81) if grid[cell] == 0]
    level = 0
    while 0 <= level < len(blanks):
        cell = blanks[level]
        later = range(grid[cell] + 1, 10)
        digit = next((d for d in later if fits(grid, cell, d)), 0)
        grid[cell] = digit
        if digit:
            level += 1
        else:
            level -= 1
    return level == len(blanks)

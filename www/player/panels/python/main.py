def givens_clash():
    held = ([board[cell] for cell in unit if board[cell]] for unit in UNITS)
    return any(len(set(digits)) < len(digits) for digits in held)


outcome = "conflict" if givens_clash() else "solved" if solve() else "unsolvable"
for row in ROWS:
    print(*(board[cell] or "." for cell in row))
print(outcome + ":", ", ".join(f"{count} {name}" for name, count in counts.items()))

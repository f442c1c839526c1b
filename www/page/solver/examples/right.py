class Solution:
    def solveSudoku(self, board: List[List[str]]):
        for r in range(9):
            for c in range(9):
                if board[r][c] == ".":
                    for d in range(1, 10):
                        if self.fits(board, r, c, str(d)):
                            board[r][c] = str(d)
                            if self.solveSudoku(board):
                                return True
                            board[r][c] = "."
                    return False
        return True

    def fits(self, board, r, c, d):
        top, left = r // 3 * 3, c // 3 * 3
        for i in range(9):
            if d in (board[r][i], board[i][c]):
                return False
            if d == board[top + i // 3][left + i % 3]:
                return False
        return True

int firstEmpty() {
  for (int i = 0; i < CELLS; i++) {
    if (board[i] == 0) {
      lookups++;
      return i;
    }
  }
  return -1;
}

boolean fits(int cell, int digit) {
  for (int peer : PEERS[cell]) {
    if (board[peer] == digit)
      return false;
  }
  return true;
}

int fewest() {
  int best = -1, least = SIZE + 1;
  for (int i = 0; i < CELLS; i++) {
    if (board[i] != 0) continue;
    lookups++;
    int n = legal(i).length;
    if (n < least) {
      best = i;
      least = n;
    }
    if (n <= 1) break;
  }
  return best;
}

boolean countAndGoOn() {
  solutions++;
  printBoard();
  return false; // as a dead end
}

boolean isFull() {
  for (int digit : board) {
    if (digit == 0) return false;
  }
  return true;
}

void place(int cell, int digit) {
  placements++;
  board[cell] = digit;
}

void undo(int cell) {
  undos++;
  board[cell] = 0;
}

boolean givensClash() {
  for (int i = 0; i < CELLS; i++) {
    if (board[i] != 0 && !fits(i, board[i])) return true;
  }
  return false;
}

boolean arePeers(int a, int b) {
  int rowA = a / SIZE, columnA = a % SIZE;
  int rowB = b / SIZE, columnB = b % SIZE;
  boolean shareBox = rowA / BOX_ROWS == rowB / BOX_ROWS
      && columnA / BOX_COLUMNS == columnB / BOX_COLUMNS;
  return a != b && (rowA == rowB || columnA == columnB || shareBox);
}

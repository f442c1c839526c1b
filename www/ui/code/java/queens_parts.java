boolean fits(int row, int column) {
  for (int peer : PEERS[row]) {
    if (board[peer] == column)
      return false;
    int queen = board[peer];
    int dx = abs(queen - column);
    int dy = abs(peer - row);
    if (queen != 0 && dx == dy)
      return false; // diagonal
  }
  return true;
}

boolean arePeers(int a, int b) {
  return a != b;
}

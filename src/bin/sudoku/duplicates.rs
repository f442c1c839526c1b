//! Finds repeated boards among millions, exactly, in 49 bytes a board.

use undoku::board::Board;

/// Two cells to a byte.
type Packed = [u8; 41];

#[derive(Default)]
pub struct Duplicates {
    boards: Vec<Packed>,
    /// A hash of each board, above its index. These sort far faster than the boards.
    keys: Vec<u64>,
}

const INDEX_BITS: u32 = 34;

impl Duplicates {
    pub fn add(&mut self, board: &Board) {
        const ODD_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
        let mut cells = [0; 82];
        cells[..board.values().len()].copy_from_slice(board.values());
        let packed: Packed = std::array::from_fn(|at| cells[at] | cells[at + 41] << 4);
        let words = packed.as_chunks().0.iter().map(|word| u64::from_le_bytes(*word));
        let hash = words
            .fold(0_u64, |hash, word| (hash.rotate_left(29) ^ word).wrapping_mul(ODD_MULTIPLIER));
        self.keys.push(hash >> INDEX_BITS << INDEX_BITS | self.boards.len() as u64);
        self.boards.push(packed);
    }

    /// How many boards repeat an earlier one, then the numbers of the first such and of its twin.
    pub fn find(mut self) -> Option<(u64, u64, u64)> {
        let index = |key: &u64| key & ((1 << INDEX_BITS) - 1);
        let board = |key: &u64| &self.boards[index(key) as usize];
        self.keys.sort_unstable();
        let (mut count, mut first) = (0, (u64::MAX, 0));
        for group in self.keys.chunk_by_mut(|a, b| a >> INDEX_BITS == b >> INDEX_BITS) {
            group.sort_unstable_by(|a, b| board(a).cmp(board(b)).then(a.cmp(b)));
            for [earlier, later] in group.array_windows().filter(|[a, b]| board(a) == board(b)) {
                count += 1;
                first = first.min((index(later) + 1, index(earlier) + 1));
            }
        }
        (count > 0).then_some((count, first.0, first.1))
    }
}

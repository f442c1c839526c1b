//! The fast solver: verdicts and solutions, with no trace.

mod answer;

pub use answer::{Answer, Verdict};

use crate::board::{Board, Cell, CellSet, Digit, Unit};
use crate::validate::validate;

/// Solves `board`, and looks for a second solution.
pub fn solve(board: &Board) -> Answer {
    if !validate(board).valid {
        return Answer::Conflict;
    }
    let mut state = State { board: Board::EMPTY, places: [CellSet::ALL; 9], open: CellSet::ALL };
    board.filled().for_each(|(cell, digit)| state.place(cell, digit));
    let mut found = Vec::new();
    state.search(&mut [1; 324], &mut found);
    match found[..] {
        [] => Answer::Unsolvable,
        [only] => Answer::Unique(only),
        [first, second, ..] => Answer::Multiple(first, second),
    }
}

/// What [`solve`] says of each board.
pub fn solve_many(boards: &[Board]) -> Vec<Answer> {
    boards.iter().map(solve).collect()
}

#[derive(Clone, Copy)]
struct State {
    board: Board,
    places: [CellSet; 9],
    open: CellSet,
}

impl State {
    fn place(&mut self, cell: Cell, digit: Digit) {
        self.board.set(cell, Some(digit));
        self.open.remove(cell);
        self.places.iter_mut().for_each(|places| places.remove(cell));
        self.places[digit.index()] =
            (self.places[digit.index()] - cell.peers()) | CellSet::only(cell);
    }

    /// Branches on the constraint with the fewest options for how often it has failed.
    fn search(&self, failures: &mut [usize; 324], found: &mut Vec<Board>) {
        if self.open.is_empty() {
            return found.push(self.board);
        }
        let digits_of =
            |cell| Digit::all().filter(move |digit| self.places[digit.index()].contains(cell));
        let cells = self
            .open
            .iter()
            .map(|cell| (cell.index(), digits_of(cell).count(), CellSet::only(cell), None));
        let units = Unit::all().flat_map(|unit| {
            Digit::all().filter_map(move |digit| {
                let places = self.places[digit.index()] & unit.cell_set();
                let id = 81 + unit.position() * 9 + digit.index();
                (places - self.open).is_empty().then(|| (id, places.len(), places, Some(digit)))
            })
        });
        let mut best = (usize::MAX, CellSet::EMPTY, None);
        for (id, options, cells, digit) in cells.chain(units) {
            if options <= 1 {
                failures[id] += 1 - options;
                best = (0, cells, digit);
                break;
            }
            let score = (options << 20) / failures[id];
            if score < best.0 {
                best = (score, cells, digit);
            }
        }
        for cell in best.1.iter() {
            for digit in digits_of(cell).filter(|&digit| best.2.is_none_or(|only| only == digit)) {
                if found.len() < 2 {
                    let mut next = *self;
                    next.place(cell, digit);
                    next.search(failures, found);
                }
            }
        }
    }
}

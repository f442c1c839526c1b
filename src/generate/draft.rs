//! A puzzle on its way to meeting an order, and the changes that can be made to it.

use super::{Order, Symmetry, minimal, work};
use crate::board::{Board, Cell, Disguise};
use crate::grade::{Difficulty, difficulty};
use crate::random::Random;
use crate::solver::{Verdict, solve};

/// A puzzle and its only solution.
#[derive(Clone, Copy, Debug)]
pub struct Draft {
    pub puzzle: Board,
    pub solution: Board,
}

/// Makes and changes drafts, always keeping one solution and the order's symmetry.
#[derive(Clone, Debug)]
pub struct Drafter {
    pub order: Order,
    pub random: Random,
    /// All the work done for the order so far.
    pub work: u64,
}

impl Drafter {
    /// A new minimal puzzle, with clues added if the order needs more.
    pub fn draw(&mut self) -> Draft {
        self.work += work::DRAW;
        let (puzzle, solution) = minimal(&mut self.random, self.order.symmetry);
        self.pad(Draft { puzzle, solution })
    }

    /// As [`Self::draw`], but a near relative of `draft`: new clues let old ones be taken away.
    pub fn reshape(&mut self, mut draft: Draft) -> Draft {
        let old = self.shuffled(&draft, true);
        let mut new = self.shuffled(&draft, false);
        new.truncate(1 + self.random.below(3));
        for &cell in &new {
            draft = self.with_clue(draft, cell);
        }
        for &cell in old.iter().chain(&new) {
            draft = self.without_clue(draft, cell).unwrap_or(draft);
        }
        self.pad(draft)
    }

    /// `draft` with one small change, which a search may feel far more than a person would.
    pub fn vary(&mut self, draft: Draft) -> Draft {
        self.work += work::VARY;
        match self.random.below(8) {
            0..3 => self.swap_digits(draft),
            3..5 => self.swap_lines(draft),
            5 => self.add_clue(draft),
            6 => self.remove_clue(draft),
            _ => {
                let fuller = self.add_clue(draft);
                self.remove_clue(fuller)
            }
        }
    }

    pub fn difficulty(&mut self, draft: &Draft) -> Difficulty {
        self.work += work::GRADE;
        difficulty(&draft.puzzle)
    }

    /// Adds clues up to the fewest that the order allows, but none that make the puzzle too easy.
    fn pad(&mut self, mut draft: Draft) -> Draft {
        let (fewest, most) = self.order.clues.clone().into_inner();
        if draft.puzzle.clues() as u64 >= fewest || self.is_too_easy(&draft) {
            return draft;
        }
        for cell in self.shuffled(&draft, false) {
            let fuller = self.with_clue(draft, cell);
            if (draft.puzzle.clues() as u64) < fewest
                && fuller.puzzle.clues() as u64 <= most
                && !self.is_too_easy(&fuller)
            {
                draft = fuller;
            }
        }
        draft
    }

    fn is_too_easy(&mut self, draft: &Draft) -> bool {
        let wanted = self.order.difficulty.unwrap_or(Difficulty::Easy);
        wanted > Difficulty::Easy && self.difficulty(draft) < wanted
    }

    fn add_clue(&mut self, draft: Draft) -> Draft {
        self.shuffled(&draft, false).first().map_or(draft, |&cell| self.with_clue(draft, cell))
    }

    /// Tries only a few clues, as most of those in a sparse puzzle are needed.
    fn remove_clue(&mut self, draft: Draft) -> Draft {
        let clues = self.shuffled(&draft, true);
        clues.into_iter().take(4).find_map(|cell| self.without_clue(draft, cell)).unwrap_or(draft)
    }

    fn with_clue(&self, mut draft: Draft, cell: Cell) -> Draft {
        for cell in [cell, self.order.symmetry.partner(cell)] {
            draft.puzzle.set(cell, draft.solution.get(cell));
        }
        draft
    }

    fn without_clue(&mut self, mut draft: Draft, cell: Cell) -> Option<Draft> {
        self.work += work::SOLVE;
        draft.puzzle.set(cell, None);
        draft.puzzle.set(self.order.symmetry.partner(cell), None);
        (solve(&draft.puzzle).verdict() == Verdict::Unique).then_some(draft)
    }

    /// The clues or the blanks in a random order, with one cell standing for each symmetric pair.
    fn shuffled(&mut self, draft: &Draft, clues: bool) -> Vec<Cell> {
        let mut cells: Vec<Cell> = Cell::all()
            .filter(|&cell| draft.puzzle.get(cell).is_some() == clues)
            .filter(|&cell| cell <= self.order.symmetry.partner(cell))
            .collect();
        self.random.shuffle(&mut cells);
        cells
    }

    fn swap_digits(&mut self, draft: Draft) -> Draft {
        let mut disguise = UNDISGUISED;
        let [one, other, ..] = self.random.permutation::<9>();
        disguise.digits.swap(one.into(), other.into());
        disguised(draft, &disguise)
    }

    /// Swaps two rows or two columns of a band, or two whole bands.
    fn swap_lines(&mut self, draft: Draft) -> Draft {
        let mut disguise = UNDISGUISED;
        let symmetry = self.order.symmetry;
        let (lines, mirrored) = match self.random.below(2) {
            0 => (&mut disguise.rows, symmetry == Symmetry::Rotate),
            _ => (&mut disguise.columns, symmetry != Symmetry::None),
        };
        let [one, other, _] = self.random.permutation::<3>().map(usize::from);
        // Where lines mirror each other, so must the swaps, and the middle line stays put.
        match (self.random.below(4), mirrored) {
            (3, false) => (0..3).for_each(|line| lines.swap(one * 3 + line, other * 3 + line)),
            (band, false) => lines.swap(band * 3 + one, band * 3 + other),
            (3, true) => (0..3).for_each(|line| lines.swap(line, 8 - line)),
            (1, true) => lines.swap(3, 5),
            (_, true) => {
                lines.swap(one, other);
                lines.swap(8 - one, 8 - other);
            }
        }
        disguised(draft, &disguise)
    }
}

const IN_ORDER: [u8; 9] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const UNDISGUISED: Disguise =
    Disguise { digits: IN_ORDER, rows: IN_ORDER, columns: IN_ORDER, transposed: false };

fn disguised(draft: Draft, disguise: &Disguise) -> Draft {
    Draft { puzzle: disguise.apply(&draft.puzzle), solution: disguise.apply(&draft.solution) }
}

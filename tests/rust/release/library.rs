//! A program that uses every public item outside `search`, so that a break fails to compile.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::ops::RangeInclusive;

use serde::Serialize;
use undoku::Board;
use undoku::board::{Cell, CellSet, Digit, DigitSet, Disguise, Unit, UnitKind};
use undoku::generate::{self, GenerateError, Generated, Generator, Order, Symmetry, SymmetryError};
use undoku::grade::{self, Difficulty, Grade, GradeError, PencilMarks, Technique};
use undoku::grids::{FIRST_DIGIT, Grids, GridsError, MAX_GRIDS};
use undoku::random::Random;
use undoku::search::Strategy;
use undoku::solver::{self, Answer, Verdict};
use undoku::text::{self, Layout, ReadError, Reader};
use undoku::validate::{self, Comparison, Conflict, Cursor, PassStep, Validation};

use super::{all_variants, assert_fields, assert_traits};
use crate::support::{CLASSIC, CLASSIC_SOLUTION};

const R1C3: Cell = Cell::at(0, 2);
const FOUR: Digit = Digit::new(4).unwrap();

fn classic() -> Board {
    CLASSIC.parse().unwrap()
}

#[test]
fn types_keep_their_traits() {
    assert_traits!(Board, Cell, Digit, Unit, Difficulty, Technique
        => Copy + Debug + Display + Hash + Ord + Serialize);
    assert_traits!(UnitKind => Copy + Debug + Hash + Ord + Serialize);
    assert_traits!(Verdict => Copy + Debug + Display + Hash + Eq + Serialize);
    assert_traits!(Cell, CellSet, DigitSet, Symmetry
        => Copy + Debug + Default + Hash + Eq + Serialize);
    assert_traits!(Disguise, Answer, Layout => Copy + Debug + Eq);
    assert_traits!(Generated, Conflict, Cursor, Comparison => Copy + Debug + Eq + Serialize);
    assert_traits!(Grade, Validation, PassStep => Clone + Debug + Eq + Serialize);
    assert_traits!(GenerateError, SymmetryError, GradeError, GridsError, ReadError
        => Clone + Error + Eq + Serialize);
    assert_traits!(Order, PencilMarks => Clone + Debug + Eq);
    assert_traits!(Random, Grids => Clone + Debug);
    assert_traits!(Reader => Debug + Default);
    assert_traits!(Generator => Clone);
}

#[test]
fn cells_digits_and_units() {
    let cell = Cell::new(2).unwrap();
    assert_eq!((cell, cell.index(), cell.row(), cell.column()), (R1C3, 2usize, 0usize, 2usize));
    assert_eq!((Cell::new(81), cell.peers().len()), (None, 20usize));
    assert_eq!(Cell::all().clone().next_back(), Cell::new(80));
    assert_eq!(Digit::all().clone().next_back(), Digit::new(9));
    assert_eq!((FOUR.get(), FOUR.index(), Digit::new(10)), (4u8, 3usize, None));

    assert_eq!(all_variants!(UnitKind: Row, Column, Box), UnitKind::ALL);
    let [_, unit, _]: [Unit; 3] = cell.units();
    assert_eq!(unit, const { Unit::new(UnitKind::Column, 2) });
    assert_eq!((unit.kind(), unit.index(), unit.position()), (UnitKind::Column, 2usize, 11usize));
    let cells: [Cell; 9] = unit.cells();
    assert_eq!((unit.cell(0), unit.cell_set()), (cell, cells.into_iter().collect()));
    assert_eq!(Unit::all().clone().count(), 27);
    assert_eq!(format!("{cell} {FOUR} {unit}"), "r1c3 4 column 3");
}

#[test]
fn sets() {
    macro_rules! check {
        ($set:ident, $member:expr, $bits:expr, $all:expr) => {
            let one = const { $set::only($member) };
            assert_eq!((one.bits(), $set::from_bits($bits), $set::ALL.len()), ($bits, one, $all));
            assert_eq!([one | one, one & $set::ALL, one ^ $set::EMPTY, one - !one], [one; 4]);
            assert_eq!(one.iter().clone().collect::<$set>().first(), Some($member));
            let mut set = $set::ALL;
            set.remove($member);
            assert!(!set.contains($member));
            set = $set::EMPTY;
            set.insert($member);
            assert_eq!((set.pop_first(), set.is_empty()), (Some($member), true));
        };
    }
    check!(CellSet, R1C3, 4u128, 81);
    check!(DigitSet, FOUR, 8u16, 9);
}

#[test]
fn boards() {
    let mut board = classic();
    let (values, line): (&[u8; 81], [u8; 81]) = (board.values(), board.to_line());
    assert_eq!([Board::from_values(*values), Board::from_line(&line)], [Some(board); 2]);
    assert_eq!((board.clues(), board.blanks().len(), Board::EMPTY.clues()), (30usize, 51, 0));
    assert_eq!(board.filled().next(), Some((Cell::at(0, 0), Digit::new(5).unwrap())));
    assert_eq!(board.digits_in(Unit::new(UnitKind::Row, 0)).bits(), 0b101_0100);
    assert_eq!(board.candidates(R1C3).bits(), 0b1011);
    assert_eq!(serde_json::to_value(board).unwrap(), CLASSIC);
    board.set(R1C3, Some(FOUR));
    assert_eq!(board.get(R1C3), Some(FOUR));
}

#[test]
fn a_seed_gives_the_same_stream() {
    let mut random = Random::new(37u32);
    let mut letters = ['a', 'b', 'c', 'd'];
    random.shuffle(&mut letters);
    let (number, order): (usize, [u8; 5]) = (random.below(1000), random.permutation());
    assert_eq!((letters, number, order), (['a', 'c', 'b', 'd'], 508, [1, 3, 2, 4, 0]));
    let disguised: Board = Disguise::random(&mut random).apply(&classic());
    let (puzzle, _): (Board, Board) = generate::minimal(&mut random, Symmetry::Rotate);
    assert_eq!(
        [disguised.to_string(), puzzle.to_string()],
        [
            ".685.12.9.1...7.5..3...6.4....6.34122..85........9.....23...5786.4.2....5........",
            "5..4........5...26.7...915...618....9.......4....468...157...6.78...3........2..7"
        ]
    );
}

#[test]
fn generating() {
    assert_eq!(all_variants!(Symmetry: None, Rotate, Mirror), Symmetry::ALL);
    assert_eq!(Symmetry::Mirror.name().parse(), Ok(Symmetry::Mirror));
    assert_eq!(Symmetry::Mirror.partner(R1C3), Cell::at(0, 6));
    let SymmetryError::UnknownSymmetry { name } = "spiral".parse::<Symmetry>().unwrap_err();
    assert_eq!(name, String::from("spiral"));

    let order = assert_fields!(Order::default() => Order {
        symmetry: Symmetry,
        difficulty: Option<Difficulty>,
        clues: RangeInclusive<u64>,
        undos: Vec<(Strategy, RangeInclusive<u64>)>,
    });
    let made = assert_fields!(generate::generate(&order, 1).unwrap()
        => Generated { puzzle: Board, solution: Board, seed: u32 });
    let mut generator = Generator::new(&order, 1).unwrap();
    assert_eq!(generator.advance(1000 * Generator::MILLISECOND), Ok(Some(made)));
    match generate::generate(&Order { clues: 0..=5, ..order }, 1).unwrap_err() {
        GenerateError::ImpossibleClues => {}
        GenerateError::ImpossibleUndos { strategy } => panic!("{}", Strategy::name(strategy)),
        other @ (GenerateError::TooFewBlanks | GenerateError::WorkLimit) => panic!("{other}"),
    }
}

#[test]
fn grading() {
    assert_eq!(all_variants!(Difficulty: Easy, Medium, Hard, Expert), Difficulty::ALL);
    let techniques = all_variants!(Technique:
        HiddenSingle, NakedSingle, LockedCandidates, NakedPair, HiddenPair, XWing, NakedTriple,
        Swordfish, HiddenTriple, XyWing, XyzWing, SingleDigitChain, UniqueRectangle, NakedQuad,
        Jellyfish, HiddenQuad, BivalueGrave, AlternatingChain, ForcingChain, ForcingNet, Guess,
    );
    assert_eq!(techniques, Technique::ALL);
    let Grade { difficulty, techniques, .. } = assert_fields!(grade::grade(&classic()).unwrap()
        => Grade { difficulty: Difficulty, score: u32, techniques: Vec<Technique> });
    let technique = techniques[0];
    assert_eq!([difficulty.name(), technique.difficulty().into()], ["easy"; 2]);
    assert_eq!([technique.name(), technique.into()], ["hidden-single"; 2]);

    let mut marks = PencilMarks::new(&classic());
    assert_eq!((marks.board(), marks.candidates(R1C3).bits()), (&classic(), 0b1011));
    assert!(technique.apply(&mut marks));
    match "fiendish".parse::<Difficulty>().unwrap_err() {
        GradeError::UnknownDifficulty { name } => assert_eq!(name, String::from("fiendish")),
        GradeError::Conflict | GradeError::Unsolvable | GradeError::Multiple => panic!(),
    }
}

#[test]
fn grids() {
    let grids = Grids::new(3, FIRST_DIGIT).unwrap();
    assert_eq!(grids.len(), 3);
    assert_eq!(grids.map(|grid: Board| grid.values()[0]).collect::<Vec<_>>(), [7; 3]);
    let GridsError::GridCount { count } = Grids::new(MAX_GRIDS + 1, FOUR).unwrap_err();
    assert_eq!(count, 10_000_001u64);
}

#[test]
fn solving() {
    assert_eq!(all_variants!(Verdict: Unique, Multiple, Unsolvable, Conflict), Verdict::ALL);
    let solution: Board = CLASSIC_SOLUTION.parse().unwrap();
    let answer: Answer = solver::solve(&classic());
    assert_eq!((answer.verdict().name(), answer.solution()), ("unique", Some(&solution)));
    assert_eq!(solver::solve_many(&[classic()]), vec![Answer::Unique(solution)]);
    let mut solutions: Vec<Board> = Vec::new();
    solver::solve_each(&[classic(), Board::EMPTY], |answer| match *answer {
        Answer::Unique(only) => solutions.push(only),
        Answer::Multiple(first, second) => solutions.extend([first, second]),
        Answer::Unsolvable | Answer::Conflict => {}
    });
    assert_eq!(solutions.len(), 3);
}

#[test]
fn reading_and_writing() {
    let mut written = Vec::new();
    let [line, rows] = all_variants!(Layout: Line, Rows);
    line.write(&classic(), true, &mut written);
    assert_eq!(text::parse_one(&written), Ok(classic()));
    rows.write_all(&[classic(); 2], false, &mut written);
    assert_eq!(text::parse(&written), Ok(vec![classic(); 3]));

    let mut reader = Reader::new();
    assert_eq!(reader.feed(&written), Ok(()));
    let taken: Vec<Board> = reader.take();
    assert_eq!([taken, reader.finish().unwrap()].concat(), [classic(); 3]);
    assert_eq!(text::MAX_LINE_BYTES, 16usize << 20);
}

#[test]
fn reading_errors() {
    let error = text::parse(format!("{CLASSIC}\n{}", &CLASSIC[3..]).as_bytes()).unwrap_err();
    assert_eq!((error.line(), error.is_too_large()), (Some(2u64), false));
    let details: (u64, usize) = match error {
        ReadError::Empty | ReadError::Binary | ReadError::NoPuzzle => (0, 0),
        ReadError::Several { puzzles } => (0, puzzles),
        ReadError::CellCount { line, cells } | ReadError::RowLength { line, cells } => {
            (line, cells)
        }
        ReadError::RowCount { line, rows } => (line, rows),
        ReadError::GridSize { line, size } => (line, size),
        ReadError::NotACell { line, text } => (line, String::len(&text)),
        ReadError::Ambiguous { line } | ReadError::TooLong { line } => (line, 0),
    };
    assert_eq!(details, (2, 78));
}

#[test]
fn validating() {
    let board: Board = CLASSIC.replacen('.', "7", 1).parse().unwrap();
    let validation = assert_fields!(validate::validate(&board)
        => Validation { valid: bool, complete: bool, conflicts: Vec<Conflict> });
    let conflict = assert_fields!(validation.conflicts[0]
        => Conflict { unit: UnitKind, index: u8, digit: Digit, cells: CellSet });
    assert_eq!((validation.valid, conflict.cells.bits()), (false, 0b10100));

    let step = assert_fields!(validate::single_pass(&board).remove(0)
        => PassStep { round: u8, offset: u8, cursors: [Cursor; 3], reads: u32 });
    let cursor = assert_fields!(step.cursors[0]
        => Cursor { cell: Cell, digit: Option<Digit>, seen: DigitSet, repeats: Option<Cell> });
    let comparison = assert_fields!(validate::pairwise(&board).remove(0)
        => Comparison { unit: Unit, cells: [Cell; 2], repeat: bool, reads: u32 });
    assert_eq!([cursor.cell, comparison.cells[0]], [Cell::at(0, 0); 2]);
}

//! N-Queens: its name, its strategies, and its reasons against the rules of chess.

use proptest::prelude::*;
use undoku::backtrack::{
    self, Cause, Goal, Inference, Judgement, Moment, Move, Puzzle, Queens, QueensError, Removal,
    Value, ValueSet, search,
};
use undoku::board::Cell;

use super::{Task, any_queens_task};
use crate::support::seeded;

fn attacks((row, column): (Cell, Value), (other_row, other_column): (Cell, Value)) -> bool {
    let across = column.index().abs_diff(other_column.index());
    across == 0 || across == row.index().abs_diff(other_row.index())
}

fn check_cause(moment: &Moment, &Removal { cell: row, digit: column, cause }: &Removal) {
    let (attacker, columns) = match cause {
        Cause::Clash { cell, unit: None } => {
            (cell, ValueSet::only(moment.board.get(cell).unwrap()))
        }
        Cause::Forced { cell, digits } => {
            assert!((moment.domains[cell.index()] - digits).is_empty() && !digits.is_empty());
            (cell, digits)
        }
        other => panic!("{other:?} on a chessboard"),
    };
    assert!(attacker != row && columns.iter().all(|it| attacks((attacker, it), (row, column))));
}

fn check(moment: &Moment) {
    let problem = moment.board.problem();
    let domain = |row: Cell| moment.domains[row.index()].iter().map(move |column| (row, column));
    let others = |row| problem.empty().iter().filter(move |&other| other != row);
    for row in problem.empty().iter() {
        let is_free = |&column: &Value| {
            moment.path.iter().all(|it| !attacks((it.cell, it.digit), (row, column)))
        };
        assert_eq!(
            moment.candidates[row.index()],
            problem.values().iter().filter(is_free).collect()
        );
        if moment.strategy.unwrap().inference == Inference::Mac && moment.dead_end.is_none() {
            let is_supported =
                |square| others(row).all(|other| domain(other).any(|it| !attacks(it, square)));
            assert!(domain(row).all(is_supported));
        }
    }
    moment.removals.iter().for_each(|removal| check_cause(moment, removal));
    let Some(choice) = &moment.next else { return assert!(moment.is_solution) };
    let row = choice.cell.unwrap();
    choice.excluded.iter().for_each(|removal| check_cause(moment, removal));
    assert_eq!(choice.excluded.len() + choice.options.len(), moment.shape.size);
    assert_eq!(
        moment.dead_end.as_ref().map(|it| it.cell),
        choice.options.is_empty().then_some(Some(row))
    );
    assert!(choice.rules_out.is_sorted_by_key(|it| (it.count, it.digit)));
    for ruled_out in &choice.rules_out {
        let lost = others(row).flat_map(domain).filter(|&it| attacks((row, ruled_out.digit), it));
        assert_eq!(ruled_out.count, lost.count());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_reason_holds(task in any_queens_task()) {
        let mut search = task.start();
        for _ in 0..60 {
            check(&Moment::of(&*search, u64::MAX));
            search.next();
        }
    }
}

#[test]
fn some_names_make_the_same_steps() {
    for (one, other) in [("first", "naive"), ("first-fc", "forward"), ("mrv-degree", "mrv")] {
        let steps = |name| Task::new("queens:7", name, Goal::All).start();
        assert!(steps(one).eq(steps(other)), "{one} and {other}");
    }
}

#[test]
fn every_strategy_finds_all_solutions_or_is_refused() {
    let puzzle = Puzzle::Queens(Queens::new(7).unwrap());
    for strategy in backtrack::Strategy::all() {
        let found = search(&puzzle, strategy, Goal::All).map(|mut search| {
            search.advance(u64::MAX);
            search.counts().solutions
        });
        let is_refused =
            ["book", "singles", "norvig"].iter().any(|it| strategy.to_string().contains(it));
        assert_eq!(
            found,
            if is_refused { Err(QueensError::QueensStrategy { strategy }) } else { Ok(40) }
        );
    }
}

#[test]
fn a_name_is_read_as_people_type_it() {
    let read = |text| Puzzle::read_queens(text).map(|read| read.map(|puzzle| puzzle.name()));
    for text in ["queens:8", " Queens : 8\r\n", "\u{feff}QUEENS:08", "queens：8"] {
        assert_eq!(read(text), Some(Ok("queens:8".into())), "{text}");
    }
    for text in [
        "queens:",
        "queens:3",
        "queens:21",
        "queens:-8",
        "queens:8.0",
        "queens:2,4,1,3",
        "queens:八",
    ] {
        let found = text["queens:".len()..].into();
        assert_eq!(read(text), Some(Err(QueensError::QueensSize { found, min: 4, max: 20 })));
    }
    for text in ["", "queens.txt", "皇后皇后", "Queens: a title\n3......31.3..314"] {
        assert_eq!(read(text), None);
    }
}

#[test]
fn an_attacked_square_is_judged_by_its_attacker() {
    let mut search = Task::new("queens:4", "first", Goal::First).start();
    search.advance(1);
    let row = |index| Cell::new(index).unwrap();
    let judge =
        |column| Judgement::of(&*search, 9, Move::Place(row(1), Value::new(column).unwrap()));
    let attacked = Judgement::Clash { cell: row(0), unit: None };
    let later = Judgement::OtherDigit { digit: Value::new(3).unwrap() };
    assert_eq!([1, 2, 3, 4].map(judge), [attacked, attacked, Judgement::Right, later]);
}

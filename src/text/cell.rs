//! What a cell, a word and a label are, in every format.

use super::chars::{CELLS, DIGITS, Substring, chars, start};
use super::error::ReadError;
use crate::board::Board;

const BLANK_WORDS: [&str; 8] = ["null", "none", "nil", "nan", "na", "<na", "undefined", "nothing"];
/// What a spreadsheet shows for a formula that failed, or for a number that is too wide.
const ERROR_VALUES: &str = "#NAME? #REF! #VALUE! #DIV/0! #NUM! #NULL! #N/A #ERROR! #SPILL! Err:5";

/// The digit that `field` stands for, or 0 for a blank. `5.0` and NumPy's `5.000e+00` are a 5.
pub fn value(field: &str) -> Option<u8> {
    let is_whole = |fraction: &[u8]| match fraction.strip_suffix(b"e+00").unwrap_or(fraction) {
        [] => true,
        [point, zeros @ ..] => b".,".contains(point) && zeros.iter().all(|&zero| zero == b'0'),
    };
    let is_blank = |word: &&str| word.eq_ignore_ascii_case(field.trim_end_matches('>'));
    match field.as_bytes() {
        [] => Some(0),
        [digit @ b'0'..=b'9'] => Some(digit - b'0'),
        [digit @ b'0'..=b'9', fraction @ ..] => is_whole(fraction).then_some(digit - b'0'),
        [mark] => CELLS.has(*mark).then_some(0),
        [b'-', b'1', fraction @ ..] => is_whole(fraction).then_some(0),
        _ => BLANK_WORDS.iter().any(is_blank).then_some(0),
    }
}

/// Whether `field` is a given, or a mark for a blank.
pub fn is_written(field: &str) -> bool {
    !field.is_empty() && value(field).is_some()
}

/// Whether `field` is a mark for a blank.
pub fn is_mark(field: &str) -> bool {
    !field.is_empty() && value(field) == Some(0)
}

/// Whether `field` is no cell.
pub fn is_stray(field: &str) -> bool {
    value(field).is_none()
}

/// How many of `fields` pass `test`.
pub fn tally(fields: &[&str], test: fn(&str) -> bool) -> usize {
    fields.iter().filter(|field| test(field)).count()
}

/// How many of `fields` pass `test`, but 1 if they are all the same, as a name for the blank is.
pub fn tally_unlike(fields: &[&str], test: fn(&str) -> bool) -> usize {
    let first = fields.iter().find(|field| test(field));
    let is_same = fields.iter().all(|field| !test(field) || Some(field) == first);
    if is_same { usize::from(first.is_some()) } else { tally(fields, test) }
}

/// Whether `character` is a letter that is no cell, or lies outside ASCII.
pub fn is_letter(character: char) -> bool {
    !character.is_ascii() || character.is_ascii_alphabetic() && !CELLS.has(character as u8)
}

/// Whether `field` is a word. Cells with a slip, the letters of a 16×16 and an error value are none.
pub fn is_word(field: &str) -> bool {
    let mut letters = field.chars().filter(|&it| is_letter(it));
    let Some(first) = letters.next().filter(|_| is_stray(field)) else { return false };
    let differs = |other: char| other != first && (first > 'G' || other > 'G');
    let is_mostly_cells = CELLS.starts(field) && 3 * CELLS.count(field) > 2 * field.chars().count();
    !is_mostly_cells
        && !field.split_once('#').is_some_and(|(before, _)| CELLS.all(before))
        && !field.has("N/A")
        && letters.any(|other| differs(other) || !CELLS.any(field))
}

/// Whether `text` starts with one of the [`ERROR_VALUES`].
pub fn is_error_value(text: &str) -> bool {
    ERROR_VALUES.split(' ').any(|value| text.starts_with(value)) || text.starts_with("###,")
}

/// The power of ten of a number in scientific notation.
pub fn exponent(field: &str) -> Option<usize> {
    let (mantissa, power) = field.split_once('+')?;
    let digits = mantissa.strip_suffix(['E', 'e']).filter(|it| DIGITS.starts(it))?;
    ordinal(power).filter(|_| chars("0123456789.,").all(digits) && DIGITS.all(power))
}

/// The place that a label such as `3`, `3:`, `c3` or `C` has in its sequence.
pub fn ordinal(label: &str) -> Option<usize> {
    let label = chars(":.)").trim(label).as_bytes();
    let digits = label.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    match label.split_at(label.len() - digits) {
        (&[letter], []) if letter.is_ascii_alphabetic() => Some(usize::from(letter % 32)),
        (_, digits) if digits.is_empty() || digits.len() > 9 => None,
        (_, digits) => Some(digits.iter().fold(0, |sum, digit| 10 * sum + usize::from(digit % 16))),
    }
}

/// Whether `labels` count down from 9, or count up, perhaps starting again after each grid.
pub fn counts(labels: &[&str]) -> bool {
    let Some(first) = labels.first().and_then(|label| ordinal(label)) else { return false };
    let follow = |expected: &dyn Fn(usize) -> usize| {
        labels.iter().enumerate().all(|(index, label)| ordinal(label) == Some(expected(index)))
    };
    [labels.len(), 4, 6, 9].iter().any(|period| follow(&|index| first + index % period))
        // Forums skip the I, which looks like a 1.
        || labels.last() == Some(&"J") && follow(&|index| 1 + index % 9 + index % 9 / 8)
        || first == 9 && labels.len() > 7 && follow(&|index| 9 - index % 9)
}

/// The values of `cells`, which are on one line of a board with `size` rows.
pub fn values(cells: &[&str], size: usize, line: u64) -> Result<Vec<u8>, ReadError> {
    let mut values = Vec::with_capacity(cells.len());
    for cell in cells {
        let digit =
            value(cell).ok_or_else(|| ReadError::NotACell { line, text: start(cell, 20) })?;
        if usize::from(digit) > size {
            return Err(ReadError::DigitTooHigh { line, digit, size });
        }
        values.push(digit);
    }
    Ok(values)
}

/// The board that has these cells, of which there should be `size` rows.
pub fn board(cells: &[&str], size: usize, line: u64) -> Result<Board, ReadError> {
    let is_whole = cells.len() == size * size;
    let values = values(cells, if is_whole { size } else { 9 }, line)?;
    let board = Board::from_values(&values).filter(|_| is_whole);
    let board = board.ok_or(ReadError::cell_count(line, cells.len(), size))?;
    let zeros = tally(cells, |cell| cell.starts_with('0'));
    if zeros > 0 && zeros + board.clues() < cells.len() && !values.contains(&(size as u8)) {
        return Err(ReadError::CountsFromZero { line, size });
    }
    Ok(board)
}

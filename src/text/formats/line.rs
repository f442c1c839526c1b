//! One line a puzzle: a word of exactly 81, 36 or 16 cells, anywhere in a line. After a key or in a
//! field, the cells may be in equal groups. The rest of the line is ignored, unless it is nearly a
//! puzzle too.

use crate::board::Board;
use crate::text::cell::{board, is_letter, value};
use crate::text::chars::{BLANKS, CELLS, Chars, DIGITS, GIVENS, Substring, characters, chars};
use crate::text::error::{Fault, ReadError};
use crate::text::plain;

/// What parts a line into values, those into fields, and those into words.
const LEVELS: [Chars; 3] = [chars(":=\"'&<>()[]{}"), chars(",;\t"), chars(" |")];
/// No shorter word is a puzzle, or is taken for a faulty one.
const SHORTEST: usize = 12;

/// The puzzles on a line, and the fault of the first word that is nearly one.
#[derive(Default)]
pub struct Puzzles {
    pub boards: Vec<Board>,
    pub fault: Option<Fault>,
}

pub fn read(text: &str, line: u64) -> Puzzles {
    let mut puzzles = Puzzles::default();
    if text.len() < SHORTEST {
        return puzzles;
    }
    // A link's first `?` starts its query, and any other is a blank.
    let link = text.split_once('?').filter(|(address, _)| address.has("://"));
    let (address, query) = link.unwrap_or((text, ""));
    puzzles.search(address, &LEVELS, line);
    puzzles.search(query, &LEVELS, line);
    puzzles
}

impl Puzzles {
    fn search(&mut self, text: &str, levels: &[Chars], line: u64) {
        let Some((separators, lower)) = levels.split_first() else { return self.take(text, line) };
        for piece in separators.split(text).into_iter().filter(|piece| piece.len() >= SHORTEST) {
            if let Some(board) = plain::whole(piece.as_bytes()) {
                self.boards.push(board);
            } else if let Some(cells) = (piece.len() < text.len()).then(|| joined(piece)).flatten()
            {
                self.take(&cells, line);
            } else {
                self.search(piece, lower, line);
            }
        }
    }

    fn take(&mut self, word: &str, line: u64) {
        // A puzzle may be part of a path, and Chinese needs no space before or after one.
        let parts = word.split(|it: char| !it.is_ascii() || "/+\\!@".contains(it));
        let is_whole = |part: &&str| part.len() == 81 || CELLS.count(word) < part.len() + 12;
        let mut words: Vec<_> = parts.filter(|part| is_run(part)).filter(is_whole).collect();
        words.extend(words.is_empty().then_some(word));
        for word in words {
            let Some(size) = nearest_size(word) else { continue };
            match board(&characters(word), size, line) {
                Ok(board) => self.boards.push(board),
                Err(_) if is_larger(word) => {
                    let error = ReadError::cell_count(line, word.len(), size);
                    self.fault.get_or_insert(Fault { error, size });
                }
                // A word with no blank may be a solution, and one with hardly a given a serial number.
                Err(error) if is_letters(word) || has_blank(word) && GIVENS.count(word) > 1 => {
                    self.fault.get_or_insert(Fault { error, size });
                }
                Err(_) => {}
            }
        }
    }
}

/// The size of the puzzle that `word` is or nearly is: if it is up to a row too long or short, if
/// one cell is spoiled, or if its blanks are a wrong character. Any other long run is a cut 9×9.
fn nearest_size(word: &str) -> Option<usize> {
    if word.len() > 1000 || !DIGITS.any(word) && !is_letters(word) {
        return None;
    }
    let cells = characters(word);
    let is_near = |&size: &usize| {
        let is_wrong = |cell: &&&str| value(cell).is_none_or(|digit| usize::from(digit) > size);
        let wrong: Vec<_> = cells.iter().filter(is_wrong).collect();
        let slack = if wrong.is_empty() || size == 9 { size + 2 * (size / 9) } else { 0 };
        wrong.iter().all(|cell| *cell == wrong[0]) && cells.len().abs_diff(size * size) <= slack
            || wrong.len() <= 5 && (size * size).wrapping_sub(cells.len() - wrong.len()) <= 1
    };
    // A number of under 24 digits may be an id.
    let is_cut =
        CELLS.all(word) && (word.len() >= 24 || chars(".").count(word) > 3 && word.has(".."));
    let is_nine = is_cut || is_larger(word) || is_letters(word);
    [9, 6, 4].into_iter().find(is_near).or(is_nine.then_some(9))
}

fn is_run(word: &str) -> bool {
    matches!(word.len(), 16 | 36 | 81) && CELLS.all(word)
}

fn is_letters(word: &str) -> bool {
    word.len() == 81 && word.chars().all(is_letter)
}

/// Whether `word` is a 12×12, 16×16 or 25×25.
fn is_larger(word: &str) -> bool {
    matches!(word.len(), 144 | 256 | 625) && (word.has("..") || word.has("000"))
}

fn has_blank(word: &str) -> bool {
    BLANKS.any(word) || chars("o#").any(word)
}

/// The cells of `text`, if it is nothing but groups of them, of one length but for a slip.
fn joined(text: &str) -> Option<String> {
    let groups = const { chars(" +/|,") }.split(text);
    let length = groups.get(groups.len() / 2)?.len();
    if groups.len() < 3 || length > 27 || length == 16 {
        return None;
    }
    let cells = groups.concat();
    let slips = usize::from(!matches!(cells.len(), 16 | 36 | 81));
    let is_grouped = groups.iter().filter(|group| group.len() != length).count() <= slips
        && groups.iter().all(|group| group.len() <= length + 1);
    (is_grouped && CELLS.count(&cells) + 1 >= cells.len()).then_some(cells)
}

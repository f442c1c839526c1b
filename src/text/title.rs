//! The lines around a board that are no part of it: titles and rules.

use super::cell::{counts, is_error_value, is_stray, is_word, ordinal, tally};
use super::chars::{CELLS, Chars, DIGITS, SEPARATORS, Substring, chars};

/// What rules are drawn with.
const STROKES: Chars = chars("-_*=~");

/// Whether `text` is a line drawn across. Some programs draw its corners as dots.
pub fn is_rule(text: &str) -> bool {
    const { chars("-_*=~ \t,;|+!\"':./\\") }.all(text)
        && const { chars("-_*=~+") }.count(text) > const { chars(".") }.count(text).max(1)
}

/// Whether `text` can only be a title: a date, a size, a page, a number between strokes as in
/// `--- 1 ---`, or words with no row before them.
pub fn is_title(text: &str) -> bool {
    let groups = SEPARATORS.split(text);
    match (&groups[..], groups.iter().position(|group| is_word(group))) {
        _ if has_row_label(&groups) || groups.len() > 3 && counts(&groups) => false,
        (_, Some(word)) => {
            let before = groups[..word].join(" ");
            !DIGITS.any(&before) && word < 3 || is_numbers(chars("-_*=~ ").trim(&before))
        }
        ([left, middle, right], _) if left == right && STROKES.all(left) => {
            middle.len() != left.len() && !STROKES.all(middle)
        }
        ([width, "x" | "*", height], _) => width == height && chars("469").all(width),
        (["4*4" | "6*6" | "9*9"] | ["p." | "pp.", _], _) => true,
        ([date], _) if is_date(date) => true,
        ([_, last], _) if is_error_value(last) => true,
        _ => tally(&groups, is_stray) > 0 && !CELLS.any(text) && !is_rule(text),
    }
}

/// Whether `text` names the digits in a sentence, as `Fill in 1, 2, 3, 4` does.
pub fn lists_digits(text: &str) -> bool {
    text.around(" 1, 2, 3, ").is_some_and(|(words, _)| !words.contains(','))
}

/// Whether `groups` start as `Row 1: 5 3 …` does.
pub fn has_row_label(groups: &[&str]) -> bool {
    matches!(groups, [word, label, _, ..] if word.eq_ignore_ascii_case("row") && ordinal(label).is_some())
}

pub fn is_date(text: &str) -> bool {
    let parts = chars("-/.").split(text);
    // A short date could be a packed row, but for the 0 of its year beside another blank.
    let is_year = |part: &str| {
        part.len() == 4 && (part.starts_with("20") || text.len() == 10 && chars("12").starts(part))
    };
    text.len() <= 10
        && DIGITS.count(text) + 2 == text.len()
        && matches!(parts[..], [first, month, last] if month.len() <= 2 && (is_year(first) || is_year(last)))
}

/// Whether `text` is up to four short numbers, such as `12.`, `9x9`, `7.1`, `Q3` or `23 9 3 3`. A sign such as
/// `...` counts too. That is a title unless it is written like the rows beside it.
pub fn is_numbers(text: &str) -> bool {
    let is_number = |number: &&str| {
        let (parts, digits) = (chars(".-/:x%").split(number), DIGITS.count(number));
        DIGITS.starts(number)
            && digits <= 8
            && parts.iter().all(|part| DIGITS.all(part))
            && parts.len() <= 3
            && number.len() <= digits + parts.len()
            && !number.has("..")
            && (number.len() <= 5 || !number.contains('x'))
    };
    let unlettered = text.strip_prefix(|it: char| it.is_ascii_uppercase()).unwrap_or(text);
    let numbers = chars(" \t,;").split(unlettered);
    (numbers.len() <= 4 || counts(&numbers))
        && numbers.iter().all(is_number)
        && chars(",;\t").count(text) < numbers.len().max(2)
        || text.chars().count() < 4 && !DIGITS.any(text)
}

//! A line folded to one ASCII byte a character, so that every later step has one alphabet.

use super::ReadError;
use super::symbols::find;

/// Stands for any character that has no ASCII form.
const FOREIGN: u8 = 0x80;
const ESCAPE: u8 = 0x1b;

/// Some or all of a folded line.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    pub number: u64,
    pub text: &'a [u8],
    /// The first character that had no ASCII form, for messages.
    pub foreign: Option<char>,
}

impl Line<'_> {
    /// Other text at the same place.
    pub(super) fn with(self, text: &[u8]) -> Line<'_> {
        Line { number: self.number, text, foreign: self.foreign }
    }

    /// The start of `text`, a part of this line, as a message shows it.
    pub(super) fn quote(self, text: &[u8]) -> String {
        let unfold = |&byte| match byte {
            FOREIGN => self.foreign.unwrap_or(char::REPLACEMENT_CHARACTER),
            _ => char::from(byte),
        };
        text.iter().take(20).map(unfold).collect()
    }
}

/// Folds `raw` into `buffer`.
pub(super) fn fold<'a>(
    number: u64,
    raw: &[u8],
    buffer: &'a mut Vec<u8>,
) -> Result<Line<'a>, ReadError> {
    buffer.clear();
    // No early exit, so that this compiles to vector code.
    let stays = |byte| matches!(byte, b'\t' | b' '..=b'~') && byte != b'\'' && byte != b'`';
    let is_folded = raw.iter().fold(true, |all, &byte| all & stays(byte));
    let mut foreign = None;
    if is_folded {
        buffer.extend_from_slice(raw);
    } else {
        foreign = fold_characters(raw, buffer)?;
    }
    if buffer.contains(&ESCAPE) {
        *buffer = uncoloured(buffer);
    }
    if buffer.contains(&b'%') && find(buffer, b"://").or_else(|| find(buffer, b"puzzle=")).is_some()
    {
        *buffer = unescaped(buffer);
    }
    Ok(Line { number, text: buffer, foreign })
}

/// Returns the first character that has no ASCII form.
fn fold_characters(raw: &[u8], buffer: &mut Vec<u8>) -> Result<Option<char>, ReadError> {
    let mut foreign = None;
    if raw.iter().any(|&byte| is_binary(byte)) {
        return Err(ReadError::Binary);
    }
    for piece in raw.utf8_chunks() {
        let undecoded = match piece.invalid() {
            [] => None,
            // The no-break space of the one-byte Western encodings.
            [0xa0] => Some(' '),
            _ => Some(char::REPLACEMENT_CHARACTER),
        };
        for character in piece.valid().chars().chain(undecoded) {
            match character {
                // Marks of byte order and direction, characters of no width, and DOS's end of file.
                '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}' => {}
                '…' => buffer.extend_from_slice(b"..."),
                _ => buffer.push(ascii_form(character).unwrap_or_else(|| {
                    foreign.get_or_insert(character);
                    FOREIGN
                })),
            }
        }
    }
    Ok(foreign)
}

/// `text` without a terminal's control sequences, each of which ends at its first letter.
fn uncoloured(text: &[u8]) -> Vec<u8> {
    let mut pieces = text.split(|&byte| byte == ESCAPE);
    let mut plain = pieces.next().unwrap_or_default().to_vec();
    for piece in pieces {
        plain.extend(piece.iter().skip_while(|byte| !byte.is_ascii_alphabetic()).skip(1));
    }
    plain
}

/// A link with a character for each escape, such as `%20`.
fn unescaped(link: &[u8]) -> Vec<u8> {
    let mut pieces = link.split(|&byte| byte == b'%');
    let mut text = pieces.next().unwrap_or_default().to_vec();
    for piece in pieces {
        let digit = |at: usize| char::from(*piece.get(at)?).to_digit(16);
        let code = digit(0).zip(digit(1)).map(|(high, low)| (high * 16 + low) as u8);
        let character =
            code.map_or(Some(b'%'), |code| ascii_form(code.into()).filter(|_| code.is_ascii()));
        text.push(character.unwrap_or(FOREIGN));
        text.extend(&piece[if code.is_some() { 2 } else { 0 }..]);
    }
    text
}

fn ascii_form(character: char) -> Option<u8> {
    Some(match character {
        '\'' | '`' | '‘' | '’' | '“' | '”' | '＇' => b'"',
        '\t' | '\x1b' | ' '..='~' => character as u8,
        '！'..='～' => (character as u32 - '！' as u32) as u8 + b'!',
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '○' | '〇' => b'.',
        '×' => b'x',
        '、' => b',',
        '‐'..='―' | '−' => b'-',
        '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' => b'=',
        '\u{2500}'..='\u{257f}' | '¦' | '‖' => b'|',
        _ if character.is_whitespace() => b' ',
        _ => return None,
    })
}

/// Whether `byte` is a control character that text doesn't have.
pub(super) fn is_binary(byte: u8) -> bool {
    matches!(byte, 0..=8 | 0x0e..=0x19 | 0x1c..=0x1f)
}

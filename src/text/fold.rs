//! Reduces a line to the characters that the formats know.

use super::chars::Substring;
use super::error::ReadError;

/// Whether `bytes` has a control character that text doesn't have.
pub fn is_binary(bytes: &[u8]) -> bool {
    // No early exit, here and below, so that this compiles to vector code.
    bytes.iter().fold(false, |any, byte| any | matches!(byte, 0..=8 | 0x0e..=0x19 | 0x1c..=0x1f))
}

/// Why a file can't be read, if a line of it has `bytes` that are binary.
pub fn binary_fault(bytes: &[u8]) -> Option<ReadError> {
    // These start a zip archive, and an old Excel file once it is decoded.
    let is_workbook = bytes.starts_with(b"PK\x03\x04")
        || bytes.starts_with("\u{fffd}\u{fffd}\x11\u{871}\x1a".as_bytes());
    is_binary(bytes).then_some(if is_workbook { ReadError::Workbook } else { ReadError::Binary })
}

/// Whether [`fold`] would leave `bytes` as they are.
pub fn is_folded(bytes: &[u8]) -> bool {
    bytes.iter().fold(true, |all, &byte| {
        all & matches!(byte, b'\t' | b' '..=b'~') & !matches!(byte, b'`' | b'%' | b'&' | b'\\')
    })
}

/// `bytes` as text, with ASCII for look-alike characters and escapes, and no colour codes or LaTeX rules.
pub fn fold(bytes: &[u8]) -> String {
    if let Some(text) = str::from_utf8(bytes).ok().filter(|_| is_folded(bytes)) {
        return text.into();
    }
    let text = String::from_utf8_lossy(bytes).replaced("&nbsp;", " ").replaced("&#160;", " ");
    let text = text.replaced("\\hline", "");
    let is_link = text.has("://") || text.has("puzzle=");
    let (mut folded, mut rest) = (String::new(), text.chars());
    while let Some(character) = rest.next() {
        let ascii = match character {
            // A terminal's control sequence ends at its first letter.
            '\x1b' => {
                rest.find(char::is_ascii_alphabetic);
                continue;
            }
            '%' if is_link => {
                let mut digit = || rest.next()?.to_digit(16);
                let code = digit().and_then(|high| char::from_u32(16 * high + digit()?));
                code.filter(|code| !code.is_ascii_control()).unwrap_or(' ')
            }
            // Marks of byte order and direction, characters of no width, and DOS's end of file.
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\x1a' => continue,
            '…' => {
                folded.push_str("..");
                '.'
            }
            '`' | '“' | '”' => '"',
            '‘' | '’' => '\'',
            '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
            '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '○' | '〇' => '.',
            '×' => 'x',
            '、' => ',',
            '‐'..='―' | '−' => '-',
            '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' => '=',
            '\u{2500}'..='\u{257f}' | '¦' | '‖' => '|',
            '\x0b' | '\x0c' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
            _ => character,
        };
        folded.push(ascii);
    }
    folded
}

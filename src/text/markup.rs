//! HTML and XML, as the text between their tags.

use super::symbols::{find, is_given, is_wordless};

#[derive(Debug, Default)]
pub(super) struct Markup {
    /// The cells so far of a table's row that has not ended.
    pub row: Option<Vec<u8>>,
}

impl Markup {
    /// `text` without its tags, with commas between the cells of a table and a bracket after each
    /// of its rows. `None` while a row goes on. A tag that may have a board in an attribute stays.
    pub(super) fn strip(&mut self, text: &[u8]) -> Option<Vec<u8>> {
        let mut is_in_row = self.row.is_some();
        let (mut kept, mut cells) = (self.row.take().unwrap_or_default(), 0);
        for mut piece in text.chunk_by(|_, &next| next != b'<') {
            if let Some(tag) = tag_at(piece) {
                let is = |name: &[u8]| {
                    tag.split(|&byte| byte == b' ')
                        .next()
                        .is_some_and(|it| it.eq_ignore_ascii_case(name))
                };
                if is(b"<td") || is(b"<th") {
                    kept.extend(std::mem::replace(&mut is_in_row, true).then_some(b','));
                    cells += 1;
                } else if is(b"<tr") || is(b"</tr") || is(b"</table") {
                    kept.extend(std::mem::take(&mut is_in_row).then_some(b')'));
                    kept.extend_from_slice(if is(b"</table") { b"))" } else { b"" });
                } else if is_in_row && let Some(at) = find(tag, b" value=\"") {
                    kept.extend(tag.get(at + 8).filter(|&&digit| is_given(digit)));
                }
                piece = &piece[tag.len() + 1..];
            }
            let content = if is_in_row { piece.trim_ascii() } else { piece };
            kept.extend_from_slice(content.strip_prefix(b"&nbsp;").unwrap_or(content));
        }
        // A table that only lays out a page may have a whole grid in one cell.
        let is_cell =
            kept.trim_ascii().iter().rev().take_while(|byte| !b",)".contains(byte)).count() <= 1;
        if is_in_row && is_cell && cells < 9 && kept.len() < 1000 {
            self.row = Some(kept);
            return None;
        }
        Some(kept)
    }
}

/// The tag that `text` starts with, up to its `>`.
fn tag_at(text: &[u8]) -> Option<&[u8]> {
    let [b'<', b'/' | b'!' | b'?' | b'a'..=b'z' | b'A'..=b'Z', ..] = text else { return None };
    let tag = &text[..text.iter().position(|&byte| byte == b'>')?];
    let mut values = tag.split(|&byte| byte == b'"');
    (!values.any(|value| value.len() >= 16 && is_wordless(value))).then_some(tag)
}

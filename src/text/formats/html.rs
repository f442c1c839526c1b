//! HTML and XML. A table has a `<tr>` for each row and a `<td>` or `<th>` for each cell, which holds
//! text or an `<input>`. Other text, and the values of attributes, are read as lines of their own.

use crate::text::cell::is_letter;
use crate::text::chars::{self, SPACES, Substring, chars, part};
use crate::text::lines::Line;

/// Tags that don't break a line.
const INLINE: [&str; 10] = ["a", "b", "i", "u", "em", "o:p", "code", "font", "span", "strong"];
const TABLE: [&str; 4] = ["table", "tr", "td", "th"];

/// What a line of markup holds.
pub enum Piece {
    /// A table's row, with a tab after each cell but the last.
    Row(Line),
    /// Text, and whether a tag that names it stands before it.
    Text(String, bool),
    /// A tag's attributes, written as an object.
    Attributes(String),
    TableEdge,
}

#[derive(Default)]
pub struct Html {
    row: Option<Line>,
    /// Some cell of `row` is a `<td>`.
    has_data: bool,
    /// The start of a cell's tag that goes on in the next line.
    open_tag: String,
}

impl Html {
    pub fn is_idle(&self) -> bool {
        self.row.is_none() && self.open_tag.is_empty()
    }

    /// The pieces of `line`, or `None` if it has no markup and is in no table's row.
    pub fn read(&mut self, line: &Line) -> Option<Vec<Piece>> {
        if self.is_idle() && next_tag(&line.text).is_none() {
            return None;
        }
        let whole = std::mem::take(&mut self.open_tag) + &line.text.replaced("&lt;NA&gt;", "NA");
        let (mut pieces, mut text, mut rest) = (Vec::new(), String::new(), &whole[..]);
        let mut is_named = false;
        while let Some(Tag { before, name, attributes, after }) = next_tag(rest) {
            text += before;
            let Some(after) = after else {
                (self.open_tag, rest) = (chars::after(rest, before.len()).to_owned() + " ", "");
                break;
            };
            let name = name.to_ascii_lowercase();
            let element = chars("/").trim(&name);
            rest = after;
            if element == "input" && self.row.is_some() {
                let value = attributes.around("value=").map_or("", |(_, value)| value);
                text += chars("\"'/").trim(SPACES.cut(value).0);
            } else if attributes.contains('=') && self.row.is_none() && !TABLE.contains(&element) {
                let pairs = attributes.replaced("=\"", ":\"").replaced("='", ":'");
                pieces.push(Piece::Attributes(["{", element, ":{", &pairs, "}}"].concat()));
            }
            if INLINE.contains(&element) {
                continue;
            }
            self.take_text(&std::mem::take(&mut text), is_named, &mut pieces);
            is_named = element == name && element.len() > 3;
            // A cell's `<pre>` is a grid, and the table is only the page's layout.
            if matches!(element, "tr" | "table" | "pre") {
                let has_data = std::mem::take(&mut self.has_data);
                let row = self.row.take().filter(|row| has_data || !SPACES.all(&row.text));
                pieces.extend(row.map(Piece::Row));
                pieces.extend((element == "table").then_some(Piece::TableEdge));
            } else if matches!(&name[..], "td" | "th") {
                match &mut self.row {
                    Some(row) => row.text.push('\t'),
                    None => self.row = Some(Line::new(line.number, "")),
                }
                self.has_data |= name == "td";
            }
        }
        self.take_text(&(text + rest), is_named, &mut pieces);
        Some(pieces)
    }

    fn take_text(&mut self, text: &str, is_named: bool, pieces: &mut Vec<Piece>) {
        match &mut self.row {
            _ if SPACES.all(text) => {}
            Some(row) if row.text.len() < 1 << 16 => {
                row.text.push(' ');
                row.text += SPACES.trim(text);
            }
            _ => pieces.push(Piece::Text(text.into(), is_named)),
        }
    }
}

struct Tag<'a> {
    before: &'a str,
    name: &'a str,
    attributes: &'a str,
    /// The rest of the line, if the tag ends on it.
    after: Option<&'a str>,
}

fn next_tag(text: &str) -> Option<Tag<'_>> {
    text.match_indices('<').find_map(|(at, _)| {
        // No tag has a `<` in it, so the search stops there, and a line is searched once.
        let rest = chars::after(text, at + 1);
        let (tag, after) = const { chars("<>") }.cut(rest);
        let (name, attributes) = SPACES.cut(tag);
        // Word's tags have a prefix.
        let bare = chars("/?").trim(name);
        let bare = bare.strip_prefix("o:").unwrap_or(bare);
        let is_name =
            bare.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/-?".contains(&byte))
                && bare.starts_with(|first| is_letter(first) || first == 'x')
                && name != "NA";
        let is_code = chars("();").any(attributes) && !chars("\"'").any(attributes);
        let goes_on = after.is_empty() && matches!(name, "td" | "input") && tag.len() < 2000;
        let after = after.strip_prefix('>');
        let before = part(text, 0, at);
        (is_name && !is_code && (after.is_some() || goes_on)).then_some(Tag {
            before,
            name,
            attributes,
            after,
        })
    })
}

//! Cuts a line of JSON or source code into the tokens that lists are made of, in any language.

use crate::text::cell::is_stray;
use crate::text::chars::{CELLS, Substring, after, chars, part};

pub enum Token<'a> {
    /// A bracket, and whether it follows a name directly, as an index does.
    Open(u8, bool),
    Close(u8),
    Comma,
    /// A `;` or a `|`.
    EndOfRow,
    /// A word or a string before `:` or `=>`.
    Key(&'a str),
    /// A word before `=`, or a `=` alone.
    Variable(&'a str),
    /// A word before a bracket or a string.
    Function(&'a str),
    String(&'a str),
    /// A quote that is not closed on this line.
    OpenString,
    Word(&'a str),
}

pub struct Tokens<'a> {
    rest: &'a str,
    is_after_name: bool,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, is_after_name: false }
    }

    /// Takes the next `length` bytes, and gives the token that they are, if any.
    fn take(&mut self, length: usize, token: Option<Token<'a>>) -> Option<Token<'a>> {
        self.rest = after(self.rest, length);
        token
    }

    /// Takes a word or a string of `length` bytes, which is `otherwise` unless it names something.
    fn take_value(
        &mut self,
        length: usize,
        text: &'a str,
        otherwise: Token<'a>,
    ) -> Option<Token<'a>> {
        self.rest = after(self.rest, length).trim_start_matches(' ');
        let is_name = CELLS.count(text) < 12;
        match (self.rest.as_bytes(), otherwise) {
            // The slashes of a link start no comment.
            ([b':', b'/', b'/', ..], _) if is_name => self.take(3, None),
            ([b':', ..], _) if is_name => self.take(1, Some(Token::Key(text))),
            ([b'=', b'>', ..], _) if is_name => self.take(2, Some(Token::Key(text))),
            ([b'=', ..], _) if is_name => self.take(1, Some(Token::Variable(text))),
            ([b'(' | b'[' | b'{' | b'"', ..], Token::Word(_)) if is_name && is_stray(text) => {
                Some(Token::Function(text))
            }
            // Haskell's `Just 3`, and MATLAB's `...` at the end of a line.
            (_, Token::Word("Just" | "Some" | "new")) | ([], Token::Word("...")) => None,
            (_, otherwise) => Some(otherwise),
        }
    }

    fn read(&mut self, is_after_name: bool) -> Option<Token<'a>> {
        let text = self.rest;
        match *text.as_bytes() {
            [b'/', b'/', ..] | [b'#' | b'%', b' ' | b'g'..=b'z', ..] => self.take(text.len(), None),
            [b'/', b'*', ..] => self
                .take(text.around("*/").map_or(text.len(), |(comment, _)| comment.len() + 2), None),
            // A drawn cell, as in `[5] [ ]`.
            [b'[', b' ', b']', ..] if !is_after_name => self.take(3, Some(Token::Word("."))),
            [bracket @ (b'[' | b'(' | b'{'), ..] => {
                self.take(1, Some(Token::Open(bracket, is_after_name)))
            }
            [bracket @ (b']' | b')' | b'}'), ..] => self.take(1, Some(Token::Close(bracket))),
            [b',', ..] => self.take(1, Some(Token::Comma)),
            [b';' | b'|', ..] => self.take(1, Some(Token::EndOfRow)),
            [b'=', ..] => self.take(1, Some(Token::Variable(""))),
            // The second of these is a string's prefix, as in `b'5'`.
            [b' ' | b'\t' | b'\\' | b':' | b'+' | b'&' | b'!', ..]
            | [b'b' | b'r' | b'u' | b'f', b'"' | b'\'', ..] => self.take(1, None),
            [quote @ (b'"' | b'\''), ..] => match string_length(text) {
                Some(length) => {
                    let string = part(text, 1, length - 1);
                    self.take_value(length, string, Token::String(string))
                }
                // Lisp has a lone `'` before a list.
                None => self.take(1, (quote == b'"').then_some(Token::OpenString)),
            },
            _ => {
                let word = const { chars(" \t[](){},;|:=\"\\") }.cut(text).0;
                self.take_value(word.len(), word, Token::Word(word))
            }
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        while let Some(first) = self.rest.bytes().next() {
            let token = self.read(self.is_after_name);
            self.is_after_name =
                matches!(token, Some(Token::Function(_) | Token::Word(_) | Token::String(_)))
                    || self.is_after_name && first == b']';
            if token.is_some() {
                return token;
            }
        }
        None
    }
}

/// The length of the string that `text` starts with, quotes included, if it ends on this line.
fn string_length(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    // CSV doubles the quotes in a field that holds an array.
    let doubles = matches!(bytes, [b'"', b'[' | b'{', ..]);
    let mut at = 1;
    loop {
        match *bytes.get(at)? {
            b'\\' => at += 2,
            b'"' if doubles && bytes.get(at + 1) == Some(&b'"') => at += 2,
            byte if byte == bytes[0] => return Some(at + 1),
            _ => at += 1,
        }
    }
}

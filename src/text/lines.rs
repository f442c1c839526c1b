//! From chunks of bytes to numbered lines.

use super::error::ReadError;
use super::fold::is_binary;

/// The most bytes that one line may have.
pub const MAX_LINE_BYTES: usize = 16 << 20;

/// Whether this build reads files. embed.js reads only strings that hold one puzzle, and is a
/// download on other people's pages, so it leaves out what can't change such a reading.
pub const IS_FOR_FILES: bool = cfg!(any(feature = "site", not(target_arch = "wasm32")));

/// A folded line, or a part of one. Lines count from 1.
#[derive(Clone)]
pub struct Line {
    pub number: u64,
    pub text: String,
}

impl Line {
    pub fn new(number: u64, text: &str) -> Self {
        Self { number, text: text.into() }
    }
}

/// What takes the lines.
pub trait Sink {
    /// Takes a line without its end.
    fn line(&mut self, number: u64, bytes: &[u8]) -> Result<(), ReadError>;

    /// May take whole lines from the start of `text`. Returns how many bytes and lines it took.
    fn fast_path(&mut self, number: u64, text: &[u8]) -> Result<(usize, u64), ReadError>;
}

#[derive(Default)]
pub struct LineSplitter {
    decoder: Decoder,
    /// The start of a line whose end has not come yet.
    partial: Vec<u8>,
    count: u64,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    after_return: bool,
    pub failure: Option<ReadError>,
}

impl LineSplitter {
    /// Gives `sink` the lines that `chunk` completes. `None` ends the text. An error is final.
    pub fn feed(&mut self, chunk: Option<&[u8]>, sink: &mut dyn Sink) -> Result<(), ReadError> {
        if self.failure.is_none() {
            self.failure = self.split(chunk, sink).err();
        }
        self.failure.clone().map_or(Ok(()), Err)
    }

    fn split(&mut self, chunk: Option<&[u8]>, sink: &mut dyn Sink) -> Result<(), ReadError> {
        let mut text = self.decoder.decode(chunk);
        while !text.is_empty() {
            if std::mem::take(&mut self.after_return) && text[0] == b'\n' {
                text = &text[1..];
            }
            if self.partial.is_empty() {
                let (bytes, lines) = sink.fast_path(self.count + 1, text)?;
                (text, self.count) = (&text[bytes..], self.count + lines);
            }
            let end = memchr::memchr2(b'\n', b'\r', text);
            let line = &text[..end.unwrap_or(text.len())];
            let room = MAX_LINE_BYTES - self.partial.len();
            self.partial.extend_from_slice(&line[..line.len().min(room)]);
            if line.len() > room {
                let too_long = ReadError::TooLong { line: self.count + 1 };
                return Err(if is_binary(&self.partial) { ReadError::Binary } else { too_long });
            }
            let Some(end) = end else { break };
            self.count += 1;
            sink.line(self.count, &self.partial)?;
            self.partial.clear();
            self.after_return = text[end] == b'\r';
            text = &text[end + 1..];
        }
        if chunk.is_none() {
            // Some programs pad a file to a block's size with NULs.
            let end = self.partial.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
            sink.line(self.count + 1, &std::mem::take(&mut self.partial)[..end])?;
        }
        Ok(())
    }
}

/// Gives UTF-8 for text that is UTF-8, or UTF-16 with a byte-order mark.
#[cfg(not(target_arch = "wasm32"))]
struct Decoder(encoding_rs::Decoder, Vec<u8>);

#[cfg(not(target_arch = "wasm32"))]
impl Default for Decoder {
    fn default() -> Self {
        Self(encoding_rs::UTF_8.new_decoder(), Vec::new())
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Decoder {
    fn decode(&mut self, chunk: Option<&[u8]>) -> &[u8] {
        let (Self(decoder, text), chunk) = (self, chunk.unwrap_or_default());
        let room = decoder.max_utf8_buffer_length(chunk.len()).unwrap_or(0);
        text.resize(text.len().max(room), 0);
        let (_, _, written, _) = decoder.decode_to_utf8(chunk, text, false);
        &text[..written]
    }
}

/// In a browser `www/api/decode.js` has given UTF-8, since encoding_rs would add 120 KB to the download.
#[cfg(target_arch = "wasm32")]
#[derive(Default)]
struct Decoder;

#[cfg(target_arch = "wasm32")]
impl Decoder {
    fn decode<'a>(&self, chunk: Option<&'a [u8]>) -> &'a [u8] {
        chunk.unwrap_or_default()
    }
}

//! Puzzles from a file, an argument or standard input.

use std::collections::VecDeque;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::sync::{Arc, OnceLock};

use encoding_rs::UTF_8;
use undoku::backtrack::{Puzzle, QueensError};
use undoku::board::Board;
use undoku::text::{self, Format, ReadError, ReadSummary, Reader, Skipped};

use crate::batch::Batch;
use crate::failure::Failure;
use crate::stderr;

const CHUNK_BYTES: usize = 128 << 10;
/// A shorter argument that names no file is a mistyped name, and not a faulty puzzle.
const SHORTEST_PUZZLE: usize = 30;

/// The input's format and its skipped lines, which are set once the whole input has been read.
pub type InputNotes = Arc<OnceLock<Vec<String>>>;

pub struct Input {
    name: String,
    source: Box<dyn Read + Send>,
    /// The size of the source, if it is all there to be read.
    length: Option<u64>,
    is_terminal: bool,
    chunk: Vec<u8>,
    /// `None` once the source has ended.
    reader: Option<Reader>,
    waiting: VecDeque<Board>,
    bytes_read: u64,
    boards_given: u64,
    notes: InputNotes,
    names_format: bool,
}

impl Input {
    pub fn open(argument: &OsStr) -> Result<Self, Failure> {
        if argument == "-" {
            let is_terminal = io::stdin().is_terminal();
            if is_terminal {
                let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                stderr::print_line(format!(
                    "waiting for puzzles on standard input: paste them, then press {keys}"
                ));
            }
            return Ok(Self { is_terminal, ..Self::new("standard input", io::stdin(), None) });
        }
        let name = argument.display().to_string();
        let cause = match open_file(argument) {
            Ok((source, length)) => return Ok(Self::new(&name, source, length)),
            Err(cause) => cause,
        };
        let bytes = argument.as_encoded_bytes();
        let is_faulty =
            |error: text::ReadError| bytes.len() >= SHORTEST_PUZZLE && error.line().is_some();
        let is_puzzle = cause.kind() != io::ErrorKind::IsADirectory
            && (starts_with_queens(bytes) || text::parse(bytes).err().is_none_or(is_faulty));
        if !is_puzzle {
            return Err(Failure::Read { name, cause });
        }
        Ok(Self::new("the argument", io::Cursor::new(bytes.to_vec()), Some(bytes.len() as u64)))
    }

    fn new(name: &str, source: impl Read + Send + 'static, length: Option<u64>) -> Self {
        Self {
            name: name.to_owned(),
            source: Box::new(source),
            length,
            is_terminal: false,
            chunk: vec![0; CHUNK_BYTES],
            reader: Some(Reader::new()),
            waiting: VecDeque::new(),
            bytes_read: 0,
            boards_given: 0,
            notes: InputNotes::default(),
            names_format: false,
        }
    }

    /// Whether a person is typing it.
    pub fn is_terminal(&self) -> bool {
        self.is_terminal
    }

    /// The same input, whose notes name its format unless the console writes that itself.
    pub fn naming_format(self) -> Self {
        Self { names_format: true, ..self }
    }

    pub fn notes(&self) -> InputNotes {
        Arc::clone(&self.notes)
    }

    /// The puzzles, at most `size` at a time.
    pub fn batches(mut self, size: usize) -> impl Iterator<Item = Result<Batch<Board>, Failure>> {
        std::iter::from_fn(move || self.next_batch(size).transpose())
    }

    /// Its puzzles, if it is lines of `queens:N`. Otherwise it is still all there to be read, and
    /// whatever reads it refuses queens.
    pub fn take_queens(&mut self) -> Result<Option<Vec<Puzzle>>, Failure> {
        let bytes = self.read_into_chunk()?;
        let start = io::Cursor::new(self.chunk[..bytes].to_vec());
        let rest = std::mem::replace(&mut self.source, Box::new(io::empty()));
        // A terminal that has ended would wait for more if it were read again.
        if bytes > 0 {
            self.source = Box::new(start.chain(rest));
        }
        if !starts_with_queens(&self.chunk[..bytes]) {
            return Ok(None);
        }
        let (mut bytes, name) = (Vec::new(), self.name.clone());
        if let Err(cause) = self.source.read_to_end(&mut bytes) {
            return Err(Failure::Read { name, cause });
        }
        let read = |(number, line)| match Puzzle::read_queens(line) {
            Some(queens) => Ok(queens?),
            None => Err(Failure::Usage(format!(
                "{name}: line {number} is not queens:N, as the lines before it are"
            ))),
        };
        numbered_lines(&UTF_8.decode(&bytes).0).map(read).collect::<Result<_, _>>().map(Some)
    }

    /// The only puzzle, which may be `queens:N`.
    pub fn only_puzzle(mut self) -> Result<Puzzle, Failure> {
        match self.take_queens()?.as_deref() {
            None => self.only().map(Puzzle::Sudoku),
            Some(&[only]) => Ok(only),
            Some(all) => Err(Failure::Text {
                name: self.name,
                cause: ReadError::Several { puzzles: all.len() },
            }),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// The next bytes as they are, for a log. At the end of the input the slice is empty.
    pub fn next_bytes(&mut self) -> Result<&[u8], Failure> {
        let bytes = self.fill_chunk()?;
        Ok(&self.chunk[..bytes])
    }

    /// The only Sudoku.
    pub fn only(mut self) -> Result<Board, Failure> {
        let mut only = None;
        while let Some(batch) = self.next_batch(1024)? {
            only = only.or(batch.items.first().copied());
        }
        let cause = ReadError::Several { puzzles: self.boards_given as usize };
        only.filter(|_| self.boards_given == 1).ok_or(Failure::Text { name: self.name, cause })
    }

    fn next_batch(&mut self, size: usize) -> Result<Option<Batch<Board>>, Failure> {
        // A pipe's puzzles are answered as they come, as its writer may be waiting for that.
        let wanted = if self.length.is_some() { size } else { 1 };
        while self.waiting.len() < wanted && self.reader.is_some() {
            self.read_chunk().inspect_err(|_| (self.reader, self.waiting) = Default::default())?;
        }
        let (start, total) = (self.boards_given, self.expected_total());
        let count = size.min(self.waiting.len());
        let items = self.waiting.make_contiguous()[..count].to_vec();
        self.waiting.drain(..count);
        self.boards_given += count as u64;
        Ok((count > 0).then_some(Batch { start, items, total }))
    }

    fn fill_chunk(&mut self) -> Result<usize, Failure> {
        let bytes = self.read_into_chunk()?;
        if self.bytes_read == 0 && starts_with_queens(&self.chunk[..bytes]) {
            return Err(QueensError::SudokuOnly.into());
        }
        self.bytes_read += bytes as u64;
        Ok(bytes)
    }

    fn read_into_chunk(&mut self) -> Result<usize, Failure> {
        loop {
            match self.source.read(&mut self.chunk) {
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                read => {
                    return read.map_err(|cause| Failure::Read { name: self.name.clone(), cause });
                }
            }
        }
    }

    fn read_chunk(&mut self) -> Result<(), Failure> {
        let bytes = self.fill_chunk()?;
        let boards = match &mut self.reader {
            Some(reader) if bytes > 0 => reader.feed(&self.chunk[..bytes]).map(|()| reader.take()),
            _ => self.finish(),
        };
        self.waiting
            .extend(boards.map_err(|cause| Failure::Text { name: self.name.clone(), cause })?);
        Ok(())
    }

    fn finish(&mut self) -> Result<Vec<Board>, text::ReadError> {
        let Some(mut reader) = self.reader.take() else { return Ok(Vec::new()) };
        let boards = reader.finish()?;
        let ReadSummary { formats, skipped, .. } = reader.summary();
        let is_plain = matches!(formats[..], [Format::Line | Format::Rows]);
        let format = (self.names_format && !is_plain).then(|| {
            let names: Vec<_> = formats.iter().map(|format| format.description()).collect();
            format!("{}: read as {}", self.name, names.join(" and "))
        });
        let skipped = skipped.map(|Skipped { count, line, text }| {
            let lines =
                if count == 1 { "line with no puzzle," } else { "lines with no puzzle, first" };
            format!("{}: skipped {count} {lines} line {line}: {text}", self.name)
        });
        self.notes.get_or_init(|| format.into_iter().chain(skipped).collect());
        Ok(boards)
    }

    /// How many puzzles there are in all, if the rest of the source is like what has been read.
    fn expected_total(&self) -> Option<u64> {
        let seen = self.boards_given + self.waiting.len() as u64;
        let length = if self.reader.is_some() { self.length? } else { self.bytes_read };
        Some((seen as f64 * (length as f64 / self.bytes_read as f64)).round() as u64)
    }
}

fn starts_with_queens(bytes: &[u8]) -> bool {
    let (text, ..) = UTF_8.decode(bytes);
    numbered_lines(&text).next().is_some_and(|(_, line)| Puzzle::read_queens(line).is_some())
}

/// The lines that are neither empty nor comments.
fn numbered_lines(text: &str) -> impl Iterator<Item = (u64, &str)> {
    let lines = (1..).zip(text.lines().map(str::trim));
    lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

fn open_file(path: &OsStr) -> io::Result<(File, Option<u64>)> {
    let metadata = std::fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    Ok((File::open(path)?, metadata.is_file().then_some(metadata.len())))
}

//! The values that options take.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use clap::ValueEnum;
use clap::builder::{OsStringValueParser, PossibleValuesParser, TypedValueParser};
use undoku::backtrack::{STEP_LIMIT_CEILING, Strategy};
use undoku::board::{Digit, Shape};
use undoku::grids::MAX_GRIDS;
use undoku::text::Layout;

use crate::format::Format;

/// As many puzzles as there are seeds.
const MAX_PUZZLES: u64 = 1 << 32;
const MAX_THREADS: u64 = 256;

pub fn grid_count(text: &str) -> Result<u64, String> {
    whole_number(text, 1..=MAX_GRIDS)
}

pub fn puzzle_count(text: &str) -> Result<u64, String> {
    whole_number(text, 1..=MAX_PUZZLES)
}

pub fn step_limit(text: &str) -> Result<u64, String> {
    whole_number(text, 0..=STEP_LIMIT_CEILING)
}

pub fn threads(text: &str) -> Result<usize, String> {
    whole_number(text, 1..=MAX_THREADS).map(|count| count as usize)
}

pub fn seed(text: &str) -> Result<u32, String> {
    whole_number(text, 0..=u32::MAX.into()).map(|seed| seed as u32)
}

pub fn digit(text: &str) -> Result<Digit, String> {
    text.parse().ok().and_then(Digit::new).ok_or_else(|| "give a digit from 1 to 9".to_owned())
}

pub fn shape(text: &str) -> Result<Shape, String> {
    text.parse().ok().and_then(Shape::with_size).ok_or_else(|| "give 4, 6 or 9".to_owned())
}

/// An inclusive range: `10..20`, `10..`, `..20`, or one number.
pub fn range(text: &str) -> Result<RangeInclusive<u64>, String> {
    let (low, high) = text.split_once("..").unwrap_or((text, text));
    let end = |end: &str, open| if end.is_empty() { Ok(open) } else { end.parse() };
    match (end(low, 0), end(high.trim_start_matches('='), u64::MAX)) {
        (Ok(low), Ok(high)) if low > high => {
            Err(format!("the range is empty: {low} is over {high}"))
        }
        (Ok(low), Ok(high)) if !text.is_empty() => Ok(low..=high),
        _ => Err("give a range of whole numbers, such as 10..20, 10.. or ..20".to_owned()),
    }
}

pub fn undos(text: &str) -> Result<(Strategy, RangeInclusive<u64>), String> {
    let (name, undos) =
        text.split_once('=').ok_or("give a strategy and a range, such as naive=10..20")?;
    Ok((strategy(name)?, range(undos)?))
}

pub fn strategy(text: &str) -> Result<Strategy, String> {
    text.trim().parse::<Strategy>().map_err(|error| error.to_string())
}

/// Any format but `rows`, which only boards have.
pub fn table_format() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(["line", "csv", "json"])
        .try_map(|name| Format::from_str(&name, false))
}

pub fn layout() -> impl TypedValueParser<Value = Layout> {
    PossibleValuesParser::new(["rows", "line"])
        .map(|name| if name == "rows" { Layout::Rows } else { Layout::Line })
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or_else(|| "give a number above 0".to_owned())
}

/// What one argument names: a file, or the matches of a pattern, which Windows shells don't expand.
#[derive(Clone)]
pub struct Files(pub Vec<OsString>);

pub fn files() -> impl TypedValueParser<Value = Files> {
    OsStringValueParser::new().try_map(|name| {
        if Path::new(&name).symlink_metadata().is_ok() {
            return Ok(Files(vec![name]));
        }
        // As in a shell, `*` skips hidden files, such as the `._a.py` that macOS puts in a zip.
        let options = glob::MatchOptions {
            require_literal_leading_dot: true,
            case_sensitive: !cfg!(windows),
            ..Default::default()
        };
        let matches = glob::glob_with(&name.to_string_lossy(), options).into_iter().flatten();
        let files: Vec<_> = matches.flatten().map(OsString::from).collect();
        if files.is_empty() { Err("there is no such file") } else { Ok(Files(files)) }
    })
}

fn whole_number(text: &str, allowed: RangeInclusive<u64>) -> Result<u64, String> {
    let advice = || format!("give a whole number from {} to {}", allowed.start(), allowed.end());
    text.parse().ok().filter(|number| allowed.contains(number)).ok_or_else(advice)
}

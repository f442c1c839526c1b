//! The files in `tests/fixtures/inputs`, each against its `.expected`.

use std::fs;
use std::path::Path;

use undoku::text::{ReadError, parse};

use super::read_in_chunks;

/// The name and the bytes of each sample, and what is expected of it.
pub fn samples() -> Vec<(String, Vec<u8>, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/inputs");
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    paths.sort();
    let sample = |path: &Path| {
        let expected = fs::read_to_string(path.with_extension("expected")).ok()?;
        Some((path.file_stem()?.to_str()?.to_owned(), fs::read(path).unwrap(), expected))
    };
    let inputs = paths.iter().filter(|path| path.extension().unwrap() != "expected");
    let samples: Vec<_> = inputs.filter_map(|path| sample(path)).collect();
    assert!(samples.len() > 50);
    samples
}

fn refusal(name: &str) -> ReadError {
    match name {
        "refuse-16x16" => ReadError::GridSize { line: 1, size: 16 },
        "refuse-4x4" => ReadError::GridSize { line: 1, size: 4 },
        "refuse-8-rows" => ReadError::RowCount { line: 1, rows: 8 },
        "refuse-80-cells" => ReadError::CellCount { line: 1, cells: 80 },
        "refuse-empty" => ReadError::Empty,
        "refuse-list-third-short" => ReadError::CellCount { line: 4, cells: 78 },
        "refuse-png-header" => ReadError::Binary,
        "refuse-prose" => ReadError::NoPuzzle,
        "refuse-short-row" => ReadError::RowLength { line: 5, cells: 8 },
        "refuse-stray-letter" => ReadError::NotACell { line: 6, text: "q".into() },
        _ => panic!("{name} needs its error listed here"),
    }
}

#[test]
fn every_sample_reads_as_expected() {
    for (name, text, expected) in samples() {
        let expected = if expected.starts_with("refuse:") {
            Err(refusal(&name))
        } else {
            Ok(expected.lines().map(crate::support::board).collect())
        };
        assert_eq!(parse(&text), expected, "{name}");
    }
}

#[test]
fn chunks_may_be_cut_anywhere() {
    for (name, text, _) in samples() {
        for size in 1..200 {
            assert_eq!(read_in_chunks(&text, size), parse(&text), "{name} in chunks of {size}");
        }
    }
}

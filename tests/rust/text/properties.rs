//! Random boards in random mixes of layout, whole and damaged.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use undoku::Board;
use undoku::text::{Layout, parse};

use super::layouts::{LAYOUTS, write};
use super::read_in_chunks;
use super::samples::samples;
use crate::support::{random_board, seeded};

const BLANKS: &[&str] = &[".", "0", "-", "_", "*", "x", "?"];
const GAPS: &[&str] = &["\n", "\n\n", "Grid 02\n", "\n# 2024-03-09\n", "\n第3题\n\n", "[Puzzle]\n"];

fn any_clues() -> impl Strategy<Value = Board> {
    (any::<u32>(), prop_oneof![17..40usize, 17..=81usize], 0..2usize)
        .prop_map(|(seed, clues, wrong)| random_board(seed, clues, wrong))
}

/// Some boards, and a text that holds them.
fn document() -> impl Strategy<Value = (Vec<Board>, String)> {
    let part = (any_clues(), 0..LAYOUTS, select(BLANKS), select(GAPS));
    prop::collection::vec(part, 1..5).prop_map(|parts| {
        let text =
            |(board, layout, blank, gap): &(_, _, &str, &str)| write(board, *layout, blank) + gap;
        (parts.iter().map(|part| part.0).collect(), parts.iter().map(text).collect())
    })
}

fn encode(text: &str, encoding: usize) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding {
        0 => text.into(),
        1 => marked.into(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_mix_of_layouts_reads_back(
        (boards, text) in document(),
        line_end in select(&["\n", "\r\n", "\r"][..]),
        encoding in 0..4usize,
        chunk in 1..400usize,
    ) {
        let bytes = encode(&text.replace('\n', line_end), encoding);
        prop_assert_eq!(parse(&bytes), Ok(boards.clone()), "\n{}", text);
        prop_assert_eq!(read_in_chunks(&bytes, chunk), Ok(boards));
    }

    #[test]
    fn what_the_writers_write_reads_back(
        boards in prop::collection::vec(any_clues(), 1..20),
        layout in select(&[Layout::Line, Layout::Rows][..]),
    ) {
        let mut text = Vec::new();
        layout.write_all(&boards, true, &mut text);
        prop_assert_eq!(parse(&text), Ok(boards));
    }

    #[test]
    fn grids_need_no_gap(
        boards in prop::collection::vec(any_clues(), 1..30),
        layout in select(&[4, 5, 6, 7, 8, 11, 14, 16][..]),
    ) {
        let text: String = boards.iter().map(|board| write(board, layout, "0")).collect();
        prop_assert_eq!(parse(text.as_bytes()), Ok(boards), "\n{}", text);
    }

    #[test]
    fn a_lost_doubled_or_mistyped_cell_refuses_the_whole_text(
        boards in prop::collection::vec(any_clues(), 1..4),
        layout in select(&[0, 4, 5, 6, 7, 11, 14, 18, 19][..]),
        place: Index,
        damage in select(&["", "..", "q"][..]),
    ) {
        let mut text: String = boards.iter().map(|board| write(board, layout, ".") + "\n").collect();
        let cells: Vec<_> = text.match_indices(|c: char| c.is_ascii_digit()).collect();
        let at = place.get(&cells).0;
        // An empty field is a blank, so there the delimiter has to go too.
        prop_assume!(!damage.is_empty() || layout != 11 && layout != 14);
        text.replace_range(at..=at, damage);
        let outcome = parse(text.as_bytes());
        prop_assert!(outcome.as_ref().is_err_and(|error| error.line().is_some()), "{:?}\n{}", outcome, text);
    }

    #[test]
    fn random_bytes_never_panic(bytes: Vec<u8>, chunk in 1..9usize) {
        prop_assert_eq!(parse(&bytes), read_in_chunks(&bytes, chunk));
    }
}

/// Chunks of one byte never take the short cut, so this also holds it to what the long way reads.
#[test]
fn mangled_samples_read_the_same_whole_and_byte_by_byte() {
    const MARKS: &[u8] = b"\n\r\t ,;|.0159-_*x?q#[]{}()\"<>=/:\xff";
    let mut random = undoku::random::Random::new(1);
    for (name, sample, _) in samples().iter().filter(|(_, text, _)| !text.is_empty()) {
        for _ in 0..12 {
            let mut text = sample.repeat(1 + random.below(2));
            for _ in 0..=random.below(3) {
                let at = random.below(text.len());
                let marks = vec![MARKS[random.below(MARKS.len())]; random.below(3)];
                text.splice(at..at + random.below(2), marks);
            }
            assert_eq!(parse(&text), read_in_chunks(&text, 1), "{name}: {}", text.escape_ascii());
        }
    }
}

/// These are longer than the block of lines that the reader holds at once.
#[test]
fn long_texts_with_no_gap_read_back() {
    let boards: Vec<_> = (0..100).map(|seed| random_board(seed, 45, 0)).collect();
    for layout in [4, 5, 7, 8, 9, 11, 12] {
        let text: String = boards.iter().map(|board| write(board, layout, "0")).collect();
        assert_eq!(read_in_chunks(text.as_bytes(), 5000).as_ref(), Ok(&boards), "layout {layout}");
    }
}

#[test]
fn utf16_with_no_mark_gets_advice() {
    let bytes: Vec<_> = crate::support::CLASSIC.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(parse(&bytes).unwrap_err().to_string().ends_with("save it as UTF-8"));
}

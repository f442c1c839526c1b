//! The peer's WebAssembly interface. It has no glue, so that only the crate's own work is timed.
//!
//! `no_mangle` is unsafe only if two symbols share a name, and nothing else here exports one.

use std::sync::Mutex;

/// What JavaScript wrote for a call, and then what the call made.
static BUFFER: Mutex<Vec<u8>> = Mutex::new(Vec::new());

fn share(bytes: Vec<u8>) -> *mut u8 {
    let mut buffer = BUFFER.lock().expect("one thread");
    *buffer = bytes;
    buffer.as_mut_ptr()
}

/// Where to write `length` bytes of lines for [`count_solutions`].
#[unsafe(no_mangle)]
extern "C" fn reserve(length: usize) -> *mut u8 {
    share(vec![0; length])
}

/// Where to read a byte for each line.
#[unsafe(no_mangle)]
extern "C" fn count_solutions() -> *const u8 {
    let lines = std::mem::take(&mut *BUFFER.lock().expect("one thread"));
    let lines = lines.chunks(81).map(|line| str::from_utf8(line).expect("ASCII"));
    share(crate::count_solutions(lines))
}

/// Where to read 81 values for each puzzle.
#[unsafe(no_mangle)]
extern "C" fn generate(count: usize) -> *const u8 {
    share(crate::generate(count).into_flattened())
}

/// Bare WebAssembly has no entropy, and a fixed seed serves a benchmark as well.
fn fixed_seed(seed: &mut [u8]) -> Result<(), getrandom::Error> {
    seed.fill(37);
    Ok(())
}

getrandom::register_custom_getrandom!(fixed_seed);

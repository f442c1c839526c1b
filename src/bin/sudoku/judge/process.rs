//! Runs a program once, for a limited time, and keeps the end of what it prints. Each run has a
//! process group or a job object of its own, so that its children end with it.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

const KEPT_BYTES: usize = 256 << 10;
const LONGEST_PAUSE: Duration = Duration::from_millis(10);
/// A child that has left its group may keep a pipe open for ever.
const PIPE_GRACE: Duration = Duration::from_secs(2);

type Child = Mutex<Box<dyn ChildWrapper>>;

static RUNNING: Mutex<Vec<Weak<Child>>> = Mutex::new(Vec::new());

pub struct Finished {
    /// `None` if it ran out of time.
    pub status: Option<ExitStatus>,
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
}

pub fn run(command: &[OsString], input: &[u8], timeout: Duration) -> io::Result<Finished> {
    let child = spawn(command)?;
    let watched = watch(&child, input, timeout);
    let _ = lock(&child).kill();
    let (status, output, errors) = watched?;
    Ok(Finished { status, output: output.finish(), errors: errors.finish() })
}

/// Ends every program that is running, and lets no other start. For when this program ends.
pub fn end_all() {
    let running = lock(&RUNNING);
    for child in running.iter().filter_map(Weak::upgrade) {
        let _ = lock(&child).start_kill();
    }
    std::mem::forget(running);
}

fn spawn(words: &[OsString]) -> io::Result<Arc<Child>> {
    let mut command = CommandWrap::with_new(&words[0], |command| {
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
    });
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let mut running = lock(&RUNNING);
    let child = Arc::new(Mutex::new(command.spawn()?));
    running.retain(|other| other.strong_count() > 0);
    running.push(Arc::downgrade(&child));
    Ok(child)
}

fn watch(
    child: &Child,
    input: &[u8],
    timeout: Duration,
) -> io::Result<(Option<ExitStatus>, Tail, Tail)> {
    let start = Instant::now();
    let output = Tail::of(lock(child).stdout().take())?;
    let errors = Tail::of(lock(child).stderr().take())?;
    // A puzzle fits in any pipe, and a program is free not to read it.
    let _ = lock(child).stdin().take().map(|mut stdin| stdin.write_all(input));
    loop {
        let status = lock(child).try_wait()?;
        if status.is_some() || start.elapsed() >= timeout {
            return Ok((status, output, errors));
        }
        thread::sleep((start.elapsed() / 4).min(LONGEST_PAUSE));
    }
}

/// The last bytes that have come through a pipe.
struct Tail {
    bytes: Arc<Mutex<VecDeque<u8>>>,
    closed: mpsc::Receiver<()>,
}

impl Tail {
    fn of(pipe: Option<impl Read + Send + 'static>) -> io::Result<Self> {
        let mut pipe = pipe.ok_or(io::ErrorKind::BrokenPipe)?;
        let (bytes, (sender, closed)) = (Arc::<Mutex<VecDeque<u8>>>::default(), mpsc::channel());
        let shared = Arc::clone(&bytes);
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; 16 << 10];
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                let mut bytes = lock(&shared);
                bytes.extend(&chunk[..length]);
                let excess = bytes.len().saturating_sub(KEPT_BYTES);
                bytes.drain(..excess);
            }
            sender.send(())
        })?;
        Ok(Self { bytes, closed })
    }

    fn finish(self) -> Vec<u8> {
        let _ = self.closed.recv_timeout(PIPE_GRACE);
        std::mem::take(&mut *lock(&self.bytes)).into()
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

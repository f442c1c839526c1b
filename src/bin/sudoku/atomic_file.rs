//! A file that takes its name only when it is complete. Until then it has a hidden name beside its
//! place, which a failure or a signal removes.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

use crate::interrupt;

/// Writes of whole, aligned blocks let the system cache them in large pages, at about half the cost.
const BLOCK_BYTES: usize = 256 << 10;

pub struct AtomicFile {
    file: File,
    /// The start of the next block.
    block: Vec<u8>,
    /// Dropping it removes the file.
    temporary_path: TempPath,
    target: PathBuf,
}

impl AtomicFile {
    /// A temporary file for `target`, with the permissions of the `existing` file that it will
    /// replace.
    pub fn new(target: PathBuf, existing: Option<&Metadata>) -> io::Result<Self> {
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
        // `tempfile`'s own files are private, and an output should have the usual permissions.
        let temporary = Builder::new()
            .prefix(".sudoku-")
            .make_in(folder.unwrap_or(Path::new(".")), create_until_signal)?;
        let (file, temporary_path) = temporary.into_parts();
        if let Some(existing) = existing {
            // Only some users may give a file away, and only some file systems keep permissions.
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                let _ = fchown(&file, Some(existing.uid()), Some(existing.gid()))
                    .or_else(|_| fchown(&file, None, Some(existing.gid())));
            }
            let _ = file.set_permissions(existing.permissions());
        }
        Ok(Self { file, block: Vec::new(), temporary_path, target })
    }

    pub fn write(&mut self, mut text: &[u8]) -> io::Result<()> {
        while let Some((filling, rest)) = text.split_at_checked(BLOCK_BYTES - self.block.len()) {
            self.block.extend_from_slice(filling);
            self.file.write_all(&self.block)?;
            self.block.clear();
            text = rest;
        }
        self.block.extend_from_slice(text);
        Ok(())
    }

    /// Puts the file in the target's place, in one step.
    pub fn commit(mut self) -> io::Result<()> {
        self.file.write_all(&self.block)?;
        drop(self.file);
        Ok(self.temporary_path.persist(&self.target)?)
    }
}

/// Creates a file that is removed if a signal ends the program.
fn create_until_signal(name: &Path) -> io::Result<File> {
    let path = name.to_owned();
    interrupt::guarded(|| File::create_new(name), move || drop(fs::remove_file(path)))
}

//! A file that takes its name only when it is complete.
//!
//! On Linux it has no name at all until then, so not even a kill leaves anything behind. Elsewhere,
//! and on file systems without that feature, it has a hidden name that Ctrl-C removes.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

/// What a shell reports of a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

/// Writes of whole, aligned blocks let the system cache them in large pages, at about half the cost.
const BLOCK_BYTES: usize = 256 << 10;

pub struct Draft {
    file: File,
    /// The start of the next block.
    block: Vec<u8>,
    hidden_name: Option<TempPath>,
    target: PathBuf,
}

impl Draft {
    /// A draft of `target`, with the permissions of the `older` file that it will replace.
    pub fn new(target: PathBuf, older: Option<&Metadata>) -> io::Result<Self> {
        let draft = match nameless::create(folder_of(&target)) {
            Ok(file) => Self { file, block: Vec::new(), hidden_name: None, target },
            Err(_) => Self::hidden(target)?,
        };
        if let Some(older) = older {
            // Only some users may give a file away, and only some file systems keep permissions.
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                let _ = fchown(&draft.file, Some(older.uid()), Some(older.gid()))
                    .or_else(|_| fchown(&draft.file, None, Some(older.gid())));
            }
            let _ = draft.file.set_permissions(older.permissions());
        }
        Ok(draft)
    }

    fn hidden(target: PathBuf) -> io::Result<Self> {
        let (file, name) = with_hidden_name(&target, |name| File::create_new(name))?;
        let doomed = name.to_path_buf();
        // This declines where a signal is ignored, as under `nohup`, which is as it should be.
        let _ = ctrlc::try_set_handler(move || {
            let _ = fs::remove_file(&doomed);
            std::process::exit(INTERRUPTED);
        });
        Ok(Self { file, block: Vec::new(), hidden_name: Some(name), target })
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

    /// Puts the draft in the target's place, in one step.
    pub fn publish(mut self) -> io::Result<()> {
        self.file.write_all(&self.block)?;
        let name = match self.hidden_name {
            Some(name) => name,
            // A link cannot replace a file, so the rename needs a name to start from.
            None => with_hidden_name(&self.target, |name| nameless::link(&self.file, name))?.1,
        };
        drop(self.file);
        Ok(name.persist(&self.target)?)
    }
}

/// Has `create` make a file with an unused name beside `target`. Dropping the name removes the file.
fn with_hidden_name<T>(
    target: &Path,
    create: impl FnMut(&Path) -> io::Result<T>,
) -> io::Result<(T, TempPath)> {
    Ok(Builder::new().prefix(".sudoku-").make_in(folder_of(target), create)?.into_parts())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(target_os = "linux")]
mod nameless {
    use std::os::fd::AsRawFd;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags, linkat, open};

    use super::{File, Path, fs, io};

    pub fn create(folder: &Path) -> io::Result<File> {
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let file = File::from(open(folder, flags, Mode::from_raw_mode(0o666))?);
        // Without /proc it could never be linked.
        fs::metadata(handle(&file)).map(|_| file)
    }

    pub fn link(file: &File, name: &Path) -> io::Result<()> {
        Ok(linkat(CWD, handle(file), CWD, name, AtFlags::SYMLINK_FOLLOW)?)
    }

    fn handle(file: &File) -> String {
        format!("/proc/self/fd/{}", file.as_raw_fd())
    }
}

#[cfg(not(target_os = "linux"))]
mod nameless {
    use super::{File, Path, io};

    pub fn create(_folder: &Path) -> io::Result<File> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub fn link(_file: &File, _name: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The console tests cannot reach this kind of draft on Linux.
    #[test]
    fn a_hidden_draft_replaces_its_target_or_leaves_no_trace() {
        let folder = tempfile::tempdir().unwrap();
        let target = folder.path().join("sudoku.txt");
        fs::write(&target, "older").unwrap();
        for (is_published, expected) in [(false, "older"), (true, "newer")] {
            let mut draft = Draft::hidden(target.clone()).unwrap();
            draft.write(b"newer").unwrap();
            if is_published {
                draft.publish().unwrap()
            } else {
                drop(draft)
            }
            assert_eq!(fs::read_to_string(&target).unwrap(), expected);
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
        }
    }
}

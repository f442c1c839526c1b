//! The command of `--run`. It is split into words before a file's name goes in, so a name is never
//! more than part of one argument.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::str::FromStr;

const PLACE: &str = "{}";
const SHELL_OPERATORS: [&str; 8] = ["&&", "||", "|", ";", "&", "<", ">", "2>&1"];

#[derive(Clone)]
pub struct Template(Vec<String>);

impl FromStr for Template {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // On Windows a backslash is part of a path, and no escape.
        let text = if cfg!(windows) { text.replace('\\', r"\\") } else { text.to_owned() };
        let words = shlex::split(&text).ok_or("a quote is not closed")?;
        if let Some(operator) = words.iter().find(|word| SHELL_OPERATORS.contains(&word.as_str())) {
            return Err(format!(
                "no shell runs it, so {operator} won't work; put that in a script"
            ));
        }
        if !words.iter().any(|word| word.contains(PLACE)) {
            return Err(format!("write {PLACE} where the file goes, as in \"python3 {PLACE}\""));
        }
        Ok(Self(words))
    }
}

impl Template {
    /// The program, unless it depends on the file.
    pub fn shared_program(&self) -> Option<&str> {
        Some(self.0[0].as_str()).filter(|program| !program.contains(PLACE))
    }

    /// The program and its arguments for `file`.
    pub fn command(&self, file: &OsStr) -> Vec<OsString> {
        // A bare name would be looked for on PATH as a program, and `-x` would be an option.
        let in_folder = Path::new(".").join(file);
        let is_like_option = file.as_encoded_bytes().starts_with(b"-");
        let fill = |(index, word): (usize, &String)| {
            let needs_folder = word.starts_with(PLACE) && (index == 0 || is_like_option);
            let parts: Vec<_> = word.split(PLACE).map(OsStr::new).collect();
            parts.join(if needs_folder { in_folder.as_os_str() } else { file })
        };
        self.0.iter().enumerate().map(fill).collect()
    }
}

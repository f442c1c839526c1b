//! The four grades.

use std::fmt;
use std::str::FromStr;

use super::GradeError;

/// Which techniques a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Singles only.
    Easy,
    /// Also locked candidates or pairs.
    Medium,
    /// Also triples, X-wing, swordfish, XY-wing or XYZ-wing.
    Hard,
    /// More than those.
    Expert,
}

impl Difficulty {
    /// All four, easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// Its name in options and output.
    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }
}

impl From<Difficulty> for &str {
    fn from(difficulty: Difficulty) -> Self {
        difficulty.name()
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Difficulty {
    type Err = GradeError;

    fn from_str(name: &str) -> Result<Self, GradeError> {
        let known = Self::ALL.into_iter().find(|difficulty| difficulty.name() == name);
        known.ok_or_else(|| GradeError::UnknownDifficulty { name: name.to_owned() })
    }
}

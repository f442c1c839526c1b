//! Any step of a run, with its timeline, its tree and places to jump to.
//!
//! Nothing is recorded. A [`StepSource`](crate::backtrack::StepSource) can be copied, so any step
//! of a long run is a short replay from a copy that one quick survey kept. This module knows only
//! that trait: not what the problem is, nor whether a search or someone's solver makes the steps.

mod profile;
mod query;
mod run;
mod survey;
mod timeline;
mod tree;

pub use profile::SolutionMark;
pub use query::{Fate, Finding, PendingQuery, Query};
pub use run::{Progress, Run, Snapshot};
pub use timeline::{Bar, Timeline};
pub use tree::{Tree, TreeDeadEnd, TreeNode};

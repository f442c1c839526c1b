//! Why an order gave no puzzle.

use crate::search::Strategy;

/// Why an order gave no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum GenerateError {
    /// The range of clues misses 17–81.
    #[error("no puzzle has that many clues: one with a single solution has from 17 to 81")]
    ImpossibleClues,
    /// The clues leave too few blanks for the difficulty or the undos.
    #[error("that many clues leave too few blanks for the difficulty or the undos asked for")]
    TooFewBlanks,
    /// A strategy's range is empty, or the rest of the order rules it out.
    #[error("the undos asked of {} contradict the rest of the request", strategy.name())]
    ImpossibleUndos {
        /// The strategy whose range can't be met.
        strategy: Strategy,
    },
    /// The work limit was reached, or counting the undos asked for would alone exceed it.
    #[error("no puzzle met the request within the work limit: widen a range or try another seed")]
    WorkLimit,
}

//! The released views of the teaching search.

mod counts;
mod explain;

//! The teaching search.

mod counts;
mod explain;
mod find;
mod replay;

//! The teaching search.

mod counts;
mod replay;

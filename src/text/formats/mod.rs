//! A file for each format. Each opens with its grammar.

pub mod fixed_width;
pub mod html;
pub mod line;
pub mod list;
pub mod literal;
pub mod loose;
pub mod pencil_marks;
pub mod rows;
pub mod sheet;

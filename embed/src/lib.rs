//! Undoku without the `site` feature, for embed.js. Trunk needs a crate of its own for a second
//! wasm, and the `embed` profile builds it for size.

extern crate undoku;

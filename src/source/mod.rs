//! Bytes to text, and Markdown to code.

mod decode;

pub use decode::{decode, read, unreadable};

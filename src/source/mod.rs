//! Bytes to text, and Markdown to code.

mod decode;
mod lines;
mod stream;

pub use decode::{decode, read, unreadable};
pub use lines::{Line, Lines};
pub use stream::stream;

//! Bytes to text, and Markdown to code.

mod code;
mod decode;
mod lines;
pub mod markdown;
mod stream;

pub use code::Code;
pub use decode::{decode, read, unreadable};
pub use lines::{Line, Lines};
pub use stream::stream;

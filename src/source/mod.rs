//! Bytes to text, and Markdown to code.

//! The problems: built in, from a problem file, or from a statement's examples.

pub mod cases;
pub mod statement;
pub mod typed;

use crate::problem::Problem;

pub static BUILT_IN: &[&Entry] = &[];

/// A built-in problem's registry entry.
pub struct Entry {
    pub id: &'static str,
    pub lesson: u32,
    /// The site's Korean title first, then other names that people give its files.
    pub titles: &'static [&'static str],
    pub problem: fn() -> Problem,
}

/// By id, lesson number, lesson URL or title.
pub fn named(_name: &str) -> Option<&'static Entry> {
    None
}

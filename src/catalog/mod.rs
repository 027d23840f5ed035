//! The lessons that banrye knows. Nothing here starts a process.

#[macro_use]
pub mod lesson;

mod built_in;
#[cfg(test)]
mod conformance;
pub mod crane;
pub mod dart;
mod entry;
pub mod joystick;
mod kit;
mod lessons;
mod queries;
mod search;
pub mod typed;
pub mod unchecked;

pub use entry::{Entry, LessonKind, link};
pub use search::{bare, folded, meant, named, search, similar};

/// The three puzzles, which have ids, typed forms and pictures of their own.
pub static BUILT_IN: &[&Entry] = &[&dart::ENTRY, &crane::ENTRY, &joystick::ENTRY];

/// Every lesson that can be checked.
pub fn all() -> impl Iterator<Item = &'static Entry> {
    BUILT_IN
        .iter()
        .copied()
        .chain(lessons::FOLDERS.into_iter().flatten())
        .chain(queries::ENTRIES.iter())
}

pub fn numbered(lesson: u32) -> Option<&'static Entry> {
    all().find(|entry| entry.lesson == lesson)
}

#[test]
fn every_lesson_stands_once_and_is_found_by_its_number() {
    for entry in all() {
        assert!(std::ptr::eq(named(&entry.lesson.to_string()).unwrap(), entry), "{}", entry.id);
        assert!(entry.params().eq((entry.problem)().signature.names()), "{}", entry.id);
    }
}

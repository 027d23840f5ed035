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
#[allow(dead_code, unused_imports)]
mod kit;
mod lessons;
mod queries;
pub mod typed;

use unicode_normalization::UnicodeNormalization;

pub use entry::{Entry, LessonKind};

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

/// By id, lesson number, lesson URL or title, and a puzzle also by its title's first word.
pub fn named(name: &str) -> Option<&'static Entry> {
    let name = match name.split_once("/lessons/") {
        Some((_, rest)) => rest.split(['/', '?', '#']).next().unwrap_or(rest),
        None => name,
    };
    let name = folded(name);
    let by_title = |entry: &&Entry| {
        let title = name.strip_prefix(&entry.lesson.to_string()).unwrap_or(&name);
        entry.titles.iter().any(|it| folded(it) == title)
    };
    let by_first_word = |entry: &&Entry| {
        let first_words = entry.titles.iter().filter_map(|title| title.split(' ').next());
        first_words.filter(|word| !word.starts_with('[')).any(|word| word == name)
    };
    (all().find(|entry| entry.id == name || entry.titles.contains(&name.as_str())))
        .or_else(|| numbered(name.parse().ok()?))
        .or_else(|| all().find(by_title))
        .or_else(|| BUILT_IN.iter().copied().find(by_first_word))
}

/// Only the letters and digits, in one Unicode form and letter case.
pub fn folded(name: &str) -> String {
    name.nfkc().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_problem_is_found_by_any_of_its_names() {
        let decomposed: String = "조이스틱".nfd().collect();
        for (name, id) in [
            ("dart", "dart"),
            (" Crane ", "crane"),
            ("42860", "joystick"),
            ("https://school.programmers.co.kr/learn/courses/30/lessons/17682", "dart"),
            ("programmers.co.kr/learn/courses/30/lessons/64061?language=python3", "crane"),
            ("［1차］\u{2005}다트\u{2005}게임", "dart"),
            ("다트게임", "dart"),
            ("크레인", "crane"),
            ("64061.\u{2005}크레인 인형 뽑기 게임", "crane"),
            (&decomposed, "joystick"),
        ] {
            assert_eq!(named(name).map(|entry| entry.id), Some(id), "{name}");
        }
    }

    #[test]
    fn every_lesson_stands_once_and_is_found_by_its_number() {
        for entry in all() {
            assert!(std::ptr::eq(named(&entry.lesson.to_string()).unwrap(), entry), "{}", entry.id);
            assert!(entry.params().eq((entry.problem)().signature.names()), "{}", entry.id);
        }
    }

    #[test]
    fn other_names_find_nothing() {
        for name in ["", "게임", "428600", "17682 조이스틱", "dart.toml", "x/lessons/1?dart"]
        {
            assert!(named(name).is_none(), "{name}");
        }
    }
}

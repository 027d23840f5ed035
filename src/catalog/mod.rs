//! The problems: built in, from a problem file, or from a statement's examples.

mod built_in;
#[cfg(test)]
mod conformance;
pub mod crane;
pub mod dart;
pub mod joystick;
pub mod typed;

use unicode_normalization::UnicodeNormalization;

use crate::problem::Problem;

pub static BUILT_IN: &[&Entry] = &[&dart::ENTRY, &crane::ENTRY, &joystick::ENTRY];

/// A built-in problem's registry entry.
pub struct Entry {
    pub id: &'static str,
    pub lesson: u32,
    /// The site's Korean title first, then other names that people give its files.
    pub titles: &'static [&'static str],
    pub problem: fn() -> Problem,
    pub typed: typed::Typed,
}

/// By id, lesson number, lesson URL, title or the title's first word.
pub fn named(name: &str) -> Option<&'static Entry> {
    let name = match name.split_once("/lessons/") {
        Some((_, rest)) => rest.split(['/', '?', '#']).next().unwrap_or(rest),
        None => name,
    };
    let name = folded(name);
    BUILT_IN.iter().copied().find(|entry| {
        let title = name.strip_prefix(&entry.lesson.to_string());
        let is_title = |name: &str| entry.titles.iter().any(|title| folded(title) == name);
        let first_words = entry.titles.iter().filter_map(|title| title.split(' ').next());
        let is_short_title =
            first_words.filter(|word| !word.starts_with('[')).any(|word| word == name);
        name == entry.id || is_short_title || title == Some("") || is_title(title.unwrap_or(&name))
    })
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
    fn other_names_find_nothing() {
        for name in ["", "게임", "428600", "17682 조이스틱", "dart.toml", "x/lessons/1?dart"]
        {
            assert!(named(name).is_none(), "{name}");
        }
    }
}

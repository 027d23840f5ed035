//! What a file's path and its functions say about its problem.

use std::path::Path;

use unicode_normalization::UnicodeNormalization;

use crate::catalog::{self, BUILT_IN, Entry, folded};
use crate::languages::{Function, Language};

/// The numbers that the site has given its lessons, with room to grow.
const LESSONS: std::ops::Range<u32> = 12_000..1_000_000;

pub enum Named {
    BuiltIn(&'static Entry),
    OtherLesson(u32),
}

/// The built-in problem of code that has at most a file name.
pub fn recognise(
    path: &Path,
    language: Option<&dyn Language>,
    code: &str,
) -> Option<&'static Entry> {
    match in_path(path) {
        Some(Named::BuiltIn(entry)) => Some(entry),
        Some(Named::OtherLesson(_)) => None,
        None => in_source(&language?.functions(code), None),
    }
}

/// By the file's name, then its folder's, then a lesson's number further up.
pub fn in_path(path: &Path) -> Option<Named> {
    components(path).enumerate().find_map(|(depth, name)| match in_name(&name)? {
        Named::BuiltIn(entry) if depth < 2 || name.contains(&entry.lesson.to_string()) => {
            Some(Named::BuiltIn(entry))
        }
        Named::OtherLesson(lesson) if depth == 0 || depth <= 2 && is_labelled(&name, lesson) => {
            Some(Named::OtherLesson(lesson))
        }
        _ => None,
    })
}

/// Whether the path has the problem's number, or its title with no other word. `forklift_and_crane`
/// has neither.
pub fn is_named_outright(path: &Path, entry: &Entry) -> bool {
    components(path).any(|name| {
        let title = name.trim_matches(|letter: char| !letter.is_alphabetic());
        let is_title = |name: &str| catalog::named(name).is_some_and(|it| it.id == entry.id);
        name.contains(&entry.lesson.to_string()) || is_title(&name) || is_title(title)
    })
}

/// Folders are numbered for many reasons, as in `build-31337`.
fn is_labelled(folder: &str, lesson: u32) -> bool {
    let before = folded(folder.split(&lesson.to_string()).next().unwrap_or_default());
    let labels = ["p", "pg", "pgs", "pro", "programmers", "lesson", "lv", "level", "no", "q"];
    let label = before.trim_end_matches(|it: char| it.is_ascii_digit());
    !folder.is_ascii() || label.is_empty() || labels.contains(&label)
}

/// A title further up may be that of a folder with many problems, so it is only a guess.
pub fn further_up(path: &Path) -> Option<&'static Entry> {
    components(path).skip(2).find_map(|name| match in_name(&name)? {
        Named::BuiltIn(entry) => Some(entry),
        Named::OtherLesson(_) => None,
    })
}

fn components(path: &Path) -> impl Iterator<Item = String> {
    let folders = path.parent().into_iter().flat_map(|parent| parent.iter().rev());
    path.file_stem().into_iter().chain(folders).map(|name| name.to_string_lossy().nfkc().collect())
}

pub fn in_name(name: &str) -> Option<Named> {
    let words = words(name);
    let numbers = words.iter().filter(|word| word.len() <= 7).filter_map(|word| word.parse().ok());
    let lessons: Vec<u32> = numbers.filter(|number| LESSONS.contains(number)).collect();
    let by_number = BUILT_IN.iter().find(|entry| lessons.contains(&entry.lesson));
    if let (None, Some(other)) = (by_number, lessons.iter().find(|number| !is_date(**number))) {
        return Some(Named::OtherLesson(*other));
    }
    let whole = folded(name);
    let is_in_name = |title: &str| {
        let title = folded(title);
        // A short word must stand alone: "standart" names no dart game.
        words.contains(&title) || title.len() >= 8 && whole.contains(&title)
    };
    let by_title =
        |entry: &&&Entry| is_in_name(entry.id) || entry.titles.iter().any(|it| is_in_name(it));
    by_number.or_else(|| BUILT_IN.iter().find(by_title)).map(|entry| Named::BuiltIn(entry))
}

/// Study groups name files by the day, as in 210315.
fn is_date(number: u32) -> bool {
    (19..=35).contains(&(number / 10_000))
        && (1..=12).contains(&(number / 100 % 100))
        && (1..=31).contains(&(number % 100))
}

/// `1_dartGame` has the words 1, dart and game.
fn words(name: &str) -> Vec<String> {
    let kind = |letter: char| (letter.is_ascii_digit(), letter.is_ascii());
    let letters: Vec<char> = name.chars().collect();
    let joined = |left: &char, right: &char| {
        left.is_alphanumeric()
            && right.is_alphanumeric()
            && kind(*left) == kind(*right)
            && !(left.is_lowercase() && right.is_uppercase())
    };
    letters.chunk_by(joined).map(|word| word.iter().collect::<String>().to_lowercase()).collect()
}

/// The problem whose parameters a function has, by their names.
pub fn in_source(functions: &[Function], asked: Option<&str>) -> Option<&'static Entry> {
    BUILT_IN.iter().copied().find(|entry| {
        let signature = (entry.problem)().signature;
        let names = signature.names();
        // Any `greet(name)` has this parameter, and a guess means running the file.
        let common = matches!(names[..], [only] if only.chars().all(char::is_lowercase));
        let is_meant = |function: &&Function| match asked {
            Some(asked) => function.name == asked,
            None => !common || looks_like_solution(&function.name),
        };
        functions.iter().filter(is_meant).any(|function| has_params(function, &names))
    })
}

pub fn has_params(function: &Function, names: &[&str]) -> bool {
    function.params.iter().map(|param| folded(param)).eq(names.iter().map(|name| folded(name)))
}

pub fn looks_like_solution(name: &str) -> bool {
    words(name).iter().any(|word| word.starts_with("sol")) || catalog::named(name).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(path: &str) -> String {
        match in_path(Path::new(path)) {
            Some(Named::BuiltIn(entry)) => entry.id.into(),
            Some(Named::OtherLesson(lesson)) => lesson.to_string(),
            None => String::new(),
        }
    }

    #[test]
    fn the_nearest_name_decides() {
        let decomposed: String = "x/조이스틱.py".nfd().collect();
        for (path, expected) in [
            ("lv1/17682.\u{2005}［1차］\u{2005}다트\u{2005}게임/a.py", "dart"),
            ("level1/ex크레인인형뽑기게임/Solution.java", "crane"),
            ("x/1_dartGame.py", "dart"),
            ("x/JoyStick.cpp", "joystick"),
            ("x/P４２８６０.java", "joystick"),
            (&decomposed, "joystick"),
            ("dart/crane.py", "crane"),
            ("210315/210315_조이스틱.py", "joystick"),
            ("joystick/12948.py", "12948"),
            ("388353. 지게차와 크레인/a.py", "388353"),
            ("42860/python/src/a.py", "joystick"),
            ("lv1_12948/python/a.py", "12948"),
            ("build-31337/a.py", ""),
            ("x/standart.py", ""),
            ("x/20210315.py", ""),
        ] {
            assert_eq!(named(path), expected, "{path}");
        }
    }
}

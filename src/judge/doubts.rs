//! Whether a file, or a function in it, is meant as the solution at all.

use std::path::Path;

use super::{Submission, clues};
use crate::languages::Entry;
use crate::problem::Problem;
use crate::text::Text;

/// Unlike a `util.py` beside the solution, such a file is expected to have the function.
pub fn is_named_as_solution(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let folder = path.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    let is_named = clues::looks_like_solution(&stem)
        || clues::in_name(&stem).is_some()
        || folder.ends_with(&*stem);
    is_named && !stem.to_lowercase().contains("test")
}

/// The only function that fits may be a helper of a `main` that reads stdin.
pub fn may_be_helper(entry: &Entry, submission: &Submission, problem: &Problem) -> bool {
    let functions = submission.language.functions(submission.code());
    let mut same_name = functions.iter().filter(|function| function.name == entry.name);
    !clues::looks_like_solution(&entry.name)
        && !same_name.any(|function| clues::has_params(function, &problem.signature.names()))
}

pub fn no_example_matches(problem: &Problem) -> Text {
    let id = &problem.id;
    text!(
        "It looked like a solution to {id}, but matches none of that problem's examples. If it is one, check that file alone.",
        "{id} 문제의 풀이로 보였지만 입출력 예와 하나도 맞지 않습니다. 이 문제의 풀이가 맞다면 파일 하나만 지정해 검사하세요."
    )
}

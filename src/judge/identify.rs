//! Decides which problem a file solves.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::clues::{self, Named};
use super::{Options, Submission};
use crate::catalog::{BUILT_IN, Entry};
use crate::problem::{Halt, Problem};
use crate::problem_file::PROBLEM_FILE;
use crate::source;
use crate::statement::{Solution, Statement};
use crate::text::{Note, Text};

pub struct Identified {
    pub problem: Arc<Problem>,
    /// Says how the problem was guessed, if it was.
    pub guess: Option<Note>,
    /// Another reading of the examples, for code that returns strings where they show numbers.
    pub with_text_answers: Option<Arc<Problem>>,
}

impl Identified {
    fn new(problem: impl Into<Arc<Problem>>, guess: Option<Note>) -> Identified {
        Identified { problem: problem.into(), guess, with_text_answers: None }
    }
}

pub enum Unidentified {
    /// Nothing shows that the file solves a known problem.
    Unknown(Text),
    Halted(Halt),
}

/// Keeps the last problem file, so that its reference is built once for all the files beside it.
#[derive(Default)]
pub struct Identifier {
    last: Option<(PathBuf, Result<Arc<Problem>, Halt>)>,
}

impl Identifier {
    pub fn identify(
        &mut self,
        path: Option<&Path>,
        submission: &Submission,
        options: &Options,
    ) -> Result<Identified, Unidentified> {
        let sure = |problem: Arc<Problem>| Identified::new(problem, None);
        if let Some(problem) = &options.problem {
            return Ok(sure(problem.clone()));
        }
        let path = path.map(|path| std::path::absolute(path).unwrap_or_else(|_| path.into()));
        let folder = path.as_deref().and_then(Path::parent);
        if let Some(file) = folder.map(|it| it.join(PROBLEM_FILE)).filter(|file| file.is_file()) {
            return self.problem_file(file, options).map(sure).map_err(Unidentified::Halted);
        }
        if let Some(statement) = folder.and_then(statement_in) {
            if statement.other_site {
                return Err(Unidentified::Unknown(text!(
                    "This is a problem of another site, which reads standard input. banrye checks only solution(...) functions.",
                    "표준 입력을 읽는 다른 사이트의 문제입니다. banrye는 solution(...) 함수만 검사합니다."
                )));
            }
            match statement.lesson.map(|_| from_statement(&statement, submission, options)) {
                // A README that only links a lesson, and has no examples, decides nothing.
                Some(Err(_)) if statement.title.is_none() => {}
                Some(identified) => return identified.map_err(Unidentified::Halted),
                None => {}
            }
        }
        match path.as_deref().and_then(clues::in_path) {
            Some(Named::BuiltIn(entry)) => Ok(from_path(entry, path.as_deref(), submission)),
            Some(Named::OtherLesson(lesson)) => Err(unknown(text!(
                "The path names lesson {lesson}, which is not built in.",
                "경로에 적힌 {lesson}번 문제는 내장된 문제가 아닙니다."
            ))),
            None => guess(path.as_deref(), submission, options).ok_or_else(|| {
                unknown(text!(
                    "Cannot tell which problem this solves.",
                    "어떤 문제의 풀이인지 알 수 없습니다."
                ))
            }),
        }
    }

    fn problem_file(&mut self, file: PathBuf, options: &Options) -> Result<Arc<Problem>, Halt> {
        let last = self.last.take().filter(|(last, _)| *last == file).unwrap_or_else(|| {
            let loaded = crate::problem_file::load(
                &file,
                options.reference.as_deref(),
                &options.containment,
            );
            (file, loaded.map(Arc::new))
        });
        self.last.insert(last).1.clone()
    }
}

pub fn is_readme(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case("readme.md"))
}

pub fn statement_in(folder: &Path) -> Option<Statement> {
    let spellings = ["README.md", "readme.md", "Readme.md", "ReadMe.md", "README.MD"];
    let text = spellings.iter().find_map(|name| source::read(&folder.join(name)).ok())?;
    Some(Statement::read(&text))
}

fn from_statement(
    statement: &Statement,
    submission: &Submission,
    options: &Options,
) -> Result<Identified, Halt> {
    let (language, function) = (submission.language, options.function.as_deref());
    let solution = Solution { language, code: submission.code(), function };
    let problem = match statement.lesson.and_then(crate::catalog::numbered) {
        Some(entry) => (entry.problem)(),
        None => {
            statement.problem(Some(solution), options.reference.as_deref(), &options.containment)?
        }
    };
    let with_text_answers = statement.with_text_answers(&problem, solution).map(Arc::new);
    // A README that merely links a lesson may stand among solutions to many.
    let clue = text!("a link in the README", "README의 링크");
    let guess = statement.title.is_none().then(|| guessed(&problem, clue));
    Ok(Identified { problem: Arc::new(problem), guess, with_text_answers })
}

fn from_path(entry: &Entry, path: Option<&Path>, submission: &Submission) -> Identified {
    let problem = (entry.problem)();
    let (functions, names) =
        (submission.language.functions(submission.code()), problem.signature.names());
    let is_sure = path.is_some_and(|path| clues::is_named_outright(path, entry))
        || functions.is_empty()
        || functions.iter().any(|function| clues::has_params(function, &names));
    let guess =
        (!is_sure).then(|| guessed(&problem, text!("a word in the path", "경로에 들어 있는 낱말")));
    Identified::new(problem, guess)
}

fn guess(path: Option<&Path>, submission: &Submission, options: &Options) -> Option<Identified> {
    let functions = submission.language.functions(submission.code());
    let with = |clue: Text| {
        |entry: &Entry| {
            let problem = (entry.problem)();
            let guess = guessed(&problem, clue);
            Identified::new(problem, Some(guess))
        }
    };
    (clues::in_source(&functions, options.function.as_deref()))
        .map(with(text!("the parameters' names", "매개변수 이름")))
        .or_else(|| {
            path.and_then(clues::further_up).map(with(text!("a folder's name", "상위 폴더 이름")))
        })
}

fn guessed(problem: &Problem, clue: Text) -> Note {
    let id = &problem.id;
    Note::new(
        "problem_guessed",
        text!(
            "The problem ({id}) was guessed from {clue}. If that is wrong, name it with --problem.",
            "문제({id})는 추측한 것입니다(근거: {clue}). 다른 문제라면 --problem 옵션으로 지정해 주세요."
        ),
    )
}

fn unknown(reason: Text) -> Unidentified {
    let ids = BUILT_IN.iter().map(|entry| entry.id).collect::<Vec<_>>().join(", ");
    Unidentified::Unknown(text!(
        "{reason} Name it with --problem ({ids}), or draft a problem file with `banrye init`.",
        "{reason} --problem 옵션으로 문제({ids})를 지정하거나, `banrye init` 명령으로 문제 파일을 만들어 주세요."
    ))
}

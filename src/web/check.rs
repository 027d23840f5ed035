//! Checks pasted code, for a script or for the page.

use std::path::Path;
use std::sync::{Mutex, PoisonError, mpsc};
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::http::{Connection, Status};
use super::{JSON, Refusal, Server};
use crate::check::{Progress, Report};
use crate::judge::{self, Judge, Options, Submission};
use crate::languages::{self, Language};
use crate::text::Locale;
use crate::view;

/// Each uses every core, and more at once could turn a slow call into a timeout.
pub const MOST_AT_ONCE: usize = 2;
const TICK: Duration = Duration::from_millis(120);

#[derive(Deserialize)]
pub struct Request {
    source: String,
    language: Option<String>,
    problem: Option<String>,
}

#[derive(Deserialize)]
pub struct Draft {
    source: String,
    /// The name of the file that it came from, if any.
    #[serde(default)]
    file: String,
}

/// The language and problem that code seems to have.
pub fn detect(draft: Draft) -> Value {
    let path = Path::new(&draft.file);
    let language = languages::of_code(&draft.source).or_else(|| languages::of_path(path));
    let problem = judge::recognise(path, language, &draft.source);
    json!({ "language": language.map(Language::id), "problem": problem.map(|entry| entry.id) })
}

pub fn for_script(
    server: &Server,
    request: Request,
    connection: &mut Connection,
    locale: Locale,
) -> Result<(), Refusal> {
    if let Some(report) = run(server, request, connection, JSON, |_| None)? {
        let _ = connection.send(format!("{}\n", view::json::report(&report, locale)).as_bytes());
    }
    Ok(())
}

/// A line of JSON for each moment of progress, and one for the result.
pub fn for_page(
    server: &Server,
    request: Request,
    connection: &mut Connection,
    locale: Locale,
) -> Result<(), Refusal> {
    let update = |progress: Progress| Some(json!({ "progress": progress.words().get(locale) }));
    if let Some(report) = run(server, request, connection, "application/x-ndjson", update)? {
        let lines: Vec<u32> = report.failures.iter().filter_map(|failure| failure.line).collect();
        let result =
            json!({ "html": view::html::report_fragment(&report, locale), "lines": lines });
        let _ = connection.send(format!("{result}\n").as_bytes());
    }
    Ok(())
}

/// Begins the response and runs the check. `None` if the client left, which ends the check.
fn run(
    server: &Server,
    request: Request,
    connection: &mut Connection,
    kind: &str,
    update: impl Fn(Progress) -> Option<Value>,
) -> Result<Option<Report>, Refusal> {
    let submission = Submission::pasted(&request.source, language(&request)?);
    let problem = request.problem.as_deref().map(|name| server.problem(name)).transpose()?;
    let options = Options { problem: problem.cloned(), ..Options::default() };
    let _slot = server.checks.take().ok_or(Status::TooManyRequests)?;
    if connection.begin(Status::Ok, kind, None).is_err() {
        return Ok(None);
    }

    let latest = Mutex::new(Progress::Building);
    let latest = || latest.lock().unwrap_or_else(PoisonError::into_inner);
    let (finish, finished) = mpsc::channel();
    let (options, submission) = (&options, &submission);
    Ok(std::thread::scope(|scope| {
        let check = move || {
            finish.send(Judge::new(options, &|now| *latest() = now).pasted(submission)).is_ok()
        };
        std::thread::Builder::new().spawn_scoped(scope, check).ok()?;
        loop {
            match finished.recv_timeout(TICK) {
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                ended => return ended.ok()?.ok(),
            }
            let line = update(*latest()).map(|line| format!("{line}\n")).unwrap_or_default();
            if connection.send(line.as_bytes()).is_err() || connection.is_abandoned() {
                options.containment.cancel.cancel();
                return None;
            }
        }
    }))
}

fn language(request: &Request) -> Result<&'static dyn Language, Refusal> {
    let language = match &request.language {
        Some(id) => languages::by_id(id),
        None => languages::of_code(&request.source),
    };
    language.ok_or_else(|| {
        let ids =
            languages::ALL.iter().map(|language| language.id()).collect::<Vec<_>>().join(", ");
        Refusal::bad(text!(
            "Choose one of these languages: {ids}",
            "언어를 다음 중에서 골라 주세요: {ids}"
        ))
    })
}

//! Checks a draft, for a script or for the page.

use std::sync::{Mutex, mpsc};
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::draft::Draft;
use super::http::{Connection, Status};
use super::outcome::Outcome;
use super::{JSON, Refusal, Server, doubts};
use crate::check::{Observer, Report};
use crate::judge::{self, Cancelled, CaseFile, Judge, Options};
use crate::languages;
use crate::sync::lock;
use crate::text::{Locale, Text};
use crate::view;

/// Each uses every core, and more at once could turn a slow call into a timeout.
pub const MOST_AT_ONCE: usize = 2;
const TICK: Duration = Duration::from_millis(120);
/// How many ticks the page waits for a place. Its own last check may still be ending.
const PATIENCE: usize = 25;

#[derive(Deserialize)]
pub struct Request {
    source: String,
    language: Option<String>,
    problem: Option<String>,
}

pub fn for_script(
    server: &Server,
    Request { source, language, problem }: Request,
    connection: &mut Connection,
    locale: Locale,
) -> Result<(), Refusal> {
    let is_unknown = language.as_ref().is_some_and(|id| languages::by_id(id).is_none());
    let draft = Draft { source, language: language.unwrap_or_default(), ..Draft::default() };
    if is_unknown || draft.name().is_none() {
        let ids =
            languages::ALL.iter().map(|language| language.id()).collect::<Vec<_>>().join(", ");
        return Err(Refusal::bad(text!(
            "Choose one of these languages: {ids}",
            "언어를 다음 중에서 골라 주세요: {ids}"
        )));
    }
    let options = options(server, &draft, problem.as_deref())?;
    let _slot = server.checks.take().ok_or(Status::TooManyRequests)?;
    stream(
        connection,
        JSON,
        &options,
        || None,
        |send| {
            let mut report = draft.judged_by(&mut Judge::new(&options, &|_| {}))?;
            judge::add_growth(&mut report);
            send(view::json::report(&report, locale));
            Ok(())
        },
    );
    Ok(())
}

/// A line of JSON for each moment of progress, one for the outcome, and another with its trace and growth.
pub fn for_page(
    server: &Server,
    draft: Draft,
    connection: &mut Connection,
    locale: Locale,
) -> Result<(), Refusal> {
    let options = options(server, &draft, Some(&*draft.problem).filter(|id| !id.is_empty()))?;
    let slot = |_| {
        server.checks.take().or_else(|| {
            std::thread::sleep(TICK);
            None
        })
    };
    let _slot = (0..PATIENCE).find_map(slot).ok_or(Status::TooManyRequests)?;
    let progress = Mutex::new(None);
    let tell = |words: Text| *lock(&progress) = Some(json!({ "progress": words.get(locale) }));
    let update = || lock(&progress).take();
    stream(connection, "application/x-ndjson", &options, update, |send| {
        let show = |outcome: &Outcome| {
            lock(&progress).take();
            send(server.outcomes.keep(outcome.clone(), locale).to_string());
        };
        let mut outcome = outcome(server, &draft, &options, &|now| tell(now.words()))?;
        show(&outcome);
        if outcome.report.as_mut().is_some_and(look_closer) {
            show(&outcome);
        }
        Ok(())
    });
    Ok(())
}

/// Adds what `check --html` adds, and says whether there was any.
fn look_closer(report: &mut Report) -> bool {
    judge::add_trace(report);
    judge::add_growth(report);
    report.growth.is_some() || report.failures.iter().any(|failure| failure.trace.is_some())
}

/// Those of a plain `banrye check`, with what the draft says.
fn options(server: &Server, draft: &Draft, problem: Option<&str>) -> Result<Options, Refusal> {
    let cases = || CaseFile { path: "cases".into(), bytes: draft.cases.clone().into() };
    Ok(Options {
        problem: problem
            .map(|name| server.problem(name))
            .transpose()?
            .or_else(|| draft.offered(server)),
        function: Some(draft.function.clone()).filter(|name| !name.is_empty()),
        input: (!draft.cases.trim().is_empty()).then(cases),
        ..Options::default()
    })
}

fn outcome(
    server: &Server,
    draft: &Draft,
    options: &Options,
    observer: Observer,
) -> Result<Outcome, Cancelled> {
    let origin = server.folder.as_ref().zip(draft.origin);
    let saved = origin.and_then(|(folder, index)| folder.saved_as(index, draft));
    let report = match saved {
        Some(target) => Judge::new(options, observer).file(&target, None)?,
        None => {
            let by_place = || origin.and_then(|(folder, index)| folder.problem(index, options));
            let options =
                Options { problem: options.problem.clone().or_else(by_place), ..options.clone() };
            if let Some(doubt) =
                doubts::on_language(draft).or_else(|| doubts::on_params(server, draft))
            {
                return Ok(doubt);
            }
            let report = draft.judged_by(&mut Judge::new(&options, observer))?;
            if let Some(doubt) = doubts::on_answers(server, draft, &options, &report)? {
                return Ok(doubt);
            }
            report
        }
    };
    Ok(Outcome::of(Report { file: draft.file.clone(), ..report }, draft))
}

/// Runs `work` and writes each line that it sends, with `update`s between. If the client leaves, the
/// work is cancelled.
fn stream(
    connection: &mut Connection,
    kind: &str,
    options: &Options,
    update: impl Fn() -> Option<Value>,
    work: impl FnOnce(&dyn Fn(String)) -> Result<(), Cancelled> + Send,
) {
    if connection.begin(Status::Ok, kind, None).is_err() {
        return;
    }
    let (sender, lines) = mpsc::channel();
    std::thread::scope(|scope| {
        let work = move || work(&|line| drop(sender.send(line)));
        let _ = std::thread::Builder::new().spawn_scoped(scope, work);
        loop {
            let line = match lines.recv_timeout(TICK) {
                Ok(line) => Some(line),
                Err(mpsc::RecvTimeoutError::Timeout) => update().map(|line| line.to_string()),
                Err(mpsc::RecvTimeoutError::Disconnected) => return,
            };
            let is_gone = match line {
                Some(line) => connection.send((line + "\n").as_bytes()).is_err(),
                None => connection.is_abandoned(),
            };
            if is_gone {
                return options.containment.cancel.cancel();
            }
        }
    });
}

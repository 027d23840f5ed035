//! The JSON that scripts rely on. It has types of its own, so that no refactoring can change it.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::RawValue;

use super::{Explanation, printable};
use crate::check::{Actual, Failure, Report, Verdict};
use crate::problem::Kind;
use crate::text::Locale;
use crate::value::Value;

const FORMAT: u32 = 1;

#[derive(Serialize)]
struct JsonReport<'a> {
    format: u32,
    file: &'a str,
    problem: Option<&'a str>,
    language: Option<&'a str>,
    function: Option<&'a str>,
    verdict: Verdict,
    message: Option<&'a str>,
    cases: u64,
    exhaustive: bool,
    proof: bool,
    certain: bool,
    seed: u64,
    coverage: Vec<&'a str>,
    failures: Vec<JsonFailure<'a>>,
    notes: Vec<JsonNote<'a>>,
    confinement: &'a [&'a str],
}

#[derive(Serialize)]
struct JsonFailure<'a> {
    kind: Kind,
    args: Option<&'a [Value]>,
    expected: Option<&'a Value>,
    actual: Option<Box<RawValue>>,
    line: Option<u32>,
    message: Option<&'a str>,
    mistake: Option<&'a str>,
    neighbour: Option<&'a [Value]>,
}

#[derive(Serialize)]
struct JsonNote<'a> {
    code: &'a str,
    message: &'a str,
}

#[derive(Serialize)]
struct JsonExplanation<'a> {
    format: u32,
    problem: &'a str,
    args: &'a [Value],
    answer: &'a Value,
    #[serde(flatten)]
    own_field: BTreeMap<&'a str, &'a RawValue>,
}

/// The object of `explain --json`: one line, without its line feed.
pub fn explanation(explanation: &Explanation) -> String {
    let (name, field) = &explanation.walkthrough.field;
    line(&JsonExplanation {
        format: FORMAT,
        problem: &explanation.problem.id,
        args: explanation.args,
        answer: &explanation.walkthrough.answer,
        own_field: BTreeMap::from([(*name, &**field)]),
    })
}

/// The object of `check --json`: one line, without its line feed.
pub fn report(report: &Report, locale: Locale) -> String {
    let notes = report.notes.iter();
    line(&JsonReport {
        format: FORMAT,
        file: &report.file,
        problem: report.problem.as_ref().map(|problem| problem.id.as_str()),
        language: report.language,
        function: report.function.as_deref(),
        verdict: report.verdict,
        message: report.message.as_ref().map(|message| message.get(locale)),
        cases: report.cases,
        exhaustive: report.exhaustive,
        proof: report.proof,
        certain: report.is_certain(),
        seed: report.seed,
        coverage: report.coverage.iter().map(|phrase| phrase.get(locale)).collect(),
        failures: report.failures.iter().map(|found| failure(found, locale)).collect(),
        notes: notes.map(|n| JsonNote { code: n.code, message: n.message.get(locale) }).collect(),
        confinement: &report.confinement,
    })
}

fn failure(failure: &Failure, locale: Locale) -> JsonFailure<'_> {
    JsonFailure {
        kind: failure.kind,
        args: failure.args.as_deref(),
        expected: failure.expected.as_ref(),
        actual: failure.actual.as_ref().and_then(|actual| match actual {
            Actual::Value(value) => serde_json::value::to_raw_value(value).ok(),
            // Kept as text, so that an integer of any size stays exact.
            Actual::Json(json) => RawValue::from_string(json.replace(['\n', '\r'], " ")).ok(),
        }),
        line: failure.line,
        message: failure.message.as_ref().map(|message| message.get(locale)),
        mistake: failure.mistake.map(|mistake| mistake.code),
        neighbour: failure.neighbour.as_deref(),
    }
}

fn line(object: &impl Serialize) -> String {
    // Only a map whose keys are not strings could fail, and there is none.
    printable(&serde_json::to_string(object).unwrap_or_default())
}

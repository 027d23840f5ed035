//! Checks a file again where its failure may come of how banrye read the file or the problem.

use std::sync::Arc;

use super::identify::Identified;
use super::{Judge, Trial};
use crate::check::{Actual, Report, Verdict};
use crate::problem::{Halt, Kind, Problem};
use crate::text::Note;
use crate::value::Value;

#[derive(Clone)]
pub struct Reading {
    pub problem: Arc<Problem>,
    /// Says how the problem was guessed, if it was.
    pub guess: Option<Note>,
    pub keeps_test_calls: bool,
}

impl Judge<'_> {
    pub(super) fn check_each_reading(
        &self,
        trial: &Trial,
        identified: Identified,
        report: &mut Report,
    ) -> Result<(), Halt> {
        let Identified { problem, guess, with_text_answers } = identified;
        let mut reading = Reading { problem, guess, keeps_test_calls: false };
        let mut unchecked = report.clone();
        self.check(trial, reading.clone(), report)?;

        if let Some(problem) = with_text_answers.filter(|_| returned_digits(report)) {
            (reading.problem, *report) = (problem, unchecked.clone());
            self.check(trial, reading.clone(), report)?;
        }
        if may_lack_set_up(report) {
            let with_calls = Reading { keeps_test_calls: true, ..reading };
            if self.check(trial, with_calls, &mut unchecked).is_ok()
                && matches!(unchecked.verdict, Verdict::Pass | Verdict::Fail)
                && !unchecked.failed_an_example
            {
                *report = unchecked;
                report.notes.push(test_calls_kept());
            }
        }
        Ok(())
    }
}

fn returned_digits(report: &Report) -> bool {
    report.failures.iter().any(|failure| {
        matches!(&failure.actual, Some(Actual::Value(Value::Str(text))) if text.parse::<i64>().is_ok())
    })
}

/// A `main` or a loop may fill a table before it tests. Code that hangs is not tried twice.
fn may_lack_set_up(report: &Report) -> bool {
    let is_limit = |kind| [Kind::Timeout, Kind::MemoryLimit, Kind::OutputLimit].contains(kind);
    report.failed_an_example
        && report.notes.iter().any(|note| note.code == Note::TEST_CALLS_LEFT_OUT)
        && !report.failures.iter().map(|failure| &failure.kind).any(is_limit)
}

fn test_calls_kept() -> Note {
    Note::new(
        "test_calls_kept",
        text!(
            "The file's test calls were run too, since the examples fail without what they set up.",
            "테스트 호출 쪽에서 준비하는 값이 없으면 입출력 예를 통과하지 못해, 테스트 호출도 함께 실행했습니다."
        ),
    )
}

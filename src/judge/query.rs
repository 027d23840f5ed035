//! Checks a query against an SQL lesson.

use super::{Judge, Trial, pass_over, record};
use crate::check::{self, Actual, Plan, Report};
use crate::languages::mysql;
use crate::problem::{Halt, Problem};
use crate::process;
use crate::sql::recognise::{AN_ATTEMPT, resemblance};
use crate::sql::{self, Lesson, Query};

impl Judge<'_> {
    pub(super) fn check_query(
        &self,
        trial: &Trial,
        (lesson, problem): (&'static Lesson, &Problem),
        plan: &Plan,
        report: &mut Report,
    ) -> Result<(), Halt> {
        let (submission, containment) = (trial.submission, &self.options.containment);
        if submission.language.id() != mysql::ID {
            pass_over(report, trial, mysql::wrong_kind(submission.language.id()));
            return Ok(());
        }
        let query = match Query::start(lesson, &submission.readings, containment, self.observer) {
            Err(Halt::NoFunction(message)) => {
                pass_over(report, trial, message);
                return Ok(());
            }
            started => started?,
        };
        report.trusts_reference = false;
        report.confinement = process::confinement(containment.confine);
        report.notes.extend(query.notes.iter().cloned());
        record(report, check::run(problem, &query, plan, self.observer)?)?;

        for failure in &mut report.failures {
            if let (Some(expected), Some(Actual::Value(actual))) =
                (&failure.expected, &failure.actual)
            {
                failure.message = sql::difference(lesson, expected, actual);
            }
        }
        // A lesson has no examples, so a few of its inputs tell a post's solution from an excerpt.
        report.matched_an_example = report.failures.is_empty()
            || !report.failures.iter().any(|failure| failure.kind.is_limit())
                && resemblance(lesson, problem, &query)? >= AN_ATTEMPT;
        Ok(())
    }
}

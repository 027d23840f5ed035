//! A closer look at the code, which comes after its report so that it never delays one.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::identify::Unidentified;
use super::submission::Unreadable;
use super::{Judge, Submission};
use crate::check::{Failure, Report, Verdict};
use crate::languages::TestCalls;
use crate::problem::{Halt, Kind, Problem};
use crate::text::Text;
use crate::trace::{self, growth};
use crate::value::Value;
use crate::worker::Specimen;

/// In bytes. Nobody steps through a larger input, and its trace would take seconds.
const LARGEST_TRACED: usize = 64 << 10;
/// The check has already waited for such a call once.
const LIMIT_AFTER_A_LIMIT: Duration = Duration::from_secs(2);

impl Judge<'_> {
    /// A file's code and its problem, with no check.
    pub fn specimen(&mut self, path: &Path) -> Result<Arc<Specimen>, Halt> {
        let submission = Submission::read(path, self.options.function.as_deref(), 0)
            .map_err(|(Unreadable::NoCode(why) | Unreadable::Failed(why))| Halt::Error(why))?;
        match self.identifier.identify(Some(path), &submission, self.options) {
            Ok(identified) => {
                Ok(self.specimen_of(&submission, &identified.problem, TestCalls::LeftOut))
            }
            Err(Unidentified::Unknown(why)) => Err(Halt::Error(why)),
            Err(Unidentified::Halted(halt)) => Err(halt),
        }
    }

    pub(super) fn specimen_of(
        &self,
        submission: &Submission,
        problem: &Arc<Problem>,
        test_calls: TestCalls,
    ) -> Arc<Specimen> {
        Arc::new(Specimen {
            problem: problem.clone(),
            language: submission.language,
            file_name: submission.file_name.clone(),
            readings: submission.readings.clone(),
            function: self.options.function.clone(),
            test_calls,
            containment: self.options.containment.clone(),
        })
    }
}

/// Measures growth for a timeout, and for a pass that was slow or that the site would time.
pub fn add_growth(report: &mut Report) {
    let Some(specimen) = &report.specimen else { return };
    let is_slow = report.failures.iter().any(|failure| failure.kind == Kind::Timeout)
        || report.verdict == Verdict::Pass && report.notes.iter().any(|note| note.code == "slow");
    if is_slow || report.verdict == Verdict::Pass && specimen.problem.efficiency {
        report.growth = growth::measure(specimen, is_slow);
    }
}

/// Traces the smallest counterexample, for an HTML report to show.
pub fn add_trace(report: &mut Report) {
    let (Some(specimen), Some(failure)) = (&report.specimen, report.failures.first_mut()) else {
        return;
    };
    let Failure { args: Some(args), kind, neighbour, .. } = &*failure else { return };
    if args.iter().map(Value::bytes).sum::<usize>() > LARGEST_TRACED {
        return;
    }
    let full = specimen.containment.case_timeout;
    let limit = if kind.is_limit() { full.min(LIMIT_AFTER_A_LIMIT) } else { full };
    let traced = trace::record(specimen, args, neighbour.as_ref(), limit);
    failure.trace = Some(traced.map_err(|halt| match halt {
        Halt::Error(why) | Halt::NoFunction(why) => why,
        Halt::Load(fault) => fault.message,
        Halt::Cancelled => Text::default(),
    }));
}

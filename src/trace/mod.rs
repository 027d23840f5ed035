//! Runs a solution on one input, and keeps each line that it ran with the variables there.
//! [`growth`] watches its time instead.

mod cells;
pub mod growth;
mod outline;
mod records;

use std::collections::BTreeSet;
use std::time::Duration;

pub use cells::{Cells, changes};
pub use outline::{Row, outline};

use crate::languages::{Allowance, Watch};
use crate::problem::{Halt, Isolation, Outcome};
use crate::text::Note;
use crate::value::Args;
use crate::worker::Specimen;
use records::Run;

pub const FIRST_STEPS: usize = 1500;
pub const LAST_STEPS: usize = 500;
/// The steps that follow a line's first run, after others were passed over.
const REFILL: u64 = 60;

#[derive(Clone, Debug)]
pub struct Trace {
    pub args: Args,
    /// The user's lines.
    pub source: Vec<String>,
    pub steps: Vec<Step>,
    /// Steps that ran after the last of `steps` were left out.
    pub ends_early: bool,
    /// How many steps ran, where some were left out and the tracer could count them.
    pub count: Option<u64>,
    pub outcome: Outcome,
    pub contrast: Option<Contrast>,
    /// How the file was read.
    pub notes: Vec<Note>,
    /// Every line that ran, kept or not.
    reached: BTreeSet<u32>,
}

/// A line that is about to run.
#[derive(Clone, Debug, Default, PartialEq, serde::Deserialize)]
pub struct Step {
    pub line: u32,
    pub function: String,
    /// 1 in the function that was called.
    pub depth: usize,
    /// The nearest ones, innermost first, each with the line that it waits on.
    pub callers: Vec<(String, u32)>,
    /// Each as its name and its text.
    pub variables: Vec<(String, String)>,
    /// What was printed between this step and the next.
    #[serde(skip)]
    pub printed: String,
    /// Steps before this one were left out.
    #[serde(skip)]
    pub follows_gap: bool,
}

/// How the run differs from one on a nearby input, where the code is right.
#[derive(Clone, Debug)]
pub struct Contrast {
    pub passing: Args,
    /// The lines that only the failing run reaches.
    pub lines: Vec<u32>,
}

impl Trace {
    pub fn is_cut(&self) -> bool {
        self.ends_early || self.steps.iter().any(|step| step.follows_gap)
    }

    pub fn code(&self, line: u32) -> &str {
        self.source.get((line as usize).wrapping_sub(1)).map_or("", String::as_str)
    }

    pub fn only_failing_reaches(&self, line: u32) -> bool {
        self.contrast.as_ref().is_some_and(|contrast| contrast.lines.contains(&line))
    }
}

/// `limit` is for the call. With `passing`, the trace gets its [`Contrast`].
pub fn record(
    specimen: &Specimen,
    args: &Args,
    passing: Option<&Args>,
    limit: Duration,
) -> Result<Trace, Halt> {
    let steps = (FIRST_STEPS + LAST_STEPS) as u64;
    let allowance =
        Allowance { steps, refill: REFILL, time: limit / 2, resume_at: u32::MAX.into() };
    let mut trace = run(specimen, args, allowance, limit)?;
    // Only a second run can know where the last steps begin.
    if let Some(count) = trace.count.filter(|_| !trace.outcome.hit_limit()) {
        let resume_at = count.saturating_sub(LAST_STEPS as u64);
        let again = run(specimen, args, Allowance { resume_at, ..allowance }, limit)?;
        let ends_alike = match (&again.outcome, &trace.outcome) {
            (Outcome::Failed(now), Outcome::Failed(then)) => {
                (now.kind, now.line) == (then.kind, then.line)
            }
            (now, then) => now == then,
        };
        if ends_alike {
            trace = again;
        }
    }
    if let Some(passing) = passing {
        let other = run(specimen, passing, Allowance { steps: 0, refill: 0, ..allowance }, limit)?;
        let lines = trace.reached.difference(&other.reached).copied().collect();
        trace.contrast = matches!(other.outcome, Outcome::Returned(_))
            .then(|| Contrast { passing: passing.clone(), lines });
    }
    Ok(trace)
}

fn run(
    specimen: &Specimen,
    args: &Args,
    allowance: Allowance,
    limit: Duration,
) -> Result<Trace, Halt> {
    let worker = specimen.start(Watch::Steps(allowance))?;
    let (outcome, records) = worker.watch(args, Isolation::Shared, limit)?;
    let source: Vec<String> = worker.code.trim_end().split('\n').map(String::from).collect();
    let Run { steps, ends_early, count, reached } = Run::read(records, &source, &outcome)?;
    let (args, contrast, notes) = (args.clone(), None, worker.notes.clone());
    Ok(Trace { args, source, steps, ends_early, count, outcome, contrast, notes, reached })
}

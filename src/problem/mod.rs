//! What a check needs to know about a problem, whichever problem it is.

mod domain;
mod random;
pub mod selection;
mod solver;

use std::path::PathBuf;
use std::sync::Arc;

pub use domain::{Domain, Inputs, Property, Stream};
pub use random::Random;
pub use solver::{Call, Fault, Halt, Isolation, Kind, Outcome, Session, Solver};

use crate::text::{Note, Text};
use crate::value::{Args, Compare, Signature, Value};
use crate::walkthrough::Walkthrough;

pub struct Problem {
    /// The name in JSON: `joystick`, a lesson's number, a problem file's title.
    pub id: String,
    pub title: Text,
    pub lesson: Option<u32>,
    pub signature: Signature,
    pub compare: Compare,
    /// For a problem with several right answers.
    pub checker: Option<Checker>,
    /// The site has efficiency tests for it.
    pub efficiency: bool,
    pub examples: Vec<Example>,
    /// `None` when only the examples are known.
    pub search: Option<Search>,
    pub mistakes: &'static [Mistake],
    pub explain: Option<Explain>,
    /// Shown with every report on this problem.
    pub notes: Vec<Note>,
    /// The reference and the like, which a folder check must not take for solutions.
    pub own_files: Vec<PathBuf>,
}

impl Problem {
    /// Whether `actual` is right for `args`, given one right answer.
    pub fn accepts(&self, args: &[Value], expected: &Value, actual: &Value) -> bool {
        self.compare.equal(expected, actual)
            || self.checker.as_ref().is_some_and(|checker| checker(args, expected, actual))
    }
}

/// Gets the arguments, a right answer and another answer, and says whether that is right too.
pub type Checker = Arc<dyn Fn(&[Value], &Value, &Value) -> bool + Send + Sync>;

pub type Explain = fn(&[Value]) -> Result<Walkthrough, Text>;

#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    pub args: Args,
    pub answer: Value,
}

/// Where more inputs and their right answers come from.
pub struct Search {
    pub domain: Box<dyn Domain>,
    pub reference: Box<dyn Solver>,
}

/// A known way to get a problem wrong.
#[derive(Debug)]
pub struct Mistake {
    pub code: &'static str,
    pub advice: fn() -> Advice,
    /// Variants of the mistake, such as each tie-break. One must match on every input compared.
    pub models: &'static [Model],
}

/// What a solution with the mistake answers; `None` where it crashes or is undefined.
pub type Model = fn(&[Value]) -> Option<Value>;

#[derive(Clone, Debug)]
pub struct Advice {
    pub name: Text,
    pub why: Text,
    pub hint: Text,
}

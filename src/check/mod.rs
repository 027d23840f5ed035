//! Searches for inputs on which a solver fails. It knows no problem and no language by name.

mod report;

pub use report::{Actual, Failure, Report, Subject, Verdict};

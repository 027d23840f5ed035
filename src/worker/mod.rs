//! Makes a child process a [`Solver`](crate::problem::Solver).

use std::path::Path;

use crate::languages::Containment;
use crate::problem::{Halt, Solver};
use crate::value::Signature;

/// Builds and loads the `solution` of a trusted source file: a reference, predicate or generator.
pub fn open(
    _path: &Path,
    _signature: &Signature,
    _containment: &Containment,
) -> Result<Box<dyn Solver>, Halt> {
    Err(Halt::Cancelled)
}

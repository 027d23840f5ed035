//! An explanation as data, which the terminal, JSON and HTML views share.

#[derive(Clone, Debug)]
pub struct Trace {}

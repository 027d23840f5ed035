//! End-to-end tests of the `banrye` binary.

mod check;
mod commands;
mod containment;
mod cpp;
mod explain;
mod mistakes;
mod problem_file;
mod python;
mod solve;
mod statement;
mod support;

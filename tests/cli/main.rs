//! End-to-end tests of the `banrye` binary.

mod commands;
mod containment;
mod cpp;
mod explain;
mod solve;
mod statement;
mod support;

//! End-to-end tests of the `banrye` binary.

mod commands;
mod cpp;
mod explain;
mod solve;
mod statement;
mod support;
